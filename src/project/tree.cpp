#include "project/tree.h"

#include "base/sorted_paths.h"
#include "mapping/support_headers.h"
#include "project/build_kind.h"
#include "project/build_products.h"
#include "project/built_sources.h"
#include "project/excludes.h"
#include "project/git_ignore.h"
#include "project/own_files.h"
#include "project/settings.h"

#include <llvm/ADT/STLExtras.h>

#include <deque>
#include <map>

namespace cu2hip {
namespace {

bool isSupportHeader(const fs::path &path) {
  return path.parent_path().filename() == supportFolderName.str() &&
         !supportHeaderText(path.filename().string()).empty();
}

/// The headers that an additive port generates under CUDA's names.
bool isGeneratedFolder(const fs::path &folder) {
  return folder.filename() == "include" && folder.parent_path().filename() == supportFolderName.str() &&
         isFile(folder / "cu2hip_prelude.h");
}

/// What the folder is, if it lies in a project without being part of it.
StringRef foreignKindOf(const fs::path &folder) {
  if (isFile(folder / "pyvenv.cfg") || isFolder(folder / "conda-meta")) return "a virtual environment";
  if (llvm::is_contained({"site-packages", "dist-packages", "node_modules"}, folder.filename().native()))
    return "a folder of installed packages";
  // A submodule has such a file too, but its git folder shares nothing with another.
  if (!isFile(folder / ".git")) return "";
  const std::string link = llvm::expectedToOptional(readBytes(folder / ".git")).value_or("");
  const fs::path gitFolder = folder / StringRef(link).split(':').second.trim().str();
  const bool isWorktree =
      isFile(gitFolder / "commondir") || (!isFolder(gitFolder) && gitFolder.parent_path().filename() == "worktrees");
  return isWorktree ? "another git worktree" : "";
}

/// A toolkit unpacked inside the project, as in a conda environment, is not the user's code.
bool isToolkitFolder(const fs::path &folder) { return isToolkitCopy(folder / "crt/host_defines.h"); }

/// As `fs::path::extension`, which would allocate.
StringRef suffixOf(StringRef path) {
  const StringRef name = path.substr(path.rfind('/') + 1);
  const size_t dot = name.rfind('.');
  return dot == 0 || name == ".." ? "" : name.substr(dot);
}

StringRef withoutSuffix(StringRef path) { return path.drop_back(suffixOf(path).size()); }

SourceKind kindBySuffix(StringRef path) {
  using enum SourceKind;
  static const std::map<std::string, SourceKind> kinds = {
      {".cu", Cuda},    {".cuh", CudaHeader}, {".cuhpp", CudaHeader}, {".hip", Hip},    {".c", C},
      {".cc", Cpp},     {".cpp", Cpp},        {".cxx", Cpp},          {".c++", Cpp},    {".h", Header},
      {".hh", Header},  {".hpp", Header},     {".hxx", Header},       {".h++", Header}, {".inl", Header},
      {".inc", Header}, {".ipp", Header},     {".tpp", Header},       {".tcc", Header}, {".txx", Header}};
  const auto found = kinds.find(suffixOf(path).lower());
  if (found == kinds.end()) return None;
  return found->second == Cpp && suffixOf(withoutSuffix(path)) == ".cu" ? Cuda : found->second;
}

StringRef withoutAddedSuffix(StringRef path) {
  const bool isAdded = llvm::is_contained({".in", ".cmake", ".cmakein", ".tmpl", ".tpl", ".template", ".cuda", ".gpu"},
                                          suffixOf(path).lower());
  const StringRef rest = withoutSuffix(path);
  // Make uses .inc too.
  return isAdded && suffixOf(rest) != ".inc" && kindBySuffix(rest) != SourceKind::None ? rest : path;
}

/// A folder below the root that has a settings file.
struct InnerProject {
  InnerProject(const fs::path &folder, llvm::ArrayRef<std::string> globs)
      : tree{{folder}, folder, {}}, excludes(tree, globs) {}

