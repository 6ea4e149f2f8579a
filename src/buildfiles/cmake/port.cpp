#include "buildfiles/cmake/additive.h"
#include "buildfiles/cmake/compiler_id.h"
#include "buildfiles/common/porters.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace cmake {
namespace {

/// What `portCommand` writes before a template that reads a renamed variable.
bool isAliasForTemplate(const Project &project, const Command &command) {
  if (command.name != "set" || command.size() != 2) return false;
  const std::optional<Mapping> mapping = project.variable(command[0]);
  return mapping && referencedVariable(command[1]) == mapping->hip;
}

void reportUnported(const CMakeFile &script) {
  const auto report = [&](unsigned offset, Severity severity, std::string message, StringRef nextStep) {
    script.file->changes.findings.push_back({offset, severity, rule.str(), std::move(message), nextStep.str()});
  };
  if (script.syntax.mistake && !script.isTemplate() && script.text().contains("CUDA"))
    report(
        script.syntax.mistake->offset, Severity::Error, script.syntax.mistake->message.str(),
        script.syntax.mistake->isOwnLimit
            ? "the file is not ported; put parts of the expression in variables"
            : "CMake cannot read this file either, and it is not ported; mend it, or exclude it if it is a template");
  if (!script.isWrittenForHip) return;
  int depth = 0;
  for (const Command &command : script.syntax.commands) {
    depth += command.is({"if", "function", "macro"}) - command.is({"endif", "endfunction", "endmacro"});
    const bool requiresToolkit = packageOf(command).starts_with("CUDA") && command.has("REQUIRED");
    if (depth == 0 && (requiresToolkit || (enables(command, "CUDA") && !command.has("OPTIONAL"))))
      report(command.span.begin, Severity::Warning, "this needs CUDA on every platform",
             "the file has HIP commands of its own, and so is not ported; keep this one to NVIDIA");
  }
}

std::vector<Rewrite> portScript(const Project &project, const CMakeFile &script) {
  std::vector<Rewrite> rewrites(script.reach.size());
  reportUnported(script);
  for (const auto &[command, reach, rewrite] : llvm::zip(script.syntax.commands, script.reach, rewrites)) {
    const Site site{project, script, command, reach, rewrite};
    followRenamedFiles(site);
    if (reach == Reach::Untouched || command.name == chooser || isAliasForTemplate(project, command)) continue;
    for (const auto step :
         {portQueries, portCommand, portFlags, portLibraries, widenCompilerTests, portNames, checkUses, chooseInPlace})
      step(site);
  }
  return rewrites;
}

} // namespace
} // namespace cmake

void portCMakeFiles(const BuildContext &context, llvm::ArrayRef<BuildFile *> files, std::vector<AddedFile> &added) {
  if (!context.settings.isEnabled(cmake::rule)) return;
  const cmake::Project project = cmake::readProject(context, files);
  if (context.settings.additive) return cmake::addSwitch(project, added);
  std::vector<std::vector<cmake::Rewrite>> rewrites;
  rewrites.reserve(project.scripts.size());
  for (const cmake::CMakeFile &script : project.scripts) rewrites.push_back(cmake::portScript(project, script));
  cmake::addModule(project, rewrites, added);
  for (const auto &[script, ofScript] : llvm::zip(project.scripts, rewrites))
    cmake::layOut(script, ofScript, "this CMake code builds for CUDA");
}

} // namespace cu2hip
