#include "project/built_sources.h"

#include "project/build_kind.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

bool isMakeOrCMake(const TreeEntry &entry) {
  return entry.type == TreeEntry::Type::File && !entry.isExcluded &&
         llvm::is_contained({BuildKind::CMake, BuildKind::Make}, buildKindOf(entry.path));
}

/// The words that follow `-I`, and the arguments of CMake's commands for include folders.
llvm::SmallVector<StringRef> includeFoldersIn(StringRef text) {
  llvm::SmallVector<StringRef> folders;
  for (const StringRef rest : llvm::drop_begin(llvm::split(text, "-I")))
    folders.push_back(rest.ltrim(' ').take_until(llvm::isSpace));
  for (const StringRef command : {"include_directories", "INCLUDE_DIRECTORIES"})
    for (const StringRef rest : llvm::drop_begin(llvm::split(text, command)))
      llvm::SplitString(rest.split(')').first, folders, " \t\r\n(");
  return folders;
}

/// File names without their folders, and of a pattern such as `%.kernel` the suffix.
llvm::StringSet<> namesInBuildFiles(const Tree &tree) {
  llvm::StringSet<> names;
  for (const TreeEntry &entry : tree.entries) {
    if (!isMakeOrCMake(entry)) continue;
    const std::string text = llvm::expectedToOptional(readText(entry.path)).value_or("");
    llvm::SmallVector<StringRef> words;
    llvm::SplitString(text, words, " \t\r\n\"'(){}/\\:;,=%*");
    llvm::set_union(names, words);
  }
  return names;
}

/// Scripts, documents and data may quote CUDA, but do not start as C does.
bool holdsCuda(const fs::path &path) {
  constexpr uintmax_t largest = uintmax_t{4} << 20;
  std::error_code error;
  if (fs::file_size(path, error) > largest) return false;
  const std::string bytes = llvm::expectedToOptional(readBytes(path)).value_or("");
  const StringRef text = StringRef(bytes).ltrim();
  const bool startsAsC = llvm::any_of(std::array{"//", "/*", "#include", "#if", "#pragma", "#define", "#cmakedefine",
                                                 "__", "extern ", "template", "typedef ", "static ", "namespace "},
                                      [&](StringRef start) { return text.starts_with(start); });
  return startsAsC &&
         llvm::any_of(std::array{"__global__", "__device__", "<<<", "include <cu", "include <hip/", "include \"cuda"},
                      [&](StringRef sign) { return text.contains(sign); });
}

} // namespace

SearchedFolders::SearchedFolders(const Tree &tree) {
  for (const TreeEntry &entry : llvm::make_filter_range(tree.entries, isMakeOrCMake)) {
    const fs::path folder = entry.path.parent_path();
    // Any other build file is included from elsewhere, and a target hands its folders on.
    const fs::path &home =
        StringRef(entry.path.filename().native()).equals_insensitive("makefile") ? folder : tree.root;
    const std::string text = llvm::expectedToOptional(readText(entry.path)).value_or("");
    for (StringRef word : includeFoldersIn(text)) {
      word = word.trim("\"'").rtrim(">/");
      const bool isOwnFolder = word == "." || word.ends_with("SOURCE_DIR}");
      if (!isOwnFolder && word.starts_with("/")) continue;
      fs::path &all = homes[isOwnFolder ? StringRef(folder.native()) : word.substr(word.rfind('/') + 1)];
      all = all.empty() ? home : commonAncestor(all, home);
    }
  }
}

fs::path SearchedFolders::partThatSearches(const fs::path &folder) const {
  fs::path part;
  for (const fs::path &key : {folder, folder.filename()})
    if (const auto home = homes.find(key.native()); home != homes.end())
      part = commonAncestor(home->second, part.empty() ? folder : part);
  return part;
}

void markBuiltSources(Tree &tree) {
  std::optional<llvm::StringSet<>> names;
  for (TreeEntry &entry : tree.entries) {
    if (entry.type != TreeEntry::Type::File || entry.isExcluded || entry.isSource || !entry.path.has_extension() ||
        buildKindOf(entry.path) != BuildKind::None)
      continue;
    // nvcc writes these, and OpenCL has a language of its own.
    if (llvm::is_contained({".ii", ".i", ".ptx", ".cl", ".o", ".d"}, entry.path.extension().native())) continue;
    if (!names) names = namesInBuildFiles(tree);
    const bool isNamed =
        names->contains(entry.path.filename().native()) || names->contains(entry.path.extension().native());
    entry.isSource = isNamed && holdsCuda(entry.path);
  }
}

} // namespace cu2hip
