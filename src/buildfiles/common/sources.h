#pragma once

#include "base/paths_by_end.h"
#include "buildfiles/common/build_file.h"

#include <set>

namespace cu2hip {

/// What the sources in and under a build file's folder need from the build. A folder with none stands for its parent.
class Sources {
public:
  /// The result lives as long as the context.
  static const Sources &in(const BuildContext &context, const fs::path &folder);

  bool includes(StringRef startOfHeader) const;
  bool needCxx17() const;
  /// Whether this port turns them into HIP. It does not where the project's own HIP layer serves most of them.
  bool becomeHip() const { return portedUnits > layeredUnits; }
  /// Whether the project's own HIP layer serves most of them.
  bool haveOwnHipLayer() const { return 2 * layeredUnits > cudaUnits; }

  PathsByEnd hostFiles;                 ///< The C and C++ files that reach HIP's headers.
  PathsByEnd thrustFiles;               ///< The C++ files that reach a header that on AMD only HIP's compiler can read.
  std::set<std::string> supportHeaders; ///< Those that this port has them include.
  bool useOpenMp = false;               ///< In a file that nvcc compiles.

private:
  Sources(const BuildContext &context, llvm::ArrayRef<const Unit *> units);
  void addHeadersOf(const BuildContext &context, const File &file);

  std::set<StringRef> headers;
  size_t cudaUnits = 0, portedUnits = 0, layeredUnits = 0;
};

/// Those of the files that this name, pattern or partly known word may stand for.
llvm::ArrayRef<fs::path> filesThatMayBe(StringRef word, const PathsByEnd &files);

/// The files that include a support header after the port, by a path that holds only where they lie. Sorted.
std::vector<fs::path> filesWithSupportIncludes(const BuildContext &context);

/// Whether `--rename` renames some file of this name.
bool renamesFileNamed(const BuildContext &context, StringRef name);

} // namespace cu2hip
