#include "cli/commands.h"
#include "cli/console.h"
#include "cli/findings_output.h"
#include "cli/setup.h"
#include "driver/named_output.h"
#include "driver/stale_headers.h"
#include "driver/unported.h"
#include "project/build_kind.h"
#include "project/git.h"
#include "project/selection.h"
#include "report/baseline.h"

namespace cu2hip {
namespace {

constexpr Option options[] = {
    formatOption,
    findingsOption,
    {"fail-on", 0, "SEVERITY", "Exit with 1 on an 'error' (default), or on a 'warning' too"},
    {"baseline", 0, "FILE", "Report only the findings that FILE does not list"},
    {"write-baseline", 0, "FILE", "Accept the present findings, and list them in FILE"},
    {"changed-since", 0, "REF", "Check only the files that have changed since the branch left the git commit REF"},
    {"root", 0, "DIR", "Read DIR as the project, and check only the named PATHs in it"},
    databaseOption,
    jobsOption,
};

/// The files to report on: those that every selection has.
struct Scope {
  std::vector<Selection> selections;

  bool contains(const fs::path &path) const {
    return llvm::all_of(selections, [&](const Selection &selection) { return selection.contains(path); });
  }
};

llvm::Expected<Job> prepareCheck(const Arguments &given, Scope &scope, std::vector<std::string> &warnings) {
  Arguments arguments = given;
  const std::optional<std::string> root = given.value("root");
  if (root) arguments.operands = {*root};
  if (arguments.operands.empty() && !arguments.has("database")) arguments.operands = {"."};
  llvm::Expected<Job> job = prepareJob(arguments, {}, warnings, /*skipsGitIgnored=*/true);
  if (!job) return job;
  // What the generated headers must say depends on the whole project, so all of it is read.
  const bool readsAll = job->settings.additive;
  if (const std::optional<fs::path> project = readsAll && !root ? additiveRootOf(job->tree.root) : std::nullopt;
      project && job->tree.inputs != std::vector{*project}) {
    arguments.options.push_back({"root", project->string()});
    return prepareCheck(arguments, scope, warnings);
  }
  const auto select = [&](std::vector<fs::path> paths) {
    const Selection &selection = scope.selections.emplace_back(std::move(paths));
    if (!readsAll) selection.narrow(job->tree);
  };
  scope.selections.emplace_back(job->tree.inputs);

  if (root && !given.operands.empty()) {
    llvm::Expected<Tree> named = locateInputs(std::vector<fs::path>(given.operands.begin(), given.operands.end()));
    if (!named) return named.takeError();
    for (const fs::path &path : named->inputs)
      if (!scope.contains(path)) return failure("{}: lies outside --root {}", shownPath(path), *root);
    select(named->inputs);
  }
  if (const std::optional<std::string> revision = arguments.value("changed-since")) {
    llvm::Expected<std::vector<fs::path>> changed = changedSince(job->tree.root, *revision);
    if (!changed) return failure("--changed-since: {}", llvm::toString(changed.takeError()));
    select(std::move(*changed));
  }
  const auto isCheckable = [](const TreeEntry &entry) {
    return sourceKindOf(entry.path) != SourceKind::None || entry.isSource || buildKindOf(entry.path) != BuildKind::None;
  };
  if (llvm::none_of(job->tree.entries, isCheckable)) warnings.emplace_back("the inputs hold no source or build file");
  return job;
}

/// What the file says of other parts of the project stays.
llvm::Error writeBaseline(const fs::path &file, llvm::ArrayRef<LocatedFinding> findings, const Scope &scope) {
  std::error_code ignored;
  Baseline baseline(file);
  if (isFile(file) && !fs::is_empty(file, ignored))
    if (llvm::Error error = Baseline::load(file).moveInto(baseline))
      return failure("{}; to replace this file, delete it first", llvm::toString(std::move(error)));
  baseline.forget([&](const fs::path &path) { return scope.contains(path) || !isFile(path); });
  baseline.add(findings);
  if (llvm::Error error = writeNamedOutput(file, baseline.text())) return error;
  printMessage("", fmt::format("wrote {} to {}", counted(findings.size(), "finding"), file.string()));
  return llvm::Error::success();
}

/// Returns what the summary says of it.
std::string applyBaseline(Baseline &baseline, std::vector<LocatedFinding> &findings, const Scope &scope) {
  const size_t before = findings.size();
  baseline.cancel(findings);
  const size_t gone = baseline.forget([&](const fs::path &path) { return scope.contains(path); });
  return fmt::format("; {} more in the baseline{}", before - findings.size(),
                     gone ? fmt::format(", and {} gone, which --write-baseline would drop", gone) : "");
}

llvm::Expected<ExitStatus> check(const Arguments &arguments) {
  llvm::Expected<FindingsOutput> output = chooseFindingsOutput(arguments);
  if (!output) return output.takeError();
  const std::string failOn = arguments.value("fail-on").value_or("error");
  if (failOn != "error" && failOn != "warning")
    return failure("--fail-on: '{}' is neither 'error' nor 'warning'", failOn);
  const std::optional<std::string> newBaseline = arguments.value("write-baseline");
  std::optional<Baseline> baseline;
  if (const std::optional<std::string> file = arguments.value("baseline"); file && !newBaseline)
    if (llvm::Error error = Baseline::load(*file).moveInto(baseline)) return error;

  std::vector<std::string> warnings;
  Scope scope;
  llvm::Expected<Job> job = prepareCheck(arguments, scope, warnings);
  printWarnings(std::exchange(warnings, {}));
  if (!job) return job.takeError();
  // Names of files are no part of the check.
  job->settings.rename = false;
  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job->settings);
  if (!tables) return tables.takeError();
  llvm::Expected<Analysis> analysis = analyse(*job, **tables, warnings);
  printWarnings(std::move(warnings));
  if (!analysis) return analysis.takeError();
  std::vector<LocatedFinding> findings = findUnported(*analysis, job->settings.additive);
  std::erase_if(findings, [&](const LocatedFinding &located) { return !scope.contains(located.path); });
  llvm::append_range(findings, findStaleHeaders(*analysis));
  sortFindings(findings);

  if (newBaseline) {
    if (llvm::Error error = writeBaseline(*newBaseline, findings, scope)) return error;
    return ExitStatus::Clean;
  }
  const std::string accepted = baseline ? applyBaseline(*baseline, findings, scope) : "";
  if (llvm::Error error = writeFindings(findings, *output)) return error;
  const size_t files =
      llvm::count_if(analysis->documents(), [&](const Document &document) { return scope.contains(document.path); });
  const size_t errors = countOf(findings, Severity::Error);
  const size_t warned = countOf(findings, Severity::Warning);
  printMessage("", fmt::format("checked {}; {}, {}{}", counted(files, "file"), counted(errors, "error"),
                               counted(warned, "warning"), accepted));
  return errors > 0 || (warned > 0 && failOn == "warning") ? ExitStatus::NeedsPerson : ExitStatus::Clean;
}

} // namespace

Command checkCommand() {
  return {"check", "[PATH...] [-p DATABASE] [--format FORMAT] [--baseline FILE] [--changed-since REF]",
          "Find unported CUDA, and hazards in HIP code. It changes no file.", options, check};
}

} // namespace cu2hip
