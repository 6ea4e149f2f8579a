#pragma once

#include "source/code_base.h"

#include <llvm/ADT/DenseSet.h>

namespace cu2hip {

/// Reads one unit in the order of its includes, up to one place.
class IncludeWalk {
public:
  IncludeWalk(const CodeBase &base, Platforms platform, FileId endFile, unsigned endOffset)
      : base(base), platform(platform), endFile(endFile), endOffset(endOffset) {}
  virtual ~IncludeWalk() = default;

protected:
  /// Whether the walk came to the place.
  bool walk(const Unit &unit);
  void giveUp() { hasGivenUp = true; }

private:
  virtual void enter(const File & /*file*/) {}
  /// Hears of each header from outside the code base, and whether the platform surely reads it before the place.
  virtual void meet(const IncludeTarget &header, bool isSure) = 0;

  void walk(const File &file, bool isAlwaysSeen);
  bool isAlwaysCompiled(const Scan &scan, unsigned offset) const;

  const CodeBase &base;
  Platforms platform;
  FileId endFile;
  unsigned endOffset;
  llvm::DenseSet<FileId> visited;
  bool hasEnded = false, hasGivenUp = false;
};

} // namespace cu2hip
