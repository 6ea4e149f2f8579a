// A file as a list of parts, each with the names that it declares and the words that it mentions. From tokens alone.
#pragma once

#include "source/part_reader.h"

#include <map>

namespace cu2hip {

struct Outline {
  /// A class that is the same class to its users without some of its members.
  struct Class {
    std::vector<WordId> ownWords; ///< Those outside such members.
    size_t firstMember = 0, endOfMembers = 0;
  };

  std::vector<Part> declarations; ///< Those at the level of a namespace.
  std::vector<Part> macros, members;
  llvm::DenseMap<size_t, Class> classes; ///< By declaration.
  std::vector<WordId> words;             ///< Sorted. All of the file's.
  /// It declares and defines nothing, and has some explicit instantiations.
  bool onlyInstantiates = false;

  /// The index of the declaration that holds the offset, or else of the next.
  std::optional<size_t> declarationAt(unsigned offset) const;
};

class Outliner {
public:
  Outliner(const Vocabulary &vocabulary, const MacroIndex &macros) : lexicon(vocabulary, macros) {}

  /// For a unit's own file, of which no member is left out.
  Outline outlineOfSource(const File &file);
  const Outline &outlineOfHeader(const File &file);

private:
  Lexicon lexicon;
  std::map<FileId, Outline> headers;
};

} // namespace cu2hip
