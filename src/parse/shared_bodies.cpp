#include "parse/shared_bodies.h"

#include "source/syntax.h"

#include <clang/AST/Decl.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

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

std::optional<uint64_t> BodySkipper::fingerprintOf(const File &file, TokenRange tokens, const Unit &unit) const {
  clang::Preprocessor &preprocessor = compiler.getPreprocessor();
  llvm::SmallSetVector<clang::IdentifierInfo *, 32> words;
  for (TokenId id = tokens.begin; id < tokens.end; ++id) {
    if (const Directive *line = file.scan.directiveOf(id);
        line && (line->isInclude() || line->name == "define" || line->name == "undef"))
      return std::nullopt;
    if (file.scan.isWord(id)) words.insert(preprocessor.getIdentifierInfo(file.scan.spelling(id)));
  }
  std::string meaning = fmt::format("{} {} {}", file.path.native(), tokens.begin, unit.isCuda);
  for (size_t next = 0; next < words.size(); ++next) {
    if (const Word *word = environment.vocabulary.find(words[next]->getName()); word && word->isCudas)
      return std::nullopt;
    for (const clang::NamedDecl *visible : compiler.getSema().IdResolver.decls(words[next]))
      if (const Place place = locator.expansionOf(visible->getLocation());
          place && isa<clang::TypeDecl, clang::VarDecl>(visible))
        meaning += fmt::format("\n{}:{}", place.file->path.native(), place.span.begin);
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
  return llvm::xxh3_64bits(meaning);
}

bool BodySkipper::followsCodeOf(const Unit &unit, const clang::FunctionDecl &function) const {
  const clang::SourceManager &sources = locator.sources;
  const File &main = environment.base.files[unit.file];
  clang::SourceLocation include = function.getBeginLoc();
  while (include.isValid() && locator.fileOf(include) != &main)
    include = sources.getIncludeLoc(sources.getFileID(include));
  TokenId code = 0;
  while (const Directive *line = main.scan.directiveOf(code)) code = line->tokens.end;
  return include.isValid() && main.scan.tokenAt(sources.getFileOffset(include)) > code;
}

bool BodySkipper::skips(clang::Decl &declaration, const Unit &unit) {
  const clang::FunctionDecl *function = declaration.getAsFunction();
  if (!function || function->getBeginLoc().isMacroID() || function->isDependentContext() ||
      function->getLexicalDeclContext()->isDependentContext() || function->isTemplateInstantiation())
    return false;
  const Place start = locator.tokenAt(function->getBeginLoc());
  if (!start || start.file->id == unit.file || !isReadOnce(start.file->scan)) return false;
  const std::optional<TokenRange> tokens = definitionAt(start.file->scan, start.tokens().begin);
  const std::optional<uint64_t> fingerprint = tokens ? fingerprintOf(*start.file, *tokens, unit) : std::nullopt;
  if (!fingerprint) return false;
  const bool isSkipped = (!start.file->isPorted || coverage.contains(*fingerprint)) && !followsCodeOf(unit, *function);
  if (start.file->isPorted) (isSkipped ? facts.leftToOthers : facts.covered).push_back(*fingerprint);
  return isSkipped;
}

} // namespace cu2hip
