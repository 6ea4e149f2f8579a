#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportMatrixOperations(FileContext &context) {
  const Use *first =
      context.firstUseOnAmd([&](const Use &use) { return context.tables.hasTopic(use.name, "whole-wave"); });
  if (!first) return;
  if (context.settings.nativeWarp)
    context.warning(first->span.begin,
                    "on AMD, a matrix tile takes a whole wave, which is 64 lanes on data-centre GPUs",
                    "give each wave a tile, and launch whole waves");
  else
    context.error(first->span.begin,
                  "this file gives each warp of 32 a matrix tile, so its results are wrong on AMD GPUs with 64 lanes",
                  "give each hardware wave a tile, and launch whole waves, as 'cu2hip explain matrix-lanes' shows; "
                  "then, or if your GPUs all have 32 lanes, turn this rule off");
}

} // namespace

const Rule rules::matrixLanes{.name = "matrix-lanes", .family = Family::Warp, .readFile = reportMatrixOperations};

} // namespace cu2hip
