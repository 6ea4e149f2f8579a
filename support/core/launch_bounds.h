// __launch_bounds__ with CUDA's arguments. AMD reads the second as waves per execution unit and rejects a third. Both
// only tune speed, so AMD gets the first alone.
#ifndef CU2HIP_LAUNCH_BOUNDS_H
#define CU2HIP_LAUNCH_BOUNDS_H

#include "platform.h"

#if defined(__HIP__)

namespace cu2hip {
namespace detail {
// A function rather than a macro picks the argument, because `Tile<A, B>::threads` holds a comma.
constexpr unsigned max_threads(long long threads, long long = 0, long long = 0) { return (unsigned)threads; }
} // namespace detail
} // namespace cu2hip

#define CU2HIP_LAUNCH_BOUNDS(...) __launch_bounds__(::cu2hip::detail::max_threads(__VA_ARGS__))

#elif defined(__CUDACC__)
#define CU2HIP_LAUNCH_BOUNDS(...) __launch_bounds__(__VA_ARGS__)
#else
// A host compiler sees only the declarations of kernels.
#define CU2HIP_LAUNCH_BOUNDS(...)
#endif

#endif
