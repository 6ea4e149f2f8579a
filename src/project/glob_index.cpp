#include "project/glob_index.h"

#include "base/sort_unique.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// The runs of letters, digits and wildcards.
llvm::SmallVector<StringRef> wordsOf(StringRef text, StringRef wildcards) {
  const auto isInWord = [&](char c) { return llvm::isAlnum(c) || wildcards.contains(c); };
  llvm::SmallVector<StringRef> words;
  for (; !(text = text.drop_until(isInWord)).empty(); text = text.drop_while(isInWord))
    words.push_back(text.take_while(isInWord));
  return words;
}

} // namespace

void GlobIndex::add(StringRef glob) {
  std::vector<size_t> *rarest = nullptr;
  // What follows one of these is not read as it is written.
  const StringRef plain = glob.take_until([](char c) { return StringRef("[{\\").contains(c); });
  for (const StringRef word : wordsOf(plain, "*?")) {
    const bool mayGoOn = plain.size() < glob.size() && word.end() == plain.end();
    if (mayGoOn || !llvm::all_of(word, llvm::isAlnum)) continue;
    if (std::vector<size_t> &others = globsByWord[word]; !rarest || others.size() <= rarest->size()) rarest = &others;
  }
  (rarest ? *rarest : globsByWord[""]).push_back(count++);
}

std::vector<size_t> GlobIndex::candidatesFor(StringRef path) const {
  if (count == 0) return {};
  std::vector<size_t> candidates = globsByWord.lookup("");
  for (const StringRef word : wordsOf(path, ""))
    if (const auto globs = globsByWord.find(word); globs != globsByWord.end())
      llvm::append_range(candidates, globs->second);
  sortUnique(candidates);
  return candidates;
}

} // namespace cu2hip
