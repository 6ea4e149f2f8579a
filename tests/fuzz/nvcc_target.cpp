#include "buildfiles/nvcc/flags.h"
#include "fuzz.h"

void cu2hip::fuzz(const std::string &text) {
  const std::vector<std::string> words = splitCommandLine(text);
  size_t done = 0;
  for (const NvccFlag &flag : classifyNvccFlags(words)) {
    require(flag.first == done && flag.count > 0, "a word belongs to no flag, or to two");
    done += flag.count;
    findCudaLibrary(flag.value);
  }
  require(done == words.size(), "the last words belong to no flag");
  std::vector<std::string> warnings;
  parseFlags(words, "/cu2hip-fuzz", warnings);
}
