// What the parser will find in a unit, foreseen from the outlines of its files.
#pragma once

#include "source/outline.h"
#include "source/word_map.h"

#include <llvm/ADT/MapVector.h>

namespace cu2hip {

struct FileForecast {
  const Outline *outline = nullptr;
  /// For each declaration, a hash of its place, of the conditions around it, and of the meanings of the
  /// words in it. It is the same in two units only if the part reads the same in both.
  std::vector<uint64_t> declarations;
  std::vector<Truth> branches; ///< Whether each is taken, when the file is first entered.
  uint64_t conditions = 0;     ///< A hash of all of them.
  uint64_t includes = 0;       ///< A hash of the conditions around them.
  unsigned visits = 0;
  bool isSurelyRead = false;
  /// Its outline says too little, as where it is included inside a declaration.
  bool isOpaque = false;
  /// It uses something that a ported file declares, so its code may cause a change there.
  bool bearsOnPort = false;
};

/// With the unit's own file first.
using Forecast = llvm::MapVector<FileId, FileForecast>;

class Forecaster {
public:
  Forecaster(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary, const MacroIndex &index,
             Outliner &outliner);

  /// `flags` define and undefine macros.
  Forecast foresee(const Unit &unit, const Outline &main, llvm::ArrayRef<std::string> flags);

private:
  class Walk;

  struct Meaning {
    uint64_t hash = 0;
    unsigned lastBody = 0; ///< Of a macro, an index into the walk's list.
    unsigned lastUser = 0; ///< The number of the part that has last expanded the macro.
  };

  const CodeBase &base;
  const Tables &tables;
  const Vocabulary &vocabulary;
  const MacroIndex &index;
  Outliner &outliner;
  llvm::DenseMap<const Library *, std::vector<WordId>> wordsByLibrary;
  WordMap<Meaning> meanings;
};

} // namespace cu2hip
