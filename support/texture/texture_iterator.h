// CUB's iterators over textures. hipCUB 7.1 dropped the one over a reference, and its other reads nothing on gfx942 and
// gfx12. On AMD both read the memory itself, which gives the same values.
#ifndef CU2HIP_TEXTURE_ITERATOR_H
#define CU2HIP_TEXTURE_ITERATOR_H

#include "platform.h"

#include <cstddef>

#if CU2HIP_FOR_AMD
#include <hipcub/hipcub.hpp>
#include <iterator>
#else
#include <cub/iterator/tex_obj_input_iterator.cuh>
#endif

namespace cu2hip {

#if CU2HIP_FOR_AMD

template <class T, class Offset = std::ptrdiff_t> class TexObjInputIterator {
public:
  typedef TexObjInputIterator self_type;
  typedef Offset difference_type;
  typedef T value_type;
  typedef T *pointer;
  typedef T reference;
  typedef std::random_access_iterator_tag iterator_category;

  hipError_t BindTexture(const T *memory, std::size_t = 0, std::size_t first = 0) {
    return at = memory + first, hipSuccess;
  }
  hipError_t UnbindTexture() { return hipSuccess; }

  CU2HIP_FUNCTION T operator*() const { return *at; }
  CU2HIP_FUNCTION const T *operator->() const { return at; }
  CU2HIP_FUNCTION T operator[](Offset steps) const { return at[steps]; }
  CU2HIP_FUNCTION self_type &operator+=(Offset steps) { return at += steps, *this; }
  CU2HIP_FUNCTION self_type &operator-=(Offset steps) { return at -= steps, *this; }
  CU2HIP_FUNCTION self_type &operator++() { return *this += 1; }
  CU2HIP_FUNCTION self_type operator++(int) { return (*this += 1) - 1; }
  CU2HIP_FUNCTION self_type operator+(Offset steps) const { return self_type(*this) += steps; }
  CU2HIP_FUNCTION self_type operator-(Offset steps) const { return self_type(*this) -= steps; }
  CU2HIP_FUNCTION Offset operator-(const self_type &other) const { return static_cast<Offset>(at - other.at); }
  CU2HIP_FUNCTION bool operator==(const self_type &other) const { return at == other.at; }
  CU2HIP_FUNCTION bool operator!=(const self_type &other) const { return at != other.at; }

private:
  const T *at = nullptr;
};

#else

using ::cub::TexObjInputIterator;

#endif

// In CUDA 12 this one already reads a texture object.
template <class T, int Identifier, class Offset = std::ptrdiff_t>
using TexRefInputIterator = TexObjInputIterator<T, Offset>;

} // namespace cu2hip

#endif
