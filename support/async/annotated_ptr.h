// libcu++'s cuda::annotated_ptr and cuda::access_property. They say what NVIDIA's second-level cache should keep, and
// change no result. AMD's has no such policy, so there the pointer is a plain one.
#ifndef CU2HIP_ANNOTATED_PTR_H
#define CU2HIP_ANNOTATED_PTR_H

#include "barrier.h"

#if !CU2HIP_FOR_AMD

#include <cuda/annotated_ptr>

#else

#include <hip/hip_runtime_api.h>

namespace cuda {

class access_property {
  template <hipAccessProperty Value> struct Kind {
    CU2HIP_FUNCTION constexpr operator hipAccessProperty() const noexcept { return Value; }
  };

public:
  struct shared {};
  struct global {};
  struct normal : Kind<hipAccessPropertyNormal> {};
  struct streaming : Kind<hipAccessPropertyStreaming> {};
  struct persisting : Kind<hipAccessPropertyPersisting> {};

  CU2HIP_FUNCTION constexpr access_property(global = global()) noexcept {}
  template <hipAccessProperty Value>
  CU2HIP_FUNCTION constexpr access_property(Kind<Value>, float /*fraction*/ = 1, streaming = streaming()) noexcept {}
  template <hipAccessProperty Value>
  CU2HIP_FUNCTION constexpr access_property(const void *, size_t /*primaryBytes*/, size_t /*allBytes*/, Kind<Value>,
                                            streaming = streaming()) noexcept {}

  // The operand of PTX's .L2::cache_hint, which AMD does not read.
  CU2HIP_FUNCTION constexpr explicit operator uint64_t() const noexcept { return 0; }
};

template <class T, class Property> CU2HIP_FUNCTION T *associate_access_property(T *pointer, Property) {
  return pointer;
}
template <class Size, class Property>
CU2HIP_FUNCTION void apply_access_property(const volatile void *, Size, Property) noexcept {}
// The bytes may have any value afterwards, so they can keep theirs.
CU2HIP_FUNCTION void discard_memory(volatile void *, size_t) noexcept {}

template <class T, class Property> class annotated_ptr {
public:
  typedef T value_type;
  typedef size_t size_type;
  typedef T &reference;
  typedef T *pointer;
  typedef const T *const_pointer;
  typedef ptrdiff_t difference_type;

  constexpr annotated_ptr() noexcept = default;
  CU2HIP_FUNCTION explicit annotated_ptr(T *address) : address(address) {}
  template <class Chosen> CU2HIP_FUNCTION annotated_ptr(T *address, Chosen) : address(address) {}
  template <class Other, class OtherProperty>
  CU2HIP_FUNCTION annotated_ptr(const annotated_ptr<Other, OtherProperty> &other) : address(other.get()) {}

  CU2HIP_FUNCTION T *get() const noexcept { return address; }
  CU2HIP_FUNCTION T *operator->() const { return address; }
  CU2HIP_FUNCTION T &operator*() const { return *address; }
  CU2HIP_FUNCTION T &operator[](ptrdiff_t index) const { return address[index]; }
  CU2HIP_FUNCTION constexpr ptrdiff_t operator-(annotated_ptr other) const { return address - other.address; }
  CU2HIP_FUNCTION constexpr explicit operator bool() const noexcept { return address != nullptr; }

private:
  T *address = nullptr;
};

template <class To, class From, class Property, class Size, class Sync>
CU2HIP_FUNCTION void memcpy_async(To to, annotated_ptr<From, Property> from, Size bytes, Sync &sync) {
  memcpy_async(&*to, from.get(), bytes, sync);
}

template <class Group, class To, class From, class Property, class Size, class Sync>
CU2HIP_FUNCTION void memcpy_async(const Group &group, To to, annotated_ptr<From, Property> from, Size bytes,
                                  Sync &sync) {
  memcpy_async(group, &*to, from.get(), bytes, sync);
}

} // namespace cuda

#endif

#endif
