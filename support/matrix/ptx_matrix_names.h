// The types and modifiers of PTX's matrix instructions.
#ifndef CU2HIP_PTX_MATRIX_NAMES_H
#define CU2HIP_PTX_MATRIX_NAMES_H

#include "matrix_tiles.h"
#include "ptx.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

struct f16;
struct bf16;
struct tf32;
struct e4m3;
struct e5m2;
struct s4;
struct u4;
struct b1;

// A shape's value holds m, n and k, in three decimal digits each. Functions take these and any Modifier as int.
// clang-format off
enum MatrixModifier {
  row_major = 1000, col_major, transposed,
  m8n8k4 = 8008004, m8n8k16 = 8008016, m8n8k32 = 8008032, m8n8k128 = 8008128,
  m16n8k4 = 16008004, m16n8k8 = 16008008, m16n8k16 = 16008016, m16n8k32 = 16008032, m16n8k64 = 16008064,
  m16n8k128 = 16008128, m16n8k256 = 16008256,
  m16n16k8 = 16016008, m16n16k16 = 16016016, m32n8k16 = 32008016, m8n32k16 = 8032016
};
// clang-format on

template <int... Mods> struct MatrixMods {
  static const int shape = 0, layouts = 0;
  static constexpr bool has(int) { return false; }
};
template <int First, int... Others> struct MatrixMods<First, Others...> {
  typedef MatrixMods<Others...> Rest;
  static const int shape = First >= m8n8k4 ? First : Rest::shape;
  static const int height = shape / 1000000, width = shape / 1000 % 1000, depth = shape % 1000;
  // One bit for each layout, the first lowest, which is set if that is by rows.
  static const int layouts =
      First == row_major || First == col_major ? 2 * Rest::layouts + (First == row_major) : Rest::layouts;
  static constexpr bool has(int wanted) { return wanted == First || Rest::has(wanted); }
};

// The format of a factor's type, and the number that an accumulator of that type holds.
template <class T, bool IsXor> struct MatrixType;
#define CU2HIP_MATRIX_TYPE(T, FormatType, NumberType)                                                                  \
  template <bool IsXor> struct MatrixType<T, IsXor> {                                                                  \
    typedef matrix::FormatType Format;                                                                                 \
    typedef NumberType Number;                                                                                         \
  };
CU2HIP_MATRIX_TYPE(f16, Half, _Float16)
CU2HIP_MATRIX_TYPE(bf16, Bfloat, void)
CU2HIP_MATRIX_TYPE(tf32, Tf32, void)
CU2HIP_MATRIX_TYPE(float, Tf32, float)
CU2HIP_MATRIX_TYPE(double, Double, double)
CU2HIP_MATRIX_TYPE(e4m3, E4m3, void)
CU2HIP_MATRIX_TYPE(e5m2, E5m2, void)
CU2HIP_MATRIX_TYPE(int32_t, Signed8, int32_t)
CU2HIP_MATRIX_TYPE(int8_t, Signed8, void)
CU2HIP_MATRIX_TYPE(uint8_t, Unsigned8, void)
CU2HIP_MATRIX_TYPE(s4, Nibbles<true>, void)
CU2HIP_MATRIX_TYPE(u4, Nibbles<false>, void)
CU2HIP_MATRIX_TYPE(b1, Bits<IsXor>, void)
#undef CU2HIP_MATRIX_TYPE

template <class T, int... Mods> using FormatOf = typename MatrixType<T, !MatrixMods<Mods...>::has(conjunction)>::Format;
template <class T> using NumberOf = typename MatrixType<T, true>::Number;

// The registers of a fragment, whose member `at` has the elements.
template <class Fragment> struct FragmentRegisters {
  typedef typename std::conditional<sizeof(typename std::remove_extent<decltype(Fragment::at)>::type) == 8, uint64_t,
                                    uint32_t>::type Word;
  static const int count = sizeof(Fragment) / sizeof(Word);

  Word at[count];

  // Moves `next` past the registers that it takes.
  static CU2HIP_WARP_FUNCTION Fragment take(const Register *&next) {
    FragmentRegisters registers;
#pragma unroll
    for (Word &word : registers.at) word = *next++;
    return detail::bit_cast<Fragment>(registers);
  }

  template <class... Destinations> CU2HIP_WARP_FUNCTION void into(Destinations &&...destinations) const {
    static_assert(sizeof...(destinations) == count, "this instruction has another number of destinations");
    const Word *next = at;
    const int in_order[] = {(destinations = Register(*next++), 0)...};
    (void)in_order;
  }

  // A single destination is assigned.
  template <class T,
            class = typename std::enable_if<std::is_scalar<T>::value || std::is_same<T, Register>::value>::type>
  CU2HIP_WARP_FUNCTION operator T() const {
    static_assert(count == 1, "this instruction has several destinations");
    return Register(at[0]);
  }
};

template <class Fragment> CU2HIP_WARP_FUNCTION FragmentRegisters<Fragment> registers_of(const Fragment &fragment) {
  return detail::bit_cast<FragmentRegisters<Fragment>>(fragment);
}

template <class Word, int Count> struct Words {
  Word at[Count];
};

} // namespace ptx
} // namespace cu2hip
#endif

#endif
