// RUN: %check_port
#include <cuda.h>

#include <map>

template <class T> struct Range {
  T start;
  T end(size_t size) const { return start + size; }
};
template <class T> void advance(T &value) { value += 4; }

CUdeviceptr use(CUdeviceptr base) {
  Range<CUdeviceptr> range{base};
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'Range' computes with a device pointer, which is void * on AMD [device-pointer]
  advance(base);
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'advance' computes with a device pointer
  std::map<CUdeviceptr, unsigned long long> counts;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this holds device pointers beside numbers of the same type
  return range.end(4);
}
