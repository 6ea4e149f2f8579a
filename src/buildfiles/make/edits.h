// The steps of a makefile's port, in the order in which they run.
#pragma once

#include "buildfiles/make/commands.h"

namespace cu2hip::make {

struct MakefileContext {
  const BuildContext &build;
  Makefile &file;
  llvm::ArrayRef<Project *> projects; ///< Those that read the file; never empty.
  Roles &roles;

  Variables &variables() const { return projects.front()->variables; }
};

/// nvcc's name and path.
void editCompiler(const MakefileContext &context);

/// Questions to nvcc and nvidia-smi about versions and GPUs.
void editQueries(const MakefileContext &context);

/// Flags and libraries. The toolkit's folders also serve OpenCL, so they change only where CUDA is built.
void editFlags(const MakefileContext &context, bool buildsCuda);

/// Tests for the toolkit, and findings on what is left of it.
void editProbes(const MakefileContext &context);

/// The static libraries, such as "libx.a", that hold relocatable device code: their rules' targets as written, and the
/// projects that make them.
using DeviceArchives = std::multimap<std::string, std::pair<const Word *, const Project *>>;

void addDeviceArchives(Project &project, llvm::ArrayRef<Command> commands, DeviceArchives &archives);

/// What nvcc did unasked, and each command must now ask for.
void editCommands(const BuildContext &build, Project &project, llvm::ArrayRef<Command> commands, const Roles &roles,
                  const DeviceArchives &archives);

/// The host compiler's commands, and make's built-in rules for it.
void editHostCommands(const BuildContext &build, Project &project, llvm::ArrayRef<Command> commands);

/// Commands that copy headers, which then need their support headers.
void editCopies(const BuildContext &build, Project &project);

/// What reaches the project from outside the inputs: included files, and the variables that name the toolkit and GPUs.
void editSettings(Project &project, llvm::ArrayRef<Command> commands);

/// The file names of `--rename`.
void editFileNames(const BuildContext &build, Makefile &file);

} // namespace cu2hip::make
