#include "cli/hipify_names.h"

#include "fix/merge.h"
#include "source/language.h"
#include "source/syntax.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

/// Ports single names in one file of an analysis.
struct Renamer {
  Analysis &analysis;
  const File &file;
  const Settings &settings;

  void warn(Span span, StringRef rule, std::string message, StringRef nextStep) const {
    if (settings.isEnabled(rule))
      analysis.changes[file.id].findings.push_back(
          {span.begin, Severity::Error, rule.str(), std::move(message), nextStep.str()});
  }

  void port(Span span, const Entry &entry) const {
    const StringRef name = StringRef(file.content.text).slice(span.begin, span.end);
    const bool isHeader = entry.kind == Kind::Header;
    const StringRef rule = isHeader ? "header" : "api-name";
    std::string hip = isHeader ? hipHeaderPath(entry, name) : entry.hipName().str();
    if (settings.roc && !entry.roc.empty()) hip = entry.roc.str();
    analysis.uses[file.id].push_back(
        {.span = span, .name = name.str(), .hip = hip, .entry = &entry, .library = entry.library});
    if (!entry.unsupported.empty())
      return warn(span, "unsupported-api", fmt::format("'{}' has no counterpart in HIP", name), entry.unsupported);
    if (hip == name || !settings.isEnabled(rule)) return;
    analysis.changes[file.id].fixes.push_back(
        {.rule = rule.str(), .kind = FixKind::Renaming, .edits = {{.span = span, .text = hip}}});
    if (entry.since > settings.hipVersion)
      warn(span, "hip-version", fmt::format("'{}' needs HIP {}", hip, entry.since.text()),
           "pass that release with --hip-version");
    if (!entry.enable.empty())
      warn(span, rule, fmt::format("'{}' may have other signatures than '{}'", hip, name),
           fmt::format("define {} in the build", llvm::join(entry.enable, " and ")));
  }
};

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

/// The header that is named at the start of `rest`, between quotes or angle brackets.
StringRef headerNameAt(StringRef before, StringRef rest) {
  if (before.empty() || !StringRef("<\"'").contains(before.back())) return {};
  const StringRef path = rest.take_while([](char c) { return isWordCharacter(c) || c == '/' || c == '.'; });
  return path.ends_with(".h") || path.ends_with(".hpp") || path.ends_with(".cuh") ? path : "";
}

/// Words such as `cub`, `major` or `texture` mean other things in other languages.
bool isSurelyCudas(const Tables &tables, const Entry &entry, StringRef after) {
  if (entry.kind == Kind::Namespace) return entry.isRenamed() && after.starts_with("::");
  return entry.kind != Kind::Field && (entry.takesHipName() || tables.matchPrefix(entry.name));
}

bool isFree(const Scan &scan, TokenId word) {
  return !isAnyOf(scan, word - 1, {tok::period, tok::arrow}) &&
         !(scan.is(word - 1, tok::coloncolon) && scan.isWord(word - 2));
}

bool isOutsideBraces(const Scan &scan, TokenId id) { return scan[id].braceDepth == 0 && !scan.directiveOf(id); }

/// As in `cudaFree(p);` or `CHECK(cudaGetLastError());`, which a parser takes for declarations outside a function.
bool isInStrayStatement(const Scan &scan, TokenId word, const Tables &tables) {
  const Entry *entry = tables.find(scan.spelling(word));
  if (!entry || !isOutsideBraces(scan, word) || !isSurelyCudas(tables, *entry, "")) return false;
  const bool isCall = entry->kind == Kind::Function && scan.is(word + 1, tok::l_paren);
  const bool isArgument = scan.is(word - 1, tok::l_paren) && scan.isWord(word - 2) && !scan.is(word - 2, "decltype");
  if (!isCall && !(isArgument && entry->kind == Kind::Constant)) return false;
  const TokenId before = word - (isArgument ? 3 : 1);
  return scan.directiveOf(before) || isAnyOf(scan, before, {tok::eof, tok::semi, tok::r_brace, tok::r_paren});
}

/// Whether the code is statements alone, for a function to include.
bool isPieceOfBody(const Scan &scan, const Tables &tables) {
  if (!scan.includes.empty() || scan.text.contains("__global__") || scan.text.contains("__device__")) return false;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.isWord(id) || !isOutsideBraces(scan, id)) continue;
    if (llvm::is_contained({"if", "else", "for", "while", "switch", "case", "return"}, scan.spelling(id))) return true;
    if (isInStrayStatement(scan, id, tables)) return true;
  }
  return llvm::any_of(scan.launches, [&](const Launch &launch) { return isOutsideBraces(scan, launch.first); });
}

/// Outside all braces, or inside those of `extern "C"` alone.
bool isGlobal(const Scan &scan, TokenId id) {
  if (scan[id].braceDepth != 1) return scan[id].braceDepth == 0;
  while (scan[id].braceDepth != 0 || scan.directiveOf(id)) --id;
  return scan.is(id - 2, "extern");
}

/// The names that the file gives a body, as a function or as a macro.
void addDefinitions(const Scan &scan, llvm::StringSet<> &names) {
  for (const Directive &line : scan.directives)
    if (line.name == "define") names.insert(scan.spelling(line.operands().begin));
  for (const TokenRange function : scan.functions)
    for (TokenId id = function.begin; id < function.end && !scan.is(id, tok::l_brace); ++id)
      if (scan.is(id + 1, tok::l_paren)) {
        if (scan.isWord(id)) names.insert(scan.spelling(id));
        id = closerOf(scan, id + 1).value_or(id);
      }
}

