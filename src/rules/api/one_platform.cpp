#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportRoc(FileContext &context, const Use &use, std::set<const Library *> &reported) {
  const bool isRoc = context.model.rocLibraries.contains(use.library);
  if ((!isRoc && !use.entry->roc.empty()) || !reported.insert(use.library).second) return;
  if (isRoc)
    context.warning(
        use.span.begin,
        fmt::format("this file is now AMD-only, since --roc ports {} to '{}'", use.library->shownName(), use.hip),
        "port without --roc to keep the NVIDIA build");
  else
    context.warning(
        use.span.begin,
        fmt::format("'{}' has no roc equivalent, so all of {} keeps its hip names", use.name, use.library->shownName()),
        "a roc call cannot take a hip handle; do without this name if you need --roc");
}

void reportOnePlatformNames(FileContext &context) {
  std::set<const Library *> reported;
  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.isUnsupported()) return;
    if (context.settings.roc && !use.library->rocPrefix.empty()) reportRoc(context, use, reported);
    if (use.entry->platforms == Platforms::Both || context.model.rocLibraries.contains(use.library)) return;
    const StringRef shown = use.is(Kind::Field) ? use.name : use.hip;
    if (use.entry->platforms == Platforms::Nvidia)
      return context.error(use.span.begin, fmt::format("HIP has '{}' only on NVIDIA", shown),
                           "do without it, or keep it under #ifdef __HIP_PLATFORM_NVIDIA__");
    // Where each platform gets its own header, a name that stays the same serves both.
    const bool hasOwnHeaders = llvm::any_of(use.library->entries, [](const Entry &entry) {
      return !entry.nvidiaHeader.empty() && entry.library->entries.front().platforms == Platforms::Amd;
    });
    if (!use.entry->nvidiaHeader.empty() || (hasOwnHeaders && !use.entry->isRenamed())) return;
    if (hasOwnHeaders && !reported.insert(use.library).second) return;
    context.error(use.span.begin, fmt::format("HIP has '{}' only on AMD, so this file is now AMD-only", shown),
                  fmt::format("to keep the NVIDIA build, use '{}' under #ifdef __HIP_PLATFORM_NVIDIA__", use.name));
  });
}

} // namespace

const Rule rules::onePlatform{
    .name = "one-platform", .family = Family::Api, .readFile = reportOnePlatformNames, .concernsNvidia = true};

} // namespace cu2hip
