#include "project/renaming.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void followRenamedFiles(FileContext &context) {
  for (const auto &[include, target] : llvm::zip(context.scan.includes, context.file.targets)) {
    const std::optional<std::string> name = withHipSuffix(context.scan.textOf(include.pathSpan));
    if (!name || !target.file) continue;
    const File &included = context.model.base.files[*target.file];
    const bool wasRenamed = included.path.filename() == fs::path(*name).filename();
    if (!wasRenamed && (!context.settings.rename || !included.isPorted)) continue;
    // The file is renamed for every platform, so this edit is made in NVIDIA's branches and on ignored lines too.
    context.unavoidableFix().replace(include.pathSpan, *name);
  }
}

} // namespace

const Rule rules::fileName{.name = "file-name", .family = Family::Includes, .readFile = followRenamedFiles};

} // namespace cu2hip
