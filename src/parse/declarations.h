#pragma once

#include "scan/vocabulary.h"

namespace cu2hip {

/// Writes C++ declarations of the API from the tables, for the names that the code base mentions. A function takes
/// `...`, so any call fits and an overload of the user's own is the better match.
class DeclarationWriter {
public:
  DeclarationWriter(const Tables &tables, const Vocabulary &vocabulary);

  std::string cudaDeclarations(const Library &library) const;
  /// The same under HIP's names, so that code which is already ported parses too.
  std::string hipDeclarations() const;

private:
  class Output;

  const Tables &tables;
  const Vocabulary &vocabulary;
  llvm::StringSet<> preludeWords;
  llvm::StringMap<std::vector<const Entry *>> members; ///< The fields of each struct, the constants of each enum.
};

} // namespace cu2hip
