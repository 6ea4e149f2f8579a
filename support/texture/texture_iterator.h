// CUB's iterator over a texture reference, which hipCUB 7.1 dropped. In CUDA 12 it already reads a texture object.
#ifndef CU2HIP_TEXTURE_ITERATOR_H
#define CU2HIP_TEXTURE_ITERATOR_H

#include "platform.h"

#include <cstddef>

#if CU2HIP_FOR_AMD
#include <hipcub/hipcub.hpp>
#else
#include <cub/iterator/tex_obj_input_iterator.cuh>
#endif

namespace cu2hip {

template <class T, int Identifier, class Offset = std::ptrdiff_t>
#if CU2HIP_FOR_AMD
using TexRefInputIterator = ::hipcub::TexObjInputIterator<T, Offset>;
#else
using TexRefInputIterator = ::cub::TexObjInputIterator<T, Offset>;
#endif

} // namespace cu2hip

#endif
