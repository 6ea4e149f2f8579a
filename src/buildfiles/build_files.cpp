#include "buildfiles/build_files.h"

#include "buildfiles/common/porters.h"
#include "buildfiles/make/makefile.h"
#include "fix/ignores.h"
#include "fix/merge.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

constexpr uintmax_t maxBuildFileBytes = uintmax_t{32} << 20;

llvm::Error readBuildFile(const fs::path &path, BuildKind kind, std::vector<BuildFile> &files,
                          std::vector<std::string> &warnings) {
  if (std::error_code error; fs::file_size(path, error) > maxBuildFileBytes && !error) {
    files.push_back({path, kind, {}, {}, {}});
    files.back().changes.findings.push_back(
        {0, Severity::Error, "parse-error",
         fmt::format("this file is larger than {} MiB, and is not ported", maxBuildFileBytes >> 20),
         "change it, or leave it out with --exclude"});
    return llvm::Error::success();
  }
  llvm::Expected<std::string> bytes = readBytes(path);
  if (!bytes) return bytes.takeError();
  if (std::optional<DecodedText> content = decode(*bytes))
    files.push_back({path, kind, std::move(*content), {}, {}});
  else
    warnings.push_back(fmt::format("{}: not a text file, and is not ported", shownPath(path)));
  return llvm::Error::success();
}

/// A makefile may include a file of any name, such as `flags.inc`.
llvm::Error readIncludedMakefiles(const BuildContext &context, std::vector<BuildFile> &files,
                                  std::vector<std::string> &warnings) {
  std::multimap<std::string, fs::path> unread;
  for (const TreeEntry &entry : context.tree.entries)
    if (entry.type == TreeEntry::Type::File && !entry.isExcluded && buildKindOf(entry.path) == BuildKind::None)
      unread.emplace(entry.path.filename().string(), entry.path);
  llvm::StringSet<> editedSources;
  for (const File &file : context.base.files)
    if (context.sourceChanges[file.id].hasEdits()) editedSources.insert(file.path.native());
  for (size_t next = 0; next < files.size(); ++next) {
    if (files[next].kind != BuildKind::Make) continue;
    for (const std::string &name : make::namesOfIncludedFiles(files[next].content.text))
      while (const auto file = unread.extract(name))
        if (!editedSources.contains(file.mapped().native()))
          if (llvm::Error error = readBuildFile(file.mapped(), BuildKind::Make, files, warnings)) return error;
  }
  return llvm::Error::success();
}

llvm::Error readBuildFiles(const BuildContext &context, std::vector<BuildFile> &files,
                           std::vector<std::string> &warnings) {
  for (const TreeEntry &entry : context.tree.entries) {
    if (entry.type != TreeEntry::Type::File || entry.isExcluded) continue;
    if (const BuildKind kind = buildKindOf(entry.path); kind != BuildKind::None)
      if (llvm::Error error = readBuildFile(entry.path, kind, files, warnings)) return error;
  }
  if (llvm::Error error = readIncludedMakefiles(context, files, warnings)) return error;
  llvm::sort(files, [](const BuildFile &a, const BuildFile &b) { return a.path < b.path; });
  return llvm::Error::success();
}

void finish(BuildFile &file, const Settings &settings) {
  const Ignores ignores(file.content.text, file.comments);
  const auto isUnwanted = [&](unsigned offset, StringRef rule) {
    return !settings.isEnabled(rule) || ignores.covers(offset, rule);
  };
  llvm::append_range(file.changes.findings, ignores.mistakes);
  std::erase_if(file.changes.fixes, [&](const Fix &fix) { return isUnwanted(fix.offset(), fix.rule); });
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
  if (llvm::Error error = readBuildFiles(context, build.files, warnings)) return error;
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
