// What a port of a project would take, as plain data. The page, the summary and the table are all made from it.
#pragma once

#include "mapping/entry.h"
#include "report/diff_rows.h"
#include "report/report.h"

#include <map>
#include <set>

namespace cu2hip {

/// How far the port gets with one line or one use. A later value outweighs an earlier one.
enum class Effort : uint8_t { Automatic, Review, Manual };

struct Tally {
  size_t automatic = 0, review = 0, manual = 0;

  void add(Effort effort) { ++(effort == Effort::Manual ? manual : effort == Effort::Review ? review : automatic); }
  size_t total() const { return automatic + review + manual; }
  /// As in "97.5%". It is rounded down, so that "100%" means all.
  std::string automaticShare() const;
};

struct AssessedFinding {
  Finding finding;
  unsigned line = 0, column = 0;
  std::string library; ///< Of the name that it stands at, if any.
  size_t places = 1;   ///< More where it stands for every use of a library in its file.
  size_t cause = 0;
};

struct AssessedUse {
  std::string name, library;
  unsigned line = 0;
};

struct AssessedFile {
  std::string path;    ///< From the inputs' common folder.
  std::string newPath; ///< Empty unless it is renamed.
  bool isBuildFile = false;
  Tally lines;
  std::set<std::string> libraries;
  std::vector<AssessedUse> uses;
  std::vector<AssessedFinding> findings; ///< In the order of places.
  std::vector<DiffRow> diff;

  bool holdsCuda() const { return !libraries.empty() || lines.total() > 0 || !findings.empty() || !newPath.empty(); }
};

struct AssessedLibrary {
  std::string title;
  std::string counterpart; ///< On AMD. Empty where there is none.
  std::string advice;
  size_t files = 0;
  Tally uses;
};

/// The findings that one kind of work would settle.
struct Cause {
  Severity severity = Severity::Error;
  std::string rule;
  std::string library;           ///< Empty unless all its findings have the same.
  std::string message, nextStep; ///< Of its most frequent finding.
  size_t places = 0, files = 0, messages = 0;
};

/// The oldest HIP that has every name of the port on one platform.
struct VersionNeed {
  HipVersion version = oldestHip;
  std::set<std::string> names; ///< The code's names whose HIP forms came with it.
};

/// It reports the names that are newer than the target.
constexpr StringRef hipVersionRule = "hip-version";

struct Assessment {
  std::string project, tool;
  HipVersion target;
  size_t filesRead = 0;
  Tally lines;
  VersionNeed onAmd, onNvidia;
  std::vector<AssessedFile> files;        ///< All that were read; the most work first.
  std::vector<AssessedLibrary> libraries; ///< The most used first.
  std::vector<Cause> causes;              ///< Errors first, then by the number of places.
  std::vector<std::string> addedFiles, warnings;

  /// Each file counts by its worst line. One with no line to port does not count.
  Tally fileTally() const;
  /// Whether the code uses names that came after the `target`.
  bool isTargetTooOld() const;
};

/// "automatic", "review" or "manual" for the worst that the tally holds, and "unchanged" where it is empty.
StringRef statusOf(const Tally &tally);

/// Groups the files' findings into ranked causes, and tells each finding its own.
std::vector<Cause> rankCauses(std::vector<AssessedFile> &files);

std::string asHtml(const Assessment &assessment);
std::string asMarkdown(const Assessment &assessment);
std::string asCsv(const Assessment &assessment);

} // namespace cu2hip
