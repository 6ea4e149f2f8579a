#pragma once

#include "parse/declarations.h"
#include "parse/facts.h"
#include "parse/locator.h"
#include "parse/passes.h"
#include "source/vocabulary.h"

namespace clang {
class ASTContext;
class Decl;
} // namespace clang

namespace cu2hip {

constexpr StringRef missingHeaderRule = "missing-header";
constexpr StringRef parseErrorRule = "parse-error";

/// What every unit's parse shares. It is made once, before the workers start.
struct ParseEnvironment {
  ParseEnvironment(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary);

  const CodeBase &base;
  const Tables &tables;
  const Vocabulary &vocabulary;
  FilesByIdentity filesByIdentity;
  FileSystem fileSystem;
  DeclarationWriter declarations;
};

struct ClangError {
  unsigned id = 0;
  clang::SourceLocation location;
  clang::SourceRange range; ///< The first that the message marks, if any.
  std::string message;
  std::vector<clang::SourceLocation> notes;
};

struct ParsedUnit {
  const Unit &unit;
  PassSide side;
  clang::ASTContext &ast; ///< Its traversal scope is the part of `ownDeclarations` that this unit must analyse.
  llvm::ArrayRef<clang::Decl *> ownDeclarations; ///< The project's, at the top level.
  const Locator &locator;
  UnitFacts &facts;
  llvm::ArrayRef<ClangError> errors;
};

} // namespace cu2hip
