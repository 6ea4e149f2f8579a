#include "cli/verify.h"

#include "cli/console.h"
#include "cli/setup.h"
#include "cli/verify_options.h"
#include "project/database_entries.h"
#include "verify/command.h"
#include "verify/explanation.h"
#include "verify/table.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

namespace cu2hip {
namespace {

constexpr size_t errorsForFile = 5;

constexpr Option ownOptions[] = {
    {"database", 'p', "PATH", "The original tree's compile_commands.json or the ported one's, or its folder"},
    jobsOption,
};

/// Also gives the job the commands, so that its analysis reads each file as the compiler does.
llvm::Expected<Plan> planFor(Job &job, llvm::ArrayRef<DatabaseEntry> entries, const Relocation &relocation,
                             const Arguments &arguments, const Tables &tables, std::vector<std::string> &warnings) {
  job.settings.flags = relocation(job.settings.flags);
  job.settings.rename = false;
  job.settings.skipsBuildFiles = true;
  std::vector<Compilation> listed =
      listedCompilations(entries, relocation, job.tree, arguments.compilerFlags, warnings);
  if (listed.empty() && !entries.empty())
    warnings.emplace_back("the compile database lists none of the inputs, so their flags are worked out from the tree");
  job.database = {};
  for (const Compilation &compilation : listed) job.database.commands.push_back({compilation.file, compilation.flags});
  llvm::Expected<CodeBase> base = loadCodeBase(job.tree, job.database.commands, job.settings, tables, warnings);
  if (!base) return base.takeError();

  Plan plan = completePlan(std::move(listed), *base, job.tree, job.settings, arguments.compilerFlags);
  if (plan.compilations.empty()) return failure("nothing to verify: the inputs hold no source with GPU code");
  for (Compilation &compilation : plan.compilations) {
    if (!job.settings.additive) break;
    const std::optional<fs::path> project = additiveRootOf(compilation.file);
    if (!project)
      return failure("{}: no folder above it has {}; run 'cu2hip port --additive' first", shownPath(compilation.file),
                     generatedFolder);
    compilation.generatedHeaders = *project / generatedFolder.str();
  }
  if (!plan.unlisted.empty())
    warnings.push_back(fmt::format("left out {} that the compile database does not list, such as {}; a file that is "
                                   "named as an input is always compiled",
                                   counted(plan.unlisted.size(), "GPU source"), shownPath(plan.unlisted.front())));
  return plan;
}

void announce(const Toolchain &toolchain, const Plan &plan, HipVersion wanted) {
  std::set<std::string> architectures;
  for (const Compilation &compilation : plan.compilations)
    for (const std::string &name : architecturesOf(compilation, toolchain)) architectures.insert(name);
  const ToolchainChoice &choice = toolchain.choice;
  const std::string hip = choice.isPlainCuda
                              ? "without HIP"
                              : fmt::format("with HIP {} in {}", toolchain.version.text(), shownPath(choice.hipRoot));
  printMessage("", fmt::format("{}: {} {}, for {}", nameOf(choice.vendor), shownPath(choice.compiler), hip,
                               architectures.empty() ? "the host" : llvm::join(architectures, ", ")));
  if (toolchain.version < wanted && !choice.isPlainCuda)
    printMessage("warning", fmt::format("{0}: this HIP is older than {1}; a port for it needs --hip-version {2}",
                                        nameOf(choice.vendor), wanted.text(), toolchain.version.text()));
}

void printRun(const Verdict &verdict) {
  printMessage("", fmt::format("{}: {}", nameOf(verdict.vendor), llvm::join(verdict.command, " ")));
  if (verdict.result.output.empty()) return;
  for (const StringRef line : llvm::split(StringRef(verdict.result.output).rtrim(), '\n'))
    printMessage("", "| " + line.str());
}

/// Returns what the summary says of them.
llvm::Expected<std::string> printErrors(llvm::ArrayRef<Verdict> verdicts, const Job &job, const Tables &tables,
                                        bool isVerbose) {
  std::vector<std::string> repeatedWarnings;
  llvm::Expected<Analysis> analysis = analyse(job, tables, repeatedWarnings);
  if (!analysis) return analysis.takeError();
  const ExplainedErrors all =
      explainErrors(verdicts, analysis->base, analysis->changes, isVerbose ? SIZE_MAX : errorsForFile);
  for (const LocatedFinding &error : all.errors)
    if (error.line > 0)
      printFindings(error);
    else
      printMessage("error",
                   fmt::format("{}: {} [{}]", shownPath(error.path), error.finding.message, error.finding.rule));
  return fmt::format("; {}, {} at a finding of cu2hip's{}", counted(all.errors.size(), "error"), all.explained,
                     all.leftOut > 0 ? fmt::format("; --verbose shows {} more", all.leftOut) : "");
}

llvm::Expected<ExitStatus> verifyTree(Job job, llvm::ArrayRef<DatabaseEntry> entries, const Relocation &relocation,
                                      const Arguments &arguments) {
  llvm::Expected<VerifyOptions> options = readVerifyOptions(arguments);
  if (!options) return options.takeError();
  if (job.settings.keepCuda)
    return failure("source that is ported with --keep-cuda is HIP only once its framework has renamed it; verify that");
  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job.settings);
  if (!tables) return tables.takeError();
  std::vector<std::string> warnings;
  llvm::Expected<Plan> plan = planFor(job, entries, relocation, arguments, **tables, warnings);
  printWarnings(std::move(warnings));
  if (!plan) return plan.takeError();

