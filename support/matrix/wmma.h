// nvcuda::wmma. On AMD it is rocWMMA, whose operations take a whole wave: 64 lanes on CDNA.
#ifndef CU2HIP_WMMA_H
#define CU2HIP_WMMA_H

#include "platform.h"

#if !CU2HIP_FOR_AMD

#include <mma.h>

#elif defined(__HIP__)

#include <hip/hip_fp16.h>
#include <rocwmma/rocwmma.hpp>

namespace nvcuda {
namespace wmma = ::rocwmma;
}

#endif

#endif
