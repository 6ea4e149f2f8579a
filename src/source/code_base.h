// The project before any parsing: its files as tokens, who includes whom, and the units to parse.
#pragma once

#include "base/encoding.h"
#include "mapping/tables.h"
#include "project/database.h"
#include "project/settings.h"
#include "project/tree.h"
#include "source/scan.h"

#include <deque>

namespace cu2hip {

/// What an #include names. With no member set, it is a system header or a missing one.
struct IncludeTarget {
  std::optional<FileId> file;
  const Entry *toolkitHeader = nullptr;
  bool isHipHeader = false;
  std::string support; ///< The name of one of our support headers.
  std::string path;    ///< As written, but with slashes and in the case that the file has.

  bool isHipRuntime() const { return isHipHeader && path.starts_with("hip/hip_runtime"); }
};

struct File {
  FileId id = 0;
  fs::path path;
  DecodedText content;
  /// False for a header outside the inputs, or an excluded one: it gives context and is never changed.
  bool isPorted = true;
  Scan scan;
  std::vector<IncludeTarget> targets; ///< One for each of the scan's includes.
  /// The project's own HIP layer serves it, so it stays CUDA. Set by Conditions.
  bool isLayered = false;
  /// The code that was written for HIP, and so for warps of the hardware's width. Sorted. Set by `markHipCode`.
  std::vector<Span> hipCode;
  std::string refusal; ///< The limit that it passes, if any. Its text then counts as empty.

  bool isHipAt(unsigned offset) const { return anyContains(hipCode, offset); }
  /// Code for NVIDIA alone gets no fixes and no findings, and nor does a HIP layer.
  bool isLeftAlone(unsigned offset) const {
    const Reach &reach = scan.reachAt(offset);
    return reach.isNvidiaOnly() || (isLayered && reach.isAmdOnly());
  }
};

struct Unit {
  FileId file = 0;
  CompileFlags flags;
  bool isCuda = false;
  bool isHeader = false;       ///< No source includes it, so it is parsed by itself.
  std::vector<FileId> closure; ///< The file, and all that it includes in any branch.
                               // These two are set by Conditions.
  bool includesLayer = false;  ///< It gets HIP from the project's own layer.
  bool isLayered = false;      ///< It includes that layer, or the layer serves the whole project.
};

struct CodeBase {
  std::deque<File> files;
  std::vector<Unit> units;
};

llvm::Expected<CodeBase> loadCodeBase(const Tree &tree, llvm::ArrayRef<CompileCommand> commands,
                                      const Settings &settings, const Tables &tables,
                                      std::vector<std::string> &warnings);

} // namespace cu2hip
