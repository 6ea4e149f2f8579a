// PTX's wmma instructions, whose registers are the fragments of wmma.h.
#ifndef CU2HIP_PTX_WMMA_H
#define CU2HIP_PTX_WMMA_H

#include "address_space.h"
#include "ptx_mma.h"

#if defined(__HIP__)
namespace cu2hip {
namespace ptx {

template <class T, bool IsA, int... Mods> using FactorOf = matrix::Factor<ShapeOf<Mods...>, FormatOf<T, Mods...>, IsA>;

template <int... Mods> CU2HIP_WARP_FUNCTION void *matrix_at(Register address) {
  return MatrixMods<Mods...>::has(shared) ? __cvta_shared_to_generic((uint32_t)address) : (void *)address;
}

// With no stride, a matrix is dense.
#define CU2HIP_LOAD(name, rows, columns, ...)                                                                          \
  template <class T, int... Mods, class Given = MatrixMods<Mods...>>                                                   \
  CU2HIP_WARP_FUNCTION FragmentRegisters<__VA_ARGS__> wmma_load_##name(                                                \
      Register address, Register stride = Given::layouts ? (int)Given::columns : (int)Given::rows) {                   \
    return ptx::registers_of(__VA_ARGS__::load(matrix_at<Mods...>(address), stride, Given::layouts));                  \
  }
CU2HIP_LOAD(a, height, depth, FactorOf<T, true, Mods...>)
CU2HIP_LOAD(b, depth, width, FactorOf<T, false, Mods...>)
CU2HIP_LOAD(c, height, width, AccumulatorOf<T, Mods...>)
#undef CU2HIP_LOAD

template <class T, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION void wmma_store_d(Register address, Sources... sources) {
  typedef MatrixMods<Mods...> Given;
  const Register registers[] = {sources..., Given::layouts ? (int)Given::width : (int)Given::height}, *next = registers;
  const auto d = FragmentRegisters<AccumulatorOf<T, Mods...>>::take(next);
  d.store(matrix_at<Mods...>(address), *next, Given::layouts);
}

template <class Result, class Left, class Right, class Start, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION FragmentRegisters<AccumulatorOf<Result, Mods...>> wmma_mma(Sources... sources) {
  const Register registers[] = {sources...}, *next = registers;
  const auto a = FragmentRegisters<FactorOf<Left, true, Mods...>>::take(next);
  const auto b = FragmentRegisters<FactorOf<Right, false, Mods...>>::take(next);
  const auto c = FragmentRegisters<AccumulatorOf<Start, Mods...>>::take(next);
  return ptx::registers_of(c.template plus<NumberOf<Result>>(matrix::product_of(a, b), MatrixMods<Mods...>::has(sat)));
}

template <class Result, class Left, class Right, class Start, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION FragmentRegisters<AccumulatorOf<Result, Mods...>> wmma_mma_satfinite(Sources... sources) {
  return wmma_mma<Result, Left, Right, Start, Mods..., sat>(sources...);
}

// The form for halves names only the accumulators' types.
template <class Result, class Start, int... Mods, class... Sources>
CU2HIP_WARP_FUNCTION FragmentRegisters<AccumulatorOf<Result, Mods...>> wmma_mma_f16(Sources... sources) {
  return wmma_mma<Result, f16, f16, Start, Mods...>(sources...);
}

} // namespace ptx
} // namespace cu2hip
#endif

#endif
