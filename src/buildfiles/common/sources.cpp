#include "buildfiles/common/sources.h"

#include "buildfiles/nvcc/table.h"
#include "mapping/hip_compiler.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

bool isForGpuCompilers(const Scan &scan, unsigned offset) {
  for (const Branch *branch = scan.branchAt(offset); branch; branch = scan.parentOf(*branch)) {
    const Directive &line = scan.directives[branch->directive];
    const StringRef test = scan.textOf(line.lines);
    const bool namesCompiler = test.contains("__CUDACC") || test.contains("__NVCC__") || test.contains("__CUDA_ARCH__");
    if (namesCompiler && line.name != "ifndef" && !test.contains('!')) return true;
  }
  return false;
}

bool hostCompilerReachesThrust(const CodeBase &base, const Unit &unit) {
  llvm::SetVector<FileId> files;
  files.insert(unit.file);
  for (size_t next = 0; next < files.size(); ++next) {
    const File &file = base.files[files[next]];
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
      const unsigned offset = include.pathSpan.begin;
      if (!file.scan.amdMayCompile(offset) || isForGpuCompilers(file.scan, offset)) continue;
      if (target.file)
        files.insert(*target.file);
      else if (needsHipCompiler(target.path))
        return true;
    }
  }
  return false;
}

bool hasOpenMp(const Scan &scan) {
  return llvm::any_of(scan.directives, [&](const Directive &line) {
    return line.name == "pragma" && scan.is(line.operands().begin, "omp");
  });
}

} // namespace

Sources::Sources(const BuildContext &context, const fs::path &folder) {
  const CodeBase &base = context.base;
  const auto holdsSources = [&](const fs::path &place) {
    return llvm::any_of(base.units, [&](const Unit &unit) { return isWithin(base.files[unit.file].path, place); });
  };
  const fs::path place = holdsSources(folder) ? folder : folder.parent_path();
  for (const Unit &unit : base.units)
    if (!unit.isHeader && isWithin(base.files[unit.file].path, place)) add(context, unit);
}

void Sources::add(const BuildContext &context, const Unit &unit) {
  const CodeBase &base = context.base;
  bool reachesHip = false, isRenamed = false;
  for (const FileId id : unit.closure) {
    for (const Fix &fix : context.sourceChanges[id].fixes) {
      reachesHip |= fix.includesHip;
      for (const SupportNeed &need : fix.needs) supportHeaders.insert(need.header);
      isRenamed |= fix.includesHip || fix.kind == FixKind::Renaming;
    }
    for (const IncludeTarget &target : base.files[id].targets) {
      reachesHip |= target.toolkitHeader || target.isHipHeader || !target.support.empty();
      if (!target.file) headers.insert(target.path);
    }
    useOpenMp |= unit.isCuda && hasOpenMp(base.files[id].scan);
  }
  cudaUnits += unit.isCuda ? 1 : 0;
  if (unit.isCuda && (unit.isLayered || isRenamed)) ++(unit.isLayered ? layeredUnits : portedUnits);

  const fs::path path = nameInBuild(base.files[unit.file].path);
  const SourceKind kind = sourceKindOf(path);
  if (reachesHip && (kind == SourceKind::C || kind == SourceKind::Cpp)) hostFiles.push_back(path);
  if (kind == SourceKind::Cpp && !unit.isLayered && hostCompilerReachesThrust(base, unit)) thrustFiles.push_back(path);
}

bool Sources::includes(StringRef startOfHeader) const {
  const auto next = headers.lower_bound(startOfHeader);
  return next != headers.end() && next->starts_with(startOfHeader);
}

bool Sources::needCxx17() const {
  return llvm::any_of(headers, [](StringRef header) { return nvccTable().lists("cxx17-headers", header); });
}

bool mayName(StringRef word, const fs::path &file) {
  const size_t open = word.find_last_of("%*?)");
  const StringRef name = word.substr(word.rfind('/') + 1);
  const bool isPattern = open != StringRef::npos && word.size() - open <= name.size();
  return isPattern ? file.native().ends_with(word.substr(open + 1)) : file.filename() == name.str();
}

std::vector<fs::path> filesWithSupportIncludes(const BuildContext &context) {
  std::vector<fs::path> paths;
  for (const File &file : context.base.files)
    if (!context.sourceChanges[file.id].needs().empty()) paths.push_back(file.path);
  return paths;
}

} // namespace cu2hip
