#include "source/header_search.h"

#include "mapping/support_headers.h"
#include "project/built_sources.h"
#include "project/renaming.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

std::string lowerNameOf(StringRef path) { return llvm::sys::path::filename(path).lower(); }

bool isSystemHeader(StringRef path) { return !path.contains('.') || isFile("/usr/include/" + path.str()); }

} // namespace

HeaderSearch::HeaderSearch(const Tree &tree, const Tables &tables) : tree(tree), tables(tables) {
  for (const TreeEntry &entry : tree.entries)
    if (entry.type != TreeEntry::Type::Folder)
      filesByLowerName[lowerNameOf(entry.path.native())].push_back(&entry.path);
  for (const TreeEntry &entry : tree.entries)
    if (const fs::path made = nameInBuild(entry.path); entry.isSource && made != entry.path)
      templatesByName[made.filename().native()].push_back(&entry.path);
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries)
      if (entry.kind == Kind::Header && entry.isRenamed()) {
        hipHeaders.insert(entry.hip.split('/').first);
        if (!entry.roc.empty()) hipHeaders.insert(entry.roc.split('/').first);
      }
  // A folder that CUDA has too, such as Thrust's, says nothing of the platform.
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries)
      if (entry.kind == Kind::Header) hipHeaders.erase(entry.name.split('/').first);
}

std::string HeaderSearch::nameInToolkit(const fs::path &path) const {
  if (tables.findHeader(path.stem().string() + ".h") && StringRef(licenceOf(path)).contains("NOTICE TO LICENSEE"))
    return path.filename();
  const auto [above, inside] = StringRef(path.native()).rsplit("/cub/");
  const bool isInCub = !inside.empty() && tree.find(above.str() + "/cub/util_arch.cuh") && isToolkitCopy(path);
  return isInCub ? "cub/" + inside.str() : "";
}

const fs::path *HeaderSearch::findIn(const fs::path &folder, std::string &path) {
  const auto [probe, isNew] = probes.try_emplace(path.starts_with('/') ? path : folder.native() + "/" + path);
  if (isNew && isFile(probe->getKey().str())) probe->second = resolved(probe->getKey().str());
  if (!probe->second.empty()) return &probe->second;

  const auto sameName = filesByLowerName.find(lowerNameOf(path));
  if (sameName == filesByLowerName.end()) return nullptr;
  const fs::path wanted = (folder / path).lexically_normal();
  for (const fs::path *file : sameName->second)
    if (StringRef(file->native()).equals_insensitive(wanted.native())) {
      const std::string corrected = file->lexically_relative(folder).string();
      if (corrected.size() == path.size()) path = corrected;
      return file;
    }
  return nullptr;
}

const fs::path *HeaderSearch::findNearest(std::string &path, const fs::path &includer) const {
  const fs::path *nearest = nullptr;
  std::tuple<ptrdiff_t, bool, size_t> best;
  for (const fs::path *file : filesByLowerName.lookup(lowerNameOf(path))) {
    if (!StringRef(file->native()).ends_with_insensitive("/" + path) || *file == includer) continue;
    // A copy deep inside a neighbouring program is a worse guess than one in a folder that is made for sharing.
    const fs::path ancestor = commonAncestor(*file, includer);
    const fs::path below = file->lexically_relative(ancestor);
    const std::string folder = lowerNameOf(StringRef(file->native()).drop_back(path.size() + 1));
    const std::tuple closeness(-std::distance(below.begin(), below.end()),
                               llvm::is_contained({"include", "inc", "common", "shared"}, folder),
                               ancestor.native().size());
    if (!nearest || closeness > best) {
      nearest = file;
      best = closeness;
    }
  }
  if (nearest) path = StringRef(nearest->native()).take_back(path.size()).str();
  return nearest;
}

bool HeaderSearch::isShadowed(std::string path, const fs::path &includer) {
  const fs::path *own = path.find('/') == std::string::npos ? findNearest(path, includer) : nullptr;
  if (!own) return false;
  const auto [known, isNew] = shadows.try_emplace(own->native());
  if (isNew && !tree.find(*own)->isExcluded && !isToolkitCopy(*own))
    known->second = partsThatSearch(tree, own->parent_path());
  return llvm::any_of(known->second, [&](const fs::path &part) { return isWithin(includer, part); });
}

