// Shared memory for objects whose constructors do something. nvcc never runs those, and Clang refuses the variable.
#ifndef CU2HIP_RAW_STORAGE_H
#define CU2HIP_RAW_STORAGE_H

#include "platform.h"

#include <stddef.h>

extern "C++" {
namespace cu2hip {

// Room for one T, with no constructor.
template <class T> struct raw {
  alignas(T) unsigned char bytes[sizeof(T)];
};

namespace detail {
template <class Storage> struct stored;
template <class T> struct stored<raw<T>> {
  typedef T type;
};
template <class Storage> struct stored<volatile Storage> {
  typedef volatile typename stored<Storage>::type type;
};
template <class Storage, size_t Count> struct stored<Storage[Count]> {
  typedef typename stored<Storage>::type type[Count];
};
template <class Storage, size_t Count> struct stored<volatile Storage[Count]> {
  typedef volatile typename stored<Storage>::type type[Count];
};
} // namespace detail

// The T that a raw<T> has room for, or the array of them.
template <class Storage> CU2HIP_FUNCTION typename detail::stored<Storage>::type &objects(Storage &storage) {
  return reinterpret_cast<typename detail::stored<Storage>::type &>(storage);
}

} // namespace cu2hip
}

#endif
