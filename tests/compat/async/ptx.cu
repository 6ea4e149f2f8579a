// PTX's barriers, asynchronous copies, cache policies and control flow.
// RUN: %S/Inputs/port-and-run %s %t
// RUN: %nvidia -arch=sm_90 -cubin %t/main.cu -o %t/main.cubin
// RUN: %amd64 --offload-arch=gfx90a --cuda-device-only -O1 -c %t/main.cu -o %t/main.o
// REQUIRES: emulator, sdk-nvidia, sdk-amd64
#include "checks.cuh"
#include <cstdint>
#include <cuda/barrier>

__device__ unsigned inShared(const void *pointer) { return (unsigned)__cvta_generic_to_shared(pointer); }

__device__ void waitFor(uint64_t *barrier, unsigned parity) {
  asm volatile("{\n"
               ".reg .pred done;\n"
               "WAIT%=:\n"
               "mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
               "@done bra.uni DONE%=;\n"
               "bra WAIT%=;\n"
               "DONE%=:\n"
               "}" ::"r"(inShared(barrier)), "r"(parity) : "memory");
}

// Warps 1 and 2 are in different waves, and warp 0 and warp 3 take no part.
__global__ void named(const int *source) {
  __shared__ int tile[192];
  const int t = threadIdx.x, warp = t / 32;
  for (int round = 0; round < 140; ++round)
    if (warp == 1 || warp == 2) {
      tile[t] = round + t;
      asm volatile("bar.sync 3, 64;" ::: "memory");
      EXPECT(tile[127 - t] == round + 127 - t);
      asm volatile("barrier.sync.aligned 4, 64;" ::: "memory");
    }
  __syncthreads();

  // Each pair of warps has its own barrier, and the pairs do not line up with the waves.
  const int pair = (warp + 1) % 6 / 2;
  unsigned count, all, any;
  asm volatile("{ .reg .pred vote, p; setp.lt.u32 vote, %3, 100;\n"
               "bar.red.popc.u32 %0, %4, 64, vote;\n"
               "bar.red.and.pred p, %4, 64, vote; selp.u32 %1, 1, 0, p;\n"
               "bar.red.or.pred p, %4, 64, !vote; selp.u32 %2, 1, 0, p; }"
               : "=&r"(count), "=&r"(all), "=&r"(any) : "r"(t), "r"(5 + pair));
  EXPECT(count == (pair == 0 ? 32 : pair == 1 ? 64 : 4) && all == (pair == 1) && any == (pair != 1));

  // The last arrival of the consumers finds no partner, and must not count for the next block.
  if (t < 64) {
    for (int batch = 0; batch < 5; ++batch) {
      asm volatile("bar.sync 1, 192;" ::: "memory");
      tile[t] = source[64 * batch + t];
      asm volatile("bar.arrive 2, 192;" ::: "memory");
    }
  } else {
    asm volatile("bar.arrive 1, 192;" ::: "memory");
    for (int batch = 0; batch < 5; ++batch) {
      asm volatile("bar.sync 2, 192;" ::: "memory");
      EXPECT(tile[63 - t % 64] == valueAt(64 * batch + 63 - t % 64));
      asm volatile("bar.arrive 1, 192;" ::: "memory");
    }
  }
}

// The two warps of one wave.
__global__ void namedInOneWave() {
  __shared__ int tile[32];
  if (threadIdx.x < 32) {
    asm volatile("bar.sync 1, 64;" ::: "memory");
    EXPECT(tile[threadIdx.x] == 32 + threadIdx.x);
  } else {
    tile[threadIdx.x - 32] = threadIdx.x;
    asm volatile("bar.arrive 1, 64;" ::: "memory");
  }
}

__global__ void objects(const int *source) {
  alignas(16) __shared__ int tile[4 * 96];
  __shared__ uint64_t barrier;
  __shared__ cuda::barrier<cuda::thread_scope_block> object;
  const int t = threadIdx.x, other = 95 - t;
  if (t == 0) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(inShared(&barrier)), "r"(96));
    init(&object, 96);
    asm volatile("fence.proxy.async;");
  }
  __syncthreads();

  // Each thread copies 0, 4, 8, 12 or 16 bytes, and the rest become zero.
  uint64_t policy;
  asm("createpolicy.fractional.L2::evict_last.L2::evict_unchanged.b64 %0, 0.5;" : "=l"(policy));
  asm volatile("cp.async.cg.shared.global.L2::cache_hint.L2::128B [%0], [%1], 16, %2, %3;"
               ::"r"(inShared(tile + 4 * t)), "l"(source + 4 * t), "r"(t % 5 * 4), "l"(policy));
  asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" ::"r"(inShared(&barrier)));
  waitFor(&barrier, 0);
  for (int at = 0; at < 4; ++at) EXPECT(tile[4 * other + at] == (at < other % 5 ? valueAt(4 * other + at) : 0));
  __syncthreads();

  asm volatile("{ .reg .pred skip; .reg .b64 once; setp.ne.b32 skip, %2, 0;\n"
               "createpolicy.fractional.L2::evict_first.b64 once;\n"
               "cp.async.ca.shared.global.L2::cache_hint [%0], [%1], 4, skip, once; cp.async.wait_all; }" ::"r"(
                   inShared(tile + t)),
               "l"(source + t), "r"(t % 2));
  uint64_t token;
  asm volatile("mbarrier.arrive.b64 %0, [%1];" : "=l"(token) : "l"(&barrier) : "memory");
  for (unsigned done = 0; !done;)
    asm volatile("{ .reg .pred p; mbarrier.test_wait.shared.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
                 : "=r"(done) : "r"(inShared(&barrier)), "l"(token) : "memory");
  EXPECT(tile[other] == (other % 2 ? 0 : valueAt(other)));
  __syncthreads();

  // The phase waits for the bytes, which come after the last arrival.
  if (t == 95)
    asm volatile("mbarrier.arrive.expect_tx.release.cta.shared::cta.b64 _, [%0], 768;" ::"r"(inShared(&barrier)));
  else
    asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(inShared(&barrier)));
  __syncthreads();
  unsigned isOver;
  asm volatile("{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
               : "=r"(isOver) : "r"(inShared(&barrier)));
  EXPECT(!isOver);
  __syncthreads();
  if (t == 0)
    asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1], 768, [%2];" ::"r"(
                     inShared(tile)),
                 "l"(source + 1000), "r"(inShared(&barrier)) : "memory");
  waitFor(&barrier, 0);
  EXPECT(tile[2 * other] == valueAt(1000 + 2 * other));
  __syncthreads();

  if (t == 0) cuda::device::memcpy_async_tx(tile, source + 2000, cuda::aligned_size_t<16>(384), object);
  (void)cuda::device::barrier_arrive_tx(object, 1, 4);
  waitFor(cuda::device::barrier_native_handle(object), 0);
  EXPECT(tile[other] == valueAt(2000 + other));

  int loaded;
  asm volatile("ld.global.L1::evict_last.L2::cache_hint.L2::256B.s32 %0, [%1], %2;"
               : "=r"(loaded) : "l"(source + t), "l"(policy));
  asm volatile("applypriority.global.L2::evict_normal [%0], 128;" ::"l"(source));
  EXPECT(loaded == valueAt(t));
}

