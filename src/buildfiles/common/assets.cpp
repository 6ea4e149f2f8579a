#include "buildfiles/common/assets.h"

#include "buildfiles/nvcc/table.h"
#include "mapping/embedded.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Words = std::vector<std::string>;
using Lists = std::map<std::string, Words>;

void describeFlag(const std::string &spelling, const NvccOption &option, Lists &lists) {
  if (option.isPortable || option.kind == FlagKind::Untranslatable) return;
  lists[option.takes == NvccOption::Takes::Nothing ? "switches" : "flags-with-value"].push_back(spelling);
  if (option.isDistinctive || option.kind == FlagKind::Architecture) lists["telling-flags"].push_back(spelling);
  if (option.kind == FlagKind::Architecture) lists["gpu-flags"].push_back(spelling);
  if (option.name == "compiler-options") return;
  Words &rows = lists["respellings"];
  for (const auto &special : option.amdByValue)
    rows.push_back(fmt::format("{}={}:{}", spelling, special.first(), llvm::join(special.second, ",")));
  if (!option.amd.empty()) rows.push_back(fmt::format("{}:{}", spelling, llvm::join(option.amd, ",")));
}

/// What a build needs to translate the flags that no build file spells out.
Lists describeFlags() {
  Lists lists = nvccTable().listsByName;
  for (const auto &entry : nvccTable().optionsBySpelling) describeFlag(entry.first().str(), *entry.second, lists);
  for (const CudaLibrary &library : llvm::make_second_range(nvccTable().libraries)) {
    if (!library.advice.empty()) {
      lists["lacking-libraries"].push_back(library.name + ":");
      continue;
    }
    lists["libraries"].push_back(fmt::format("{}:{}", library.name, llvm::join(library.amd, ",")));
    lists["telling-flags"].push_back("-l" + library.name);
  }
  for (Words &words : llvm::make_second_range(lists)) llvm::sort(words);
  return lists;
}

bool hasUnusedTemplates(const BuildContext &context) {
  return llvm::any_of(context.sourceChanges, [](const Changes &changes) {
    return llvm::is_contained(llvm::map_range(changes.findings, std::mem_fn(&Finding::rule)), "unused-template");
  });
}

std::string shellPattern(Words words) {
  for (std::string &word : llvm::drop_end(words)) word += " |";
  return wrapped(words, 4, " \\\n    ");
}

} // namespace

std::string wrapped(const std::vector<std::string> &words, size_t column, StringRef lineEnd) {
  constexpr size_t width = 117;
  std::string text;
  for (const std::string &word : words) {
    if (!text.empty()) {
      const bool fits = column + word.size() < width;
      text += fits ? " " : lineEnd.str() + "  ";
      column = fits ? column + 1 : 2;
    }
    text += word;
    column += word.size();
  }
  return text;
}

std::string replaced(StringRef text, StringRef from, StringRef to) { return llvm::join(llvm::split(text, from), to); }

std::string assetText(const BuildContext &context, StringRef name) {
  static const Lists lists = describeFlags();
  std::string text = embeddedFile("src/buildfiles/assets/" + name.str()).str();
  for (const auto &[title, forAnyProject] : lists) {
    if (!StringRef(text).contains(title + "@")) continue;
    Words words = forAnyProject;
    if (title == "leniency" && context.memo.of([&] { return hasUnusedTemplates(context); }))
      llvm::append_range(words, lists.at("unused-template-leniency"));
    if (const size_t at = text.find("@" + title + "@"); at != std::string::npos)
      text.replace(at, title.size() + 2,
                   wrapped(words, at - text.rfind('\n', at), name.ends_with(".mk") ? " \\\n" : "\n"));
    if (const std::string mark = "@lines-of-" + title + "@"; StringRef(text).contains(mark))
      text.replace(text.find(mark), mark.size(), llvm::join(words, "\n"));
    if (const std::string mark = "@any-" + title + "@"; StringRef(text).contains(mark))
      text.replace(text.find(mark), mark.size(), shellPattern(words));
  }
  return text;
}

void addAsset(const BuildContext &context, const fs::path &folder, StringRef name, std::vector<AddedFile> &added) {
  const fs::path path = folder / name.str();
  if (llvm::none_of(added, [&](const AddedFile &other) { return other.path.native() == path.native(); }))
    added.push_back({path, assetText(context, name)});
}

} // namespace cu2hip
