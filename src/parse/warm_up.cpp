#include "parse/warm_up.h"

#include "parse/toolkit.h"

#include <clang/Lex/Preprocessor.h>

namespace cu2hip {
namespace {

constexpr size_t fewestTasksForLibrary = 8;
constexpr unsigned fewestUsers = 3;

} // namespace

std::string sourceThatWarmsUpLibrary(llvm::ArrayRef<ParseTask *> tasks) {
  if (tasks.size() < fewestTasksForLibrary || tasks.front()->unit->isHeader) return "";
  return fmt::format("#include \"{}/warm_up/standard.h\"\n", toolkitFolder);
}

std::string sourceThatFindsHeaders(const CodeBase &base, llvm::ArrayRef<ParseTask *> tasks) {
  llvm::StringMap<unsigned> users;
  std::string source;
  const auto addIncludesOf = [&](const File &file) {
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets))
      if (include.isAngled && ++users[target.path] == fewestUsers)
        source += fmt::format("#if __has_include(<{}>)\n#endif\n", target.path);
  };
  for (const ParseTask *task : tasks) {
    addIncludesOf(base.files[task->unit->file]);
    for (const HeaderReading &header : task->headers) addIncludesOf(base.files[header.file]);
  }
  return source;
}

void loadCommonWords(clang::Preprocessor &preprocessor, const Vocabulary &vocabulary,
                     llvm::ArrayRef<ParseTask *> tasks) {
  if (tasks.size() < fewestUsers) return;
  std::vector<unsigned> users(vocabulary.words.size());
  llvm::DenseMap<const Outline *, unsigned> includers;
  for (const ParseTask *task : tasks) {
    for (const WordId word : task->words) ++users[word];
    for (const HeaderReading &header : task->headers) ++includers[header.outline];
  }
  for (const auto &[header, count] : includers)
    for (const WordId word : header->words) users[word] += count;
  for (const auto &word : vocabulary.words)
    if (users[word.second.id] >= fewestUsers) preprocessor.getIdentifierInfo(word.first());
}

} // namespace cu2hip
