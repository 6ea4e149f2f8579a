#include "parse/shared_bodies.h"

#include "source/syntax.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

/// A header with no guard may be meant to read differently each time.
bool hasGuard(const Scan &scan) {
  return (scan.is(1, "pragma") && scan.is(2, "once")) ||
         (!scan.branches.empty() && scan.branches.front().isIncludeGuard);
}

llvm::SetVector<FileId> surelyIncluded(const CodeBase &base, const Unit &unit) {
  llvm::SetVector<FileId> sure;
  sure.insert(unit.file);
  for (size_t next = 0; next < sure.size(); ++next) {
    const File &file = base.files[sure[next]];
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets))
      if (target.file && !file.scan.branchAt(include.pathSpan.begin)) sure.insert(*target.file);
  }
  return sure;
}

/// From `first` to the brace that closes the body, past any braces of a constructor's initialisers.
std::optional<TokenRange> definitionAt(const Scan &scan, TokenId first) {
  for (TokenId id = first; id < scan.tokens.size() && !scan.is(id, tok::semi); ++id) {
    if (!scan.is(id, tok::l_brace) && !scan.is(id, tok::l_paren)) continue;
    const std::optional<TokenId> close = closerOf(scan, id);
    if (!close) break;
    const TokenId next = *close + 1;
    if (scan.is(id, tok::l_brace) && !scan.is(next, tok::comma) && !scan.is(next, tok::l_brace) &&
        !scan.is(next, "catch"))
      return TokenRange{first, next};
    id = *close;
  }
  return std::nullopt;
}

} // namespace

void shareHeaders(const CodeBase &base, llvm::MutableArrayRef<ParseTask> tasks) {
  llvm::DenseSet<FileId> readAsCuda, readAsHost;
  for (ParseTask &task : tasks) {
    llvm::DenseSet<FileId> &read = task.unit->isCuda ? readAsCuda : readAsHost;
    for (const FileId id : task.unit->closure)
      if (id != task.unit->file && (read.contains(id) || !base.files[id].isPorted) && hasGuard(base.files[id].scan))
        task.readElsewhere.push_back(id);
    llvm::sort(task.readElsewhere);
    if (task.unit->isHeader) continue;
    const llvm::SetVector<FileId> sure = surelyIncluded(base, *task.unit);
    read.insert(sure.begin(), sure.end());
  }
}

bool SkipAudit::accepts(const UnitFacts &facts) {
  read.insert(facts.bodiesRead.begin(), facts.bodiesRead.end());
  const size_t known = read.size();
  read.insert(facts.bodiesSkipped.begin(), facts.bodiesSkipped.end());
  return read.size() == known;
}

BodySkipper::BodySkipper(const ParseEnvironment &environment, const ParseTask &task, const Locator &locator,
                         clang::Preprocessor &preprocessor, UnitFacts &facts)
    : environment(environment), task(task), locator(locator), preprocessor(preprocessor), facts(facts),
      main(environment.base.files[task.unit->file]) {
  const auto code = llvm::find_if(main.scan.tokens, [](const Token &token) { return token.directive == none; });
  startOfCode = code == main.scan.tokens.end() ? main.scan.text.size() : code->span.begin;
}

bool BodySkipper::isCudaWord(StringRef word) const {
  // The C library's input and output matter only with an argument of CUDA's.
  if (!environment.vocabulary.candidates.contains(word) || environment.tables.hasTopic(word, "transfers-bytes"))
    return false;
  const Entry *entry = environment.tables.find(word);
  return environment.tables.findRuleFacts(word) || environment.tables.matchPrefix(word) ||
         (entry && (entry->kind != Kind::Function || entry->isRenamed() || !entry->library->support.empty()));
}

std::optional<uint64_t> BodySkipper::fingerprintOf(const File &file, TokenRange tokens) const {
  llvm::SmallSetVector<const clang::IdentifierInfo *, 32> words;
  for (TokenId id = tokens.begin; id < tokens.end; ++id) {
    if (const Directive *line = file.scan.directiveOf(id);
        line && (line->isInclude() || line->name == "define" || line->name == "undef"))
      return std::nullopt;
    if (file.scan.isWord(id)) words.insert(preprocessor.getIdentifierInfo(file.scan.spelling(id)));
  }
  std::string meaning = fmt::format("{} {} {}", file.path.native(), tokens.begin, task.unit->isCuda);
  for (size_t next = 0; next < words.size(); ++next) {
    if (isCudaWord(words[next]->getName())) return std::nullopt;
    const clang::MacroInfo *macro = preprocessor.getMacroInfo(words[next]);
    if (!macro) continue;
    meaning += fmt::format("\n{}", words[next]->getName());
    for (const clang::IdentifierInfo *parameter : macro->params()) meaning += fmt::format(",{}", parameter->getName());
    for (const clang::Token &token : macro->tokens()) {
      // A pasted name could be anything.
      if (token.is(tok::hashhash)) return std::nullopt;
      if (token.getIdentifierInfo()) words.insert(token.getIdentifierInfo());
      meaning += " " + preprocessor.getSpelling(token);
    }
  }
  // A DenseSet keeps the highest numbers for itself.
  return llvm::xxh3_64bits(meaning) >> 1;
}

bool BodySkipper::maySkip(const clang::FunctionDecl &function, const File &file) const {
  if (!std::ranges::binary_search(task.readElsewhere, file.id)) return false;
  const clang::SourceManager &sources = locator.sources;
  clang::SourceLocation include = function.getBeginLoc();
  while (include.isValid() && !sources.isWrittenInMainFile(include))
    include = sources.getIncludeLoc(sources.getFileID(include));
  if (include.isValid() && sources.getFileOffset(include) > startOfCode) return false;
  return !function.getDescribedFunctionTemplate() ||
         (function.getIdentifier() && !main.scan.text.contains(function.getName()));
}

bool BodySkipper::skips(clang::Decl &declaration) {
  const clang::FunctionDecl *function = declaration.getAsFunction();
  if (!function || function->getBeginLoc().isMacroID() || function->getDeclContext()->isDependentContext() ||
      function->getLexicalDeclContext()->isDependentContext() || function->isTemplateInstantiation())
    return false;
  const Place start = locator.tokenAt(function->getBeginLoc());
  if (!start || start.file == &main) return false;
  const std::optional<TokenRange> tokens = definitionAt(start.file->scan, start.tokens().begin);
  const std::optional<uint64_t> fingerprint = tokens ? fingerprintOf(*start.file, *tokens) : std::nullopt;
  if (!fingerprint) return false;
  const bool isSkipped = maySkip(*function, *start.file);
  if (start.file->isPorted) (isSkipped ? facts.bodiesSkipped : facts.bodiesRead).push_back(*fingerprint);
  if (const clang::FunctionTemplateDecl *pattern = function->getDescribedFunctionTemplate(); pattern && isSkipped)
    skippedTemplates.push_back(pattern);
  return isSkipped;
}

bool BodySkipper::skippedTooMuch() const {
  return llvm::any_of(skippedTemplates, [](const clang::FunctionTemplateDecl *pattern) {
    return llvm::any_of(pattern->specializations(), [](const clang::FunctionDecl *instance) {
      return instance->isUsed() ||
             instance->getTemplateSpecializationKind() == clang::TSK_ExplicitInstantiationDefinition;
    });
  });
}

} // namespace cu2hip
