#pragma once

#include "source/vocabulary.h"

#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/DenseSet.h>

namespace cu2hip {

/// The words of the files that one unit can include.
struct Mentions {
  explicit Mentions(const Vocabulary &vocabulary) : vocabulary(vocabulary) {}

  void addWords(const Scan &scan);
  void addWords(llvm::ArrayRef<WordId> more);
  void addConditions(const Scan &scan);
  bool contains(StringRef spelling) const;

  const Vocabulary &vocabulary;
  llvm::BitVector words;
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
  std::vector<std::string> testedMacrosOf(const Scan &scan) const;

private:
  class Output;

  const Tables &tables;
  const Vocabulary &vocabulary;
  /// By library, the entries that the code base mentions by either name, so that no unit has to search the rest.
  llvm::DenseMap<const Library *, std::vector<const Entry *>> inCodeBase;
  llvm::StringSet<> preludeWords;
  llvm::StringMap<std::vector<const Entry *>> members; ///< The fields of each struct, the constants of each enum.
};

} // namespace cu2hip
