#include "parse/preprocessor_facts.h"

#include "parse/toolkit.h"

#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/Preprocessor.h>

namespace cu2hip {
namespace {

using clang::MacroArgs;
using clang::MacroDefinition;
using clang::MacroInfo;
using clang::SourceLocation;

class Callbacks : public clang::PPCallbacks {
public:
  Callbacks(clang::Preprocessor &preprocessor, const ParseEnvironment &environment, const Unit &unit,
            const Locator &locator, UnitFacts &facts)
      : preprocessor(preprocessor), environment(environment), unit(unit), locator(locator), facts(facts) {}

  void FileChanged(SourceLocation location, FileChangeReason, clang::SrcMgr::CharacteristicKind,
                   clang::FileID) override {
    if (const File *file = locator.fileOf(location)) facts.of(file->id);
  }

  bool FileNotFound(StringRef name) override {
    facts.hasMissingHeader = true;
    const clang::PreprocessorLexer *lexer = preprocessor.getCurrentFileLexer();
    const File *file = lexer ? locator.fileOf(locator.sources.getLocForStartOfFile(lexer->getFileID())) : nullptr;
    if (!file || unit.isHeader) return true;
    for (const auto &[include, target] : llvm::zip(file->scan.includes, file->targets))
      if (target.path == name) {
        facts.of(file->id).changes.findings.push_back(
            {include.pathSpan.begin, Severity::Warning, missingHeaderRule.str(), fmt::format("cannot find '{}'", name),
             "the file is still ported, but without knowing what this header declares; name its folder with -I"});
        break;
      }
    return true;
  }

  void MacroDefined(const clang::Token &name, const clang::MacroDirective *) override {
    if (!isCandidate(name) || locator.isInToolkit(name.getLocation())) return;
    const StringRef word = name.getIdentifierInfo()->getName();
    const Entry *entry = environment.tables.find(word);
    const bool isApiFunction = entry && entry->kind == Kind::Function && entry->takesHipName();
    if (!locator.isInProject(name.getLocation()) && environment.tables.findRuleFacts(word) && !isApiFunction) return;
    record(name, Owner::User);
    facts.declarations.push_back({name.getIdentifierInfo()->getName().str(), false});
  }

  void MacroExpands(const clang::Token &name, const MacroDefinition &definition, clang::SourceRange,
                    const MacroArgs *arguments) override {
    const MacroInfo *macro = definition.getMacroInfo();
    recordMacro(name, macro);
    if (!macro || !locator.isInProject(name.getLocation())) return;
    recordPastes(*macro, arguments);
    if (arguments) recordSpelledArguments(*macro, *arguments);
  }

  void Ifdef(SourceLocation, const clang::Token &name, const MacroDefinition &found) override { tested(name, found); }
  void Ifndef(SourceLocation, const clang::Token &name, const MacroDefinition &found) override { tested(name, found); }
  void Defined(const clang::Token &name, const MacroDefinition &found, clang::SourceRange) override {
    tested(name, found);
  }

private:
  bool isCandidate(const clang::Token &token) const {
    return !token.isAnnotation() && token.getIdentifierInfo() &&
           environment.vocabulary.candidates.contains(token.getIdentifierInfo()->getName());
  }

  void record(const clang::Token &name, Owner owner) {
    if (const Place place = locator.tokenAt(name.getLocation()))
      facts.of(place.file->id).names.push_back({place.span.begin, owner, {}});
  }

  void recordMacro(const clang::Token &name, const MacroInfo *macro) {
    if (!macro || !isCandidate(name)) return;
    // A macro from the command line can be the build's own setting of one of CUDA's.
    const SourceLocation home = macro->getDefinitionLoc();
    if (locator.isInToolkit(home))
      record(name, Owner::Cuda);
    else if (!environment.tables.findRuleFacts(name.getIdentifierInfo()->getName()) || locator.isInProject(home))
      record(name, Owner::User);
  }

