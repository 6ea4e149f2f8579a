#pragma once

#include "buildfiles/make/commands.h"

namespace cu2hip::make {

/// The order of the words that are put after a compiler.
enum Rank : uint8_t { Headers, Flags, Language, Link };

bool hasSuffix(StringRef name, llvm::ArrayRef<StringRef> suffixes);
inline bool isCudaSource(StringRef name) { return hasSuffix(name, {".cu"}); }
inline bool isHostSource(StringRef name) { return hasSuffix(name, {".c", ".cc", ".cpp", ".cxx"}); }
inline bool isSource(StringRef name) { return hasSuffix(name, {".cu", ".hip"}) || isHostSource(name); }
inline bool isLinkerInput(StringRef name) { return hasSuffix(name, {".o", ".obj", ".a", ".so"}); }

/// A command's words as make may expand them.
struct Expansion {
  Expansion(const Command &command, Variables &variables);

  bool has(StringRef flagName) const;
  bool holds(StringRef value) const;

  Values values, inputs;
  std::vector<NvccFlag> flags;
  bool links = false;
};

} // namespace cu2hip::make
