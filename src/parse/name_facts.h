#pragma once

#include "parse/parser.h"

namespace clang {
class Decl;
class FieldDecl;
} // namespace clang

namespace cu2hip {

/// Records whose each candidate name is, what the program declares, and the argument types of API calls.
/// `declared` holds the names of the declarations outside the traversal scope, and gains the others.
void collectNameFacts(const ParseEnvironment &environment, const ParsedUnit &parsed, std::set<Declaration> &declared);

/// Adds the candidate names that the wanted ones of the top-level declarations declare, at any depth.
void collectDeclaredNames(const ParseEnvironment &environment, const Locator &locator,
                          llvm::ArrayRef<clang::Decl *> own, llvm::ArrayRef<clang::Decl *> wanted,
                          std::set<Declaration> &declared);

/// The field as the tables name it, as in "cudaResourceDesc.res.array.array".
std::string fieldKey(const clang::FieldDecl &field);

/// Whether it is declared by the model of a template library, such as Thrust.
bool isInLibraryModel(const Locator &locator, const clang::Decl &declaration);

} // namespace cu2hip
