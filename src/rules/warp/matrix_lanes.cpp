#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportMatrixOperations(FileContext &context) {
  const Scan &scan = context.scan;
  const auto first = llvm::find_if(context.known.uses, [&](const Use &use) {
    return use.certainty == Use::Certainty::Cuda && context.tables.hasTopic(use.name, "whole-wave") &&
           !scan.isNvidiaOnly(use.span.begin);
  });
  if (first == context.known.uses.end()) return;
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
