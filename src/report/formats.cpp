#include "report/formats.h"

#include "report/json_text.h"
#include "report/text.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

void writeFix(llvm::json::OStream &json, llvm::ArrayRef<SuggestedEdit> fix) {
  for (const SuggestedEdit &replacement : fix)
    json.object([&] {
      json.attribute("line", replacement.begin.line);
      json.attribute("column", replacement.begin.column);
      json.attribute("endLine", replacement.end.line);
      json.attribute("endColumn", replacement.end.column);
      json.attribute("text", asUtf8(replacement.text));
    });
}

/// `special` are the characters that GitHub's runner decodes at that place in a command.
std::string escapedForGitHub(StringRef text, StringRef special) {
  std::string escaped;
  for (const char c : text) escaped += special.contains(c) ? fmt::format("%{:02X}", c) : std::string(1, c);
  return escaped;
}

} // namespace

std::string pathIn(const Run &run, const LocatedFinding &finding) {
  return (isWithin(finding.path, run.base) ? finding.path.lexically_relative(run.base) : finding.path).string();
}

std::vector<std::string> fingerprintsOf(const Run &run) {
  std::vector<std::string> fingerprints;
  llvm::StringMap<unsigned> counts;
  for (const LocatedFinding &located : run.findings) {
    const std::string identity =
        fmt::format("{}\n{}\n{}\n{}", pathIn(run, located), located.finding.rule, located.subject, located.context);
    fingerprints.push_back(fmt::format("{:016x}:{}", llvm::xxh3_64bits(identity), ++counts[identity]));
  }
  return fingerprints;
}

std::string asJson(const Run &run) {
  const std::vector<std::string> fingerprints = fingerprintsOf(run);
  return jsonText([&](llvm::json::OStream &json) {
    json.objectBegin();
    json.attribute("version", 1);
    json.attribute("tool", llvm::json::Object{{"name", "cu2hip"}, {"version", run.toolVersion}});
    json.attributeObject("summary", [&] {
      for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        json.attribute(nameOf(severity).str() + "s", llvm::count_if(run.findings, [&](const LocatedFinding &located) {
                         return located.finding.severity == severity;
                       }));
    });
    json.attributeArray("findings", [&] {
      for (size_t index = 0; index < run.findings.size(); ++index)
        json.object([&] {
          const LocatedFinding &located = run.findings[index];
          json.attribute("path", asUtf8(pathIn(run, located)));
          json.attribute("line", located.line);
          json.attribute("column", located.column);
          json.attribute("severity", nameOf(located.finding.severity));
          json.attribute("rule", located.finding.rule);
          json.attribute("message", asUtf8(located.finding.message));
          json.attribute("nextStep", asUtf8(located.finding.nextStep));
          json.attribute("source", asUtf8(located.lineText));
          json.attribute("fingerprint", fingerprints[index]);
          json.attributeArray("fix", [&] { writeFix(json, located.fix); });
        });
    });
    json.objectEnd();
  });
}

std::string asGitHubAnnotations(const Run &run) {
  std::string text;
  for (const LocatedFinding &located : run.findings) {
    const Finding &finding = located.finding;
    text += fmt::format("::{} file={},line={},col={},title=cu2hip [{}]::{}%0A{}\n",
                        finding.severity == Severity::Note ? "notice" : nameOf(finding.severity),
                        escapedForGitHub(printable(pathIn(run, located)), "%:,"), located.line, located.character,
                        finding.rule, escapedForGitHub(printable(finding.message), "%"),
                        escapedForGitHub(printable(finding.nextStep), "%"));
  }
  return text;
}

std::string asGitLabCodeQuality(const Run &run) {
  static constexpr StringRef severities[] = {"major", "minor", "info"};
  const std::vector<std::string> fingerprints = fingerprintsOf(run);
  return jsonText([&](llvm::json::OStream &json) {
    json.array([&] {
      for (const auto &[located, fingerprint] : llvm::zip(run.findings, fingerprints))
        json.value(llvm::json::Object{
            {"check_name", located.finding.rule},
            {"description", printable(located.finding.message + "; " + located.finding.nextStep)},
            {"fingerprint", fingerprint},
            {"severity", severities[static_cast<size_t>(located.finding.severity)]},
            {"location", llvm::json::Object{{"path", asUtf8(pathIn(run, located))},
                                            {"lines", llvm::json::Object{{"begin", located.line}}}}}});
    });
  });
}

} // namespace cu2hip
