// CUDA's host overloads of min and max in the global namespace, for calls whose name cannot be changed.
#ifndef CU2HIP_GLOBAL_MIN_MAX_H
#define CU2HIP_GLOBAL_MIN_MAX_H

#include "min_max.h"

#if CU2HIP_FOR_AMD

// As templates, they give way to HIP's own for int, to std::min, and to the program's.
template <class First, class Second> inline auto(min)(First a, Second b) -> decltype((cu2hip::min)(a, b)) {
  return (cu2hip::min)(a, b);
}
template <class First, class Second> inline auto(max)(First a, Second b) -> decltype((cu2hip::max)(a, b)) {
  return (cu2hip::max)(a, b);
}

#endif
#endif
