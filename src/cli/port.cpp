#include "base/heap.h"
#include "buildfiles/nvcc/compile_database.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/delivery.h"
#include "cli/findings_output.h"
#include "cli/setup.h"
#include "cli/verify.h"
#include "driver/copy_tree.h"
#include "fix/merge.h"
#include "project/ignored_files.h"
#include "rules/rule.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

constexpr Option options[] = {
    {"output", 'o', "DIR", "Write a complete ported copy of the tree to DIR"},
    {"in-place", 0, "", "Change the files themselves, with a backup of whatever git could not restore"},
    {"diff", 0, "", "Print a patch that 'git apply' accepts"},
    {"fresh", 0, "", "With -o: merge nothing; write the copy as a first port would, and back up what was edited"},
    databaseOption,
    jobsOption,
    formatOption,
    findingsOption,
};

llvm::Expected<Job> preparePort(const Arguments &arguments, const fs::path &output,
                                std::vector<std::string> &warnings) {
  llvm::Expected<Job> job = prepareJob(arguments, output, warnings);
  if (job && arguments.has("in-place")) {
    llvm::Expected<bool> hasChanged = finishPortInPlace(job->tree);
    if (!hasChanged) return hasChanged.takeError();
    if (*hasChanged) {
      warnings.clear();
      job = prepareJob(arguments, output, warnings);
    }
  }
  // git could neither show nor undo a change to these. A copy needs them ported, to build.
  if (job && (arguments.has("in-place") || arguments.has("diff")))
    for (const fs::path &path : excludeGitIgnored(job->tree))
      warnings.push_back(
          fmt::format("{}: git ignores it, so it is not ported; exclude it, or port it by itself", shownPath(path)));
  return job;
}

/// `copy` is empty for a port in place, which leaves the user's own database as it is.
void addDatabase(const Job &job, const fs::path &copy, Analysis &analysis) {
  const fs::path &root = job.tree.root;
  const fs::path path = (copy.empty() ? root / supportFolderName.str() : root) / "compile_commands.json";
  if (job.database.path.empty() || job.settings.skipsBuildFiles || (copy.empty() && path == job.database.path)) return;
  const std::string rocm = llvm::sys::Process::GetEnv("ROCM_PATH").value_or("");
  const DatabaseTarget target{copy.empty() ? root : copy, rocm.empty() ? "/opt/rocm" : resolved(rocm),
                              job.settings.keepCuda || job.settings.additive};
  analysis.build.added.push_back({path, translateDatabase(job.database, job.tree, analysis.renames, target)});
}

std::string summaryOf(const Analysis &analysis, size_t headers, llvm::ArrayRef<LocatedFinding> findings) {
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

/// Writing needs only the texts and their changes, and has a use for the memory.
void forgetTokensAndUses(Analysis &analysis) {
  for (File &file : analysis.base.files) file.scan = Scan();
  analysis.uses.clear();
  releaseFreeHeap();
}

bool isPlainText(const FindingsOutput &output) { return output.format == Format::Text && output.file.empty(); }

/// Writes the port and its findings, to which it adds the conflicts with the user's edits.
llvm::Error deliver(const Arguments &arguments, const Job &job, const Analysis &analysis,
                    const FindingsOutput &findingsOutput, std::vector<LocatedFinding> &findings) {
  Delivery delivery(arguments, job.tree);
  if (llvm::Error error = delivery.plan(analysis)) return error;
  llvm::append_range(findings, delivery.conflicts());
  if (isPlainText(findingsOutput))
    printFindings(findings);
  else if (llvm::Error error = writeFindings(findings, findingsOutput))
    return error;
  if (llvm::Error error = delivery.carryOut()) return error;
  if (isPlainText(findingsOutput)) printCauses(findings);
  printMessage("", summaryOf(analysis, delivery.supportHeaderCount(), findings));
  return llvm::Error::success();
}

llvm::Expected<ExitStatus> port(const Arguments &arguments) {
  const int destinations = arguments.has("output") + arguments.has("in-place") + arguments.has("diff");
  if (destinations > 1) return failure("choose only one of -o, --in-place and --diff");
  if (arguments.has("fresh") && !arguments.has("output")) return failure("option '--fresh' needs -o");
  if (llvm::Error error = checkVerifyOptions(arguments)) return error;
  llvm::Expected<FindingsOutput> findingsOutput = chooseFindingsOutput(arguments);
  if (!findingsOutput) return findingsOutput.takeError();
  if (!isPlainText(*findingsOutput) && findingsOutput->file.empty() && !arguments.has("output") &&
      !arguments.has("in-place"))
    return failure("--format: standard output is taken by the port; name a file for the findings with --findings");
  const std::optional<std::string> folder = arguments.value("output");
  const fs::path output = folder ? resolved(*folder) : fs::path();

  std::vector<std::string> warnings;
  llvm::Expected<Job> job = preparePort(arguments, output, warnings);
  printWarnings(std::exchange(warnings, {}));
  if (!job) return job.takeError();
  if (destinations == 0 && (job->tree.inputs.size() > 1 || isFolder(job->tree.inputs.front())))
    return failure(
        "only one file can go to standard output; say where the port goes with -o DIR, --in-place or --diff");
  if (destinations == 0 && job->settings.additive)
    return failure(
        "--additive does its work in headers, which cannot go to standard output; use -o DIR, --in-place or --diff");
  if (folder)
    if (llvm::Error error = checkDestination(job->tree, output)) return error;

  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job->settings);
  if (!tables) return tables.takeError();
  llvm::Expected<Analysis> analysis = analyse(*job, **tables, warnings);
  printWarnings(std::move(warnings));
  if (!analysis) return analysis.takeError();
  if (folder || arguments.has("in-place")) addDatabase(*job, output, *analysis);
  forgetTokensAndUses(*analysis);
  std::vector<LocatedFinding> findings = findingsOf(*analysis);
  if (llvm::Error error = deliver(arguments, *job, *analysis, *findingsOutput, findings)) return error;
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
