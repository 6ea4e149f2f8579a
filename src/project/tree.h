#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace cu2hip {

/// The folder, in each input folder, that receives the support headers.
constexpr StringRef supportFolderName = "cu2hip";

/// Marks an output folder that lies inside an input, which nothing else tells from the user's own folders.
constexpr const char *outputMarkName = ".cu2hip-output";

struct TreeEntry {
  enum class Type : uint8_t { Folder, File, Symlink };

  fs::path path;
  Type type = Type::File;
  bool isExcluded = false; ///< It is copied, but never ported.
  bool isSource = false;   ///< By its name, or because the user or a build file names it.

  auto operator<=>(const TreeEntry &) const = default;
};

/// Everything under the inputs. Symlinks are listed and not followed.
struct Tree {
  std::vector<fs::path> inputs; ///< Resolved and sorted; none lies inside another.
  fs::path root;                ///< The deepest folder that holds them all.
  std::vector<TreeEntry> entries;
  bool skipsGitIgnored = false; ///< What git ignores inside an input folder is not listed.
  /// What the user has named inside another input, and so means even if git ignores it. Sorted.
  std::vector<fs::path> namedInside;

  const TreeEntry *find(const fs::path &path) const;
  /// The input folder that holds the file, or its own folder if the file was named by itself.
  fs::path inputFolderOf(const fs::path &file) const;
};

/// A tree with its inputs and root, and no entries yet.
llvm::Expected<Tree> locateInputs(llvm::ArrayRef<fs::path> inputs);

/// Fills in the entries. `output` is left out where it lies inside an input.
llvm::Error listEntries(Tree &tree, llvm::ArrayRef<std::string> excludes, const fs::path &output,
                        std::vector<std::string> &warnings);

enum class SourceKind : uint8_t { None, Header, CudaHeader, C, Cpp, Cuda, Hip };

/// A template or a variant, such as `config.h.in` or `kernels.cpp.Cuda`, is of the kind that the build makes of it.
SourceKind sourceKindOf(const fs::path &path);

/// The path without the suffix of a template or a variant.
fs::path nameInBuild(const fs::path &path);

/// Whether a file that has the name of a toolkit header is NVIDIA's, and not the user's own.
bool isToolkitCopy(const fs::path &path);
/// The start of a file, where its licence stands.
std::string licenceOf(const fs::path &path);

} // namespace cu2hip
