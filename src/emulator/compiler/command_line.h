// A command line of hipcc or of ROCm's Clang, taken apart as far as the emulator's compiler needs.
#pragma once

#include "emulator/compiler/workshop.h"

namespace cu2hip {

enum class Dialect : uint8_t { Hipcc, Clang };

struct CommandLine {
  enum class Goal : uint8_t {
    Link,
    Objects,
    Module,  ///< --genco
    Archive, ///< --emit-static-lib
    Other    ///< It makes no device code to run, as with -E or --version.
  };

  /// A file, or a flag whose place among the files matters to the linker.
  struct Input {
    Words words;
    std::string language; ///< For -x. Empty unless it is a source.
  };

  Goal goal = Goal::Link;
  std::vector<Input> inputs;
  std::string output;
  Words flags;           ///< For every step.
  Words goalFlags;       ///< Those that chose the goal, as -c does.
  Words dependencyFlags; ///< For the one step that writes a source's dependencies.
  std::vector<std::string> gpus;
  bool isRelocatable = false, hasWideWaves = false;
  bool namesDependencyFile = false, namesDependencyTarget = false;
};

llvm::Expected<CommandLine> readCommandLine(const Words &words, Dialect dialect);

} // namespace cu2hip
