// Marks for what the host and the device use. A host compiler can read them with no HIP installed.
#ifndef CU2HIP_EXECUTION_SPACE_H
#define CU2HIP_EXECUTION_SPACE_H

#if defined(__HIP__) || defined(__CUDACC__)
#define CU2HIP_HOST __attribute__((host))
#define CU2HIP_DEVICE __attribute__((device))
#else
#define CU2HIP_HOST
#define CU2HIP_DEVICE
#endif

// Follows a static device variable. With -fgpu-rdc, Clang must see a use on the host before any on the device.
#if defined(__HIP__) && defined(__CLANG_RDC__)
#define CU2HIP_USED_BY_HOST(variable)                                                                                  \
  __attribute__((unused)) static const void *cu2hip_##variable() { return (const void *)&variable; }
#else
#define CU2HIP_USED_BY_HOST(variable)
#endif

#endif
