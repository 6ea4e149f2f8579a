// The compilers' commands, and what each word of a makefile is to them.
#pragma once

#include "buildfiles/make/programs.h"
#include "buildfiles/make/projects.h"
#include "buildfiles/nvcc/flags.h"

#include <llvm/ADT/DenseMap.h>

namespace cu2hip::make {

enum class Role : uint8_t {
  NvccArgument,
  HostArgument,
  LibraryName, ///< It gets its `-l` elsewhere.
  Printed,
  Answered,     ///< It asks nvcc a question, to which AMD has been given the answer.
  Program,      ///< A command runs it.
  Inspected,    ///< It spells nvcc, and its variable is also read as a path or a name, so it must stay one word.
  CarriesFlags, ///< It spelled nvcc, and the port has put HIP's flags beside it.
};

/// Gathered over all projects, since they may share files.
class Roles {
public:
  bool has(const Word &word, Role role) const { return (masks.lookup(&word) & maskOf(role)) != 0; }
  void add(const Word &word, Role role) { masks[&word] |= maskOf(role); }

private:
  static unsigned maskOf(Role role) { return 1U << static_cast<unsigned>(role); }

  llvm::DenseMap<const Word *, unsigned> masks;
};

/// A compiler's command in a recipe or a macro.
struct Command {
  Makefile *file = nullptr;
  llvm::ArrayRef<Word> words; ///< From the compiler on.
  Program program;
  Values targets;
  llvm::ArrayRef<Word> prerequisites;
  std::string sourceOfSuffixRule; ///< As "%.cu" for `.cu.o`, which has no prerequisites.

  /// With `$<` and its like filled in.
  Values valuesOf(llvm::ArrayRef<Word> some, Variables &variables) const;
  bool mentions(StringRef text) const {
    return file->textOf({words.front().span.begin, words.back().span.end}).contains(text);
  }
};

std::vector<Command> findCommands(Project &project, Roles &roles);

std::vector<NvccFlag> flagsOf(llvm::ArrayRef<Word> words);

} // namespace cu2hip::make
