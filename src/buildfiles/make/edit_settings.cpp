#include "buildfiles/make/edits.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

constexpr StringRef adoption = "$(strip $(call hip_adopt,$(hip_outside_variables)))";

/// The variable through which the makefile finds nvcc must go on doing so on NVIDIA.
void nameToolkitVariables(Project &project, llvm::ArrayRef<Command> commands) {
  llvm::StringSet<> seen;
  for (const Command &command : commands)
    for (const Word *spelling : command.program.spellings) {
      if (!seen.insert(spelling->text).second) continue;
      if (spelling->references.size() != 1 || !spelling->text.rtrim('"').ends_with("/bin/nvcc")) continue;
      const StringRef name = spelling->references.front().variable;
      for (Makefile *file : project.files)
        if (!name.empty() && name != "CUDA_PATH" && StringRef(file->file.content.text).contains(spelling->text))
          file->addSetting(fmt::format("HIP_TOOLKIT_VARIABLES += {}", name));
    }
}

void reportOwnGpuTargets(Project &project) {
  const Values values = project.variables.valuesOf("GPU_TARGETS");
  if (project.variables.definitionsOf("GPU_TARGETS").empty() ||
      llvm::any_of(values, [](StringRef value) { return value.contains("gfx"); }))
    return;
  for (Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      if (statement.name == "GPU_TARGETS" && !statement.words.empty())
        return file->report(statement.words.front().span.begin, Severity::Note,
                            "this GPU_TARGETS is the makefile's own", "name AMD's GPUs with AMDGPU_TARGETS");
}

void adoptOutsideFiles(Project &project, llvm::ArrayRef<Command> commands) {
  const bool hasUnspelledNvcc = llvm::any_of(commands, [](const Command &command) {
    return command.program.mayBeNvcc && command.program.spellings.empty() && !command.mentions("HIPCC");
  });
  Memo memo;
  for (const auto &[file, statement] : project.outsideIncludes) {
    const StringRef text = file->file.content.text;
    const auto namesNvcc = llvm::find_if(statement->words, [&](const Word &word) {
      return llvm::any_of(project.variables.valuesOf(word), [&](const std::string &name) {
        const fs::path path = project.folder / name;
        return isFile(path) && StringRef(llvm::expectedToOptional(readText(path)).value_or("")).contains("nvcc");
      });
    });
    const bool isSeen = namesNvcc != statement->words.end();
    if (isSeen)
      file->report(
          namesNvcc->span.begin, Severity::Warning,
          "this file names nvcc, and is not among the inputs; only its variables are translated, when make runs",
          "port a folder that holds it too");
    if ((isSeen || (hasUnspelledNvcc && !memo.of([&] { return includesHelper(*file); }, file))) &&
        !memo.of([&] { return text.contains(adoption); }, file))
      file->insert(std::min(text.find_first_of("\r\n", statement->words.back().span.end), text.size()),
                   "\n" + adoption.str());
  }
}

} // namespace

void editSettings(Project &project, llvm::ArrayRef<Command> commands) {
  nameToolkitVariables(project, commands);
  if (llvm::any_of(commands, [](const Command &command) { return command.program.mayBeNvcc; }))
    reportOwnGpuTargets(project);
  adoptOutsideFiles(project, commands);
}

} // namespace cu2hip::make
