#include "report/assessment.h"
#include "report/text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

// The summary must fit in a pull request's comment.
constexpr size_t shownCauses = 20;
constexpr size_t shownFiles = 15;
constexpr size_t shownNames = 5;
constexpr size_t shownWarnings = 10;

/// Only a code span keeps GitHub and GitLab from making links and mentions. A '|' would end a table's cell even there.
std::string code(StringRef text) {
  std::string content, fence = "`";
  for (const char c : printable(text)) content += c == '|' ? "<U+007C>" : std::string(1, c);
  while (StringRef(content).contains(fence)) fence += '`';
  const StringRef space = fence.size() > 1 ? " " : "";
  return fmt::format("{0}{1}{2}{1}{0}", fence, space, content);
}

bool isPlainWord(StringRef word) {
  return llvm::all_of(word, [](char c) { return llvm::isAlnum(c) || c == '-' || c == '\'' || c == '+'; }) ||
         HipVersion::parse(word).value_or(HipVersion()).text() == word;
}

/// A sentence in which each word that could be markup is a code span.
std::string prose(StringRef text) {
  std::vector<std::string> words;
  for (const StringRef written : llvm::split(text, ' ')) {
    const StringRef word = written.rtrim(",;:.");
    const bool isQuoted = word.size() > 2 && word.starts_with('\'') && word.ends_with('\'');
    words.push_back((isQuoted            ? code(word.drop_front().drop_back())
                     : isPlainWord(word) ? word.str()
                                         : code(word)) +
                    written.substr(word.size()).str());
  }
  return llvm::join(words, " ");
}

std::string restOf(size_t count, size_t shown, StringRef what) {
  return count > shown ? fmt::format("\nThe HTML report has {} more {}.\n", count - shown, what) : "";
}

std::string versionLine(StringRef platform, const VersionNeed &need) {
  std::vector<std::string> names;
  for (const std::string &name : need.names)
    if (names.size() < shownNames) names.push_back(code(name));
  if (need.names.size() > shownNames) names.push_back(fmt::format("and {} more", need.names.size() - shownNames));
  return fmt::format("- Lowest HIP version on {}: **{}**, {}.\n", platform, need.version.text(),
                     names.empty() ? "the oldest that cu2hip serves" : "for " + llvm::join(names, ", "));
}

std::string versionWarning(const Assessment &assessment) {
  if (!assessment.isTargetTooOld()) return "";
  return fmt::format(
      "- **HIP {} is too old for this code.** Pass a later `--hip-version`, or do without the newer names.\n",
      assessment.target.text());
}

std::string overviewOf(const Assessment &assessment) {
  const Tally &lines = assessment.lines;
  const Tally files = assessment.fileTally();
  const std::string scope =
      fmt::format("Files read: {}. The port is for HIP {}.\n", assessment.filesRead, assessment.target.text());
  if (lines.total() == 0) return "Nothing here needs porting. " + scope;
  return fmt::format("**{}** of the lines that need porting are ported automatically. {}\n"
                     "| Outcome | Lines | Files |\n|---|--:|--:|\n"
                     "| Automatic | {} | {} |\n| To review | {} | {} |\n| Needs a person | {} | {} |\n\n{}{}{}",
                     lines.automaticShare(), scope, lines.automatic, files.automatic, lines.review, files.review,
                     lines.manual, files.manual, versionLine("AMD", assessment.onAmd),
                     versionLine("NVIDIA", assessment.onNvidia), versionWarning(assessment));
}

std::string causesOf(const Assessment &assessment, Severity severity, StringRef heading) {
  std::string rows;
  size_t count = 0;
  for (const Cause &cause : assessment.causes)
    if (cause.severity == severity && ++count <= shownCauses)
      rows += fmt::format("| {}{} | {} | {} | {} | {} |\n", prose(cause.message),
                          cause.messages > 1 ? fmt::format(" (and {} like it)", cause.messages - 1) : "", cause.places,
                          cause.files, prose(cause.nextStep), code(cause.rule));
  if (count == 0) return "";
  return fmt::format("\n## {}\n\n| Cause | Places | Files | Next step | Rule |\n|---|--:|--:|---|---|\n{}{}", heading,
                     rows, restOf(count, shownCauses, "of these"));
}

std::string librariesOf(const Assessment &assessment) {
  if (assessment.libraries.empty()) return "";
  std::string text = "\n## Libraries\n\n| CUDA | On AMD | Uses | To review | Need a person | Files |\n"
                     "|---|---|--:|--:|--:|--:|\n";
  for (const AssessedLibrary &library : assessment.libraries)
    text += fmt::format("| {} | {}{} | {} | {} | {} | {} |\n", prose(library.title),
                        library.counterpart.empty() ? "None" : prose(library.counterpart),
                        library.advice.empty() ? "" : ": " + prose(library.advice), library.uses.total(),
                        library.uses.review, library.uses.manual, library.files);
  return text;
}

std::string filesOf(const Assessment &assessment) {
  const Tally tally = assessment.fileTally();
  const size_t count = tally.manual + tally.review;
  if (count == 0) return "";
  std::string text = "\n## Files with the most work\n\n| File | Lines that need a person | To review | Automatic |\n"
                     "|---|--:|--:|--:|\n";
  for (const AssessedFile &file : llvm::ArrayRef(assessment.files).take_front(std::min(count, shownFiles)))
    text += fmt::format("| {} | {} | {} | {} |\n", code(file.path), file.lines.manual, file.lines.review,
                        file.lines.automatic);
  return text + restOf(count, shownFiles, "of these");
}

std::string warningsOf(const Assessment &assessment) {
  if (assessment.warnings.empty()) return "";
  std::string text = "\n## Not covered\n\n";
  for (const std::string &warning : llvm::ArrayRef(assessment.warnings).take_front(shownWarnings))
    text += fmt::format("- {}\n", code(warning));
  return text + restOf(assessment.warnings.size(), shownWarnings, "of these");
}

} // namespace

std::string asMarkdown(const Assessment &assessment) {
  return fmt::format("# Porting report: {}\n\n{}{}{}{}{}{}\nMade by {}.\n", code(assessment.project),
                     overviewOf(assessment), causesOf(assessment, Severity::Error, "What needs a person"),
                     causesOf(assessment, Severity::Warning, "What to review"), librariesOf(assessment),
                     filesOf(assessment), warningsOf(assessment), assessment.tool);
}

} // namespace cu2hip
