// The page is a fixed document, style and script, and two blocks of JSON. The script puts the data into the page only
// as text nodes, and the page's policy allows no other script, style or request.
#include "mapping/embedded.h"
#include "report/assessment.h"
#include "report/text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/SHA256.h>

namespace cu2hip {
namespace {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

StringRef asset(StringRef name) { return embeddedFile("src/report/assets/" + name.str()); }

/// The page is one file, so its modules become one: each after those that it imports, and without its imports.
std::string joinedModules() {
  std::string script;
  for (const StringRef name : {"data.js", "parts.js", "address.js", "diff_blocks.js", "filter.js", "summary.js",
                               "charts.js", "file_view.js", "file_list.js", "report.js"})
    for (const StringRef line : llvm::split(asset(name), '\n'))
      if (!line.starts_with("import ")) script += line.str() + "\n";
  return script;
}

std::string policyHashOf(StringRef text) {
  return "'sha256-" + llvm::encodeBase64(llvm::SHA256::hash(llvm::arrayRefFromStringRef(text))) + "'";
}

std::string escaped(StringRef text) {
  std::string result;
  llvm::raw_string_ostream out(result);
  llvm::printHTMLEscaped(text, out);
  return result;
}

/// One line of JSON with no '<', so that nothing in it can end the element that holds it.
std::string asInertJson(const Value &value) {
  std::string json, result;
  llvm::raw_string_ostream(json) << value;
  for (const char c : json) {
    if (c == '<')
      result += "\\u003c";
    else
      result += c;
  }
  return result;
}

/// A generated file can have a line of megabytes.
std::string shortened(StringRef piece) {
  constexpr size_t keptAtEachEnd = 400;
  if (piece.size() <= 3 * keptAtEachEnd) return printable(piece);
  const auto startOfCharacter = [&](size_t at) {
    while (continuesCharacter(piece[at])) --at;
    return at;
  };
  const size_t headEnd = startOfCharacter(keptAtEachEnd), tailStart = startOfCharacter(piece.size() - keptAtEachEnd);
  return fmt::format("{} [{} bytes not shown] {}", printable(piece.take_front(headEnd)), tailStart - headEnd,
                     printable(piece.substr(tailStart)));
}

Array rowsOf(const AssessedFile &file) {
  Array rows;
  for (const DiffRow &row : file.diff) {
    Array cells{std::string(1, static_cast<char>(row.type)), row.oldLine, row.newLine, row.needsPerson ? 1 : 0};
    for (const std::string &piece : row.pieces) cells.push_back(shortened(piece));
    rows.push_back(std::move(cells));
  }
  return rows;
}

/// All but the diffs. Names, messages and advice repeat, so files hold their places in one list of texts.
class Index {
public:
  Value of(const Assessment &assessment) {
    Array files, libraries, causes;
    for (const AssessedFile &file : assessment.files) files.push_back(of(file));
    for (const AssessedLibrary &library : assessment.libraries)
      libraries.push_back(Object{{"title", printable(library.title)},
                                 {"counterpart", printable(library.counterpart)},
                                 {"advice", printable(library.advice)},
                                 {"files", library.files},
                                 {"uses", of(library.uses)}});
    for (const Cause &cause : assessment.causes)
      causes.push_back(Object{{"severity", nameOf(cause.severity)},
                              {"rule", cause.rule},
                              {"library", printable(cause.library)},
                              {"message", printable(cause.message)},
                              {"nextStep", printable(cause.nextStep)},
                              {"places", cause.places},
                              {"files", cause.files},
                              {"messages", cause.messages}});
    return Object{{"target", assessment.target.text()},
                  {"isTargetTooOld", assessment.isTargetTooOld()},
                  {"share", assessment.lines.automaticShare()},
                  {"lines", of(assessment.lines)},

                  {"onAmd", of(assessment.onAmd)},
                  {"onNvidia", of(assessment.onNvidia)},
                  {"addedFiles", listOf(assessment.addedFiles)},
                  {"warnings", listOf(assessment.warnings)},
                  {"files", std::move(files)},
                  {"libraries", std::move(libraries)},
                  {"causes", std::move(causes)},
                  {"texts", std::move(texts)}};
  }

private:
  static Value of(const Tally &tally) { return Array{tally.automatic, tally.review, tally.manual}; }
  static Value of(const VersionNeed &need) {
    return Object{{"version", need.version.text()}, {"names", listOf(need.names)}};
  }
  static Array listOf(const auto &items) { return Array(llvm::map_range(items, printable)); }

  Value of(const AssessedFile &file) {
    std::map<std::pair<StringRef, StringRef>, Array> linesByName;
    for (const AssessedUse &use : file.uses) linesByName[{use.name, use.library}].push_back(use.line);
    Array names, findings;
    for (auto &[key, lines] : linesByName)
      names.push_back(Array{placeOf(key.first), placeOf(key.second), std::move(lines)});
    for (const AssessedFinding &found : file.findings)
      findings.push_back(Array{found.line, found.cause, placeOf(found.finding.message), placeOf(found.finding.nextStep),
                               placeOf(found.library)});
    return Object{{"path", printable(file.path)},    {"newPath", printable(file.newPath)},
                  {"isBuildFile", file.isBuildFile}, {"lines", of(file.lines)},
                  {"names", std::move(names)},       {"findings", std::move(findings)}};
  }

  size_t placeOf(StringRef text) {
    const auto [known, isNew] = places.try_emplace(text, texts.size());
    if (isNew) texts.push_back(printable(text));
    return known->second;
  }

  std::map<StringRef, size_t> places;
  Array texts;
};

/// Replaces each {{name}} in one pass, so that a value is never read as a template.
std::string filledIn(StringRef page, const std::map<StringRef, std::string> &values) {
  std::string result;
  while (page.contains("{{")) {
    const auto [before, rest] = page.split("{{");
    const auto [name, after] = rest.split("}}");
    result += before;
    result += values.at(name);
    page = after;
  }
  return result + page.str();
}

} // namespace

std::string asHtml(const Assessment &assessment) {
  // The script parses a file's line only when that file is opened or searched.
  std::string diffs;
  for (const AssessedFile &file : assessment.files) diffs += asInertJson(rowsOf(file)) + "\n";
  const std::string style = asset("report.css").str(), script = joinedModules();
  return filledIn(asset("report.html"),
                  {{"policy", fmt::format("default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; "
                                          "style-src {}; script-src {}",
                                          policyHashOf(style), policyHashOf(script))},
                   {"style", "<style>" + style + "</style>"},
                   {"script", R"(<script type="module">)" + script + "</script>"},
                   {"project", escaped(printable(assessment.project))},
                   {"tool", escaped(assessment.tool)},
                   {"summary", escaped(asMarkdown(assessment))},
                   {"index", asInertJson(Index().of(assessment))},
                   {"diffs", std::move(diffs)}});
}

} // namespace cu2hip
