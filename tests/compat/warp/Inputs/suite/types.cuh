// Shuffles and matches keep every bit of every type that CUDA accepts.
#pragma once

#include "harness.h"

#include <cuda_fp16.h>

#include <cstring>
#include <type_traits>

template <class T> __global__ void shuffleEachWay(const T *in, T *out) {
  const T value = in[threadIdx.x];
  static_assert(std::is_same<decltype(__shfl_sync(0, value, 0)), T>::value, "the type is kept");
  out[threadIdx.x] = __shfl_sync(0xffffffff, value, 5);
  out[64 + threadIdx.x] = __shfl_up_sync(0xffffffff, value, 3);
  out[128 + threadIdx.x] = __shfl_down_sync(0xffffffff, value, 3);
  out[192 + threadIdx.x] = __shfl_xor_sync(0xffffffff, value, 17);
}

template <class T> void checkShuffles() {
  const T *in = reinterpret_cast<T *>(Random(sizeof(T)).array(128, ~0u));
  T *out = allocate<T>(256);
  launch(shuffleEachWay<T>, 1, 64, in, out);
  for (int i = 0; i < 64; ++i) {
    const int sources[] = {i / 32 * 32 + 5, i % 32 < 3 ? i : i - 3, i % 32 > 28 ? i : i + 3, i ^ 17};
    for (int way = 0; way < 4; ++way)
      EXPECT(way * 64 + i, std::memcmp(&out[way * 64 + i], &in[sources[way]], sizeof(T)), 0);
  }
}

TEST(shuffledTypes) {
  checkShuffles<unsigned>();
  checkShuffles<long>();
  checkShuffles<unsigned long>();
  checkShuffles<long long>();
  checkShuffles<unsigned long long>();
  checkShuffles<float>();
  checkShuffles<double>();
  checkShuffles<__half>();
  checkShuffles<__half2>();
}

enum Colour { Red, Green };

__global__ void shuffleNarrowTypes(int *out) {
  const signed char negative = -1 - static_cast<int>(threadIdx.x);
  static_assert(std::is_same<decltype(__shfl_sync(0, negative, 0)), int>::value, "promoted");
  static_assert(std::is_same<decltype(__shfl_sync(0, true, 0)), int>::value, "promoted");
  static_assert(std::is_same<decltype(__shfl_sync(0, Green, 0)), int>::value, "promoted");
  volatile int own = threadIdx.x;
  out[threadIdx.x] = __shfl_xor_sync(0xffffffff, negative, 1);
  out[64 + threadIdx.x] = __shfl_xor_sync(0xffffffff, own, 1);
}

TEST(promotedTypes) {
  int *out = allocate<int>(128);
  launch(shuffleNarrowTypes, 1, 64, out);
  for (int i = 0; i < 64; ++i) {
    EXPECT(i, out[i], -1 - (i ^ 1));
    EXPECT(i, out[64 + i], i ^ 1);
  }
}

template <class T> __global__ void matchCycle(const T *values, unsigned *out) {
  out[threadIdx.x] = __match_any_sync(0xffffffff, values[threadIdx.x % 4]);
}

template <class T> void checkDistinct(T a, T b, T c, T d) {
  T *values = allocate<T>(4);
  values[0] = a, values[1] = b, values[2] = c, values[3] = d;
  unsigned *out = allocate<unsigned>(64);
  launch(matchCycle<T>, 1, 64, values, out);
  for (int i = 0; i < 64; ++i) EXPECT(i, out[i], 0x11111111u << i % 4);
}

TEST(matchComparesBits) {
  checkDistinct(0.0f, -0.0f, __builtin_nanf(""), 1.0f);
  checkDistinct(0.0, -0.0, __builtin_nan(""), 1.0);
  checkDistinct(0ll, 1ll << 32, 1ll << 63, 1ll);
}
