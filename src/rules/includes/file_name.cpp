#include "project/renaming.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// The file is renamed for every platform, so this edit is made in NVIDIA's branches and on ignored lines too. It
/// changes only the suffix, since `header` may change the rest.
void rename(FileContext &context, Span path, StringRef name) {
  const unsigned stem = context.scan.textOf(path).rfind('.');
  context.unavoidableFix().replace({path.begin + stem, path.end}, name.drop_front(stem));
}

/// `__has_include("k.cuh")` would turn false without a word. No search has resolved it, so any such file counts.
void followInTest(FileContext &context, TokenId keyword) {
  const Scan &scan = context.scan;
  const std::optional<TokenId> close = scan.is(keyword + 1, tok::l_paren) ? closerOf(scan, keyword + 1) : std::nullopt;
  const Span quoted = close && *close > keyword + 2 ? scan.spanOf({keyword + 2, *close}) : Span();
  if (quoted.size() < 3) return;
  const Span path{quoted.begin + 1, quoted.end - 1};
  const StringRef written = scan.textOf(path);
  const std::optional<std::string> name = withHipSuffix(written);
  if (!name) return;
  const std::string end = "/" + written.str();
  const fs::path beside = (context.file.path.parent_path() / written.str()).lexically_normal();
  const auto isIt = [&](const File &own) {
    return own.isPorted && (own.path == beside || own.path.native().ends_with(end));
  };
  if (llvm::any_of(context.model.base.files, isIt)) rename(context, path, *name);
}

void followRenamedFiles(FileContext &context) {
  const Scan &scan = context.scan;
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    const std::optional<std::string> name = withHipSuffix(scan.textOf(include.pathSpan));
    if (!name || !target.file) continue;
    const File &included = context.model.base.files[*target.file];
    const bool wasRenamed = included.path.filename() == fs::path(*name).filename();
    if (wasRenamed || (context.settings.rename && included.isPorted)) rename(context, include.pathSpan, *name);
  }
  if (!context.settings.rename) return;
  for (const Directive &line : scan.directives)
    for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
      if (scan.is(id, "__has_include")) followInTest(context, id);
}

} // namespace

const Rule rules::fileName{.name = "file-name", .family = Family::Includes, .readFile = followRenamedFiles};

} // namespace cu2hip
