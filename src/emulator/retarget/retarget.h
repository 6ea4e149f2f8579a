// Turns a unit's optimised AMD bitcode into an object for this machine, which runs on the emulator's runtime library:
//
//   bitcode ─► call facts ─► meeting points ─► assembly, memory, operations, arithmetic ─► descriptors ─► x86-64
//
// Sizes and offsets stay the GPU's, and so does the 32-bit address of shared memory.
#pragma once

#include "base/files.h"
#include "emulator/gpus.h"

#include <vector>

namespace cu2hip {

struct RetargetOptions {
  std::string unitId;
  GpuModel gpu;
  bool isRelocatable = false; ///< Its functions and variables are shared with other units.
  bool isLockstep = false; ///< Plain accesses keep their order across lanes in all memory, not just in shared memory.
  /// A message names the innermost line that lies in none of these.
  std::vector<fs::path> libraryFolders;
};

llvm::Error retarget(const fs::path &bitcode, const fs::path &object, const RetargetOptions &options);

/// An object with no device code, which only tells the runtime library the GPU.
llvm::Error writeEmptyUnit(const fs::path &object, const RetargetOptions &options);

} // namespace cu2hip