FoundHeader HeaderSearch::find(StringRef written, bool isAngled, const fs::path &includer, CompileFlags &flags) {
  FoundHeader found = search(written, isAngled, includer, flags);
  // New code may include a file by the name that it had before an earlier port renamed it.
  if (const std::optional<std::string> renamed = withHipSuffix(written);
      renamed && found.path.empty() && !found.target.toolkitHeader)
    found.path = search(*renamed, isAngled, includer, flags).path;
  const std::string name = found.path.empty() ? "" : nameInToolkit(found.path);
  const Entry *copied = name.empty() ? nullptr : tables.findHeader(name);
  if (!copied) return found;
  FoundHeader original;
  original.target.path = name;
  original.target.toolkitHeader = copied;
  return original;
}

FoundHeader HeaderSearch::search(StringRef written, bool isAngled, const fs::path &includer, CompileFlags &flags) {
  FoundHeader found;
  std::string &path = found.target.path;
  path = llvm::sys::path::convert_to_slash(written, llvm::sys::path::Style::windows);
  const StringRef name = llvm::sys::path::filename(path);
  if (llvm::sys::path::filename(llvm::sys::path::parent_path(path)) == supportFolderName &&
      !supportHeaderText(name).empty()) {
    found.target.support = name.str();
    return found;
  }

  // A full path into a toolkit names its header, whether or not that toolkit is here.
  const StringRef inside = StringRef(path).rsplit("/include/").second;
  if (const Entry *named = path.starts_with('/') ? tables.findHeader(inside) : nullptr;
      named && !named->library->isFramework && !tree.find(path)) {
    found.target.toolkitHeader = named;
    path = inside.str();
    return found;
  }

  const Entry *toolkitHeader = tables.findHeader(path);
  // A name in the wrong case is a Windows habit only where no header has it as it is written.
  const bool ignoresCase = !toolkitHeader && !isSystemHeader(path) &&
                           llvm::none_of(filesByLowerName.lookup(lowerNameOf(path)), [&](const fs::path *file) {
                             return StringRef(file->native()).ends_with("/" + path);
                           });
  const auto searchIn = [&](llvm::ArrayRef<fs::path> folders) {
    for (const fs::path &folder : folders) {
      std::string corrected = path;
      const fs::path *file = findIn(folder, corrected);
      if (!file || *file == includer || (corrected != path && !ignoresCase)) continue;
      const TreeEntry *entry = tree.find(*file);
      if (toolkitHeader && (!entry || entry->isExcluded) &&
          (toolkitHeader->library->isFramework || isToolkitCopy(*file)))
        continue;
      path = corrected;
      found.path = *file;
      return true;
    }
    return false;
  };
  if (!isAngled && (searchIn(includer.parent_path()) || searchIn(flags.quoteFolders))) return found;
  found.target.isHipHeader = !toolkitHeader && hipHeaders.contains(StringRef(path).split('/').first);
  if (found.target.isHipHeader || searchIn(flags.includeFolders) || searchIn(flags.systemFolders)) return found;
  if (toolkitHeader && !isAngled && !toolkitHeader->library->isFramework && isShadowed(path, includer))
    toolkitHeader = nullptr;
  found.target.toolkitHeader = toolkitHeader;
  if (toolkitHeader || isSystemHeader(path)) return found;

  if (const fs::path *file = findNearest(path, includer)) {
    const fs::path folder = StringRef(file->native()).drop_back(path.size() + 1).str();
    (isAngled ? flags.systemFolders : flags.quoteFolders).push_back(folder);
    found.path = resolved(*file);
  } else if (const auto templates = templatesByName.find(name); templates != templatesByName.end()) {
    // The build makes the header, so its template stands for it.
    found.path = **std::ranges::max_element(templates->second, {}, [&](const fs::path *candidate) {
      return commonAncestor(*candidate, includer).native().size();
    });
    (isAngled ? flags.systemFolders : flags.quoteFolders).push_back(found.path.parent_path());
  }
  return found;
}

} // namespace cu2hip
