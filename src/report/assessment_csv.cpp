#include "report/assessment.h"
#include "report/csv.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr unsigned formatVersion = 1;
constexpr StringRef heading = "version,record,path,line,column,status,automatic,review,manual,library,counterpart,"
                              "cause,rule,message,next_step,hip_version\r\n";

struct Row {
  StringRef record, path;
  std::string line, column;
  StringRef status;
  std::optional<Tally> tally;
  std::string library, counterpart, cause, rule, message, nextStep, hipVersion;

  std::string text() const {
    const std::string counts = tally ? fmt::format("{},{},{}", tally->automatic, tally->review, tally->manual) : ",,";
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", formatVersion, record, csvCell(path), line,
                       column, tally ? statusOf(*tally) : status, counts, csvCell(library), csvCell(counterpart), cause,
                       rule, csvCell(message), csvCell(nextStep), hipVersion);
  }
};

} // namespace

std::string asCsv(const Assessment &assessment) {
  std::string text = heading.str();
  const auto add = [&](const Row &row) { text += row.text(); };
  add({.record = "total", .tally = assessment.lines, .hipVersion = assessment.onNvidia.version.text()});
  for (const AssessedLibrary &library : assessment.libraries)
    add({.record = "library",
         .tally = library.uses,
         .library = library.title,
         .counterpart = library.counterpart,
         .nextStep = library.advice});
  for (const AssessedFile &file : assessment.files)
    if (file.holdsCuda())
      add({.record = "file", .path = file.path, .tally = file.lines, .library = llvm::join(file.libraries, " / ")});
  for (const AssessedFile &file : assessment.files)
    for (const AssessedFinding &found : file.findings)
      add({.record = "finding",
           .path = file.path,
           .line = fmt::to_string(found.line),
           .column = fmt::to_string(found.column),
           .status = nameOf(found.finding.severity),
           .library = found.library,
           .cause = fmt::to_string(found.cause + 1),
           .rule = found.finding.rule,
           .message = found.finding.message,
           .nextStep = found.finding.nextStep});
  for (const std::string &warning : assessment.warnings)
    add({.record = "run", .status = "warning", .message = warning});
  return text;
}

} // namespace cu2hip