  void tested(const clang::Token &name, const MacroDefinition &found) {
    recordMacro(name, found.getMacroInfo());
    if (found || !isCandidate(name) || !locator.isInProject(name.getLocation())) return;
    const Entry *guard = environment.tables.find(name.getIdentifierInfo()->getName());
    if (guard && guard->kind == Kind::Guard && preprocessor.isMacroDefined((hipGuardMarker + guard->hip).str()))
      facts.divergingGuards.push_back(guard->name.str());
  }

  static llvm::ArrayRef<clang::Token> tokensFor(const clang::Token &token, const MacroInfo &macro,
                                                const MacroArgs *arguments) {
    const int index = arguments && token.getIdentifierInfo() ? macro.getParameterNum(token.getIdentifierInfo()) : -1;
    if (index < 0) return token;
    const clang::Token *first = arguments->getUnexpArgument(index);
    return {first, MacroArgs::getArgLength(first)};
  }

  PastedPiece pieceOf(const clang::Token &token) const {
    const Place place = locator.tokenAt(token.getLocation());
    return {preprocessor.getSpelling(token), place && place.file->isPorted, place ? place.file->id : 0,
            place.span.begin};
  }

  void recordPastes(const MacroInfo &macro, const MacroArgs *arguments) {
    const llvm::ArrayRef<clang::Token> body = macro.tokens();
    for (size_t at = 0; at + 2 < body.size(); ++at) {
      if (body[at + 1].isNot(tok::hashhash)) continue;
      Paste paste;
      if (const auto left = tokensFor(body[at], macro, arguments); !left.empty())
        paste.pieces.push_back(pieceOf(left.back()));
      for (; at + 2 < body.size() && body[at + 1].is(tok::hashhash); at += 2)
        if (const auto right = tokensFor(body[at + 2], macro, arguments); !right.empty())
          paste.pieces.push_back(pieceOf(right.front()));
      const std::string name = paste.name();
      const auto isKnown = [&](StringRef word) {
        return environment.tables.find(word) || environment.tables.matchPrefix(word);
      };
      if (paste.pieces.size() < 2 || (!isKnown(name) && llvm::none_of(paste.pieces, [&](const PastedPiece &piece) {
            return isKnown(piece.text + "A");
          })))
        continue;
      const MacroInfo *named = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(name));
      paste.isUsersName = named && !locator.isInToolkit(named->getDefinitionLoc());
      facts.pastes.push_back(std::move(paste));
    }
  }

  /// An argument that a macro only quotes or pastes is text, whatever it looks like.
  void recordSpelledArguments(const MacroInfo &macro, const MacroArgs &arguments) {
    const llvm::ArrayRef<clang::Token> body = macro.tokens();
    for (const auto &[index, parameter] : llvm::enumerate(macro.params())) {
      const clang::Token *argument = arguments.getUnexpArgument(index);
      if (MacroArgs::getArgLength(argument) != 1 || !isCandidate(*argument) || argument->getLocation().isMacroID())
        continue;
      bool isSpelled = false;
      bool isCode = false;
      for (size_t at = 0; at < body.size(); ++at) {
        if (body[at].getIdentifierInfo() != parameter) continue;
        const bool spells = (at > 0 && body[at - 1].isOneOf(tok::hash, tok::hashhash)) ||
                            (at + 1 < body.size() && body[at + 1].is(tok::hashhash));
        (spells && !(at > 1 && body[at - 2].is(tok::comma) && body[at - 1].is(tok::hashhash)) ? isSpelled : isCode) =
            true;
      }
      if (isSpelled && !isCode) record(*argument, Owner::User);
    }
  }

  clang::Preprocessor &preprocessor;
  const ParseEnvironment &environment;
  const Unit &unit;
  const Locator &locator;
  UnitFacts &facts;
};

} // namespace

void collectPreprocessorFacts(clang::Preprocessor &preprocessor, const ParseEnvironment &environment, const Unit &unit,
                              const Locator &locator, UnitFacts &facts) {
  preprocessor.addPPCallbacks(std::make_unique<Callbacks>(preprocessor, environment, unit, locator, facts));
}

} // namespace cu2hip
