// Clang's own SARIF writer needs a SourceManager, and has neither fixes nor fingerprints.

#include "report/sarif.h"

#include "report/json_text.h"
#include "report/rule_help.h"
#include "report/text.h"
#include "rules/rule.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>

#include <map>
#include <numeric>

namespace cu2hip {
namespace {

using llvm::json::Array;
using llvm::json::Object;

constexpr StringRef baseId = "%SRCROOT%";

// GitHub's code scanning refuses a log with more results, or with more than 10 MB once it is compressed.
constexpr size_t maxResults = 25'000;
constexpr size_t maxCompressedBytes = 9'500'000;
constexpr size_t maxDescriptionBytes = 1'024;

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

/// It loses its last sentences where GitHub would refuse its length.
Object descriptionOf(StringRef text) {
  Object description = messageOf(text);
  if (description.getString("text").value_or("").size() <= maxDescriptionBytes) return description;
  return descriptionOf(text.take_front(text.rfind(". ") + 1));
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
                {"shortDescription", descriptionOf(help.summary)},
                {"fullDescription", descriptionOf(help.paragraph)},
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

/// `left` are indices of findings.
std::string describeOmission(const Run &run, llvm::ArrayRef<size_t> left) {
  if (left.empty()) return {};
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
    if (const size_t count =
            llvm::count_if(left, [&](size_t index) { return run.findings[index].finding.severity == severity; }))
      counts.push_back(fmt::format("{} {}{}", count, nameOf(severity), count == 1 ? "" : "s"));
  return fmt::format("to stay within GitHub's limits, the SARIF log holds {} of {} findings, errors first, and leaves "
                     "out {}; --format json gives them all",
                     run.findings.size() - left.size(), run.findings.size(), llvm::join(counts, " and "));
}

Array invocationsFor(StringRef omission) {
  Object notification{{"level", "warning"}, {"message", messageOf(omission)}};
  return Array{Object{{"executionSuccessful", true}, {"toolExecutionNotifications", Array{std::move(notification)}}}};
}

std::string textOf(const Run &run, llvm::ArrayRef<size_t> kept, StringRef omission) {
  std::map<StringRef, size_t> ruleIndices;
  Array rules;
  for (const size_t index : kept)
    if (const StringRef rule = run.findings[index].finding.rule; ruleIndices.try_emplace(rule, rules.size()).second)
      rules.push_back(describeRule(rule));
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
      if (!omission.empty()) json.attribute("invocations", invocationsFor(omission));
      json.attributeArray("results", [&] {
        for (const size_t index : kept) {
          const LocatedFinding &located = run.findings[index];
          json.value(resultOf(run, located, ruleIndices[located.finding.rule], fingerprints[index]));
        }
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

size_t compressedSizeOf(StringRef text) {
  llvm::SmallVector<uint8_t> compressed;
  llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(text), compressed);
  return compressed.size();
}

} // namespace

SarifLog sarifLogOf(const Run &run) {
  std::vector<size_t> order(run.findings.size());
  std::iota(order.begin(), order.end(), 0);
  for (size_t count = std::min(order.size(), maxResults);;) {
    if (count < order.size())
      std::ranges::sort(order, {}, [&](size_t at) { return std::pair(run.findings[at].finding.severity, at); });
    SarifLog log{.omission = describeOmission(run, llvm::ArrayRef(order).drop_front(count))};
    log.text = textOf(run, llvm::ArrayRef(order).take_front(count), log.omission);
    const size_t size = log.text.size() <= maxCompressedBytes ? log.text.size() : compressedSizeOf(log.text);
    if (size <= maxCompressedBytes) return log;
    count = count * maxCompressedBytes / size * 9 / 10;
  }
}

} // namespace cu2hip
