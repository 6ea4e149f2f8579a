// DeviceRadixSort for a range of bits that starts above 0. For inputs of middle size rocPRIM merges sorted blocks, and
// its comparison is wrong where the range ends at the key's top bit. These sorts never merge.
#ifndef CU2HIP_RADIX_SORT_H
#define CU2HIP_RADIX_SORT_H

#include "platform.h"

#if CU2HIP_FOR_AMD
#include <hipcub/device/device_radix_sort.hpp>
#include <rocprim/rocprim_version.hpp>
#endif

namespace cu2hip {

#if CU2HIP_FOR_AMD

namespace detail {

#if ROCPRIM_VERSION < 300000
#define CU2HIP_SORT_CONFIG rocprim::radix_sort_config_v2
#else
#define CU2HIP_SORT_CONFIG rocprim::radix_sort_config
#endif
typedef CU2HIP_SORT_CONFIG<rocprim::default_config, rocprim::default_config, rocprim::default_config, 0> NeverMerge;
#undef CU2HIP_SORT_CONFIG

// Lends CUB's pair of buffers to rocPRIM, and afterwards selects the one that holds the result.
template <class T> struct LentBuffers {
  explicit LentBuffers(hipcub::DoubleBuffer<T> &owner) : owner(owner), lent(owner.Current(), owner.Alternate()) {}
  ~LentBuffers() { owner.selector ^= lent.current() != owner.Current(); }

  hipcub::DoubleBuffer<T> &owner;
  rocprim::double_buffer<T> lent;
};

} // namespace detail

#define CU2HIP_SORT_RANGE Count count, int begin = 0, int end = 8 * sizeof(Key), hipStream_t stream = 0, bool = false
#define CU2HIP_SORTS(Order, suffix)                                                                                    \
  template <class Key, class Count>                                                                                    \
  static hipError_t SortKeys##Order(void *scratch, size_t &bytes, const Key *in, Key *out, CU2HIP_SORT_RANGE) {        \
    return rocprim::radix_sort_keys##suffix<detail::NeverMerge>(scratch, bytes, in, out, count, begin, end, stream);   \
  }                                                                                                                    \
  template <class Key, class Count>                                                                                    \
  static hipError_t SortKeys##Order(void *scratch, size_t &bytes, hipcub::DoubleBuffer<Key> &keys,                     \
                                    CU2HIP_SORT_RANGE) {                                                               \
    detail::LentBuffers<Key> key_buffers(keys);                                                                        \
    return rocprim::radix_sort_keys##suffix<detail::NeverMerge>(scratch, bytes, key_buffers.lent, count, begin, end,   \
                                                                stream);                                               \
  }                                                                                                                    \
  template <class Key, class Value, class Count>                                                                       \
  static hipError_t SortPairs##Order(void *scratch, size_t &bytes, const Key *keys_in, Key *keys_out,                  \
                                     const Value *values_in, Value *values_out, CU2HIP_SORT_RANGE) {                   \
    return rocprim::radix_sort_pairs##suffix<detail::NeverMerge>(scratch, bytes, keys_in, keys_out, values_in,         \
                                                                 values_out, count, begin, end, stream);               \
  }                                                                                                                    \
  template <class Key, class Value, class Count>                                                                       \
  static hipError_t SortPairs##Order(void *scratch, size_t &bytes, hipcub::DoubleBuffer<Key> &keys,                    \
                                     hipcub::DoubleBuffer<Value> &values, CU2HIP_SORT_RANGE) {                         \
    detail::LentBuffers<Key> key_buffers(keys);                                                                        \
    detail::LentBuffers<Value> value_buffers(values);                                                                  \
    return rocprim::radix_sort_pairs##suffix<detail::NeverMerge>(scratch, bytes, key_buffers.lent, value_buffers.lent, \
                                                                 count, begin, end, stream);                           \
  }

template <class Sort> struct AnyBits {
  CU2HIP_SORTS(, )
  CU2HIP_SORTS(Descending, _desc)
};

#undef CU2HIP_SORTS
#undef CU2HIP_SORT_RANGE

#else

template <class Sort> using AnyBits = Sort;

#endif

} // namespace cu2hip

#endif
