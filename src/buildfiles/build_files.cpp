#include "buildfiles/build_files.h"

#include "buildfiles/porters.h"
#include "edit/ignores.h"
#include "edit/merge.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

llvm::Error readBuildFiles(const Tree &tree, std::vector<BuildFile> &files, std::vector<std::string> &warnings) {
  for (const TreeEntry &entry : tree.entries) {
    if (entry.type != TreeEntry::Type::File || entry.isExcluded) continue;
    const BuildKind kind = buildKindOf(entry.path);
    if (kind == BuildKind::None) continue;
    llvm::Expected<std::string> bytes = readBytes(entry.path);
    if (!bytes) return bytes.takeError();
    if (std::optional<DecodedText> content = decode(*bytes))
      files.push_back({entry.path, kind, std::move(*content), {}, {}});
    else
      warnings.push_back(fmt::format("{}: not a text file, and is not ported", shownPath(entry.path)));
  }
  return llvm::Error::success();
}

void finish(BuildFile &file, const Settings &settings) {
  const Ignores ignores(file.content.text, file.comments);
  const auto isUnwanted = [&](unsigned offset, StringRef rule) {
    return llvm::is_contained(settings.disabledRules, rule) || ignores.covers(offset, rule);
  };
  llvm::append_range(file.changes.findings, ignores.mistakes);
  std::erase_if(file.changes.edits, [&](const Edit &edit) {
    const bool closesPair = edit.role == Edit::Role::Close && edit.reach <= edit.span.begin;
    return isUnwanted(edit.span.begin - (closesPair ? edit.reach : 0), edit.rule);
  });
  settle(file.changes);
  std::erase_if(file.changes.findings, [&](const Finding &found) { return isUnwanted(found.offset, found.rule); });
}

} // namespace

llvm::Expected<PortedBuild> portBuildFiles(const BuildContext &context, std::vector<std::string> &warnings) {
  static constexpr std::pair<BuildKind, Porter *> porters[] = {{BuildKind::CMake, portCMakeFiles},
                                                               {BuildKind::Make, portMakefiles},
                                                               {BuildKind::SetupPy, portSetupScripts},
                                                               {BuildKind::Other, reportOtherBuildSystems}};
  PortedBuild build;
  if (llvm::Error error = readBuildFiles(context.tree, build.files, warnings)) return error;
  for (const auto &[kind, port] : porters) {
    std::vector<BuildFile *> files;
    for (BuildFile &file : build.files)
      if (file.kind == kind) files.push_back(&file);
    // Source that stays CUDA keeps its build, apart from the flags that PyTorch hands to hipcc.
    if (!files.empty() && (!context.settings.keepCuda || kind == BuildKind::SetupPy)) port(context, files, build.added);
  }
  for (BuildFile &file : build.files) finish(file, context.settings);
  return build;
}

} // namespace cu2hip
