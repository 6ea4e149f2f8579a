#include "project/origins.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

std::string lettersOf(StringRef text) {
  std::string letters;
  for (const char letter : text)
    if (llvm::isAlnum(letter)) letters += llvm::toLower(letter);
  return letters;
}

bool holdsOthersCode(const fs::path &folder) {
  return llvm::is_contained({"thirdparty", "3rdparty", "extern", "external", "externals", "ext", "vendor", "vendored",
                             "deps", "dependencies", "submodules", "contrib"},
                            lettersOf(folder.filename().native()));
}

/// From the first copyright line, without its years.
std::string holderOf(StringRef text) {
  constexpr size_t sizeOfBanner = 1000;
  constexpr StringRef word = "copyright";
  const StringRef banner = text.take_front(sizeOfBanner);
  const size_t start = banner.find_insensitive(word);
  if (start == StringRef::npos) return {};
  std::string holder = lettersOf(banner.substr(start + word.size()).take_until([](char c) { return c == '\n'; }));
  std::erase_if(holder, llvm::isDigit);
  return holder;
}

} // namespace

Origins::Origins(const Tree &tree) : tree(tree) {
  for (const TreeEntry &entry : tree.entries)
    if (llvm::is_contained({"license", "licence", "copying"}, lettersOf(entry.path.stem().native())) &&
        entry.type == TreeEntry::Type::File)
      licensedFolders.insert(entry.path.parent_path());
    else if (sourceKindOf(entry.path) == SourceKind::Header && entry.path.stem() == entry.path.parent_path().filename())
      foldersWithMainHeader.insert(entry.path.parent_path());
}

void Origins::addOwnSource(const fs::path &path, StringRef text) {
  if (libraryFolderOf(path).empty()) ownHolders.insert(holderOf(text));
}

std::string Origins::libraryFolderOf(const fs::path &path) const {
  const fs::path top = tree.inputFolderOf(path);
  fs::path prefix = top;
  for (const fs::path &part : path.lexically_relative(top)) {
    const bool isInOthersFolder = prefix != top && holdsOthersCode(prefix);
    prefix /= part;
    if (isInOthersFolder || licensedFolders.contains(prefix)) return prefix.string();
  }
  return {};
}

Origin Origins::of(const fs::path &path, StringRef text) const {
  if (std::string folder = libraryFolderOf(path); !folder.empty()) return {folder};
  const std::string holder = holderOf(text);
  if (!holder.empty() && !ownHolders.empty() && !ownHolders.contains(holder)) return {holder};
  for (fs::path folder = path.parent_path(); isWithin(folder, tree.root) && folder != tree.root;
       folder = folder.parent_path())
    if (foldersWithMainHeader.contains(folder)) return {folder.string(), /*mayBeOwn=*/true};
  return {};
}

} // namespace cu2hip