/// The functions that the file declares with CUDA's own return type, as a program does to spare an #include.
void addPrototypes(const Analysis &analysis, const File &file, llvm::StringSet<> &names) {
  const Scan &scan = file.scan;
  for (const Use &type : analysis.uses[file.id]) {
    const TokenId word = type.tokens.end;
    if (!type.is(Kind::Type) || type.certainty != Use::Certainty::Cuda || type.isStandIn) continue;
    if (!scan.isWord(word) || !scan.is(word + 1, tok::l_paren)) continue;
    const std::optional<TokenId> close = closerOf(scan, word + 1);
    if (!close || !scan.is(*close + 1, tok::semi)) continue;
    if (scan.is(type.tokens.begin - 1, "extern") || isGlobal(scan, word)) names.insert(scan.spelling(word));
  }
}

/// The file, and all that it includes.
llvm::SetVector<FileId> filesSeenBy(const CodeBase &base, FileId id) {
  llvm::SetVector<FileId> files;
  files.insert(id);
  for (size_t next = 0; next < files.size(); ++next)
    for (const IncludeTarget &target : base.files[files[next]].targets)
      if (target.file) files.insert(*target.file);
  return files;
}

} // namespace

bool isInOtherLanguage(const HipifySource &source, const HipifyTables &hipifyTables) {
  if (sourceKindOf(source.name) != SourceKind::None) return false;
  const std::optional<DecodedText> content = decode(source.bytes);
  if (!content) return false;
  fs::path name = source.name;
  if (name.extension() == ".in") name = name.stem();
  return llvm::is_contained(hipifyTables.otherLanguages, StringRef(name.extension().native()).substr(1).lower()) ||
         !looksLikeC(scanText(content->text));
}

void addRenamedText(Analysis &analysis, const HipifySource &source, const Tables &tables, const Settings &settings) {
  File &file = analysis.base.files.emplace_back();
  file.id = analysis.base.files.size() - 1;
  file.path = source.path;
  file.content = decode(source.bytes).value_or(DecodedText());
  analysis.changes.emplace_back();
  analysis.uses.emplace_back();

  const Renamer renamer{analysis, file, settings};
  const StringRef text = file.content.text;
  for (unsigned at = 0; at < text.size();) {
    const StringRef rest = text.substr(at);
    StringRef name = headerNameAt(text.take_front(at), rest);
    const Entry *entry = name.empty() ? nullptr : tables.findHeader(name);
    if (!entry) {
      name = rest.take_while(isWordCharacter);
      entry = tables.find(name);
      if (entry && !isSurelyCudas(tables, *entry, rest.substr(name.size()))) entry = nullptr;
    }
    const unsigned end = at + std::max<size_t>(1, name.size());
    if (entry) renamer.port({at, end}, *entry);
    at = end;
  }
}

void completeFragment(Analysis &analysis, const File &file, const Tables &tables, const Settings &settings) {
  const Scan &scan = file.scan;
  Changes &changes = analysis.changes[file.id];
  const bool isPiece = isPieceOfBody(scan, tables);
  if (isPiece)
    std::erase_if(changes.fixes,
                  [](const Fix &fix) { return fix.rule == "runtime-include" || fix.rule == "implicit-include"; });

  llvm::DenseSet<TokenId> decided;
  for (const Use &use : analysis.uses[file.id])
    if (use.certainty != Use::Certainty::Doubtful) decided.insert(use.tokens.end - 1);
  std::vector<TokenId> left;
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (const Entry *entry = scan.isWord(id) && !decided.contains(id) ? tables.find(scan.spelling(id)) : nullptr)
      if (isSurelyCudas(tables, *entry, "") && isFree(scan, id) && !file.isLeftAlone(scan[id].span.begin) &&
          !scan.ignores.covers(scan[id].span.begin, "api-name"))
        left.push_back(id);
  if (left.empty()) return;

  llvm::StringSet<> cudaNames, defined, seen;
  for (const TokenId id : left) {
    // A name of the program's own is declared where it first stands.
    const bool followsType =
        scan.isWord(id - 1) && !llvm::is_contained({"return", "else", "case", "do"}, scan.spelling(id - 1));
    if (seen.insert(scan.spelling(id)).second && ((isPiece && !followsType) || isInStrayStatement(scan, id, tables)))
      cudaNames.insert(scan.spelling(id));
  }
  for (const FileId id : filesSeenBy(analysis.base, file.id)) {
    addPrototypes(analysis, analysis.base.files[id], cudaNames);
    addDefinitions(analysis.base.files[id].scan, defined);
  }
  const Renamer renamer{analysis, file, settings};
  for (const TokenId id : left) {
    const StringRef name = scan.spelling(id);
    if (defined.contains(name) || !cudaNames.contains(name)) continue;
    const Span span = scan[id].span;
    std::erase_if(changes.findings, [&](const Finding &finding) { return finding.offset == span.begin; });
    renamer.port(span, *tables.find(name));
  }
  settle(changes);
}

} // namespace cu2hip
