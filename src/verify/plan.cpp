#include "verify/plan.h"

#include "base/sort_unique.h"
#include "rules/additive/generated_headers.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace cu2hip {
namespace {

/// hipcc, which takes nvcc's place in a build, compiles C++ files as HIP.
bool runsGpuCompiler(llvm::ArrayRef<std::string> words) {
  const auto programs = words.take_until([](StringRef word) { return word.starts_with("-"); });
  return llvm::any_of(programs, [](StringRef word) {
    const StringRef name = word.substr(word.find_last_of("/\\") + 1);
    return name.starts_with("nvcc") || name.starts_with("hipcc");
  });
}

/// Nothing for a file that is neither C nor C++, such as Fortran or assembly.
std::optional<Language> languageOf(const fs::path &file, const Switches &switches, bool prefersHip) {
  if (switches.language == "hip" || switches.language == "cuda") return Language::Hip;
  if (switches.language == "c++") return Language::Cpp;
  const SourceKind kind = sourceKindOf(file);
  if (switches.language == "c" || kind == SourceKind::C) return Language::C;
  if (kind == SourceKind::Cuda || kind == SourceKind::Hip) return Language::Hip;
  if (kind == SourceKind::Cpp) return prefersHip ? Language::Hip : Language::Cpp;
  return std::nullopt;
}

bool hasGpuCode(const Unit &unit, const CodeBase &base) {
  return unit.isCuda || llvm::any_of(unit.closure, [&](FileId id) {
           return llvm::any_of(base.files[id].targets, [](const IncludeTarget &target) {
             return target.isHipHeader || target.toolkitHeader || !target.support.empty();
           });
         });
}

/// The folder would bring in another toolkit, or the other vendor's Thrust.
bool isToolkitFolder(const fs::path &folder) {
  const fs::path top = folder.filename() == "cccl" ? folder.parent_path() : folder;
  return isFile(top / "hip/hip_version.h") || isToolkitCopy(top / "crt/host_defines.h");
}

void removeToolkits(std::vector<Compilation> &compilations) {
  std::map<fs::path, bool> verdicts;
  const auto isToolkit = [&](const fs::path &folder) {
    const auto [verdict, isNew] = verdicts.try_emplace(folder);
    if (isNew) verdict->second = isToolkitFolder(folder);
    return verdict->second;
  };
  for (Compilation &compilation : compilations) {
    std::erase_if(compilation.flags.includeFolders, isToolkit);
    std::erase_if(compilation.flags.systemFolders, isToolkit);
    std::erase_if(compilation.flags.macros,
                  [](StringRef macro) { return macro.substr(2).starts_with("__HIP_PLATFORM_"); });
  }
}

} // namespace

std::vector<Compilation> listedCompilations(llvm::ArrayRef<DatabaseEntry> entries, const Relocation &relocation,
                                            const Tree &tree, llvm::ArrayRef<std::string> words,
                                            std::vector<std::string> &warnings) {
  std::vector<Compilation> compilations;
  for (const DatabaseEntry &entry : entries) {
    const fs::path file = relocation(entry.file);
    const TreeEntry *source = tree.find(file);
    if (!source && !isFile(file) && llvm::any_of(tree.inputs, [&](auto &input) { return isWithin(file, input); }))
      warnings.push_back(fmt::format("{}: is in the compile database, but does not exist", shownPath(file)));
    if (!source || source->isExcluded) continue;
    std::vector<std::string> all = entry.words;
    llvm::append_range(all, words);
    Switches switches = readSwitches(all);
    const std::optional<Language> language = languageOf(file, switches, runsGpuCompiler(entry.words));
    if (!language) continue;
    const fs::path directory = isFolder(entry.directory) ? entry.directory : relocation(entry.directory);
    compilations.push_back(
        {file, *language, relocation(parseFlags(entry.words, directory, warnings)), std::move(switches)});
    removeGeneratedHeaders(compilations.back().flags);
  }
  return compilations;
}

void removeGeneratedHeaders(CompileFlags &flags) {
  const auto isGenerated = [](const fs::path &folder) { return isFile(folder / preludeName.str()); };
  std::erase_if(flags.includeFolders, isGenerated);
  std::erase_if(flags.systemFolders, isGenerated);
  std::erase_if(flags.forcedIncludes, [](const fs::path &file) { return file.filename() == preludeName.str(); });
}

Plan completePlan(std::vector<Compilation> listed, const CodeBase &base, const Tree &tree, const Settings &settings,
                  llvm::ArrayRef<std::string> words) {
  Plan plan{std::move(listed), {}};
  std::set<fs::path> listedFiles;
  for (Compilation &compilation : plan.compilations) {
    compilation.flags.append(settings.flags);
    listedFiles.insert(compilation.file);
  }
  // With no build to say so, a file must be free to call another's device functions.
  std::vector<std::string> unlistedWords{"-fgpu-rdc"};
  llvm::append_range(unlistedWords, words);
  const Switches switches = readSwitches(unlistedWords);
  // A header need not stand alone, so it is compiled only where no source could vouch for it.
  const bool hasOnlyHeaders = llvm::all_of(base.units, std::mem_fn(&Unit::isHeader));
  for (const Unit &unit : base.units) {
    const fs::path &file = base.files[unit.file].path;
    const bool isNamed = llvm::is_contained(tree.inputs, file);
    const bool isWanted = hasGpuCode(unit, base) && (!unit.isHeader || hasOnlyHeaders);
    if (listedFiles.contains(file) || !(isNamed || isWanted)) continue;
    if (!isNamed && !listedFiles.empty()) {
      plan.unlisted.push_back(file);
      continue;
    }
    const Language language = unit.isCuda ? Language::Hip : languageOf(file, switches, true).value_or(Language::Hip);
    plan.compilations.push_back({file, language, unit.flags, switches});
  }
  removeToolkits(plan.compilations);
  sortUnique(plan.compilations);
  return plan;
}

} // namespace cu2hip
