#include "buildfiles/make/edits.h"
#include "buildfiles/nvcc/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::make {
namespace {

void editQuery(const MakefileContext &context, llvm::ArrayRef<Word> words) {
  words = words.take_until([](const Word &word) { return word.text.contains('>'); });
  if (words.empty()) return;
  const Program program = programOf(words.front(), context.variables());
  const StringRef name = words.front().text.substr(words.front().text.rfind('/') + 1);
  if (!(program.mayBeNvcc && !program.mayBeHost) && adviceOnCudaTool(name).empty()) return;
  std::string answer = nvccTable().answers.lookup(name);
  for (const Word &word : words.drop_front()) {
    if (answer.empty() && (program || word.text.starts_with("--query"))) answer = nvccTable().answers.lookup(word.text);
    if (word.text == "--format=csv" && !answer.empty()) answer.insert(0, "compute_cap\\n");
  }
  if (answer.empty()) return;
  answer = llvm::join(llvm::split(answer, ','), "$(HIP_COMMA)");
  context.file.choose({words.front().span.begin, words.back().span.end}, fmt::format("printf '{}\\n'", answer));
  for (const Word &word : words) context.roles.add(word, Role::Answered);
}

} // namespace

void editQueries(const MakefileContext &context) {
  for (const Statement &statement : context.file.script.statements)
    forEachList(statement.words, [&](llvm::ArrayRef<Word> rest, const Reference *call) {
      while (call && call->function == "shell" && !rest.empty()) {
        const llvm::ArrayRef<Word> words = rest.take_until(std::mem_fn(&Word::isOperator));
        editQuery(context, words);
        rest = rest.drop_front(std::min(words.size() + 1, rest.size()));
      }
    });
}

} // namespace cu2hip::make
