// The common parts of cuda::std. On AMD they are the host's standard library, since Clang lets device code call
// whatever is constexpr.
#ifndef CU2HIP_CUDA_STD_H
#define CU2HIP_CUDA_STD_H

#include "platform.h"

// libhipcxx, AMD's port of libcu++, declares the same names.
#if !CU2HIP_FOR_AMD || __has_include(<hip/std/atomic>)

#include <cuda/std/array>
#include <cuda/std/cassert>
#include <cuda/std/cfloat>
#include <cuda/std/climits>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/initializer_list>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
// In these releases it does not compile under PyTorch's flags, so a program that has them cannot be relying on it.
#if !(defined(__CUDA_NO_HALF_CONVERSIONS__) && CCCL_VERSION >= 2004000 && CCCL_VERSION < 2006000)
#include <cuda/std/cmath>
#endif

#else

#include <algorithm>
#include <array>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>

struct __half;
struct __hip_bfloat16;

namespace cuda {
namespace std {

using namespace ::std;

// The standard one is constexpr only from C++20 on.
template <class Value> CU2HIP_FUNCTION void swap(Value &first, Value &second) {
  Value kept = static_cast<Value &&>(first);
  first = static_cast<Value &&>(second);
  second = static_cast<Value &&>(kept);
}

template <class Value> struct numeric_limits : ::std::numeric_limits<Value> {};
// Left undefined, because the standard library would answer zero for each limit of these types.
template <> struct numeric_limits<__half>;
template <> struct numeric_limits<__hip_bfloat16>;

} // namespace std
} // namespace cuda

#endif

#endif