  Tree tree;
  Excludes excludes;
};

class Walker {
public:
  Walker(Tree &tree, llvm::ArrayRef<std::string> excludes, const fs::path &output, std::vector<std::string> &warnings)
      : tree(tree), output(output), warnings(warnings), excludes(tree, excludes) {}

  void finish() const { excludes.addWarnings(warnings); }

  llvm::Error add(const fs::path &path, bool isNamed, bool isExcluded) {
    const auto excludesIt = [&](InnerProject &project) { return project.excludes.matches(path); };
    const bool matchesExclude = excludes.matches(path) || llvm::any_of(innerProjects, excludesIt) ||
                                (isNamed && excludes.coversFromAbove(path));
    if (path.filename() == journalName)
      warnings.push_back(
          fmt::format("{}: a port was cut short here; run it again to finish it", shownPath(path.parent_path())));
    const bool isOurs = llvm::is_contained({outputMarkName, copyRecordName, journalName}, path.filename());
    if (!isNamed && (path == output || isVersionControl(path) || isOurs)) return llvm::Error::success();
    if (isNamed && tree.skipsGitIgnored) gitIgnore.emplace(path);
    isExcluded = isExcluded || matchesExclude || isSupportHeader(path) || isGeneratedFolder(path);
    const bool isSource = !isExcluded && sourceKindOf(path) != SourceKind::None;
    std::error_code error;
    const fs::file_status status = fs::symlink_status(path, error);
    if (!isNamed && gitIgnore && gitIgnore->ignores(path, fs::is_directory(status)))
      return addNamedIn(path, isExcluded);
    if (!isNamed && fs::is_directory(status) && isFile(path / outputMarkName)) {
      warnings.push_back(fmt::format("{}: an earlier output, and is left out; to make it an input, delete its {}",
                                     shownPath(path), outputMarkName));
      return llvm::Error::success();
    }
    if (const StringRef kind = fs::is_directory(status) && !isNamed && !isExcluded ? foreignKindOf(path) : "";
        !kind.empty()) {
      warnings.push_back(
          fmt::format("{}: {}, and is not ported; exclude it, or port it by itself", shownPath(path), kind));
      isExcluded = true;
    }
    if (fs::is_directory(status))
      return addFolder(path, isExcluded || (!isNamed && (isToolkitFolder(path) || isBuildFolder(path))));
    if (fs::is_regular_file(status)) {
      tree.entries.push_back({path, TreeEntry::Type::File, isExcluded,
                              isSource || (isNamed && !isExcluded && buildKindOf(path) == BuildKind::None)});
    } else if (fs::is_symlink(status)) {
      tree.entries.push_back({path, TreeEntry::Type::Symlink, isExcluded, false});
      if ((isSource || (!isExcluded && isFolder(path))) && !holderOf(tree.inputs, resolved(path)))
        warnings.push_back(
            fmt::format("{}: links to something outside the inputs, which is not ported", shownPath(path)));
    } else if (isNamed) {
      return failure("{}: cannot read: not a regular file or a folder", shownPath(path));
    } else if (error == std::errc::permission_denied && !isExcluded) {
      return failure("{}: cannot read: {}", shownPath(path), error.message());
    } else {
      warnings.push_back(fmt::format("{}: not a regular file, and is skipped", shownPath(path)));
    }
    return llvm::Error::success();
  }

private:
  llvm::Error addChild(const fs::path &path, bool isExcluded) {
    if (!llvm::binary_search(tree.namedInside, path)) return add(path, /*isNamed=*/false, isExcluded);
    std::optional<GitIgnore> outer = std::move(gitIgnore);
    llvm::Error error = add(path, /*isNamed=*/true, isExcluded);
    gitIgnore = std::move(outer);
    return error;
  }

  /// For a folder that is otherwise passed over.
  llvm::Error addNamedIn(const fs::path &folder, bool isExcluded) {
    const fs::path *last = nullptr;
    for (const fs::path &path : itemsWithin(llvm::ArrayRef(tree.namedInside), folder)) {
      if (last && isWithin(path, *last)) continue;
      last = &path;
      if (llvm::Error error = addChild(path, isExcluded)) return error;
    }
    return llvm::Error::success();
  }

