#include "buildfiles/common/sources.h"

#include "base/sorted_paths.h"
#include "buildfiles/nvcc/table.h"
#include "mapping/hip_compiler.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringSet.h>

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

/// What a file brings to each unit that includes it.
struct Traits {
  bool reachesHip = false, isRenamed = false, hasOpenMp = false;
};

Traits traitsOf(const BuildContext &context, const File &file) {
  Traits traits{.hasOpenMp = hasOpenMp(file.scan)};
  for (const Fix &fix : context.sourceChanges[file.id].fixes) {
    traits.reachesHip |= fix.includesHip;
    traits.isRenamed |= fix.includesHip || fix.kind == FixKind::Renaming;
  }
  for (const IncludeTarget &target : file.targets)
    traits.reachesHip |= target.toolkitHeader || target.isHipHeader || !target.support.empty();
  return traits;
}

llvm::ArrayRef<const Unit *> unitsWithin(const BuildContext &context, const fs::path &folder) {
  const auto pathOf = [&](const Unit *unit) -> auto & { return context.base.files[unit->file].path; };
  const std::vector<const Unit *> &sorted = context.memo.of([&] {
    std::vector<const Unit *> units;
    units.reserve(context.base.units.size());
    for (const Unit &unit : context.base.units) units.push_back(&unit);
    std::ranges::sort(units, {}, pathOf);
    return units;
  });
  return itemsWithin(llvm::ArrayRef(sorted), folder, pathOf);
}

} // namespace

const Sources &Sources::in(const BuildContext &context, const fs::path &folder) {
  llvm::ArrayRef<const Unit *> units = unitsWithin(context, folder);
  if (units.empty()) units = unitsWithin(context, folder.parent_path());
  return context.memo.of([&] { return Sources(context, units); }, units.begin(), units.end());
}

Sources::Sources(const BuildContext &context, llvm::ArrayRef<const Unit *> units) {
  const CodeBase &base = context.base;
  llvm::DenseMap<FileId, Traits> seen;
  std::vector<fs::path> forHost, withThrust;
  for (const Unit *unit : units) {
    if (unit->isHeader) continue;
    bool reachesHip = false, isRenamed = false;
    for (const FileId id : unit->closure) {
      const auto [traits, isNew] = seen.try_emplace(id);
      if (isNew) {
        traits->second = traitsOf(context, base.files[id]);
        addHeadersOf(context, base.files[id]);
      }
      reachesHip |= traits->second.reachesHip;
      isRenamed |= traits->second.isRenamed;
      useOpenMp |= unit->isCuda && traits->second.hasOpenMp;
    }
    cudaUnits += unit->isCuda ? 1 : 0;
    if (unit->isCuda && (unit->isLayered || isRenamed)) ++(unit->isLayered ? layeredUnits : portedUnits);
    const fs::path path = nameInBuild(base.files[unit->file].path);
    const SourceKind kind = sourceKindOf(path);
    if (reachesHip && (kind == SourceKind::C || kind == SourceKind::Cpp)) forHost.push_back(path);
    if (kind == SourceKind::Cpp && !unit->isLayered && hostCompilerReachesThrust(base, *unit))
      withThrust.push_back(path);
  }
  hostFiles = PathsByEnd(std::move(forHost));
  thrustFiles = PathsByEnd(std::move(withThrust));
}

void Sources::addHeadersOf(const BuildContext &context, const File &file) {
  for (const Fix &fix : context.sourceChanges[file.id].fixes)
    for (const SupportNeed &need : fix.needs) supportHeaders.insert(need.header);
  for (const IncludeTarget &target : file.targets)
    if (!target.file) headers.insert(target.path);
}

bool Sources::includes(StringRef startOfHeader) const {
  const auto next = headers.lower_bound(startOfHeader);
  return next != headers.end() && next->starts_with(startOfHeader);
}

bool Sources::needCxx17() const {
  return llvm::any_of(headers, [](StringRef header) { return nvccTable().lists("cxx17-headers", header); });
}

llvm::ArrayRef<fs::path> filesThatMayBe(StringRef word, const PathsByEnd &files) {
  const size_t open = word.find_last_of("%*?)");
  const StringRef name = word.substr(word.rfind('/') + 1);
  const bool isPattern = open != StringRef::npos && word.size() - open <= name.size();
  return files.endingIn(isPattern ? word.substr(open + 1).str() : "/" + name.str());
}

std::vector<fs::path> filesWithSupportIncludes(const BuildContext &context) {
  std::vector<fs::path> paths;
  for (const File &file : context.base.files)
    if (!context.sourceChanges[file.id].needs().empty()) paths.push_back(file.path);
  llvm::sort(paths);
  return paths;
}

bool renamesFileNamed(const BuildContext &context, StringRef name) {
  const auto gather = [&] {
    llvm::StringSet<> names;
    for (const fs::path &path : llvm::make_first_range(context.renames)) names.insert(path.filename().native());
    return names;
  };
  return context.memo.of(gather).contains(name);
}

} // namespace cu2hip
