#pragma once

#include <cstdio>
#include <cstdlib>

#define EXPECT(...) ((__VA_ARGS__) ? (void)0 : (std::printf("line %d: %s\n", __LINE__, #__VA_ARGS__), std::exit(1)))
#define OK(...) EXPECT((__VA_ARGS__) == 0)

template <class T> T *shared(size_t count) {
  T *memory;
  OK(cudaMallocManaged(&memory, count * sizeof(T)));
  return memory;
}

// The port marks a handle that software serves in its lowest bit.
template <class Handle> bool isInSoftware(Handle handle) { return (unsigned long long)handle & 1; }
