// Stands for mma.h: nvcuda::wmma, for warps of 32 lanes, with each fragment's elements where sm_80 has them.
#ifndef CU2HIP_WMMA_H
#define CU2HIP_WMMA_H

#include "bfloat16.h"

#if !CU2HIP_FOR_AMD

#include <mma.h>

#elif defined(__HIP__)

#include "matrix_fragments.h"

#include <hip/hip_bfloat16.h>

// For ports that were finished by hand when this header stood for rocWMMA. They agree with rocWMMA's own.
namespace rocwmma {
using bfloat16_t = hip_bfloat16;
using float16_t = _Float16;
using float32_t = float;
using float64_t = double;
} // namespace rocwmma

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace experimental {
namespace precision {
struct u4;
struct s4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

} // namespace wmma
} // namespace nvcuda

namespace cu2hip {
namespace matrix {

// What WMMA's name for a type means: the format of a factor, the type of x[], and the number that an accumulator holds.
template <class T> struct Named;
template <class FormatType, class StorageType, class NumberType = void, int Packed = 1> struct Meaning {
  typedef FormatType Format;
  typedef StorageType Storage;
  typedef NumberType Number;
  static const int packed = Packed;
};
template <> struct Named<__half> : Meaning<Half, __half, _Float16> {};
template <> struct Named<_Float16> : Meaning<Half, _Float16, _Float16> {};
template <> struct Named<__hip_bfloat16> : Meaning<Bfloat, __hip_bfloat16> {};
template <> struct Named<hip_bfloat16> : Meaning<Bfloat, hip_bfloat16> {};
template <> struct Named<nvcuda::wmma::precision::tf32> : Meaning<Tf32, float> {};
template <> struct Named<float> : Meaning<void, float, float> {};
template <> struct Named<double> : Meaning<Double, double, double> {};
template <> struct Named<int> : Meaning<void, int, int> {};
template <> struct Named<signed char> : Meaning<Signed8, signed char> {};
template <> struct Named<unsigned char> : Meaning<Unsigned8, unsigned char> {};
template <> struct Named<nvcuda::wmma::experimental::precision::s4> : Meaning<Nibbles<true>, int, void, 8> {};
template <> struct Named<nvcuda::wmma::experimental::precision::u4> : Meaning<Nibbles<false>, unsigned, void, 8> {};
template <> struct Named<nvcuda::wmma::experimental::precision::b1> : Meaning<Bits<true>, unsigned, void, 32> {};

template <class Use, class Shape, class T>
using RegistersOf = typename std::conditional<
    std::is_same<Use, nvcuda::wmma::accumulator>::value, Accumulator<Shape, typename Named<T>::Number>,
    Factor<Shape, typename Named<T>::Format, std::is_same<Use, nvcuda::wmma::matrix_a>::value>>::type;

// Elements of less than a byte have no pointer of their own.
template <class T>
using InMemory = typename std::conditional<Named<T>::packed == 1, typename Named<T>::Storage, void>::type;

template <class Registers, class Fragment> CU2HIP_WARP_FUNCTION Registers registers_of(const Fragment &fragment) {
  return bit_cast<Registers>(fragment.x);
}
template <class Fragment, class Registers> CU2HIP_WARP_FUNCTION void assign(Fragment &fragment, const Registers &from) {
  static_assert(sizeof fragment.x == sizeof from, "the registers are the fragment's");
  __builtin_memcpy((void *)fragment.x, &from, sizeof from);
}

template <class T> CU2HIP_WARP_FUNCTION T repeated(const T &value, std::integral_constant<int, 1>) { return value; }
template <class T, int Count> CU2HIP_WARP_FUNCTION T repeated(T value, std::integral_constant<int, Count>) {
  const unsigned mask = (1u << 32 / Count) - 1;
  return (T)(~0u / mask * (value & mask));
}

} // namespace matrix
} // namespace cu2hip

