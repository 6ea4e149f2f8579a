#include "buildfiles/make/edits.h"
#include "buildfiles/make/facts.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

/// Whether copying what the word names may copy the header.
bool covers(const Project &project, StringRef word, const fs::path &header) {
  if (word.starts_with("-") || word.starts_with("$?") || (word.starts_with("$") && word.ends_with(")"))) return false;
  const StringRef folder = word.ends_with("/*") ? word.drop_back(2) : word.rtrim('/');
  return isWithin(header, (project.folder / folder.str()).lexically_normal()) ||
         (!word.ends_with("*") && mayName(word, header));
}

void editCopy(Project &project, Makefile &file, const Statement &recipe, llvm::ArrayRef<Word> words,
              llvm::ArrayRef<fs::path> headers) {
  if (words.size() < 3 || !llvm::is_contained(facts().copiers, words.front().text) || words.back().text.contains(','))
    return;
  Values sources = project.variables.valuesOf(words.drop_front().drop_back());
  if (recipe.rule && (llvm::is_contained(sources, "$(<)") || llvm::is_contained(sources, "$(^)")))
    sources = project.variables.valuesOf(file.script.statements[*recipe.rule].words);
  const auto isCopied = [&](const fs::path &header) {
    return llvm::any_of(sources, [&](StringRef source) { return covers(project, source, header); });
  };
  if (llvm::none_of(headers, isCopied)) return;
  file.insert(words.back().span.end, fmt::format(" $(call hip_install,{})", words.back().text));
  file.scripts.insert("install.sh");
}

} // namespace

void editCopies(const BuildContext &build, Project &project) {
  std::vector<fs::path> headers = filesWithSupportIncludes(build);
  std::erase_if(headers, [](const fs::path &path) {
    return sourceKindOf(path) != SourceKind::Header && sourceKindOf(path) != SourceKind::CudaHeader;
  });
  for (Makefile *file : project.files)
    for (const Statement &statement : file->script.statements)
      for (llvm::ArrayRef<Word> rest = statement.words; statement.kind == Statement::Kind::Recipe && !rest.empty();) {
        const llvm::ArrayRef<Word> words = rest.take_until(std::mem_fn(&Word::isOperator));
        editCopy(project, *file, statement, words, headers);
        rest = rest.drop_front(std::min(words.size() + 1, rest.size()));
      }
}

} // namespace cu2hip::make
