#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

bool includesPytorch(const File &file) {
  return llvm::any_of(file.targets, [](const IncludeTarget &target) {
    return target.toolkitHeader && target.toolkitHeader->library->name == "torch";
  });
}

/// An extension's kernels often stand in files that know nothing of PyTorch.
bool isBuiltByPytorch(const FileContext &context) {
  return context.settings.keepCuda ||
         context.model.memo.of([&] { return llvm::any_of(context.model.base.files, includesPytorch); });
}

void protectCalls(FileContext &context) {
  const Scan &scan = context.scan;
  const fs::path suffix = context.file.path.extension();
  if ((suffix != ".cu" && suffix != ".cuh") || context.settings.rename || !isBuiltByPytorch(context)) return;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    // PyTorch looks for the exact text, with no space in it.
    if (!scan.is(id, "std") || !scan.is(id + 3, tok::l_paren) ||
        !context.tables.hasTopic(scan.textOf(scan.spanOf({id, id + 4})).drop_back(), "pytorch-rewrites"))
      continue;
    TokenId first = id;
    const auto touches = [&](TokenId before) { return scan[before].span.end == scan[before + 1].span.begin; };
    while (scan.is(first - 1, tok::coloncolon)) first -= scan.isWord(first - 2) && touches(first - 2) ? 2 : 1;
    context.fix().wrap(scan.spanOf({first, id + 3}), "(", ")");
  }
}

} // namespace

const Rule rules::pytorchMath{.name = "pytorch-math",
                              .family = Family::Numerics,
                              .readFile = protectCalls,
                              .message =
                                  "PyTorch on ROCm makes this a call of the global function, which takes other types",
                              .isHazard = true};

} // namespace cu2hip