  /// A project's excludes hold for it wherever the port starts.
  llvm::Error enterProject(const fs::path &folder) {
    Settings settings;
    if (llvm::Error error = applySettingsFile(folder, settings)) return error;
    warnings.push_back(fmt::format("{}: only its excludes are read; for its other settings, port its folder by itself",
                                   shownPath(folder / settingsFileName.str())));
    innerProjects.emplace_back(folder, settings.excludes);
    return llvm::Error::success();
  }

  llvm::Error addFolder(const fs::path &folder, bool isExcluded) {
    tree.entries.push_back({folder, TreeEntry::Type::Folder, isExcluded, false});
    const bool hasOwnSettings = !isExcluded && folder != tree.root && isFile(folder / settingsFileName.str());
    if (hasOwnSettings)
      if (llvm::Error error = enterProject(folder)) return error;

    std::error_code error;
    for (fs::directory_iterator child(folder, error); !error && child != fs::directory_iterator();
         child.increment(error))
      if (llvm::Error problem = addChild(child->path(), isExcluded)) return problem;
    if (hasOwnSettings) innerProjects.pop_back();
    if (error && !isExcluded) return failure("{}: cannot list: {}", shownPath(folder), error.message());
    if (error && !output.empty())
      warnings.push_back(
          fmt::format("{}: cannot list: {}; the copy lacks what it holds", shownPath(folder), error.message()));
    return llvm::Error::success();
  }

  Tree &tree;
  const fs::path &output;
  std::vector<std::string> &warnings;
  Excludes excludes;
  std::deque<InnerProject> innerProjects; ///< Those that the walk is in.
  std::optional<GitIgnore> gitIgnore;
};

} // namespace

const TreeEntry *Tree::find(const fs::path &path) const {
  const auto found = llvm::partition_point(entries, [&](const TreeEntry &entry) { return entry.path < path; });
  return found != entries.end() && found->path == path ? &*found : nullptr;
}

fs::path Tree::inputFolderOf(const fs::path &file) const {
  const fs::path *input = holderOf(inputs, file);
  return input && *input != file ? *input : file.parent_path();
}

llvm::Expected<Tree> locateInputs(llvm::ArrayRef<fs::path> inputs) {
  std::vector<fs::path> all;
  for (const fs::path &input : inputs) {
    std::error_code error;
    all.push_back(fs::canonical(input, error));
    if (error) return failure("{}: cannot read: {}", input.string(), error.message());
  }
  llvm::sort(all);
  Tree tree;
  for (const fs::path &input : all) {
    if (!tree.inputs.empty() && isWithin(input, tree.inputs.back())) {
      if (input != tree.inputs.back()) tree.namedInside.push_back(input);
      continue;
    }
    const fs::path folder = isFolder(input) ? input : input.parent_path();
    tree.root = tree.inputs.empty() ? folder : commonAncestor(tree.root, folder);
    tree.inputs.push_back(input);
  }
  return tree;
}

llvm::Error listEntries(Tree &tree, llvm::ArrayRef<std::string> excludes, const fs::path &output,
                        std::vector<std::string> &warnings) {
  Walker walker(tree, excludes, output, warnings);
  for (const fs::path &input : tree.inputs)
    if (llvm::Error error = walker.add(input, true, false)) return error;
  walker.finish();
  llvm::sort(tree.entries);
  markBuiltSources(tree);
  return llvm::Error::success();
}

SourceKind sourceKindOf(const fs::path &path) { return kindBySuffix(withoutAddedSuffix(path.native())); }

fs::path nameInBuild(const fs::path &path) { return withoutAddedSuffix(path.native()).str(); }

std::string licenceOf(const fs::path &path) {
  constexpr size_t licenceBytes = 2000;
  return isFile(path) ? llvm::expectedToOptional(readBytes(path)).value_or("").substr(0, licenceBytes) : "";
}

bool isToolkitCopy(const fs::path &path) {
  return StringRef(licenceOf(path)).contains_insensitive("NVIDIA Corporation");
}

} // namespace cu2hip
