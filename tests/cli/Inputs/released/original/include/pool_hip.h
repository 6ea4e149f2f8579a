#pragma once
#include <hip/hip_runtime.h>

inline hipError_t poolHipAlloc(void **memory, size_t bytes) { return hipMalloc(memory, bytes); }
