#include "driver/dangling_includes.h"

#include "driver/in_place.h"
#include "project/git.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <set>

namespace cu2hip {
namespace {

const OutputFile *outputAt(llvm::ArrayRef<OutputFile> outputs, const fs::path &path) {
  const auto *found = llvm::partition_point(outputs, [&](const OutputFile &output) { return output.path < path; });
  return found != outputs.end() && found->path == path ? found : nullptr;
}

std::string portedText(llvm::ArrayRef<OutputFile> outputs, const fs::path &path) {
  if (const OutputFile *output = outputAt(outputs, path))
    return decode(output->newBytes()).value_or(DecodedText()).text;
  return llvm::expectedToOptional(readText(path)).value_or("");
}

/// What stands in quotes or angle brackets in a directive, or in Cython's form of one. A macro's may become an include.
std::vector<StringRef> pathsInDirectives(StringRef text) {
  std::vector<StringRef> paths;
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.ltrim().split("//").first;
    const bool isDirective =
        line.consume_front("#") && (line.contains("include") || line.ltrim().starts_with("define"));
    if (!isDirective && !line.starts_with("cdef extern from")) continue;
    if (const size_t start = line.find_first_of("\"<"); start != StringRef::npos)
      paths.push_back(line.substr(start + 1).take_until([](char c) { return c == '"' || c == '>'; }));
  }
  return paths;
}

/// Any small file may be included, or be the template of a source.
bool mayIncludeFiles(const fs::path &path) {
  constexpr uintmax_t largestOtherFile = 1 << 20;
  if (StringRef(path.filename().native()).contains(backupSuffix) || path.extension() == ".prehip") return false;
  std::error_code ignored;
  return sourceKindOf(path) != SourceKind::None || fs::file_size(path, ignored) <= largestOtherFile;
}

/// The sources that are no inputs: those that lie beside an input, and those that the inputs' repository tracks.
std::set<fs::path> sourcesAround(const Tree &tree) {
  fs::path top = tree.root;
  while (top.has_relative_path() && !isFolder(top / ".git") && !isFile(top / ".git")) top = top.parent_path();
  std::set<fs::path> paths;
  if (top.has_relative_path() && !indexedObjects(tree.root).empty())
    for (const auto &[path, object] : indexedObjects(top)) paths.insert(path);
  std::set<fs::path> folders;
  for (const fs::path &input : tree.inputs) folders.insert(input.parent_path());
  std::error_code ignored;
  for (const fs::path &folder : folders)
    for (const fs::directory_entry &entry : fs::directory_iterator(folder, ignored)) paths.insert(entry.path());
  std::erase_if(paths, [&](const fs::path &path) { return tree.find(path) || sourceKindOf(path) == SourceKind::None; });
  return paths;
}

void findOldNames(const Tree &tree, llvm::ArrayRef<OutputFile> outputs, const Renames &renames, bool isCopy,
                  std::vector<std::string> &warnings) {
  llvm::StringSet<> gone;
  for (const fs::path &path : llvm::make_first_range(renames)) gone.insert(path.filename().native());
  for (const TreeEntry &entry : tree.entries)
    if (!renames.contains(entry.path)) gone.erase(entry.path.filename().native());
  if (gone.empty()) return;
  std::set<fs::path> includers = isCopy ? std::set<fs::path>() : sourcesAround(tree);
  for (const fs::path &path : includers) gone.erase(path.filename().native());
  for (const TreeEntry &entry : tree.entries)
    if (entry.type == TreeEntry::Type::File && (entry.isSource || mayIncludeFiles(entry.path)))
      includers.insert(entry.path);
  for (const fs::path &includer : includers) {
    const std::string text = portedText(outputs, includer);
    for (const StringRef path : pathsInDirectives(text))
      if (gone.contains(path.substr(path.find_last_of("/\\") + 1)))
        warnings.push_back(fmt::format("{}: still names '{}', which --rename makes '{}'; change it by hand",
                                       shownPath(includer), path, withHipSuffix(path).value_or("")));
  }
}

/// A compiler looks for a quoted include beside the link, and not beside the file that it leads to.
void findLinksAtOtherDepths(const Tree &tree, llvm::ArrayRef<OutputFile> outputs, std::vector<std::string> &warnings) {
  for (const TreeEntry &link : tree.entries) {
    const OutputFile *output = link.type == TreeEntry::Type::Symlink ? outputAt(outputs, resolved(link.path)) : nullptr;
    if (!output || output->isSupportHeader) continue;
    const std::string text = portedText(outputs, output->path);
    for (const StringRef path : pathsInDirectives(text)) {
      const fs::path header = (link.path.parent_path() / path.str()).lexically_normal();
      if (header.parent_path().filename() != supportFolderName.str() || isFile(header) || outputAt(outputs, header))
        continue;
      warnings.push_back(fmt::format("{}: through this link, '{}' is not found; pass -I {} to the compiler, or replace "
                                     "the link by a file that includes its target",
                                     shownPath(link.path), path, shownPath(output->path.parent_path())));
      break;
    }
  }
}

} // namespace

std::vector<std::string> findDanglingIncludes(const Tree &tree, llvm::ArrayRef<OutputFile> outputs,
                                              const Renames &renames, bool isCopy) {
  std::vector<std::string> warnings;
  findOldNames(tree, outputs, renames, isCopy, warnings);
  findLinksAtOtherDepths(tree, outputs, warnings);
  return warnings;
}

} // namespace cu2hip
