#pragma once

#include "parse/project_file_system.h"

#include <clang/Basic/LangOptions.h>
#include <clang/Basic/SourceManager.h>

namespace cu2hip {

struct Place {
  const File *file = nullptr;
  Span span;

  explicit operator bool() const { return file != nullptr; }
  StringRef text() const { return file->scan.textOf(span); }
  TokenRange tokens() const { return file->scan.tokensIn(span); }
  bool operator==(const Place &) const = default;
};

/// Turns Clang's locations into places in the project's files.
class Locator {
public:
  Locator(const clang::SourceManager &sources, const clang::LangOptions &language, const FilesByIdentity &files)
      : sources(sources), language(language), files(files) {}

  /// Where the token is written, be that in a macro's body or in its arguments.
  Place tokenAt(clang::SourceLocation location) const;
  /// The one stretch of text that the range is written as: in plain code, in one macro argument or in one macro body.
  Place rangeOf(clang::SourceRange range) const;
  /// Where the code ends up: for a token from a macro, the macro's use.
  Place expansionOf(clang::SourceLocation location) const { return tokenAt(sources.getFileLoc(location)); }

  bool isInProject(clang::SourceLocation location) const {
    return fileOf(sources.getExpansionLoc(location)) != nullptr;
  }
  bool isInToolkit(clang::SourceLocation location) const;
  const File *fileOf(clang::SourceLocation fileLocation) const;

  const clang::SourceManager &sources;

private:
  const clang::LangOptions &language;
  const FilesByIdentity &files;
};

} // namespace cu2hip