  const ProcessLimits limits{job.workers, options->seconds.value_or(ProcessLimits().seconds)};
  std::vector<Toolchain> toolchains;
  for (ToolchainChoice &choice : options->choices) {
    choice.isPlainCuda = job.settings.additive && choice.vendor == Vendor::Nvidia;
    if (llvm::Error error = workingToolchain(choice, limits).moveInto(toolchains.emplace_back())) return error;
    announce(toolchains.back(), *plan, job.settings.hipVersion);
  }
  llvm::Expected<std::vector<Verdict>> verdicts = compileAll(plan->compilations, toolchains, limits, showProgress);
  if (!verdicts) return verdicts.takeError();

  if (options->isVerbose) llvm::for_each(*verdicts, printRun);
  const bool passes = llvm::all_of(*verdicts, [](const Verdict &verdict) { return verdict.errors.empty(); });
  std::string errors;
  if (!passes)
    if (llvm::Error error = printErrors(*verdicts, job, **tables, options->isVerbose).moveInto(errors)) return error;
  if (llvm::Error error = writeStandardOutput(tableOf(*verdicts, toolchains))) return error;
  printMessage("", tallyOf(*verdicts, toolchains) + errors);
  return passes ? ExitStatus::Clean : ExitStatus::NeedsPerson;
}

llvm::Expected<ExitStatus> verify(const Arguments &arguments) {
  // Beside a PATH, the database may be another tree's, and is read below.
  Arguments forJob = arguments;
  if (!arguments.operands.empty())
    std::erase_if(forJob.options, [](auto &option) { return option.first == "database"; });
  std::vector<std::string> warnings;
  llvm::Expected<Job> job = prepareJob(forJob, {}, warnings);
  printWarnings(std::move(warnings));
  if (!job) return job.takeError();

  Database database;
  // A port in place leaves its database with the support headers.
  const fs::path ours = job->tree.root / supportFolderName.str() / "compile_commands.json";
  const fs::path path = arguments.value("database").value_or(isFile(ours) ? ours : job->tree.root / ours.filename());
  if (arguments.has("database") || isFile(path))
    if (llvm::Error error = readDatabase(path).moveInto(database)) return error;
  const Relocation relocation = guessRelocation(database.entries, job->tree);
  if (!relocation.from.empty())
    printMessage("", fmt::format("using {}, with {} in place of {}", shownPath(database.path), shownPath(relocation.to),
                                 shownPath(relocation.from)));
  else if (!arguments.has("database") && !database.path.empty())
    printMessage("", "using " + shownPath(database.path));
  return verifyTree(std::move(*job), database.entries, relocation, arguments);
}

std::vector<Option> joined(std::initializer_list<llvm::ArrayRef<Option>> lists) {
  std::vector<Option> all;
  for (const llvm::ArrayRef<Option> list : lists) llvm::append_range(all, list);
  return all;
}

} // namespace

Command verifyCommand() {
  static const std::vector<Option> options = joined({ownOptions, toolchainOptions()});
  return {"verify", "PATH... [-p DATABASE] [--platform amd|nvidia|both] [-- COMPILER-FLAGS]",
          "Compile a ported tree with your own toolchain, and tie each error to cu2hip's finding.", options, verify};
}

std::vector<Option> withVerifyOptions(llvm::ArrayRef<Option> own) {
  constexpr Option verify{"verify", 0, "", "Then compile the result, as 'cu2hip verify' does"};
  return joined({own, verify, toolchainOptions()});
}

llvm::Error checkVerifyOptions(const Arguments &arguments) {
  if (!arguments.has("verify")) {
    for (const Option &option : toolchainOptions())
      if (arguments.has(option.name)) return failure("option '--{}' needs --verify", option.name);
    return llvm::Error::success();
  }
  if (!arguments.has("output") && !arguments.has("in-place"))
    return failure("--verify needs files to compile; write them with -o DIR or --in-place");
  if (arguments.value("format").value_or("text") != "text" && !arguments.has("findings"))
    return failure("--format: standard output is taken by --verify; name a file for the findings with --findings");
  return readVerifyOptions(arguments).takeError();
}

llvm::Expected<ExitStatus> verifyPort(const Arguments &arguments, const Job &ported, const fs::path &output,
                                      ExitStatus status) {
  const Relocation relocation = output.empty() ? Relocation() : Relocation{ported.tree.root, output};
  std::vector<fs::path> inputs = ported.tree.inputs;
  for (fs::path &input : inputs) input = relocation(input);
  Job job = ported;
  std::vector<std::string> repeatedWarnings;
  if (llvm::Error error = locateInputs(inputs).moveInto(job.tree)) return error;
  if (llvm::Error error = listEntries(job.tree, job.settings.excludes, {}, repeatedWarnings)) return error;
  // A glob that names the original by its whole path does not match the copy.
  std::set<fs::path> excluded;
  for (const TreeEntry &entry : ported.tree.entries)
    if (entry.isExcluded) excluded.insert(relocation(entry.path));
  for (TreeEntry &entry : job.tree.entries) entry.isExcluded |= excluded.contains(entry.path);

  llvm::Expected<ExitStatus> result = verifyTree(std::move(job), ported.database.entries, relocation, arguments);
  if (!result) return result;
  return std::max(status, *result);
}

} // namespace cu2hip
