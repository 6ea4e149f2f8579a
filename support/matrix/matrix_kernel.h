// Marks a kernel that holds large matrix tiles, and whose blocks have at most 512 threads. AMD's compiler otherwise
// provides for 1,024, which on data-centre GPUs leaves each thread half the registers that it has on NVIDIA.
#ifndef CU2HIP_MATRIX_KERNEL_H
#define CU2HIP_MATRIX_KERNEL_H

#include "platform.h"

#if defined(__HIP__)
#define CU2HIP_MATRIX_KERNEL __launch_bounds__(512)
#else
#define CU2HIP_MATRIX_KERNEL
#endif

#endif
