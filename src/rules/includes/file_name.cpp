#include "project/renaming.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void followRenamedFiles(FileContext &context) {
  if (!context.settings.rename) return;
  for (const auto &[include, target] : llvm::zip(context.scan.includes, context.file.targets)) {
    const std::optional<std::string> name = withHipSuffix(context.scan.textOf(include.pathSpan));
    if (!name || !target.file || !context.model.base.files[*target.file].isPorted) continue;
    // The file is renamed for every platform, so this edit is made in NVIDIA's branches and on ignored lines too.
    context.unavoidableFix().replace(include.pathSpan, *name);
  }
}

} // namespace

const Rule rules::fileName{.name = "file-name", .family = Family::Includes, .readFile = followRenamedFiles};

} // namespace cu2hip
