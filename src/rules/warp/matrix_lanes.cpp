#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// Without the support header, WMMA becomes rocWMMA.
void reportWholeWaves(FileContext &context, const Use &operation) {
  if (context.settings.nativeWarp)
    context.warning(operation.span.begin,
                    "on AMD, a matrix tile takes a whole wave, which is 64 lanes on data-centre GPUs",
                    "give each wave a tile, and launch whole waves");
  else
    context.error(operation.span.begin,
                  "this file gives each warp of 32 a matrix tile, so its results are wrong on AMD GPUs with 64 lanes",
                  "port without --plain, or give each hardware wave a tile as 'cu2hip explain matrix-lanes' shows, and "
                  "turn this rule off");
}

void reportMixedWidths(FileContext &context) {
  const Use *const wide = context.firstUseOnAmd([](const Use &use) { return use.name == "warpSize"; });
  if (wide)
    context.warning(wide->span.begin,
                    "with --warp=native this is 64 on data-centre GPUs, but each 32 lanes still have a matrix tile",
                    "count tiles in warps of 32, or port without --warp=native");
}

void reportMatrixOperations(FileContext &context) {
  const Use *first =
      context.firstUseOnAmd([&](const Use &use) { return context.tables.hasTopic(use.name, "whole-wave"); });
  if (first && context.settings.plain)
    reportWholeWaves(context, *first);
  else if (first && context.settings.nativeWarp)
    reportMixedWidths(context);
}

} // namespace

const Rule rules::matrixLanes{.name = "matrix-lanes", .family = Family::Warp, .readFile = reportMatrixOperations};

} // namespace cu2hip
