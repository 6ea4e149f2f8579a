#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportTextureFunctions(FileContext &context) {
  const Use *first = context.firstUseOnAmd(
      [&](const Use &use) { return !use.isUnsupported() && context.tables.hasTopic(use.name, "texture"); });
  if (first)
    context.error(first->span.begin,
                  "this file uses textures or surfaces, which do not compile for gfx940 and later data-centre GPUs",
                  "nothing to do for other GPUs; for those, read plain memory and filter in code");
}

} // namespace

const Rule rules::textureFunction{
    .name = "texture-function", .family = Family::Api, .readFile = reportTextureFunctions, .sparesSomeGpus = true};

} // namespace cu2hip
