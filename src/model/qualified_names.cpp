#include "model/qualified_names.h"

#include "model/uses.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// The longest leading part of a qualified name that is an entry, and not shorter than `minimum`.
const Entry *longestEntry(const Tables &tables, StringRef name, size_t minimum, bool onlyNamespaces) {
  for (; name.size() >= minimum; name = name.rsplit("::").first) {
    const Entry *entry = tables.find(name);
    if (entry && (entry->kind == Kind::Namespace || (!onlyNamespaces && name.contains("::")))) return entry;
    if (!name.contains("::")) break;
  }
  return nullptr;
}

/// The written name's first word stands for `head`, which is more than that word under an alias or a using-directive.
struct Reading {
  std::string head;
  bool isAlias = false;
};

std::string hipSpelling(const Entry &entry, const Entry *space, const Reading &reading, StringRef firstWord,
                        StringRef written) {
  if (!entry.unsupported.empty()) return written.str();
  if (!space) return entry.isRenamed() ? entry.hip.str() : written.str();
  StringRef member = entry.name.substr(space->name.size());
  if (StringRef inner = entry.hip; &entry != space && !inner.empty()) {
    if (!inner.consume_front(space->hipName()) || !inner.starts_with("::")) return entry.hip.str();
    member = inner;
  }
  // The alias or the using-directive is ported where it is declared.
  if (reading.isAlias && reading.head.size() == space->name.size()) return (firstWord + member).str();
  if (reading.head.size() > space->name.size() && !reading.isAlias)
    return member.substr(reading.head.size() - firstWord.size() - space->name.size()).str();
  return space->isRenamed() || entry.isRenamed() ? (space->hipName() + member).str() : written.str();
}

std::optional<Use> useOf(const File &file, TokenId first, const Reading &reading, const Model &model) {
  const Scan &scan = file.scan;
  const StringRef firstWord = scan.spelling(first);
  const std::string full = reading.head + qualifiedNameAt(scan, first).substr(firstWord.size());
  const Entry *entry = longestEntry(model.tables, full, reading.head.size(), false);
  if (!entry || (entry->kind == Kind::Namespace && !mayStartQualifiedName(scan, first))) return std::nullopt;
  // A program may have a namespace of the same name, or its own copy of the library.
  if (!model.files[file.id].includedLibraries.contains(model.homeOf(*entry)) &&
      model.openedNamespaces.contains(StringRef(full).split("::").first))
    return std::nullopt;

  const StringRef tail = entry->name.substr(reading.head.size());
  const TokenRange tokens{first, static_cast<TokenId>(first + 1 + 2 * tail.count("::"))};
  const Entry *space = longestEntry(model.tables, entry->name, 0, true);
  Use use{tokens, scan.spanOf(tokens), entry->name.str(), {}, entry, entry->library};
  const std::string written = (firstWord + tail).str();
  use.hip = hipSpelling(*entry, space, reading, firstWord, written);
  if (space && reading.head != firstWord && !reading.isAlias && !use.isUnsupported() &&
      model.tables.hasTopic(reading.head, "needs-qualifier"))
    use.hip = fmt::format("{}::{}", space->hipName(), use.hip);
  if (use.hip == written) use.hip = scan.textOf(use.span);
  if (entry->kind == Kind::Namespace && full.size() > entry->name.size())
    use.name = full.substr(0, full.find("::", entry->name.size() + 1));
  return use;
}

} // namespace

bool mayStartQualifiedName(const Scan &scan, TokenId word) {
  const TokenId before = scan.is(word - 1, tok::coloncolon) ? word - 2 : word - 1;
  return scan.is(word + 1, tok::coloncolon) || (scan.is(before, "namespace") && !scan.is(word + 1, tok::equal)) ||
         (scan.is(before, tok::equal) && scan.is(before - 2, "namespace"));
}

bool hasQualifier(const Scan &scan, TokenId word) {
  if (scan[word - 2].directive != scan[word].directive) return false;
  if (scan.is(word - 2, tok::greater)) return scan[word - 2].span.end == scan[word - 1].span.begin;
  static constexpr StringRef keywords[] = {"return", "else",   "case",   "const",  "using", "namespace", "typename",
                                           "struct", "static", "inline", "extern", "enum",  "typedef",   "do"};
  const Directive *line = scan.directiveOf(word);
  return scan.isWord(word - 2) && !llvm::is_contained(keywords, scan.spelling(word - 2)) &&
         !(line && word - 2 <= line->operands().begin);
}

std::optional<Use> qualifiedUseAt(const File &file, TokenId first, const Model &model) {
  const StringRef word = file.scan.spelling(first);
  std::vector<Reading> readings{{word.str(), false}};
  if (const auto alias = model.namespaceAliases.find(word); alias != model.namespaceAliases.end())
    readings.push_back({alias->second, true});
  for (const std::string &used : model.files[file.id].usedNamespaces)
    if (model.tables.find(used)) readings.push_back({used + "::" + word.str(), false});
  for (const Reading &reading : readings)
    if (std::optional<Use> use = useOf(file, first, reading, model)) return use;
  return std::nullopt;
}

} // namespace cu2hip
