// Clang's own SARIF writer needs a SourceManager, and has neither fixes nor fingerprints.

#include "report/formats.h"
#include "report/json_text.h"
#include "report/rule_help.h"
#include "report/text.h"
#include "rules/rule.h"

#include <llvm/ADT/StringExtras.h>

#include <map>

namespace cu2hip {
namespace {

using llvm::json::Array;
using llvm::json::Object;

constexpr StringRef baseId = "%SRCROOT%";

std::string percentEncoded(StringRef path) {
  std::string encoded;
  for (const char c : path)
    encoded += llvm::isAlnum(c) || StringRef("/-._~").contains(c) ? std::string(1, c)
                                                                  : fmt::format("%{:02X}", static_cast<uint8_t>(c));
  return encoded;
}

/// In a message, braces mark placeholders and square brackets mark links.
Object messageOf(StringRef text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (c == '{' || c == '}') escaped += c;
    if (c == '[' || c == ']' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return Object{{"text", std::move(escaped)}};
}

Object artifactOf(const Run &run, const LocatedFinding &located) {
  const std::string path = pathIn(run, located);
  if (path.starts_with('/')) return Object{{"uri", "file://" + percentEncoded(path)}};
  return Object{{"uri", percentEncoded(path)}, {"uriBaseId", baseId}};
}

Object regionOf(Position begin, Position end) {
  return Object{
      {"startLine", begin.line}, {"startColumn", begin.character}, {"endLine", end.line}, {"endColumn", end.character}};
}

Object describeRule(StringRef rule) {
  const RuleHelp help = helpFor(rule);
  std::string markdown;
  for (const char c : help.markdown) markdown.append(c == '{' || c == '}' ? 2 : 1, c);
  Object page = messageOf(help.paragraph);
  page["markdown"] = std::move(markdown);
  return Object{{"id", rule},
                {"shortDescription", messageOf(help.summary)},
                {"fullDescription", messageOf(help.paragraph)},
                {"help", std::move(page)},
                {"properties", Object{{"tags", Array{nameOf(findRule(rule)->family)}}}}};
}

Object fixOf(const Run &run, const LocatedFinding &located) {
  Array replacements;
  for (const SuggestedEdit &replacement : located.fix)
    replacements.push_back(Object{{"deletedRegion", regionOf(replacement.begin, replacement.end)},
                                  {"insertedContent", Object{{"text", asUtf8(replacement.text)}}}});
  return Object{{"description", messageOf("Port this to HIP")},
                {"artifactChanges", Array{Object{{"artifactLocation", artifactOf(run, located)},
                                                 {"replacements", std::move(replacements)}}}}};
}

Object resultOf(const Run &run, const LocatedFinding &located, size_t ruleIndex, StringRef fingerprint) {
  const Finding &finding = located.finding;
  const StringRef rest = StringRef(located.lineText).substr(located.columnInText - 1);
  const unsigned length = rest.starts_with(located.subject) ? located.subject.size() : 0;
  const Object region = regionOf({located.line, 0, located.character}, {located.line, 0, located.character + length});
  Object result{{"ruleId", finding.rule},
                {"ruleIndex", ruleIndex},
                {"level", nameOf(finding.severity)},
                {"message", messageOf(finding.message + "; " + finding.nextStep)},
                {"locations", Array{Object{{"physicalLocation", Object{{"artifactLocation", artifactOf(run, located)},
                                                                       {"region", Object(region)}}}}}},
                {"partialFingerprints", Object{{"cu2hip/v1", fingerprint}}}};
  if (!located.fix.empty()) result["fixes"] = Array{fixOf(run, located)};
  return result;
}

} // namespace

std::string asSarif(const Run &run) {
  std::map<StringRef, size_t> ruleIndices;
  Array rules;
  for (const LocatedFinding &located : run.findings)
    if (ruleIndices.try_emplace(located.finding.rule, rules.size()).second)
      rules.push_back(describeRule(located.finding.rule));
  const std::vector<std::string> fingerprints = fingerprintsOf(run);
  const std::string baseUri = "file://" + percentEncoded((run.base / "").native());

  return jsonText([&](llvm::json::OStream &json) {
    const auto writeRun = [&] {
      json.attribute(
          "tool",
          Object{{"driver", Object{{"name", "cu2hip"}, {"version", run.toolVersion}, {"rules", std::move(rules)}}}});
      json.attribute("originalUriBaseIds", Object{{baseId, Object{{"uri", baseUri}}}});
      json.attribute("columnKind", "unicodeCodePoints");
      json.attribute("newlineSequences", Array{"\r\n", "\n", "\r"});
      json.attributeArray("results", [&] {
        for (const auto &[located, fingerprint] : llvm::zip(run.findings, fingerprints))
          json.value(resultOf(run, located, ruleIndices[located.finding.rule], fingerprint));
      });
    };
    json.object([&] {
      json.attribute("$schema",
                     "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
      json.attribute("version", "2.1.0");
      json.attributeArray("runs", [&] { json.object(writeRun); });
    });
  });
}

} // namespace cu2hip
