#pragma once

#include "mapping/tables.h"
#include "source/scan.h"

namespace cu2hip {

/// A place where the code names something of CUDA's.
struct Use {
  enum class Certainty : uint8_t {
    Cuda,
    Disputed, ///< It is CUDA's in one unit or expansion, and the user's in another.
    Doubtful, ///< No parse reached it, and the program declares the same name.
  };

  TokenRange tokens;
  Span span;
  SharedText name;              ///< In full, with aliases expanded.
  SharedText hip;               ///< What the span becomes.
  const Entry *entry = nullptr; ///< Null where only the prefix or the namespace is known.
  const Library *library = nullptr;
  Certainty certainty = Certainty::Cuda;
  bool isStandIn = false; ///< It is in the program's own stubs of the API, for builds without CUDA.

  bool is(Kind kind) const { return entry && entry->kind == kind; }
  bool isUnsupported() const { return entry && !entry->unsupported.empty(); }
};

/// Whether HIP has the name as it is written, so that code with it may be HIP's already.
inline bool hipHasTheName(const Tables &tables, const Use &use) {
  const Entry *plain = use.library->support.empty() ? use.entry : tables.findPlain(use.name);
  return plain && !plain->isRenamed() && plain->unsupported.empty() && plain->adapter.empty() &&
         plain->since == HipVersion{};
}

} // namespace cu2hip
