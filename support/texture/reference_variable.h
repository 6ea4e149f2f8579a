// Finds the device's copy of a texture or surface reference on AMD.
#ifndef CU2HIP_REFERENCE_VARIABLE_H
#define CU2HIP_REFERENCE_VARIABLE_H

#include "texture_binding.h"

#if CU2HIP_FOR_AMD && defined(__cplusplus)

namespace cu2hip {
namespace detail {

#if defined(__HIP__)
template <class Reference, Reference *reference> __global__ void tell_address(void **address) { *address = reference; }
#endif

// `locator` is null, or the kernel that tells the address.
inline hipError_t find_slot(void *&slot, const void *reference, const void *locator, size_t offset) {
  void *address = nullptr, **told = nullptr;
  void *arguments[] = {&told};
  hipError_t status = locator ? hipMalloc((void **)&told, sizeof *told) : hipGetSymbolAddress(&address, reference);
  if (told) {
    status = hipLaunchKernel(locator, dim3(1), dim3(1), arguments, 0, nullptr);
    if (status == hipSuccess) status = hipMemcpy(&address, told, sizeof address, hipMemcpyDeviceToHost);
    (void)hipFree(told);
  }
  slot = address ? static_cast<char *>(address) + offset : nullptr;
  return status;
}

} // namespace detail
} // namespace cu2hip

#endif

// Follows the declaration of a reference that is static, or in an unnamed namespace. Clang gives such a one no symbol
// on the device, and takes it for a variable that nothing writes.
#if defined(__HIP__)
#define CU2HIP_STATIC_REFERENCE(name)                                                                                  \
  __attribute__((unused)) static const void *const cu2hip_locator_of_##name = name.locator =                           \
      reinterpret_cast<const void *>(cu2hip::detail::tell_address<decltype(name), &name>)
#else
#define CU2HIP_STATIC_REFERENCE(name) static_assert(true, "")
#endif

#endif
