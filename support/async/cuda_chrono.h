// cuda::std::chrono, in which waits are given their limits. On AMD it is the standard library's, with a clock that
// device code can read too.
#ifndef CU2HIP_CUDA_CHRONO_H
#define CU2HIP_CUDA_CHRONO_H

#include "wall_clock.h"

// libhipcxx, AMD's port of libcu++, declares the same names.
#if !CU2HIP_FOR_AMD || __has_include(<hip/std/atomic>)

#include <cuda/std/chrono>

#else

#include <chrono>

namespace cuda {
namespace std {
namespace chrono {

using namespace ::std::chrono;

// The GPU counts from another start than the host.
struct system_clock {
  typedef ::std::chrono::nanoseconds duration;
  typedef duration::rep rep;
  typedef duration::period period;
  typedef ::std::chrono::time_point<system_clock> time_point;
  static constexpr bool is_steady = false;

  static CU2HIP_FUNCTION time_point now() noexcept {
#ifdef __HIP_DEVICE_COMPILE__
    return time_point(duration(cu2hip::detail::wall_nanoseconds()));
#else
    return time_point(::std::chrono::system_clock::now().time_since_epoch());
#endif
  }
};
typedef system_clock high_resolution_clock;

} // namespace chrono
} // namespace std
} // namespace cuda

#endif

#endif
