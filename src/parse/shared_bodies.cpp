#include "parse/shared_bodies.h"

#include "parse/leading_includes.h"
#include "source/syntax.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/Sequence.h>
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

bool BodySkipper::isCudaWord(StringRef word) const {
  // The C library's input and output matter only with an argument of CUDA's.
  if (!environment.vocabulary.candidates.contains(word) || environment.tables.hasTopic(word, "transfers-bytes"))
    return false;
  const Entry *entry = environment.tables.find(word);
  return environment.tables.findRuleFacts(word) || environment.tables.matchPrefix(word) ||
         (entry && (entry->kind != Kind::Function || entry->isRenamed() || !entry->library->support.empty()));
}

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
    if (isCudaWord(words[next]->getName())) return std::nullopt;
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

llvm::DenseSet<StringRef> BodySkipper::gatherNeededWords(const Unit &unit) const {
  using Code = std::pair<const Scan *, TokenRange>;
  llvm::SmallVector<Code> needed;
  llvm::DenseMap<StringRef, std::vector<Code>> templatesByName;
  for (const FileId id : unit.closure) {
    const Scan &scan = environment.base.files[id].scan;
    TokenId next = 0;
    for (const TokenRange function : id == unit.file ? llvm::ArrayRef<TokenRange>() : llvm::ArrayRef(scan.functions)) {
      const auto ids = llvm::seq(function.begin, function.end);
      if (scan[function.begin].braceDepth > 0 ||
          llvm::any_of(ids, [&](TokenId word) { return scan.isWord(word) && isCudaWord(scan.spelling(word)); }))
        continue;
      needed.push_back({&scan, {std::exchange(next, function.end), function.begin}});
      const auto name = llvm::find_if(ids, [&](TokenId word) { return scan.is(word + 1, tok::l_paren); });
      if (scan.is(function.begin, "template") && name != ids.end())
        templatesByName[scan.spelling(*name)].push_back({&scan, function});
    }
    needed.push_back({&scan, {next, static_cast<TokenId>(scan.tokens.size())}});
  }
  llvm::DenseSet<StringRef> words;
  while (!needed.empty()) {
    const auto [scan, tokens] = needed.pop_back_val();
    for (TokenId id = tokens.begin; id < tokens.end; ++id)
      if (scan->isWord(id) && words.insert(scan->spelling(id)).second)
        llvm::append_range(needed, templatesByName.lookup(scan->spelling(id)));
  }
  return words;
}

bool BodySkipper::skips(clang::Decl &declaration, const Unit &unit, bool isShared) {
  const clang::FunctionDecl *function = declaration.getAsFunction();
  if (!function || function->getBeginLoc().isMacroID() || function->getDeclContext()->isDependentContext() ||
      function->getLexicalDeclContext()->isDependentContext() || function->isTemplateInstantiation())
    return false;
  const Place start = locator.tokenAt(function->getBeginLoc());
  if (!start || start.file->id == unit.file || !isReadOnce(start.file->scan)) return false;
  const std::optional<TokenRange> tokens = definitionAt(start.file->scan, start.tokens().begin);
  const std::optional<uint64_t> fingerprint = tokens ? fingerprintOf(*start.file, *tokens, unit) : std::nullopt;
  if (!fingerprint) return false;
  bool isSkipped = (!start.file->isPorted || coverage.of(*fingerprint).contains(0)) && !followsCodeOf(unit, *function);
  if (const clang::FunctionTemplateDecl *pattern = function->getDescribedFunctionTemplate(); pattern && isSkipped) {
    if (!neededWords && !isShared) neededWords = gatherNeededWords(unit);
    isSkipped = neededWords && function->getIdentifier() && !neededWords->contains(function->getName());
    if (isSkipped) skippedTemplates.push_back(pattern);
  }
  if (start.file->isPorted) (isSkipped ? facts.leftToOthers : facts.covered).push_back({*fingerprint, {1}});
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
