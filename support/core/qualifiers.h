// CUDA's qualifiers that HIP lacks. None of them changes what a program computes.
#ifndef CU2HIP_QUALIFIERS_H
#define CU2HIP_QUALIFIERS_H

#include "platform.h"

#if CU2HIP_FOR_AMD

// Calling conventions: HIP's callbacks use the default one.
#ifndef CUDART_CB
#define CUDART_CB
#endif
#ifndef CUDA_CB
#define CUDA_CB
#endif
#ifndef CUDARTAPI
#define CUDARTAPI
#endif
#ifndef CUDAAPI
#define CUDAAPI
#endif

// Promises that a kernel parameter is not written. Without it, taking the parameter's address may copy it.
#ifndef __grid_constant__
#define __grid_constant__
#endif

// A budget of NVIDIA's registers, which says nothing about AMD's.
#ifndef __maxnreg__
#define __maxnreg__(count)
#endif

// Marks the declarations of CUDA's own headers, from which programs copy it.
#ifndef __device_builtin__
#define __device_builtin__
#endif

// HIP defines these two for its own compiler alone.
#if !defined(__HIP__) && !defined(__align__)
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#if !defined(__HIP__) && !defined(__managed__)
#define __managed__
#endif

#ifndef __builtin_align__
#define __builtin_align__(bytes) __attribute__((aligned(bytes)))
#endif

#endif

#endif
