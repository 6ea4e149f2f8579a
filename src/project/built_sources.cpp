#include "project/built_sources.h"

#include "project/build_kind.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

bool isMakeOrCMake(const TreeEntry &entry) {
  const BuildKind kind = buildKindOf(entry.path);
  return entry.type == TreeEntry::Type::File && !entry.isExcluded &&
         (kind == BuildKind::CMake || kind == BuildKind::Make);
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
    names.insert_range(words);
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

std::vector<fs::path> partsThatSearch(const Tree &tree, const fs::path &folder) {
  std::vector<fs::path> parts;
  for (const TreeEntry &entry : llvm::make_filter_range(tree.entries, isMakeOrCMake)) {
    const fs::path home = entry.path.parent_path();
    const auto namesFolder = [&](StringRef word) {
      word = word.trim("\"'").rtrim(">/");
      if (word == "." || word.ends_with("SOURCE_DIR}")) return home == folder;
      return folder.filename() == word.substr(word.rfind('/') + 1).str() && !word.starts_with("/");
    };
    const std::string text = llvm::expectedToOptional(readText(entry.path)).value_or("");
    if (llvm::none_of(includeFoldersIn(text), namesFolder)) continue;
    // Any other build file is included from elsewhere, and a target hands its folders on.
    const bool isOwnBuild = StringRef(entry.path.filename().native()).equals_insensitive("makefile");
    parts.push_back(isOwnBuild ? commonAncestor(home, folder) : tree.root);
  }
  return parts;
}

void markBuiltSources(Tree &tree) {
  const llvm::StringSet<> names = namesInBuildFiles(tree);
  for (TreeEntry &entry : tree.entries) {
    if (entry.type != TreeEntry::Type::File || entry.isExcluded || entry.isSource || !entry.path.has_extension() ||
        buildKindOf(entry.path) != BuildKind::None)
      continue;
    // nvcc writes these, and OpenCL has a language of its own.
    if (llvm::is_contained({".ii", ".i", ".ptx", ".cl", ".o", ".d"}, entry.path.extension().native())) continue;
    const bool isNamed =
        names.contains(entry.path.filename().native()) || names.contains(entry.path.extension().native());
    entry.isSource = isNamed && holdsCuda(entry.path);
  }
}

} // namespace cu2hip