namespace nvcuda {
namespace wmma {

template <class T> struct helper_traits {
  typedef T element_type;
  typedef typename cu2hip::matrix::Named<T>::Storage storage_element_type;
  typedef storage_element_type fill_argument_type;
};

template <class Use, int Height, int Width, int Depth, class T, class Layout = void> class alignas(8) fragment {
public:
  typedef cu2hip::matrix::RegistersOf<Use, cu2hip::matrix::Shape<Height, Width, Depth>, T> cu2hip_registers;
  typedef T element_type;
  typedef typename helper_traits<T>::storage_element_type storage_element_type;
  enum { num_storage_elements = sizeof(cu2hip_registers) / sizeof(storage_element_type) };
  enum { num_elements = num_storage_elements * cu2hip::matrix::Named<T>::packed };

  storage_element_type x[num_storage_elements];
};

// Ties go away from zero.
CU2HIP_WARP_FUNCTION float __float_to_tf32(float x) {
  return cu2hip::matrix::rounded_to_tf32(cu2hip::detail::bit_cast<uint32_t>(x), 0x1000);
}

#define CU2HIP_SHAPE int Height, int Width, int Depth
#define CU2HIP_FRAGMENT(Use, ...) fragment<Use, Height, Width, Depth, __VA_ARGS__>
#define CU2HIP_REGISTERS(name)                                                                                         \
  cu2hip::matrix::registers_of<typename std::decay<decltype(name)>::type::cu2hip_registers>(name)

template <class Use, CU2HIP_SHAPE, class T, class Layout>
CU2HIP_WARP_FUNCTION void fill_fragment(CU2HIP_FRAGMENT(Use, T, Layout) & filled,
                                        const typename helper_traits<T>::fill_argument_type &value) {
  const auto stored = cu2hip::matrix::repeated(value, std::integral_constant<int, cu2hip::matrix::Named<T>::packed>());
#pragma unroll
  for (int i = 0; i < filled.num_storage_elements; ++i) filled.x[i] = stored;
}

template <class Use, CU2HIP_SHAPE, class T, class Layout>
CU2HIP_WARP_FUNCTION void load_matrix_sync(CU2HIP_FRAGMENT(Use, T, Layout) & loaded,
                                           const cu2hip::matrix::InMemory<T> *memory, unsigned stride) {
  static_assert(!std::is_void<Layout>::value, "this fragment needs a layout");
  typedef typename CU2HIP_FRAGMENT(Use, T, Layout)::cu2hip_registers Registers;
  cu2hip::matrix::assign(loaded, Registers::load(memory, stride, std::is_same<Layout, row_major>::value));
}

template <CU2HIP_SHAPE, class T>
CU2HIP_WARP_FUNCTION void load_matrix_sync(CU2HIP_FRAGMENT(accumulator, T) & loaded,
                                           const cu2hip::matrix::InMemory<T> *memory, unsigned stride,
                                           layout_t layout) {
  typedef typename CU2HIP_FRAGMENT(accumulator, T)::cu2hip_registers Registers;
  cu2hip::matrix::assign(loaded, Registers::load(memory, stride, layout == mem_row_major));
}

template <CU2HIP_SHAPE, class T>
CU2HIP_WARP_FUNCTION void store_matrix_sync(cu2hip::matrix::InMemory<T> *memory,
                                            const CU2HIP_FRAGMENT(accumulator, T) & stored, unsigned stride,
                                            layout_t layout) {
  CU2HIP_REGISTERS(stored).store(memory, stride, layout == mem_row_major);
}

// Only sums of integers saturate.
template <CU2HIP_SHAPE, class Result, class T, class LayoutOfA, class LayoutOfB, class Start>
CU2HIP_WARP_FUNCTION void mma_sync(CU2HIP_FRAGMENT(accumulator, Result) & d,
                                   const CU2HIP_FRAGMENT(matrix_a, T, LayoutOfA) & a,
                                   const CU2HIP_FRAGMENT(matrix_b, T, LayoutOfB) & b,
                                   const CU2HIP_FRAGMENT(accumulator, Start) & c, bool saturates = false) {
  typedef typename cu2hip::matrix::Named<Result>::Number Number;
  const auto sums = cu2hip::matrix::product_of(CU2HIP_REGISTERS(a), CU2HIP_REGISTERS(b));
  cu2hip::matrix::assign(d, CU2HIP_REGISTERS(c).template plus<Number>(sums, saturates));
}

template <CU2HIP_SHAPE>
CU2HIP_WARP_FUNCTION void bmma_sync(CU2HIP_FRAGMENT(accumulator, int) & d,
                                    const CU2HIP_FRAGMENT(matrix_a, experimental::precision::b1, row_major) & a,
                                    const CU2HIP_FRAGMENT(matrix_b, experimental::precision::b1, col_major) & b,
                                    const CU2HIP_FRAGMENT(accumulator, int) & c,
                                    experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
                                    experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  using namespace cu2hip::matrix;
  if (operation == experimental::bmmaBitOpXOR) return wmma::mma_sync(d, a, b, c);
  typedef Shape<Height, Width, Depth> Whole;
  const auto sums =
      product_of(registers_of<Factor<Whole, Bits<false>, true>>(a), registers_of<Factor<Whole, Bits<false>, false>>(b));
  cu2hip::matrix::assign(d, CU2HIP_REGISTERS(c).template plus<int>(sums, false));
}

#undef CU2HIP_FRAGMENT
#undef CU2HIP_REGISTERS
#undef CU2HIP_SHAPE

} // namespace wmma
} // namespace nvcuda

#endif

#endif
