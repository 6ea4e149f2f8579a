// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

// The friend declaration holds three opening angle brackets in a row but is no launch.
// A port must keep it a declaration that the AMD compiler accepts.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
#include <ostream>

template <typename T> class Span;
template <typename T> std::ostream &operator<<(std::ostream &, const Span<T> &);

template <typename T> class Span {
  T length = 0;
  friend std::ostream &operator<<<>(std::ostream &, const Span<T> &);
  // CHECK: friend std::ostream &operator<< <>(std::ostream &, const Span<T> &);
};

template <typename T> std::ostream &operator<<(std::ostream &out, const Span<T> &s) { return out << s.length; }

void show(std::ostream &out) { out << Span<int>() << cudaGetErrorName(cudaGetLastError()); }
// CHECK: void show(std::ostream &out) { out << Span<int>() << hipGetErrorName(hipGetLastError()); }
