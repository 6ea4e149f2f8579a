// A call of a host function from a __host__ __device__ one. nvcc warns, and leaves it undefined on the device. Clang
// refuses it, so on AMD a kernel that gets there stops.
#ifndef CU2HIP_HOST_CALL_H
#define CU2HIP_HOST_CALL_H

#if defined(__HIP__) && defined(__HIP_DEVICE_COMPILE__)

extern "C++" {
namespace cu2hip {
namespace detail {
template <class Result> __attribute__((host, device)) Result stop_in_place_of() { __builtin_trap(); }
} // namespace detail
} // namespace cu2hip
}

#define CU2HIP_HOST_CALL(...) ::cu2hip::detail::stop_in_place_of<decltype(__VA_ARGS__)>()
#else
#define CU2HIP_HOST_CALL(...) (__VA_ARGS__)
#endif

#endif
