// CUDA's integer functions that HIP lacks, or gives another result or the other signedness.
#ifndef CU2HIP_INTEGER_H
#define CU2HIP_INTEGER_H

#include "platform.h"

#if CU2HIP_FOR_AMD

namespace cu2hip {
CU2HIP_FUNCTION int popc(unsigned x) { return __builtin_popcount(x); }
CU2HIP_FUNCTION int popcll(unsigned long long x) { return __builtin_popcountll(x); }
CU2HIP_FUNCTION unsigned umul24(unsigned x, unsigned y) { return (x & 0xffffffu) * (y & 0xffffffu); }

// HIP's are unsigned before 6.3.
CU2HIP_FUNCTION int ffs(int x) { return __builtin_ffs(x); }
CU2HIP_FUNCTION int ffsll(long long x) { return __builtin_ffsll(x); }

// HIP 5.7's lose the carry.
CU2HIP_FUNCTION int rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
CU2HIP_FUNCTION unsigned uhadd(unsigned x, unsigned y) { return (x & y) + ((x ^ y) >> 1); }
CU2HIP_FUNCTION unsigned urhadd(unsigned x, unsigned y) { return (x | y) - ((x ^ y) >> 1); }
} // namespace cu2hip

// The position of the offset-th set bit, counting from bit `base` upward, or downward when offset is negative.
CU2HIP_FALLBACK CU2HIP_FUNCTION unsigned __fns(unsigned mask, unsigned base, int offset) {
  if (offset == 0) return base < 32 && (mask >> base & 1) != 0 ? base : ~0u;
  const int direction = offset < 0 ? -1 : 1;
  for (unsigned position = base; position < 32; position += direction)
    if ((mask >> position & 1) != 0 && (offset -= direction) == 0) return position;
  return ~0u;
}

#define CU2HIP_NAMED_MIN_MAX(prefix, T)                                                                                \
  CU2HIP_FALLBACK CU2HIP_FUNCTION T prefix##min(T a, T b) { return a < b ? a : b; }                                    \
  CU2HIP_FALLBACK CU2HIP_FUNCTION T prefix##max(T a, T b) { return a > b ? a : b; }
CU2HIP_NAMED_MIN_MAX(u, unsigned)
CU2HIP_NAMED_MIN_MAX(ll, long long)
CU2HIP_NAMED_MIN_MAX(ull, unsigned long long)
#undef CU2HIP_NAMED_MIN_MAX

#else

namespace cu2hip {
CU2HIP_FORWARD(popc)
CU2HIP_FORWARD(popcll)
CU2HIP_FORWARD(umul24)
CU2HIP_FORWARD(ffs)
CU2HIP_FORWARD(ffsll)
CU2HIP_FORWARD(rhadd)
CU2HIP_FORWARD(uhadd)
CU2HIP_FORWARD(urhadd)
} // namespace cu2hip

#endif

#endif
