// The build side of an additive port. A project's files stay CUDA's, and include one file that holds the switch. With
// the switch on, the scripts of src/buildfiles/assets make a folder that looks like a CUDA toolkit and builds for AMD.
#pragma once

#include "buildfiles/common/build_file.h"

#include <set>

namespace cu2hip {

/// What one build system's porter has found out.
struct BuildSwitch {
  StringRef fileName;       ///< The asset that the project includes.
  bool isNameTaken = false; ///< The project has a USE_HIP of its own.
  std::set<std::string> toolkitVariables;
  std::string cudaVersion; ///< What the toolkit says it is. Empty for the usual answer.
  std::vector<StringRef> otherAssets;
};

constexpr StringRef usualSwitch = "USE_HIP";

/// The folder of generated files that serves a build file.
fs::path generatedFolderOf(const BuildContext &context, const BuildFile &file);

/// Whether a word of an `include` names the switch's file.
bool namesSwitchFile(StringRef word, const BuildSwitch &buildSwitch);

/// Has the port write the switch's file and the toolkit's scripts for this build file.
void addSwitchFiles(const BuildContext &context, const BuildSwitch &buildSwitch, BuildFile &file, StringRef rule,
                    std::vector<AddedFile> &added);

/// Reports a flag, library or program of NVIDIA's that the toolkit has nothing for, or something else.
void reportIfToolkitLacks(BuildFile &file, StringRef rule, unsigned offset, StringRef word);

/// `library` is as `-l` takes it.
void reportIfLibraryLacks(BuildFile &file, StringRef rule, unsigned offset, StringRef library);

} // namespace cu2hip
