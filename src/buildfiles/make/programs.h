// Which compiler a command runs, through any chain of variables.
#pragma once

#include "buildfiles/make/variables.h"

namespace cu2hip::make {

/// All may hold, in different branches.
struct Program {
  bool mayBeNvcc = false;
  bool mayBeHost = false;
  bool mayBeOther = false;             ///< Its variable has a value that is no known compiler.
  std::vector<const Word *> spellings; ///< The words that spell out nvcc's name or path.
  std::vector<const Word *> links;     ///< The words through which it is run.

  explicit operator bool() const { return mayBeNvcc || mayBeHost; }
};

/// Whether the word ends in nvcc's own name.
bool spellsNvcc(const Word &word);

/// Whether a command that starts so looks for a program or a file, as `which` does.
bool isLookUp(const Word &first);

/// Whether a command that starts so only prints its arguments.
bool prints(const Word &first);

Program programOf(const Word &word, const Variables &variables);

/// Whether a command may still start after this word.
bool mayPrecedeProgram(const Word &word);

} // namespace cu2hip::make
