#include "cli/commands.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "driver/copy_tree.h"
#include "driver/in_place.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Option options[] = {
    {"output", 'o', "DIR", "Write a complete ported copy of the tree to DIR"},
    {"in-place", 0, "", "Change the files themselves, with a backup of whatever git could not restore"},
    {"diff", 0, "", "Print a patch that 'git apply' accepts"},
    {"database", 'p', "PATH", "A compile_commands.json, or its folder"},
    {"jobs", 'j', "N", "Parse N units at a time (default: one for each core)"},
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

llvm::Error deliver(const Arguments &arguments, const Tree &tree, llvm::ArrayRef<OutputFile> outputs) {
  if (const std::optional<std::string> folder = arguments.value("output"))
    return writeCopy(tree, outputs, resolved(*folder));
  if (arguments.has("diff")) return writeStandardOutput(diffOf(outputs, tree));
  if (!arguments.has("in-place")) return writeOneFile(tree, outputs);
  llvm::Expected<size_t> backups = writeInPlace(tree, outputs);
  if (backups && *backups > 0)
    printMessage("", fmt::format("kept {} as FILE{}", counted(*backups, "original"), backupSuffix));
  return backups.takeError();
}

std::string summaryOf(const Analysis &analysis, llvm::ArrayRef<OutputFile> outputs,
                      llvm::ArrayRef<LocatedFinding> findings) {
  const size_t headers = llvm::count_if(outputs, std::mem_fn(&OutputFile::isSupportHeader));
  size_t edits = 0;
  for (const Changes &changes : analysis.changes) edits += changes.edits.size();
  return fmt::format("ported {} of {} with {}{}; {}, {}", outputs.size() - headers,
                     counted(llvm::count_if(analysis.base.files, std::mem_fn(&File::isPorted)), "source file"),
                     counted(edits, "edit"), headers ? " and " + counted(headers, "support header") : "",
                     counted(countOf(findings, Severity::Error), "error"),
                     counted(countOf(findings, Severity::Warning), "warning"));
}

llvm::Expected<ExitStatus> port(const Arguments &arguments) {
  const int destinations = arguments.has("output") + arguments.has("in-place") + arguments.has("diff");
  if (destinations > 1) return failure("choose only one of -o, --in-place and --diff");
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
  llvm::Expected<std::vector<OutputFile>> outputs = gatherOutputs(*analysis, job->tree);
  if (!outputs) return outputs.takeError();

  const std::vector<LocatedFinding> findings = findingsOf(*analysis);
  printFindings(findings);
  if (llvm::Error error = deliver(arguments, job->tree, *outputs)) return error;
  printMessage("", summaryOf(*analysis, *outputs, findings));
  return countOf(findings, Severity::Error) > 0 ? ExitStatus::NeedsPerson : ExitStatus::Clean;
}

} // namespace

Command portCommand() {
  return {"port", "PATH... [-p DATABASE] [-o DIR | --in-place | --diff] [-- COMPILER-FLAGS]",
          "Port CUDA files or folders to HIP. One file with no destination goes to standard output.", options, port};
}

} // namespace cu2hip
