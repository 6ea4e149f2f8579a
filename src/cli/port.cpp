#include "buildfiles/nvcc/compile_database.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/findings_output.h"
#include "cli/setup.h"
#include "cli/verify.h"
#include "driver/copy_tree.h"
#include "driver/in_place.h"
#include "fix/merge.h"
#include "rules/rule.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

constexpr Option options[] = {
    {"output", 'o', "DIR", "Write a complete ported copy of the tree to DIR"},
    {"in-place", 0, "", "Change the files themselves, with a backup of whatever git could not restore"},
    {"diff", 0, "", "Print a patch that 'git apply' accepts"},
    databaseOption,
    jobsOption,
    formatOption,
    findingsOption,
};

llvm::Error writeOneFile(const Tree &tree, llvm::ArrayRef<OutputFile> outputs) {
  if (llvm::any_of(outputs, std::mem_fn(&OutputFile::isSupportHeader)))
    printMessage("warning",
                 "this port includes support headers; -o DIR or --in-place writes them, and --plain does without");
  for (const OutputFile &output : outputs)
    if (!output.isSupportHeader) return writeStandardOutput(output.newBytes());
  llvm::Expected<std::string> unchanged = readBytes(tree.inputs.front());
  return unchanged ? writeStandardOutput(*unchanged) : unchanged.takeError();
}

llvm::Error deliver(const Arguments &arguments, const Tree &tree, llvm::ArrayRef<OutputFile> outputs,
                    const Renames &renames) {
  if (const std::optional<std::string> folder = arguments.value("output"))
    return writeCopy(tree, outputs, resolved(*folder), renames);
  if (arguments.has("diff")) {
    llvm::Expected<std::string> diff = diffOf(outputs, tree, renames);
    return diff ? writeStandardOutput(*diff) : diff.takeError();
  }
  if (!arguments.has("in-place")) return writeOneFile(tree, outputs);
  llvm::Expected<size_t> backups = writeInPlace(tree, outputs);
  if (backups && *backups > 0)
    printMessage("", fmt::format("kept {} as FILE{}", counted(*backups, "original"), backupSuffix));
  return backups ? renameInPlace(tree, renames) : backups.takeError();
}

/// `copy` is empty for a port in place, which leaves the user's own database as it is.
void addDatabase(const Job &job, const fs::path &copy, Analysis &analysis) {
  const fs::path &root = job.tree.root;
  const fs::path path = (copy.empty() ? root / supportFolderName.str() : root) / "compile_commands.json";
  if (job.database.path.empty() || job.settings.skipsBuildFiles || (copy.empty() && path == job.database.path)) return;
  const std::string rocm = llvm::sys::Process::GetEnv("ROCM_PATH").value_or("");
  const DatabaseTarget target{copy.empty() ? root : copy, rocm.empty() ? "/opt/rocm" : resolved(rocm),
                              job.settings.keepCuda};
  analysis.build.added.push_back({path, translateDatabase(job.database, job.tree, analysis.renames, target)});
}

std::string summaryOf(const Analysis &analysis, llvm::ArrayRef<OutputFile> outputs,
                      llvm::ArrayRef<LocatedFinding> findings) {
  const size_t headers = llvm::count_if(
      outputs, [](const OutputFile &output) { return output.isSupportHeader && output.path.extension() == ".h"; });
  size_t sources = 0, portedSources = 0, portedBuildFiles = 0, edits = 0;
  for (const Document &document : analysis.documents()) {
    if (document.source) ++sources;
    if (document.changes.hasEdits()) ++(document.source ? portedSources : portedBuildFiles);
    for (const Fix &fix : document.changes.fixes) edits += fix.edits.size();
  }
  return fmt::format("ported {} of {}{} with {}{}; {}, {}", portedSources, counted(sources, "source file"),
                     portedBuildFiles ? " and " + counted(portedBuildFiles, "build file") : "", counted(edits, "edit"),
                     headers ? " and " + counted(headers, "support header") : "",
                     counted(countOf(findings, Severity::Error), "error"),
                     counted(countOf(findings, Severity::Warning), "warning"));
}

llvm::Expected<ExitStatus> port(const Arguments &arguments) {
  const int destinations = arguments.has("output") + arguments.has("in-place") + arguments.has("diff");
  if (destinations > 1) return failure("choose only one of -o, --in-place and --diff");
  if (llvm::Error error = checkVerifyOptions(arguments)) return error;
  llvm::Expected<FindingsOutput> findingsOutput = chooseFindingsOutput(arguments);
  if (!findingsOutput) return findingsOutput.takeError();
  const bool isPlainText = findingsOutput->format == Format::Text && findingsOutput->file.empty();
  if (!isPlainText && findingsOutput->file.empty() && !arguments.has("output") && !arguments.has("in-place"))
    return failure("--format: standard output is taken by the port; name a file for the findings with --findings");
  const std::optional<std::string> folder = arguments.value("output");
  const fs::path output = folder ? resolved(*folder) : fs::path();

  std::vector<std::string> warnings;
  llvm::Expected<Job> job = prepareJob(arguments, output, warnings);
  printWarnings(std::exchange(warnings, {}));
  if (!job) return job.takeError();
  if (destinations == 0 && (job->tree.inputs.size() > 1 || isFolder(job->tree.inputs.front())))
    return failure(
        "only one file can go to standard output; say where the port goes with -o DIR, --in-place or --diff");
  if (folder)
    if (llvm::Error error = checkDestination(job->tree, output)) return error;

  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job->settings);
  if (!tables) return tables.takeError();
  llvm::Expected<Analysis> analysis = analyse(*job, **tables, warnings);
  printWarnings(std::move(warnings));
  if (!analysis) return analysis.takeError();
  if (folder || arguments.has("in-place")) addDatabase(*job, output, *analysis);
  llvm::Expected<std::vector<OutputFile>> outputs = gatherOutputs(*analysis, job->tree);
  if (!outputs) return outputs.takeError();

  const std::vector<LocatedFinding> findings = findingsOf(*analysis);
  if (isPlainText)
    printFindings(findings);
  else if (llvm::Error error = writeFindings(findings, *findingsOutput))
    return error;
  if (llvm::Error error = deliver(arguments, job->tree, *outputs, analysis->renames)) return error;
  if (isPlainText) printCauses(findings);
  printMessage("", summaryOf(*analysis, *outputs, findings));
  const auto stopsEveryGpu = [](const LocatedFinding &located) {
    return located.finding.severity == Severity::Error && !sparesSomeGpus(located.finding);
  };
  const ExitStatus status = llvm::any_of(findings, stopsEveryGpu) ? ExitStatus::NeedsPerson : ExitStatus::Clean;
  if (arguments.has("verify")) return verifyPort(arguments, *job, output, status);
  return status;
}

} // namespace

Command portCommand() {
  static const std::vector<Option> all = withVerifyOptions(options);
  return {"port", "PATH... [-p DATABASE] [-o DIR | --in-place | --diff] [-- COMPILER-FLAGS]",
          "Port CUDA files or folders to HIP. One file with no destination goes to standard output.", all, port};
}

} // namespace cu2hip
