#include "buildfiles/python/script.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::python {

Script::Script(StringRef source) : Tokens(tokenize(source)), places(all.size()) {
  if (mistake) return;
  for (const Line &line : lines) placeTokens({line.first, line.end});
  for (int id = 0; id < size(); ++id)
    for (const Range item : itemsIn(id)) placeTokens(item);
  findHeaders();
}

void Script::placeTokens(Range item) {
  int sign = item.first;
  for (int id = item.first; id < item.end; id = after(id)) {
    places[id] = {item, sign};
    if (is(id, "=") || is(id, "+=") || (is(id, ":") && is(all[id].parent, "{"))) sign = id;
  }
}

void Script::findHeaders() {
  std::vector<int> open; // The lines that a later one can stand under. Their indents rise.
  for (const Line &line : lines) {
    const auto closeFrom = [&](unsigned indent) {
      while (!open.empty() && lines[open.back()].indent >= indent) open.pop_back();
    };
    closeFrom(line.indent + (is(line.first, "else") || is(line.first, "elif") ? 1 : 0));
    const int index = static_cast<int>(headers.size());
    headers.push_back(open.empty() ? -1 : open.back());
    const bool isTest = (is(line.first, "if") || is(line.first, "elif")) &&
                        testsPlatform({line.first, find({line.first, line.end}, ":").value_or(line.end)});
    linesUnderPlatformTest.push_back(isTest || (!open.empty() && linesUnderPlatformTest[open.back()]));
    if (is(line.first, "import") || is(line.first, "from")) importLines.push_back(index);
    closeFrom(line.indent);
    open.push_back(index);
  }
}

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

std::vector<StringRef> Script::receiversIn(Range target) const {
  std::vector<StringRef> receivers;
  for (int part = target.first; part < target.end; ++part) {
    // In `args["nvcc"]` and `self.flags`, only the last part says what the value is for.
    if (is(part, "[") && isString(part + 1)) receivers.clear();
    if (is(part, ".") || (is(part, ":") && !isName(part - 1) && !isName(part + 1))) receivers.clear();
    if (isName(part) || isString(part)) receivers.emplace_back(all[part].text);
  }
  return receivers;
}

std::vector<StringRef> Script::receiversOf(int id) const {
  for (; id >= 0; id = all[id].parent) {
    const bool adds =
        is(id, "(") && is(id - 2, ".") && llvm::is_contained({"append", "extend", "insert"}, (*this)[id - 1].text);
    const Range target{places[id].item.first, adds ? id - 2 : places[id].sign};
    if (target.first >= target.end) continue;
    const std::vector<StringRef> &receivers = memo.of([&] { return receiversIn(target); }, target.first, target.end);
    if (!receivers.empty()) return receivers;
  }
  return {};
}

std::set<StringRef> Script::feeding(llvm::function_ref<bool(StringRef)> isSeed) const {
  llvm::SetVector<StringRef> found;
  llvm::StringMap<std::vector<StringRef>> variablesByReceiver;
  for (int id = 0; id < size(); ++id) {
    if ((isName(id) || isString(id)) && isSeed(all[id].text)) found.insert(all[id].text);
    if (isName(id) && !is(id + 1, "(") && !is(id + 1, ".") && !is(id + 1, "[") && !is(id + 1, "="))
      for (const StringRef receiver : receiversOf(id)) variablesByReceiver[receiver].emplace_back(all[id].text);
  }
  for (size_t next = 0; next < found.size(); ++next) found.set_union(variablesByReceiver[found[next]]);
  return {found.begin(), found.end()};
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
  std::vector<int> found;
  for (; line >= 0; line = headers[line]) found.push_back(line);
  return found;
}

bool Script::hasPlatformTest(Range item) const {
  const std::optional<int> test = find(item, "if");
  return test && *test > item.first && testsPlatform({*test, find({*test, item.end}, "else").value_or(item.end)});
}

bool Script::isUnderPlatformTest(int id) const {
  for (int inner = id; inner >= 0; inner = all[inner].parent)
    if (const Range item = places[inner].item; memo.of([&] { return hasPlatformTest(item); }, item.first, item.end))
      return true;
  return linesUnderPlatformTest[all[id].line];
}

const Line *Script::findImport(int id, StringRef keyword, StringRef module) const {
  const auto earlier = llvm::make_range(importLines.begin(), llvm::lower_bound(importLines, all[id].line));
  for (const int line : llvm::reverse(earlier)) {
    const Range words{lines[line].first, lines[line].end};
    if (!is(words.first, keyword) || !is(words.first + 1, module) || (keyword == "import" && find(words, "as")))
      continue;
    const auto isInSight = [&](int header) {
      return header == line || is(lines[header].first, "try") || llvm::is_contained(headersOf(all[id].line), header);
    };
    if (llvm::all_of(headersOf(line), isInSight)) return &lines[line];
  }
  return nullptr;
}

} // namespace cu2hip::python
