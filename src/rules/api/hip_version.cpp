#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportNewerNames(FileContext &context) {
  const HipVersion target = context.settings.hipVersion;
  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.isUnsupported() || use.is(Kind::Guard)) return;
    const bool isNewOnAmd = use.entry->since > target;
    if (!isNewOnAmd && use.entry->nvidiaSince <= target) return;
    const HipVersion needed = isNewOnAmd ? use.entry->since : use.entry->nvidiaSince;
    context.error(use.span.begin,
                  fmt::format("'{}' needs HIP {}{}, but the port is for HIP {}",
                              use.is(Kind::Field) ? use.name : use.hip, needed.text(), isNewOnAmd ? "" : " on NVIDIA",
                              target.text()),
                  fmt::format("pass --hip-version {} if you can require it, or do without this",
                              std::max(use.entry->since, use.entry->nvidiaSince).text()));
  });
}

} // namespace

const Rule rules::hipVersion{.name = "hip-version", .family = Family::Api, .readFile = reportNewerNames};

} // namespace cu2hip
