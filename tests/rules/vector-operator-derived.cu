// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cstdint>

struct Word : uint2 {
  __device__ operator uint64_t() const { return uint64_t(y) << 32 | x; }
  __device__ Word operator-(const Word &) const { return *this; }
};

__device__ uint64_t mix(Word first, Word second) {
  const uint64_t plain = first;
  // CHECK: const uint64_t plain = first;
  const Word own = first - second;
  // CHECK: const Word own = first - second;
  return (first + second) ^ ~own ^ plain;
  // CHECK: return (static_cast<uint64_t>(first) + static_cast<uint64_t>(second)) ^ ~static_cast<uint64_t>(own) ^ plain;
}
