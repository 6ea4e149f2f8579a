#include "base/heap.h"

#include <cstdlib>

#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {
namespace {

/// MADV_COLLAPSE, of Linux 6.1. Older C libraries lack the name.
constexpr int collapseAdvice = 25;

char *heapStart = nullptr;

void adviseHeap(int advice) { madvise(heapStart, static_cast<char *>(sbrk(0)) - heapStart, advice); }

} // namespace

void tuneHeap() {
  constexpr int megabyte = 1 << 20;
  // What one unit frees stays in the heap, for the next.
  mallopt(M_TOP_PAD, 64 * megabyte);
  mallopt(M_MMAP_THRESHOLD, 16 * megabyte);
  // The heap grows by the pad, and that part can have huge pages.
  heapStart = static_cast<char *>(sbrk(0));
  void *volatile block = std::malloc(megabyte);
  std::free(block);
  adviseHeap(MADV_HUGEPAGE);
}

void prepareHeapForForks() {
  if (!heapStart) return;
  adviseHeap(MADV_HUGEPAGE);
  adviseHeap(collapseAdvice);
}

void releaseFreeHeap() { malloc_trim(0); }

} // namespace cu2hip