// The steps of Collatz's sequence, with a loop that lanes leave at different times.
#define COUNT_STEPS(steps, start)                                                                                      \
  asm("{ .reg .u32 n, odd; .reg .pred p; mov.u32 n, %1; mov.u32 %0, 0;\n"                                              \
      "TOP: setp.eq.u32 p, n, 1; @p bra END; add.u32 %0, %0, 1;\n"                                                     \
      "{ and.b32 odd, n, 1; setp.eq.u32 p, odd, 0; @p bra END; mad.lo.u32 n, n, 3, 1; bra TOP; END: }\n"               \
      "shr.u32 n, n, 1; bra TOP; END: }"                                                                               \
      : "=&r"(steps) : "r"(start))

#define DEFINE_SCAN(name, type, r, Value)                                                                              \
  __device__ Value name##Below(Value x) {                                                                              \
    asm("{ .reg ." #type " y; .reg .pred p; shfl.sync.up.b32 y|p, %0, 1, 0, -1; @p " #name "." #type " %0, %0, y; }"   \
        : "+" #r(x));                                                                                                  \
    return x;                                                                                                          \
  }
DEFINE_SCAN(add, s32, r, int)
DEFINE_SCAN(add, f32, f, float)
DEFINE_SCAN(min, u32, r, unsigned)

#define TEXT(x) #x
#define VALUE_TEXT(x) TEXT(x)
#ifdef WIDER
#define SHIFT 4
#else
#define SHIFT 3
#endif
#define STEP(n) "add.u32 %0, %0, %" #n ";"
#define PAIR(from) "r"(from[0]), "r"(from[1])

__global__ void control(const int *source) {
  const unsigned t = threadIdx.x;
  unsigned first, second, expected = 0;
  COUNT_STEPS(first, t + 1);
  COUNT_STEPS(second, 27);
  for (unsigned n = t + 1; n != 1; n = n % 2 ? 3 * n + 1 : n / 2) ++expected;
  EXPECT(first == expected && second == 111);

  const bool isFirst = t % 32 == 0;
  const int sum = addBelow(-(int)t);
  const float realSum = addBelow(t * 0.5f);
  const unsigned least = minBelow(t);
  EXPECT(sum == (isFirst ? -t : 1 - 2 * t) && realSum == (isFirst ? t * 0.5f : t - 0.5f) && least == t - !isFirst);

  unsigned value = t;
  asm("shl.b32 %0, %0, " VALUE_TEXT(SHIFT) ";" STEP(1) STEP(2) : "+r"(value) : PAIR(source));
  asm("add.u32 %0, %0, 100;"
#ifdef WIDER
      "add.u32 %0, %0, 1000;"
#endif
      : "+r"(value));
  EXPECT(value == 8 * t + 105);

  // These registers outlive their statements.
  asm volatile("{ .reg .pred low, high; .reg .u32 kept<2>;");
  asm volatile("setp.lt.u32 low|high, %0, 10; mov.u32 kept1, %0;" ::"r"(t));
  asm volatile("@high add.u32 kept1, kept1, 1000;");
  asm volatile("set.ge.or.u32.u32 %1, kept1, 1040, low; mov.u32 %0, kept1; }" : "=r"(first), "=r"(second));
  EXPECT(first == (t < 10 ? t : t + 1000) && second == (t < 10 || t >= 40 ? ~0u : 0));

  asm volatile("{ .reg .pred chosen; elect.sync _|chosen, -1; selp.u32 %0, 1, 0, chosen; }" : "=r"(first));
  asm volatile("match.any.sync.b32 %0, %1, -1;" : "=r"(second) : "r"(t % 2));
  asm volatile("redux.sync.or.b32 %0, %1, -1;" : "=r"(value) : "r"(t));
  EXPECT(__popc(__ballot_sync(~0u, first)) == 1 && second == 0x55555555u << t % 2 && value == (t | 31));
}

int main() {
  const int *source = makeSource();
  named<<<3, 192>>>(source);
  namedInOneWave<<<2, 64>>>();
  objects<<<2, 96>>>(source);
  control<<<1, 64>>>(source);
  return verdict();
}
