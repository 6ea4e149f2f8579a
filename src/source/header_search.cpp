#include "source/header_search.h"

#include "base/sorted_paths.h"
#include "mapping/support_headers.h"
#include "project/renaming.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

HeaderSearch::HeaderSearch(const Tree &tree, const Tables &tables) : tree(tree), tables(tables), files(tree) {
  for (const TreeEntry &entry : tree.entries)
    if (const fs::path made = entry.isSource ? nameInBuild(entry.path) : fs::path();
        entry.isSource && made != entry.path)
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

bool HeaderSearch::isSystemHeader(StringRef path) {
  const auto [answer, isNew] = systemHeaders.try_emplace(path);
  if (isNew) answer->second = !path.contains('.') || isFile("/usr/include/" + path.str());
  return answer->second;
}

StringRef HeaderSearch::nameInToolkit(const fs::path &path) {
  const auto [name, isNew] = namesInToolkit.try_emplace(path.native());
  if (!isNew) return name->second;
  const auto [above, inside] = StringRef(path.native()).rsplit("/cub/");
  if (tables.findHeader(path.stem().string() + ".h") && StringRef(licenceOf(path)).contains("NOTICE TO LICENSEE"))
    name->second = path.filename();
  else if (!inside.empty() && tree.find(above.str() + "/cub/util_arch.cuh") && isToolkitCopy(path))
    name->second = "cub/" + inside.str();
  return name->second;
}

bool HeaderSearch::mayHold(const fs::path &folder, StringRef path) {
  if (path.starts_with("/") || path.contains("./") || !llvm::isASCII(path)) return true;
  const auto [listing, isNew] = listings.try_emplace(folder.native());
  if (isNew) {
    std::error_code error;
    llvm::StringSet<> names;
    for (llvm::sys::fs::directory_iterator child(folder.native(), error), end; !error && child != end;
         child.increment(error))
      names.insert(llvm::sys::path::filename(child->path()).lower());
    if (!error) listing->second = std::move(names);
  }
  return !listing->second || listing->second->contains(path.split('/').first.lower());
}

const fs::path *HeaderSearch::findIn(const fs::path &folder, std::string &path) {
  if (!mayHold(folder, path)) return nullptr;
  const auto [probe, isNew] = probes.try_emplace(path.starts_with('/') ? path : folder.native() + "/" + path);
  if (isNew && isFile(probe->getKey().str())) probe->second = resolved(probe->getKey().str());
  if (!probe->second.empty()) return &probe->second;

  if (files.endingIn(llvm::sys::path::filename(path)).empty()) return nullptr;
  const fs::path wanted = (folder / path).lexically_normal();
  for (const fs::path *file : files.endingIn(StringRef(wanted.native()).ltrim('/')))
    if (file->native().size() == wanted.native().size()) {
      const std::string corrected = file->lexically_relative(folder).string();
      if (corrected.size() == path.size()) path = corrected;
      return file;
    }
  return nullptr;
}

bool HeaderSearch::isShadowed(StringRef path, const fs::path &includer) {
  const fs::path *own = path.contains('/') ? nullptr : files.findNearest(path, includer);
  if (!own) return false;
  const auto [part, isNew] = shadows.try_emplace(own->native());
  if (isNew && !tree.find(*own)->isExcluded && !isToolkitCopy(*own)) {
    if (!searchedFolders) searchedFolders.emplace(tree);
    part->second = searchedFolders->partThatSearches(own->parent_path());
  }
  return !part->second.empty() && isWithin(includer, part->second);
}

FoundHeader HeaderSearch::find(StringRef written, bool isAngled, const fs::path &includer, CompileFlags &flags) {
  FoundHeader found = search(written, isAngled, includer, flags);
  // New code may include a file by the name that it had before an earlier port renamed it.
  if (const std::optional<std::string> renamed = withHipSuffix(written);
      renamed && found.path.empty() && !found.target.toolkitHeader)
    found.path = search(*renamed, isAngled, includer, flags).path;
  const StringRef name = found.path.empty() ? "" : nameInToolkit(found.path);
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
  const std::string name = llvm::sys::path::filename(path).str();
  if (llvm::sys::path::filename(llvm::sys::path::parent_path(path)) == supportFolderName &&
      !supportHeaderText(name).empty()) {
    found.target.support = name;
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
  const auto ignoresCase = [&] { return !toolkitHeader && !isSystemHeader(path) && !files.hasExactly(path); };
  const auto searchIn = [&](llvm::ArrayRef<fs::path> folders) {
    for (const fs::path &folder : folders) {
      std::string corrected = path;
      const fs::path *file = findIn(folder, corrected);
      if (!file || *file == includer || (corrected != path && !ignoresCase())) continue;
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

  if (const fs::path *file = files.findNearest(path, includer)) {
    path = StringRef(file->native()).take_back(path.size());
    const fs::path folder = StringRef(file->native()).drop_back(path.size() + 1).str();
    (isAngled ? flags.systemFolders : flags.quoteFolders).push_back(folder);
    found.path = resolved(*file);
  } else if (const auto templates = templatesByName.find(name); templates != templatesByName.end()) {
    // The build makes the header, so its template stands for it.
    found.path = *itemsNearest(llvm::ArrayRef(templates->second), includer, [](const fs::path *each) -> auto & {
                    return *each;
                  }).front();
    (isAngled ? flags.systemFolders : flags.quoteFolders).push_back(found.path.parent_path());
  }
  return found;
}

} // namespace cu2hip
