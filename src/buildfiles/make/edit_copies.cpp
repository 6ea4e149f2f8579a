#include "base/sorted_paths.h"
#include "buildfiles/make/edits.h"
#include "buildfiles/make/facts.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

/// The headers with support includes.
struct Headers {
  explicit Headers(const BuildContext &build) : sorted(filesWithSupportIncludes(build)) {
    std::erase_if(sorted, [](const fs::path &path) {
      return sourceKindOf(path) != SourceKind::Header && sourceKindOf(path) != SourceKind::CudaHeader;
    });
    byEnd = PathsByEnd(sorted);
  }

  std::vector<fs::path> sorted;
  PathsByEnd byEnd;
};

/// Whether copying what the word names may copy one of the headers.
bool covers(const Project &project, StringRef word, const Headers &headers) {
  if (word.starts_with("-") || word.starts_with("$?") || (word.starts_with("$") && word.ends_with(")"))) return false;
  const StringRef folder = word.ends_with("/*") ? word.drop_back(2) : word.rtrim('/');
  return !itemsWithin(llvm::ArrayRef(headers.sorted), (project.folder / folder.str()).lexically_normal()).empty() ||
         (!word.ends_with("*") && !filesThatMayBe(word, headers.byEnd).empty());
}

void editCopy(Project &project, Makefile &file, const Statement &recipe, llvm::ArrayRef<Word> words,
              const Headers &headers) {
  if (words.size() < 3 || !llvm::is_contained(facts().copiers, words.front().text) || words.back().text.contains(','))
    return;
  Values sources = project.variables.valuesOf(words.drop_front().drop_back());
  if (recipe.rule && (llvm::is_contained(sources, "$(<)") || llvm::is_contained(sources, "$(^)")))
    sources = project.variables.valuesOf(file.script.statements[*recipe.rule].words);
  if (llvm::none_of(sources, [&](StringRef source) { return covers(project, source, headers); })) return;
  file.insert(words.back().span.end, fmt::format(" $(call hip_install,{})", words.back().text));
  file.scripts.insert("install.sh");
}

} // namespace

void editCopies(const BuildContext &build, Project &project) {
  const Headers &headers = build.memo.of([&] { return Headers(build); });
  if (headers.sorted.empty()) return;
  for (Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      for (llvm::ArrayRef<Word> rest = statement.words; statement.kind == Statement::Kind::Recipe && !rest.empty();) {
        const llvm::ArrayRef<Word> words = rest.take_until(std::mem_fn(&Word::isOperator));
        editCopy(project, *file, statement, words, headers);
        rest = rest.drop_front(std::min(words.size() + 1, rest.size()));
      }
}

} // namespace cu2hip::make
