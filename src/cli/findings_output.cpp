#include "cli/findings_output.h"

#include "cli/console.h"
#include "cli/result_file.h"
#include "project/build_kind.h"
#include "project/tree.h"
#include "report/formats.h"
#include "report/sarif.h"
#include "report/text.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

/// A code host wants paths from the top of the checkout, wherever in it a step runs.
fs::path baseFolderFor(Format format) {
  const fs::path here = resolved(".");
  const char *checkout =
      format == Format::Json ? nullptr : std::getenv(format == Format::GitLab ? "CI_PROJECT_DIR" : "GITHUB_WORKSPACE");
  return checkout && *checkout && isWithin(here, resolved(checkout)) ? resolved(checkout) : here;
}

std::string render(llvm::ArrayRef<LocatedFinding> findings, const FindingsOutput &output) {
  const Run run{findings, CU2HIP_VERSION, baseFolderFor(output.format)};
  if (output.format == Format::Json) return asJson(run);
  if (output.format == Format::Sarif) {
    SarifLog log = sarifLogOf(run);
    if (!log.omission.empty()) printMessage("warning", log.omission);
    return std::move(log.text);
  }
  if (output.format == Format::GitHub) return asGitHubAnnotations(run);
  if (output.format == Format::GitLab) return asGitLabCodeQuality(run);
  std::string text;
  llvm::raw_string_ostream out(text);
  out.enable_colors(output.file.empty() && showsColors(llvm::outs()));
  for (const LocatedFinding &finding : findings) printAsText(finding, out);
  return text;
}

} // namespace

llvm::Expected<FindingsOutput> chooseFindingsOutput(const Arguments &arguments) {
  const std::string name = arguments.value("format").value_or("text");
  const std::optional<Format> format = llvm::StringSwitch<std::optional<Format>>(name)
                                           .Case("text", Format::Text)
                                           .Case("json", Format::Json)
                                           .Case("sarif", Format::Sarif)
                                           .Case("github", Format::GitHub)
                                           .Case("gitlab", Format::GitLab)
                                           .Default(std::nullopt);
  if (!format) return failure("--format: '{}' is none of text, json, sarif, github and gitlab", name);
  const fs::path file = arguments.value("findings").value_or("");
  if (isFile(file) && (sourceKindOf(file) != SourceKind::None || buildKindOf(file) != BuildKind::None))
    return failure("--findings: this would write over {}; name a new file", file.string());
  return FindingsOutput{*format, file};
}

llvm::Error writeFindings(llvm::ArrayRef<LocatedFinding> findings, const FindingsOutput &output) {
  const std::string text = render(findings, output);
  return output.file.empty() ? writeStandardOutput(text) : writeResultFile(output.file, text);
}

} // namespace cu2hip
