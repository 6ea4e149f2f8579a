#include "base/sort_unique.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/result_file.h"
#include "cli/setup.h"
#include "driver/assess.h"
#include "project/build_kind.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Option options[] = {
    {"output", 'o', "FILE", "Write the report to FILE, which ends in .html, .md or .csv; can be repeated"},
    {"format", 0, "FORMAT", "'html', 'markdown' or 'csv', whatever the suffix"},
    databaseOption,
    {"jobs", 'j', "N", "Parse N units at a time (default: one for each core)"},
};

using Format = std::string (*)(const Assessment &);

/// By a format's name or by a file's suffix.
Format formatNamed(StringRef name) {
  if (name == "html" || name == "htm") return asHtml;
  if (name == "markdown" || name == "md") return asMarkdown;
  return name == "csv" ? asCsv : nullptr;
}

struct Destination {
  fs::path path; ///< "-" for standard output.
  Format format;
};

llvm::Expected<std::vector<Destination>> destinationsOf(const Arguments &arguments) {
  const std::optional<std::string> name = arguments.value("format");
  const Format chosen = name ? formatNamed(*name) : nullptr;
  if (name && !chosen) return failure("--format: '{}' is not 'html', 'markdown' or 'csv'", *name);
  std::vector<Destination> destinations;
  for (const auto &[option, value] : arguments.options) {
    if (option != "output") continue;
    const fs::path path = value;
    if (isFolder(path)) return failure("{}: is a folder; name the report's file, such as report.html", value);
    if (path.has_parent_path() && !isFolder(path.parent_path()))
      return failure("{}: cannot write: there is no folder '{}'", value, path.parent_path().string());
    const Format format = chosen ? chosen : formatNamed(StringRef(path.extension().native()).ltrim('.').lower());
    if (!format)
      return failure("{}: cannot tell the format; end the name in .html, .md or .csv, or pass --format", value);
    if (isFile(path) && (sourceKindOf(path) != SourceKind::None || buildKindOf(path) != BuildKind::None))
      return failure("{}: is an input, and the report would replace it", value);
    destinations.push_back({path, format});
  }
  if (destinations.empty()) destinations.push_back({"-", chosen ? chosen : asMarkdown});
  return destinations;
}

llvm::Error checkNotRead(const fs::path &path, const Job &job, const Analysis &analysis) {
  const fs::path file = resolved(path);
  const auto isIt = [&](const auto &read) { return read.path == file; };
  if (llvm::any_of(analysis.base.files, isIt) || llvm::any_of(analysis.build.files, isIt) || isIt(job.database))
    return failure("{}: is an input, and the report would replace it", path.string());
  return llvm::Error::success();
}

llvm::Expected<ExitStatus> report(const Arguments &arguments) {
  llvm::Expected<std::vector<Destination>> destinations = destinationsOf(arguments);
  if (!destinations) return destinations.takeError();
  std::vector<std::string> warnings;
  llvm::Expected<Job> job = prepareJob(arguments, {}, warnings);
  if (!job) return job.takeError();
  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job->settings);
  if (!tables) return tables.takeError();
  llvm::Expected<Analysis> analysis = analyse(*job, **tables, warnings);
  sortUnique(warnings);
  printWarnings(warnings);
  if (!analysis) return analysis.takeError();
  for (const Destination &destination : *destinations)
    if (llvm::Error error = checkNotRead(destination.path, *job, *analysis)) return error;

  llvm::Expected<Assessment> assessment = assess(*job, *analysis, **tables);
  if (!assessment) return assessment.takeError();
  assessment->tool = "cu2hip " CU2HIP_VERSION;
  assessment->warnings = std::move(warnings);
  for (const auto &[path, format] : *destinations) {
    const std::string bytes = format(*assessment);
    if (llvm::Error error = path == "-" ? writeStandardOutput(bytes) : writeResultFile(path, bytes)) return error;
  }
  const Tally &lines = assessment->lines;
  printMessage("", fmt::format("read {}; of {} to port, {} automatic, {} to review, {} for a person",
                               counted(assessment->filesRead, "file"), counted(lines.total(), "line"), lines.automatic,
                               lines.review, lines.manual));
  return ExitStatus::Clean;
}

} // namespace

Command reportCommand() {
  return {"report", "PATH... [-p DATABASE] [-o FILE.html | FILE.md | FILE.csv] [-- COMPILER-FLAGS]",
          "Say what a port would take, and change nothing. With no -o, a summary goes to standard output.", options,
          report};
}

} // namespace cu2hip
