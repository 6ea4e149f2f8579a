#include "base/heap.h"

#include <cstdlib>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {

void tuneHeap() {
  constexpr int megabyte = 1 << 20;
  // What one unit frees stays in the heap, for the next.
  mallopt(M_TOP_PAD, 64 * megabyte);
  mallopt(M_MMAP_THRESHOLD, 16 * megabyte);
  // The heap grows by the pad, and that part can have huge pages.
  char *const oldEnd = static_cast<char *>(sbrk(0));
  void *volatile block = std::malloc(megabyte);
  std::free(block);
  madvise(oldEnd, static_cast<char *>(sbrk(0)) - oldEnd, MADV_HUGEPAGE);
}

} // namespace cu2hip
