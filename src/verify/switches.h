#pragma once

#include "base/error.h"

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace cu2hip {

/// The flags of a command that decide whether it compiles, beyond its folders, macros and standard. Each is known to
/// run nothing and to write nothing.
struct Switches {
  std::vector<std::string> forHost;       ///< Those that both GCC and Clang take.
  std::vector<std::string> forClang;      ///< Those that only AMD's compiler takes.
  std::vector<std::string> architectures; ///< Of both vendors, as in "gfx90a" and "sm_80".
  std::string language;                   ///< The value of -x.
  bool isRelocatable = false;
  bool hasStreamForThread = false;

  auto operator<=>(const Switches &) const = default;
};

/// Reads a command of nvcc, hipcc, Clang or GCC.
Switches readSwitches(llvm::ArrayRef<std::string> words);

bool isAmdArchitecture(StringRef name);
bool isNvidiaArchitecture(StringRef name);

} // namespace cu2hip
