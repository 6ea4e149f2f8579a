// Does what a command line of hipcc asks, but so that the device code runs on the emulator. For each HIP source:
//
//   Clang's device pass ─► bitcode ─┬► AMD's back end, whose code is dropped: it only says what a GPU build refuses
//                                   └► retarget ─► object ─┐
//   Clang's host pass ─────────────────────────► object ───┴► one object, which any linker and archiver take
#pragma once

#include "emulator/compiler/command_line.h"
#include "emulator/compiler/installation.h"

namespace cu2hip {

struct CompilerOptions {
  std::string gpu; ///< If empty, the command line's first.
  bool isLockstep = false;
};

llvm::Error compileForEmulator(const CommandLine &line, const Installation &installation,
                               const CompilerOptions &options, Workshop &workshop);

} // namespace cu2hip
