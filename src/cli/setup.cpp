#include "cli/setup.h"

#include "base/spelling.h"
#include "cli/console.h"
#include "driver/pytorch_extension.h"
#include "rules/rule.h"
#include "verify/plan.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Threading.h>

namespace cu2hip {
namespace {

/// PyTorch defines it in every build for AMD.
constexpr const char *pytorchAmdMacro = "USE_ROCM";

llvm::Error checkRuleNames(llvm::ArrayRef<std::string> names) {
  std::vector<StringRef> known;
  for (const Rule &rule : allRules()) known.push_back(rule.name);
  for (const std::string &name : names)
    if (!llvm::is_contained(known, name))
      return failure("disable: there is no rule '{}'{}", name, didYouMean(name, known));
  return llvm::Error::success();
}

llvm::Error checkAdditive(const Settings &settings) {
  if (!settings.additive) return llvm::Error::success();
  if (settings.keepCuda) return failure("choose only one of --additive and --keep-cuda");
  if (settings.plain) return failure("--additive does its work in headers, so it cannot go with --plain");
  if (settings.roc || settings.rename || settings.launchStyle == LaunchStyle::Macro)
    return failure("--additive leaves the source CUDA, so it cannot go with --roc, --rename or --launch-style macro");
  return llvm::Error::success();
}

llvm::Expected<unsigned> workerCount(const Arguments &arguments) {
  const std::optional<std::string> given = arguments.value("jobs");
  unsigned count = llvm::hardware_concurrency().compute_thread_count();
  if (given && (StringRef(*given).getAsInteger(10, count) || count == 0))
    return failure("-j: '{}' is not a number above zero", *given);
  return count;
}

} // namespace

llvm::Expected<Settings> settingsFor(const fs::path &folder, const Arguments &arguments,
                                     std::vector<std::string> &warnings) {
  Settings settings;
  if (llvm::Error error = applySettingsFile(folder, settings)) return error;
  const fs::path here = resolved(".");
  for (const auto &[name, value] : arguments.options)
    for (const Setting &setting : allSettings())
      if (setting.name == name)
        if (llvm::Error error = setting.apply(settings, value, here))
          return failure("--{}: {}", name, llvm::toString(std::move(error)));
  settings.flags.append(parseFlags(arguments.compilerFlags, here, warnings));
  if (llvm::Error error = checkRuleNames(settings.disabledRules)) return error;
  if (settings.keepCuda && (settings.roc || settings.rename || settings.launchStyle == LaunchStyle::Macro))
    return failure("--keep-cuda leaves the source CUDA, so it cannot go with --roc, --rename or --launch-style macro");
  if (llvm::Error error = checkAdditive(settings)) return error;
  if (settings.additive) settings.excludes.push_back(generatedFolder.str());
  if (settings.keepCuda) settings.amdMacros.emplace_back(pytorchAmdMacro);
  return settings;
}

llvm::Expected<std::unique_ptr<Tables>> loadTables(const Settings &settings) {
  std::vector<std::string> warnings;
  auto tables = Tables::load(
      {settings.plain, settings.nativeWarp, settings.mappings, settings.keepCuda, settings.additive}, warnings);
  for (const std::string &warning : warnings) printMessage("warning", warning);
  return tables;
}

llvm::Expected<Job> prepareJob(const Arguments &arguments, const fs::path &output, std::vector<std::string> &warnings,
                               bool skipsGitIgnored) {
  Job job;
  std::vector<fs::path> inputs(arguments.operands.begin(), arguments.operands.end());
  if (const std::optional<std::string> path = arguments.value("database")) {
    if (llvm::Error error = loadDatabase(*path, warnings).moveInto(job.database)) return error;
    if (inputs.empty())
      if (llvm::Error error = projectRootOf(job.database).moveInto(inputs.emplace_back())) return error;
  }
  if (inputs.empty()) return failure("no input: name files or folders, or a compile database with -p");
  if (llvm::Error error = locateInputs(inputs).moveInto(job.tree)) return error;
  if (llvm::Error error = settingsFor(job.tree.root, arguments, warnings).moveInto(job.settings)) return error;
  if (llvm::Error error = workerCount(arguments).moveInto(job.workers)) return error;
  job.tree.skipsGitIgnored = skipsGitIgnored;
  if (job.settings.additive)
    for (CompileCommand &command : job.database.commands) removeGeneratedHeaders(command.flags);
  if (llvm::Error error = listEntries(job.tree, job.settings.excludes, output, warnings)) return error;
  if (job.settings.additive && isBuiltOnlyByPytorch(job.tree)) {
    printMessage("", "PyTorch renames this extension's sources as it builds them, so --additive works as --keep-cuda");
    job.settings.additive = false;
    job.settings.keepCuda = true;
    job.settings.amdMacros.emplace_back(pytorchAmdMacro);
  }
  const std::vector<CompileCommand> &commands = job.database.commands;
  if (!commands.empty() &&
      llvm::none_of(commands, [&](const CompileCommand &command) { return job.tree.find(command.file); }))
    warnings.emplace_back("the compile database lists none of the inputs, so their flags are worked out from the tree");
  job.showProgress = showProgress;
  return job;
}

std::vector<LocatedFinding> findingsOf(const Analysis &analysis) {
  std::vector<LocatedFinding> all;
  for (const Document &document : analysis.documents())
    llvm::append_range(all, locate(document.path, document.content.text, document.changes.findings));
  sortFindings(all);
  return all;
}

} // namespace cu2hip
