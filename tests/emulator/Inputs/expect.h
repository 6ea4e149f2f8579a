// For test programs in HIP that check themselves, and that hold several cases.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#define EXPECT(condition)                                                                                              \
  do {                                                                                                                 \
    if (!(condition)) {                                                                                                \
      std::fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);                                    \
      std::exit(1);                                                                                                    \
    }                                                                                                                  \
  } while (false)
#define OK(call) EXPECT((call) == hipSuccess)

template <class T> T *managed(size_t count = 1) {
  T *memory = nullptr;
  OK(hipMallocManaged(&memory, count * sizeof(T)));
  std::memset(memory, 0, count * sizeof(T));
  return memory;
}

template <class T> T *onDevice(size_t count = 1) {
  T *memory = nullptr;
  OK(hipMalloc(&memory, count * sizeof(T)));
  return memory;
}

template <class T> T fetched(const T *source) {
  T value;
  OK(hipMemcpy(&value, source, sizeof value, hipMemcpyDeviceToHost));
  return value;
}
