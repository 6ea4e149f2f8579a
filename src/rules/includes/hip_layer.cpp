#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

void nameLayer(FileContext &context) {
  const HipLayer &layer = context.model.conditions.layer();
  std::vector<StringRef> switches(layer.switches.amd.keys().begin(), layer.switches.amd.keys().end());
  llvm::sort(switches);
  const auto root =
      llvm::find_if(layer.roots, [&](const auto &place) { return context.model.base.files[place.first].isPorted; });
  if (root == layer.roots.end() || root->first != context.file.id) return;
  context.note(
      root->second,
      fmt::format("the project has a HIP layer of its own{}{}, so it stays CUDA and only the layer's gaps are ported",
                  switches.empty() ? "" : ", under ", llvm::join(switches, " and ")),
      "nothing to do; --disable hip-layer ports it in full");
}

/// A support header that supplies HIP's own names needs HIP on NVIDIA too, which a layered project does not have.
bool needsHipEverywhere(const Use &use) {
  if (use.library->support.empty()) return false;
  return use.is(Kind::Header) ? llvm::any_of(use.library->entries, std::mem_fn(&Entry::takesHipName))
                              : use.entry->takesHipName();
}

void reportGaps(FileContext &context) {
  if (!context.file.isLayered) return;
  nameLayer(context);
  for (const Use &use : context.known.warpGaps)
    context.error(use.span.begin,
                  fmt::format("the project's HIP layer lacks '{}', and HIP's own does not take this call", use.name),
                  "define it in the layer, for the warp width that the layer has chosen");
  context.forEachUse([&](const Use &use) {
    if (!needsHipEverywhere(use)) return;
    context.claim(use);
    context.error(use.span.begin, fmt::format("the project's HIP layer lacks '{}'", use.name),
                  fmt::format("add it to the layer; 'cu2hip explain {}' tells what it is on AMD", use.name));
  });
}

} // namespace

const Rule rules::hipLayer{.name = "hip-layer", .family = Family::Includes, .readFile = reportGaps};

} // namespace cu2hip
