// For an additive port: gives __launch_bounds__ itself the meaning of CU2HIP_LAUNCH_BOUNDS.
#ifndef CU2HIP_CUDA_LAUNCH_BOUNDS_H
#define CU2HIP_CUDA_LAUNCH_BOUNDS_H

#include "launch_bounds.h"

#if defined(__HIP__)
#undef __launch_bounds__
#define __launch_bounds__(...)                                                                                         \
  __attribute__((amdgpu_flat_work_group_size(1, ::cu2hip::detail::max_threads(__VA_ARGS__))))
#endif

#endif
