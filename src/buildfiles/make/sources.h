#pragma once

#include "buildfiles/common/build_file.h"

#include <set>

namespace cu2hip::make {

/// What the sources in and under a makefile's folder need from the build. A folder with none stands for its parent.
class Sources {
public:
  Sources(const BuildContext &context, const fs::path &folder);

  /// Whether a C or C++ file that this name, pattern or partly known word stands for reaches HIP's headers.
  bool needsHip(StringRef name) const;
  const std::vector<fs::path> &hostFilesThatNeedHip() const { return hostFiles; }
  bool includes(StringRef startOfHeader) const;

private:
  std::vector<fs::path> hostFiles;
  std::set<StringRef> headers;
};

} // namespace cu2hip::make
