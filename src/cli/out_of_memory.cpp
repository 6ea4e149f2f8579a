#include "cli/out_of_memory.h"

#include "base/largest_file.h"
#include "cli/commands.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/raw_ostream.h>

#include <new>

#include <unistd.h>

namespace cu2hip {
namespace {

/// It must not allocate. A port that has begun to write has a journal, by which the next run finishes it.
[[noreturn]] void refuse() {
  const LargestFile &file = largestFileRead();
  llvm::errs() << "cu2hip: error: ";
  for (const char c : file.shownPath) llvm::errs() << (llvm::isPrint(c) || !llvm::isASCII(c) ? c : '?');
  if (file.shownPath.empty())
    llvm::errs() << "ran out of memory\n";
  else
    llvm::errs() << ": ran out of memory, and this is the largest file, with " << file.size
                 << " bytes; allow more memory, exclude the file, or name fewer inputs\n";
  _exit(static_cast<int>(ExitStatus::Failed));
}

} // namespace

void refuseWhenOutOfMemory() {
  std::set_new_handler(refuse);
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { refuse(); });
}

} // namespace cu2hip
