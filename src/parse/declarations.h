#pragma once

#include "source/vocabulary.h"

#include <llvm/ADT/DenseSet.h>

#include <set>

namespace cu2hip {

/// The words of the files that one unit can include.
struct Mentions {
  void add(const Scan &scan);

  llvm::DenseSet<StringRef> words;
  /// Those that stand in a condition, and those among them that have arguments there.
  llvm::DenseSet<StringRef> tested, called;
};

/// Writes C++ declarations of the API from the tables, for the names that a unit mentions. A function takes `...`, so
/// any call fits and an overload of the user's own is the better match.
class DeclarationWriter {
public:
  DeclarationWriter(const Tables &tables, const Vocabulary &vocabulary);

  std::string cudaDeclarations(const Library &library, const Mentions &mentions) const;
  /// The same under HIP's names, so that code which is already ported parses too.
  std::string hipDeclarations(const Mentions &mentions) const;

  /// The macros whose declaration depends on how a unit's conditions use them.
  void addTestedMacros(const Scan &scan, std::set<std::string> &names) const;

private:
  class Output;

  const Tables &tables;
  /// By library, the entries that the code base mentions by either name, so that no unit has to search the rest.
  llvm::DenseMap<const Library *, std::vector<const Entry *>> inCodeBase;
  llvm::StringSet<> preludeWords;
  llvm::StringMap<std::vector<const Entry *>> members; ///< The fields of each struct, the constants of each enum.
};

} // namespace cu2hip
