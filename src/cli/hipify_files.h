// The files of a run as one of AMD's tools: which are read, and where their results go.
#pragma once

#include "cli/hipify_flags.h"

#include <map>
#include <set>

namespace cu2hip {

struct HipifySource {
  std::string name; ///< As the command line has it.
  fs::path path;    ///< Resolved.
  std::string bytes, result;
  /// The copy of a file that hipify-perl's rule has set back to its FILE.prehip. Empty otherwise.
  fs::path displaced;
  bool isLocalHeader = false; ///< Not named, but found by --local-headers.
};

class HipifyFiles {
public:
  HipifyFiles(HipifyTool tool, const Arguments &arguments) : tool(tool), arguments(arguments) {}
  HipifyFiles(const HipifyFiles &) = delete;
  /// Puts back each file that was displaced and has got no result.
  ~HipifyFiles();

  /// Reads one of the command line's files, unless it is excluded.
  llvm::Error add(const std::string &name);
  /// Reads the headers that lie beside the files and that these include with quotes.
  llvm::Error addLocalHeaders(bool isRecursive);
  llvm::Error writeResult(HipifySource &source);
  /// `name` with `suffix` added, in the output folder if there is one.
  llvm::Expected<fs::path> outputPath(const fs::path &name, StringRef suffix) const;
  /// Refuses to write over a source.
  llvm::Error write(const fs::path &path, StringRef bytes) const;

  std::vector<HipifySource> sources;
  std::vector<fs::path> keptOriginals; ///< The copies of what the run wrote over, but for each FILE.prehip.

private:
  bool isExcluded(const fs::path &path) const;
  llvm::Error copyStream(HipifySource &source);
  llvm::Error keepOriginal(const fs::path &path, StringRef bytes);
  llvm::Error keepAsPrehip(const HipifySource &source) const;
  llvm::Error writeInPlace(HipifySource &source);
  llvm::Error writeOutput(HipifySource &source, const fs::path &path);

  HipifyTool tool;
  const Arguments &arguments;
  std::set<fs::path> sourcePaths;
  std::vector<fs::path> temporaries;
  std::map<fs::path, std::string> writers; ///< The source of each result so far.
};

} // namespace cu2hip
