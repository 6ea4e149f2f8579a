#include "driver/pytorch_extension.h"

namespace cu2hip {
namespace {

bool anyBuildFileSays(const Tree &tree, bool isSetupScript, std::initializer_list<StringRef> words) {
  return llvm::any_of(tree.entries, [&](const TreeEntry &entry) {
    const BuildKind kind = buildKindOf(entry.path);
    if (entry.isExcluded || kind == BuildKind::None || (kind == BuildKind::SetupPy) != isSetupScript) return false;
    const std::string text = llvm::expectedToOptional(readBytes(entry.path)).value_or("");
    return llvm::any_of(words, [&](StringRef word) { return StringRef(text).contains_insensitive(word); });
  });
}

bool hasExtension(const Tree &tree) { return anyBuildFileSays(tree, /*isSetupScript=*/true, {"CUDAExtension"}); }

bool needsMoreThanRenaming(const Changes &changes) {
  return llvm::any_of(changes.fixes, [](const Fix &fix) { return !fix.needs.empty() && !fix.edits.empty(); });
}

} // namespace

bool isBuiltOnlyByPytorch(const Tree &tree) {
  return hasExtension(tree) && !anyBuildFileSays(tree, /*isSetupScript=*/false, {"cuda", "nvcc"});
}

void warnOfExtensionUnits(const Tree &tree, const CodeBase &base, std::vector<Changes> &changes) {
  if (!hasExtension(tree)) return;
  for (const Unit &unit : base.units) {
    const File &file = base.files[unit.file];
    if (unit.isHeader || llvm::none_of(unit.closure, [&](FileId id) { return needsMoreThanRenaming(changes[id]); }))
      continue;
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets))
      if (target.toolkitHeader && target.toolkitHeader->library->name == "torch") {
        changes[file.id].findings.push_back(
            {include.pathSpan.begin, Severity::Warning, "setup-py",
             "PyTorch's build of this file for AMD does not see the generated headers, which it needs",
             "to build the extension for AMD too, port its sources with --keep-cuda before --additive"});
        break;
      }
  }
}

} // namespace cu2hip
