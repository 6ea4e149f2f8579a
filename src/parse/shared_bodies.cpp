#include "parse/shared_bodies.h"

#include "scan/syntax.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SetVector.h>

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

BodySkipper::BodySkipper(const ParseEnvironment &environment, const ParseTask &task, const Locator &locator,
                         clang::Preprocessor &preprocessor)
    : environment(environment), task(task), locator(locator), preprocessor(preprocessor),
      main(environment.base.files[task.unit->file]) {
  const auto code = llvm::find_if(main.scan.tokens, [](const Token &token) { return token.directive == none; });
  startOfCode = code == main.scan.tokens.end() ? main.scan.text.size() : code->span.begin;
}

bool BodySkipper::isPlainCpp(const File &file, TokenRange tokens) const {
  const clang::SourceManager &sources = locator.sources;
  for (TokenId id = tokens.begin; id < tokens.end; ++id) {
    if (file.scan.directiveOf(id)) return false;
    if (!file.scan.isWord(id)) continue;
    const StringRef word = file.scan.spelling(id);
    if (environment.vocabulary.candidates.contains(word)) {
      const Entry *entry = environment.tables.find(word);
      if (environment.tables.findRuleFacts(word) || environment.tables.matchPrefix(word) ||
          (entry && (entry->kind != Kind::Function || entry->isRenamed() || !entry->library->support.empty())))
        return false;
    }
    // Only the system's macros and the header's own are the same for every unit.
    if (const clang::MacroInfo *macro = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(word));
        macro && !macro->isBuiltinMacro() && !sources.isLoadedSourceLocation(macro->getDefinitionLoc()) &&
        (locator.fileOf(macro->getDefinitionLoc()) != &file ||
         file.scan.branchAt(sources.getFileOffset(macro->getDefinitionLoc()))))
      return false;
  }
  return true;
}

bool BodySkipper::skips(clang::Decl &declaration) {
  const clang::FunctionDecl *function = declaration.getAsFunction();
  if (!function || task.readElsewhere.empty() || function->getBeginLoc().isMacroID() ||
      function->getDeclContext()->isDependentContext() || function->getLexicalDeclContext()->isDependentContext() ||
      function->isTemplateInstantiation())
    return false;
  const Place start = locator.tokenAt(function->getBeginLoc());
  if (!start || !std::ranges::binary_search(task.readElsewhere, start.file->id) ||
      start.file->scan.branchAt(start.span.begin))
    return false;
  const clang::SourceManager &sources = locator.sources;
  clang::SourceLocation include = function->getBeginLoc();
  while (include.isValid() && !sources.isWrittenInMainFile(include))
    include = sources.getIncludeLoc(sources.getFileID(include));
  if (include.isValid() && sources.getFileOffset(include) > startOfCode) return false;

  const std::optional<TokenRange> tokens = definitionAt(start.file->scan, start.tokens().begin);
  if (!tokens || !isPlainCpp(*start.file, *tokens)) return false;
  if (const clang::FunctionTemplateDecl *pattern = function->getDescribedFunctionTemplate()) {
    if (!function->getIdentifier() || main.scan.text.contains(function->getName())) return false;
    skippedTemplates.push_back(pattern);
  }
  return true;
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
