#include "buildfiles/python/script.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::python {

std::vector<Range> Script::itemsIn(int open) const {
  std::vector<Range> items;
  for (Range rest{open + 1, all[open].partner}; rest.first < rest.end; rest.first = items.back().end + 1)
    items.push_back({rest.first, find(rest, ",").value_or(rest.end)});
  return items;
}

bool Script::opensList(int open) const {
  static constexpr StringRef keywords[] = {"return", "in", "else", "or", "and", "yield"};
  const Token &before = (*this)[open - 1];
  const bool followsValue =
      before.line == all[open].line && (isString(open - 1) || is(open - 1, ")") || is(open - 1, "]") ||
                                        (isName(open - 1) && !llvm::is_contained(keywords, before.text)));
  return !followsValue && (is(open, "[") || (is(open, "(") && find({open + 1, all[open].partner}, ",")));
}

std::optional<int> Script::find(Range range, StringRef word) const {
  for (int id = range.first; id < range.end; id = after(id))
    if (is(id, word)) return id;
  return std::nullopt;
}

std::string Script::valueOf(Range expression) const {
  std::string value;
  int id = expression.first;
  for (; id < expression.end && isString(id); ++id) value += all[id].text;
  if (id == expression.end) return value;
  // The text is a pattern, so only what comes before its first field is known.
  if (is(id, "%") || is(id, ".")) value.resize(std::min(value.find_first_of("%{$"), value.size()));
  return value + unknownText.str();
}

Range Script::itemAround(int id) const {
  const int open = all[id].parent;
  if (open < 0) return {lines[all[id].line].first, lines[all[id].line].end};
  Range item{id, id};
  while (item.first > open + 1 && !(is(item.first - 1, ",") && all[item.first - 1].parent == open)) --item.first;
  item.end = find({id, all[open].partner}, ",").value_or(all[open].partner);
  return item;
}

std::vector<StringRef> Script::receiversOf(int id) const {
  for (; id >= 0; id = all[id].parent) {
    const Range item = itemAround(id);
    int end = item.first;
    for (int sign = item.first; sign < id; sign = after(sign))
      if (is(sign, "=") || is(sign, "+=") || (is(sign, ":") && is(all[id].parent, "{"))) end = sign;
    if (is(id, "(") && is(id - 2, ".") && llvm::is_contained({"append", "extend", "insert"}, (*this)[id - 1].text))
      end = id - 2;
    std::vector<StringRef> receivers;
    for (int part = item.first; part < end; ++part) {
      // In `args["nvcc"]` and `self.flags`, only the last part says what the value is for.
      if (is(part, "[") && isString(part + 1)) receivers.clear();
      if (is(part, ".") || (is(part, ":") && !isName(part - 1) && !isName(part + 1))) receivers.clear();
      if (isName(part) || isString(part)) receivers.emplace_back(all[part].text);
    }
    if (!receivers.empty()) return receivers;
  }
  return {};
}

std::set<StringRef> Script::feeding(llvm::function_ref<bool(StringRef)> isSeed) const {
  std::set<StringRef> found;
  std::vector<std::pair<StringRef, StringRef>> flows;
  for (int id = 0; id < size(); ++id) {
    if ((isName(id) || isString(id)) && isSeed(all[id].text)) found.insert(all[id].text);
    if (isName(id) && !is(id + 1, "(") && !is(id + 1, ".") && !is(id + 1, "[") && !is(id + 1, "="))
      for (const StringRef receiver : receiversOf(id)) flows.emplace_back(all[id].text, receiver);
  }
  for (size_t before = 0; std::exchange(before, found.size()) != found.size();)
    for (const auto &[variable, receiver] : flows)
      if (found.contains(receiver)) found.insert(variable);
  return found;
}

bool Script::testsPlatform(Range condition) const {
  static const llvm::Regex platformName("(^|_)(hip|rocm|amd|nvidia)(_|$)|(^|_)is_cuda$", llvm::Regex::IgnoreCase);
  bool names = false;
  for (int id = condition.first; id < condition.end; ++id) {
    // `if has_cuda or has_rocm` holds for both.
    if (is(id, "or")) return false;
    names |= (isName(id) || isString(id)) && platformName.match(all[id].text);
    names |= is(id, "cuda") && is(id - 2, "version");
  }
  return names;
}

std::vector<int> Script::headersOf(int line) const {
  std::vector<int> headers{line};
  for (int earlier = line - 1; earlier >= 0; --earlier) {
    const Line &inner = lines[headers.back()];
    const bool continues = is(inner.first, "else") || is(inner.first, "elif");
    if (lines[earlier].indent < inner.indent + continues) headers.push_back(earlier);
  }
  return headers;
}

bool Script::isUnderPlatformTest(int id) const {
  for (int inner = id; inner >= 0; inner = all[inner].parent) {
    const Range item = itemAround(inner);
    if (const std::optional<int> test = find(item, "if"); test && *test > item.first)
      if (testsPlatform({*test, find({*test, item.end}, "else").value_or(item.end)})) return true;
  }
  return llvm::any_of(headersOf(all[id].line), [&](int header) {
    const Range line{lines[header].first, lines[header].end};
    return (is(line.first, "if") || is(line.first, "elif")) &&
           testsPlatform({line.first, find(line, ":").value_or(line.end)});
  });
}

const Line *Script::findImport(int id, StringRef keyword, StringRef module) const {
  const std::vector<int> own = headersOf(all[id].line);
  for (int line = all[id].line - 1; line >= 0; --line) {
    const Range words{lines[line].first, lines[line].end};
    if (!is(words.first, keyword) || !is(words.first + 1, module) || (keyword == "import" && find(words, "as")))
      continue;
    const auto isInSight = [&](int header) {
      return header == line || is(lines[header].first, "try") || llvm::is_contained(own, header);
    };
    if (llvm::all_of(headersOf(line), isInSight)) return &lines[line];
  }
  return nullptr;
}

} // namespace cu2hip::python
