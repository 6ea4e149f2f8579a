// WMMA's fragments, as far as they give values their types.
#pragma once

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };
namespace precision {
struct tf32;
}
namespace experimental::precision {
struct u4;
struct s4;
struct b1;
} // namespace experimental::precision

template <class T> struct element_model {
  using type = T;
};
template <> struct element_model<precision::tf32> : element_model<float> {};
template <> struct element_model<experimental::precision::u4> : element_model<unsigned> {};
template <> struct element_model<experimental::precision::s4> : element_model<int> {};
template <> struct element_model<experimental::precision::b1> : element_model<unsigned> {};

template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
  using element_type = typename element_model<T>::type;
  using storage_element_type = element_type;
  // The true numbers depend on the shape, and no rule reads them.
  enum { num_elements = 8, num_storage_elements = 8 };
  element_type x[num_elements];
};

template <class... Arguments> void fill_fragment(Arguments &&...);
template <class... Arguments> void load_matrix_sync(Arguments &&...);
template <class... Arguments> void store_matrix_sync(Arguments &&...);
template <class... Arguments> void mma_sync(Arguments &&...);
template <class... Arguments> void bmma_sync(Arguments &&...);
float __float_to_tf32(float);

} // namespace nvcuda::wmma
