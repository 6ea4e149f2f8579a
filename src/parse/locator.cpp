#include "parse/locator.h"

#include "parse/toolkit.h"

#include <clang/Lex/Lexer.h>

namespace cu2hip {

using clang::SourceLocation;

const File *Locator::fileOf(SourceLocation fileLocation) const {
  if (fileLocation.isInvalid() || sources.isLoadedSourceLocation(fileLocation)) return nullptr;
  const clang::OptionalFileEntryRef entry = sources.getFileEntryRefForID(sources.getFileID(fileLocation));
  return entry ? files.lookup(entry->getUniqueID()) : nullptr;
}

bool Locator::isInToolkit(SourceLocation location) const {
  return location.isValid() && sources.isLocalSourceLocation(location) &&
         sources.getFilename(sources.getExpansionLoc(location)).starts_with(toolkitFolder);
}

Place Locator::tokenAt(SourceLocation location) const {
  const SourceLocation spelling = sources.getSpellingLoc(location);
  const File *file = fileOf(spelling);
  if (!file) return {};
  const Token &token = file->scan[file->scan.tokenAt(sources.getFileOffset(spelling))];
  return token.kind == tok::eof ? Place{} : Place{file, token.span};
}

Place Locator::rangeOf(clang::SourceRange range) const {
  if (range.isInvalid()) return {};
  const clang::CharSourceRange plain =
      clang::Lexer::makeFileCharRange(clang::CharSourceRange::getTokenRange(range), sources, language);
  if (plain.isValid()) {
    const File *file = fileOf(plain.getBegin());
    return file ? Place{file, {sources.getFileOffset(plain.getBegin()), sources.getFileOffset(plain.getEnd())}}
                : Place{};
  }

  // StartStep each end outwards, from an argument to its parameter and from a macro to its use, until both stand in the
  // same expansion of one macro body.
  const auto outwards = [&](SourceLocation location, bool isEnd) {
    const clang::CharSourceRange use = sources.getImmediateExpansionRange(location);
    const bool isAtEdge =
        isEnd ? sources.isAtEndOfImmediateMacroExpansion(location.getLocWithOffset(static_cast<int>(
                    clang::Lexer::MeasureTokenLength(sources.getSpellingLoc(location), sources, language))))
              : sources.isAtStartOfImmediateMacroExpansion(location);
    if (!isAtEdge) return SourceLocation();
    return isEnd ? use.getEnd() : use.getBegin();
  };
  SourceLocation first = range.getBegin();
  SourceLocation last = range.getEnd();
  while (sources.isMacroArgExpansion(first) && sources.isMacroArgExpansion(last) &&
         sources.getImmediateExpansionRange(first).getBegin() == sources.getImmediateExpansionRange(last).getBegin()) {
    first = sources.getImmediateSpellingLoc(first);
    last = sources.getImmediateSpellingLoc(last);
  }
  for (SourceLocation begin = first; begin.isMacroID(); begin = outwards(begin, false))
    for (SourceLocation end = last; end.isMacroID(); end = outwards(end, true)) {
      if (sources.getFileID(begin) != sources.getFileID(end) || !sources.isMacroBodyExpansion(begin)) continue;
      const Place from = tokenAt(begin);
      const Place to = tokenAt(end);
      return from && from.file == to.file ? Place{from.file, {from.span.begin, to.span.end}} : Place{};
    }
  return {};
}

} // namespace cu2hip
