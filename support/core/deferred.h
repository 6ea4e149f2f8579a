// Makes an argument depend on a template's parameter. Clang then checks the call only if the template is instantiated,
// as nvcc does.
#ifndef CU2HIP_DEFERRED_H
#define CU2HIP_DEFERRED_H

#include "platform.h"

extern "C++" {
namespace cu2hip {

template <class Parameter, class T> CU2HIP_FUNCTION T &&once_instantiated(T &&value) {
  return static_cast<T &&>(value);
}
template <long long Parameter, class T> CU2HIP_FUNCTION T &&once_instantiated(T &&value) {
  return static_cast<T &&>(value);
}

} // namespace cu2hip
}

#endif
