#include "report/cuda_lines.h"

#include "fix/lines.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

bool isInWord(char c) { return llvm::isAlnum(c) || c == '_'; }

/// A name that HIP spells alike, such as `sqrt`, is often not CUDA's at all.
bool isCudaWord(StringRef word, const Tables &tables) {
  if (word.contains_insensitive("cuda") || word.contains_insensitive("nvcc") || tables.matchPrefix(word)) return true;
  if (const Entry *entry = tables.find(word)) return entry->isRenamed() || !entry->unsupported.empty();
  return word.contains_insensitive("hip") && tables.findByHipName(word);
}

bool mentionsCuda(StringRef line, const Tables &tables) {
  if (line.contains("<<<")) return true;
  for (line = line.drop_until(isInWord); !line.empty(); line = line.drop_while(isInWord).drop_until(isInWord))
    if (isCudaWord(line.take_while(isInWord), tables)) return true;
  return false;
}

} // namespace

std::set<unsigned> linesThatMentionCuda(StringRef text, const Tables &tables) {
  const LineIndex lines(text);
  std::set<unsigned> found;
  for (unsigned line = 1, count = lines.lineCount(); line <= count; ++line)
    if (mentionsCuda(lines.withEnd(line), tables)) found.insert(line);
  return found;
}

} // namespace cu2hip
