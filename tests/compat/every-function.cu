// Generates code for every function of the overlay tables, for each target. On NVIDIA the ported program must give
// the same PTX as the original, which shows that the headers cost nothing there.
// REQUIRES: sdk-amd, sdk-amd64, sdk-amd57, sdk-nvidia
// RUN: %python %S/Inputs/ported_names.py %root > %t.h
// RUN: %cxx -x c++ -E -P -DLIST_ONLY %s -o %t.list && %python %S/Inputs/ported_names.py %root %t.list
//
// DEFINE: %{ported} = -I %flat_support -DPORTED='"%t.h"'
// DEFINE: %{amd} = %{ported} -O1 -Wall -Wextra -Werror -c %s -o %t.o
// RUN: %amd64 --offload-arch=gfx90a -std=c++11 %{amd}
// RUN: %amd --offload-arch=gfx942 -std=c++20 %{amd}
// RUN: %amd --offload-arch=gfx1100 --cuda-device-only -D__HIP_NO_HALF_OPERATORS__ -D__HIP_NO_HALF_CONVERSIONS__ %{amd}
// RUN: %amd57 --offload-arch=gfx90a --cuda-device-only %{amd}
// RUN: %nvidia -std=c++11 %{ported} -c %s -o %t.o --keep --keep-dir=$(rm -rf %t.kept; mkdir %t.kept; echo %t.kept)
// RUN: %nvidia -std=c++11 -ptx %s -o %t.ptx
// RUN: diff <(grep -v '^//' %t.ptx) <(grep -v '^//' %t.kept/every-function.ptx)
#if defined(PORTED)
#include PORTED
#include "bfloat16_atomics.h"
#include "half_atomics.h"
#include "launch_bounds.h"
#include "min_max.h"
#include "short_atomics.h"
#include "wide_atomics.h"
#define OURS(name) cu2hip::name
#elif !defined(LIST_ONLY)
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#define OURS(name) name
#define CU2HIP_LAUNCH_BOUNDS __launch_bounds__
#endif

// Each call takes its arguments from memory and leaves its result there, in a place of its own.
#define AT(T) ((T *)(memory + 16 * __COUNTER__))
#define IN(T) (*AT(T))
#define USE(...) *AT(decltype(__VA_ARGS__)) = __VA_ARGS__
#define USE1(name, T) USE(name(IN(T)))
#define USE2(name, T) USE(name(IN(T), IN(T)))
#define USE3(name, T) USE(name(IN(T), IN(T), IN(T)))
#define DIRECTED(use, name, T)                                                                                         \
  use(name##_rz, T);                                                                                                   \
  use(name##_rd, T);                                                                                                   \
  use(name##_ru, T)
#define MODES(use, name, T)                                                                                            \
  use(name##_rn, T);                                                                                                   \
  DIRECTED(use, name, T)
#define KERNEL(name) extern "C" __global__ void name(char *memory)

#define LANES(use, name)                                                                                               \
  use(__v##name##2, unsigned);                                                                                         \
  use(__v##name##4, unsigned)
#define SIGNS(name)                                                                                                    \
  LANES(USE2, name##s);                                                                                                \
  LANES(USE2, name##u)
#define RELATIONS(name)                                                                                                \
  LANES(USE2, name##eq);                                                                                               \
  LANES(USE2, name##ne);                                                                                               \
  SIGNS(name##ge);                                                                                                     \
  SIGNS(name##gt);                                                                                                     \
  SIGNS(name##le);                                                                                                     \
  SIGNS(name##lt)
#define WRAPPING(name)                                                                                                 \
  LANES(USE2, name);                                                                                                   \
  LANES(USE2, name##ss);                                                                                               \
  LANES(USE2, name##us)
KERNEL(simd) {
  LANES(USE1, abs);
  LANES(USE1, absss);
  LANES(USE1, neg);
  LANES(USE1, negss);
  WRAPPING(add);
  WRAPPING(sub);
  SIGNS(absdiff);
  SIGNS(avg);
  SIGNS(max);
  SIGNS(min);
  SIGNS(sad);
  LANES(USE2, haddu);
  RELATIONS(cmp);
  RELATIONS(set);
}

#define DPX(op, type, T, ...)                                                                                          \
  USE3(__vi##op##3_##type, T);                                                                                         \
  USE3(__viadd##op##_##type, T);                                                                                       \
  USE(__vib##op##_##type(IN(T), IN(T), __VA_ARGS__))
#define RELU(op, type, T)                                                                                              \
  USE2(__vi##op##_##type##_relu, T);                                                                                   \
  USE3(__vi##op##3_##type##_relu, T);                                                                                  \
  USE3(__viadd##op##_##type##_relu, T)
#define DPX_FAMILY(op)                                                                                                 \
  DPX(op, s32, int, AT(bool));                                                                                         \
  DPX(op, u32, unsigned, AT(bool));                                                                                    \
  DPX(op, s16x2, unsigned, AT(bool), AT(bool));                                                                        \
  DPX(op, u16x2, unsigned, AT(bool), AT(bool));                                                                        \
  RELU(op, s32, int);                                                                                                  \
  RELU(op, s16x2, unsigned)
#define DOTS(T, Bytes, Shorts)                                                                                         \
  USE(__dp4a(IN(Bytes), IN(Bytes), IN(T)));                                                                            \
  USE(__dp2a_lo(IN(Shorts), IN(Bytes), IN(T)));                                                                        \
  USE(__dp2a_hi(IN(Shorts), IN(Bytes), IN(T)))
#define MIN_MAX(A, B)                                                                                                  \
  USE(OURS(min)(IN(A), IN(B)));                                                                                        \
  USE(OURS(max)(IN(A), IN(B)))
KERNEL(integers) {
  DPX_FAMILY(max);
  DPX_FAMILY(min);
  DOTS(int, int, int);
  DOTS(unsigned, unsigned, unsigned);
  DOTS(int, char4, short2);
  DOTS(unsigned, uchar4, ushort2);
  USE1(__popc, unsigned);
  USE1(__popcll, size_t);
  USE1(__ffs, unsigned);
  USE1(__ffsll, size_t);
  USE2(__umul24, int);
  USE2(__rhadd, int);
  USE2(__uhadd, unsigned);
  USE2(__urhadd, unsigned);
  USE3(__fns, int);
  USE2(umin, int);
  USE2(umax, int);
  USE2(llmin, long);
  USE2(llmax, long);
  USE2(ullmin, size_t);
  USE2(ullmax, size_t);
  MIN_MAX(int, unsigned);
  MIN_MAX(size_t, long);
  MIN_MAX(long long, long long);
  MIN_MAX(float, float);
  MIN_MAX(float, double);
}

#define TO_INTEGERS(name, T)                                                                                           \
  MODES(USE1, name##2int, T);                                                                                          \
  MODES(USE1, name##2uint, T);                                                                                         \
  MODES(USE1, name##2ll, T);                                                                                           \
  MODES(USE1, name##2ull, T)
#define ROUNDED(prefix, T)                                                                                             \
  MODES(USE2, prefix##add, T);                                                                                         \
  MODES(USE2, prefix##sub, T);                                                                                         \
  MODES(USE2, prefix##mul, T);                                                                                         \
  DIRECTED(USE2, prefix##div, T);                                                                                      \
  DIRECTED(USE1, prefix##rcp, T);                                                                                      \
  MODES(USE1, prefix##sqrt, T)
KERNEL(floats) {
  TO_INTEGERS(__float, float);
  ROUNDED(__f, float);
  DIRECTED(USE3, __fmaf, float);
  MODES(USE3, __fmaf_ieee, float);
  USE1(__frsqrt_rn, float);
  USE1(__frcp_rn, float);
  USE2(__fdiv_rn, float);
  USE1(__saturatef, float);
}
KERNEL(doubles) {
  TO_INTEGERS(__double, double);
  ROUNDED(__d, double);
  DIRECTED(USE3, __fma, double);
}

#define CONVERSIONS(modes, name, T)                                                                                    \
  TO_INTEGERS(__##name, T);                                                                                            \
  MODES(USE1, __##name##2short, T);                                                                                    \
  MODES(USE1, __##name##2ushort, T);                                                                                   \
  USE1(__##name##2char_rz, T);                                                                                         \
  USE1(__##name##2uchar_rz, T);                                                                                        \
  modes(USE1, __short2##name, short);                                                                                  \
  modes(USE1, __ushort2##name, unsigned short);                                                                        \
  modes(USE1, __int2##name, int);                                                                                      \
  modes(USE1, __uint2##name, unsigned);                                                                                \
  modes(USE1, __ll2##name, long long);                                                                                 \
  modes(USE1, __ull2##name, size_t);                                                                                   \
  modes(USE1, __float2##name, float);                                                                                  \
  USE1(__double2##name, double)
#define CONSTANT(name) IN(__half) = CUDART_##name##_FP16, IN(__hip_bfloat16) = CUDART_##name##_BF16;
KERNEL(conversions) {
  CONVERSIONS(DIRECTED, half, __half);
  CONVERSIONS(MODES, bfloat16, __hip_bfloat16);
  USE1(__short2half_rn, short);
  USE1(__ushort2half_rn, unsigned short);
  USE1(__int2half_rn, int);
  USE1(__uint2half_rn, unsigned);
  USE1(__ll2half_rn, long long);
  USE1(__ull2half_rn, size_t);
  USE1(__float2bfloat162_rn, float);
  USE2(__floats2bfloat162_rn, float);
  USE2(make_bfloat162, __hip_bfloat16);
  USE(__ldg(AT(__hip_bfloat16)));
  USE(__ldg(AT(__hip_bfloat162)));
  CONSTANT(ZERO);
  CONSTANT(NEG_ZERO);
  CONSTANT(MIN_DENORM);
  CONSTANT(ONE);
  CONSTANT(MAX_NORMAL);
  CONSTANT(INF);
  CONSTANT(NAN);
}

#define RELATION(name, Pair)                                                                                           \
  USE2(__h##name##2_mask, Pair);                                                                                       \
  USE2(__h##name##u2_mask, Pair);                                                                                      \
  USE2(__h##name##u2, Pair);                                                                                           \
  USE2(__hb##name##u2, Pair)
#define OPERATION(use, name, suffix, T, Pair)                                                                          \
  use(__h##name##suffix, T);                                                                                           \
  use(__h##name##2##suffix, Pair)
#define HALVES(T, Pair)                                                                                                \
  RELATION(eq, Pair);                                                                                                  \
  RELATION(ne, Pair);                                                                                                  \
  RELATION(le, Pair);                                                                                                  \
  RELATION(ge, Pair);                                                                                                  \
  RELATION(lt, Pair);                                                                                                  \
  RELATION(gt, Pair);                                                                                                  \
  USE2(__hne, T);                                                                                                      \
  USE2(__hne2, Pair);                                                                                                  \
  USE2(__hgt2, Pair);                                                                                                  \
  USE2(__hbne2, Pair);                                                                                                 \
  USE1(__hisinf, T);                                                                                                   \
  USE1(__hisnan2, Pair);                                                                                               \
  OPERATION(USE2, add, _rn, T, Pair);                                                                                  \
  OPERATION(USE2, sub, _rn, T, Pair);                                                                                  \
  OPERATION(USE2, mul, _rn, T, Pair);                                                                                  \
  OPERATION(USE2, add, _sat, T, Pair);                                                                                 \
  OPERATION(USE2, sub, _sat, T, Pair);                                                                                 \
  OPERATION(USE2, mul, _sat, T, Pair);                                                                                 \
  OPERATION(USE3, fma, _sat, T, Pair);                                                                                 \
  OPERATION(USE3, fma, _relu, T, Pair);                                                                                \
  OPERATION(USE2, max, _nan, T, Pair);                                                                                 \
  OPERATION(USE2, min, _nan, T, Pair);                                                                                 \
  USE2(__hmax2, Pair);                                                                                                 \
  USE2(__hmin2, Pair);                                                                                                 \
  USE3(__hcmadd, Pair)
#if defined(LIST_ONLY) || defined(__HIP__) // CUDA has them from 12.8.
#define TANH(suffix, T, Pair) USE1(htanh##suffix, T); USE1(h2tanh##suffix, Pair)
KERNEL(tangents) {
  TANH(, __half, __half2);
  TANH(_approx, __hip_bfloat16, __hip_bfloat162);
}
#endif
KERNEL(halves) { HALVES(__half, __half2); }
KERNEL(bfloats) { HALVES(__hip_bfloat16, __hip_bfloat162); }

#define ATOMIC(name, T) USE(atomic##name(AT(T), IN(T)))
#define BITWISE(suffix, T)                                                                                             \
  ATOMIC(And##suffix, T);                                                                                              \
  ATOMIC(Or##suffix, T);                                                                                               \
  ATOMIC(Xor##suffix, T)
#define BLOCK(T)                                                                                                       \
  ATOMIC(Add_block, T);                                                                                                \
  ATOMIC(Exch_block, T);                                                                                               \
  ATOMIC(Min_block, T);                                                                                                \
  ATOMIC(Max_block, T);                                                                                                \
  BITWISE(_block, T);                                                                                                  \
  USE(atomicCAS_block(AT(T), IN(T), IN(T)))
KERNEL(atomics) {
  BLOCK(int);
  BLOCK(unsigned);
  BLOCK(unsigned long long);
  ATOMIC(Sub_block, int);
  ATOMIC(Sub_block, unsigned);
  ATOMIC(Min_block, long long);
  ATOMIC(Max_block, long long);
  BITWISE(, long long);
  BITWISE(_block, long long);
  BITWISE(_system, long long);
  ATOMIC(Add_block, float);
  ATOMIC(Add_block, double);
  ATOMIC(Exch_block, float);
  ATOMIC(Inc_block, unsigned);
  ATOMIC(Dec_block, unsigned);
  ATOMIC(Inc_system, unsigned);
  ATOMIC(Dec_system, unsigned);
  ATOMIC(Add, __half);
  ATOMIC(Add, __half2);
  ATOMIC(Add, __hip_bfloat16);
  ATOMIC(Add, __hip_bfloat162);
  USE(atomicCAS(AT(unsigned short), IN(unsigned short), IN(unsigned short)));
#if defined(__HIP__) // NVIDIA has these from sm_90.
  ATOMIC(Add, float2);
  ATOMIC(Add, float4);
  ATOMIC(Add_block, float4);
  ATOMIC(Add_system, float4);
#endif
}

#define HINTS(T)                                                                                                       \
  USE(__ldca(AT(T)));                                                                                                  \
  USE(__ldcg(AT(T)));                                                                                                  \
  USE(__ldcs(AT(T)));                                                                                                  \
  USE(__ldlu(AT(T)));                                                                                                  \
  USE(__ldcv(AT(T)));                                                                                                  \
  __stwb(AT(T), IN(T)), __stcg(AT(T), IN(T)), __stcs(AT(T), IN(T)), __stwt(AT(T), IN(T));
#define SPACE(name)                                                                                                    \
  USE1(__cvta_generic_to_##name, void *);                                                                              \
  USE1(__cvta_##name##_to_generic, size_t)
KERNEL(accesses) {
  HINTS(char);
  HINTS(float);
  HINTS(double);
  HINTS(int4);
  HINTS(__half);
  HINTS(__half2);
  HINTS(__hip_bfloat16);
  HINTS(__hip_bfloat162);
  USE1(__isShared, void *);
  USE1(__isLocal, void *);
  USE1(__isGlobal, void *);
  SPACE(global);
  SPACE(shared);
  SPACE(constant);
  SPACE(local);
}

#define SURFACE(name, T, ...)                                                                                          \
  USE(name##read<T>(IN(hipSurfaceObject_t), __VA_ARGS__));                                                             \
  name##read(AT(T), IN(hipSurfaceObject_t), __VA_ARGS__, hipBoundaryModeClamp);                                        \
  name##write(IN(T), IN(hipSurfaceObject_t), __VA_ARGS__, hipBoundaryModeZero);
KERNEL(surfaces) {
  SURFACE(surf1D, char, IN(int));
  SURFACE(surf2D, uchar4, IN(int), IN(int));
  SURFACE(surf3D, float4, IN(int), IN(int), IN(int));
  SURFACE(surf1DLayered, short, IN(int), IN(int));
  SURFACE(surf2DLayered, float, IN(int), IN(int), IN(int));
  SURFACE(surfCubemap, int2, IN(int), IN(int), IN(int));
  SURFACE(surfCubemapLayered, int, IN(int), IN(int), IN(int));
}

typedef __device_builtin__ struct Opaque Opaque;

template <int Rows, int Columns> struct __builtin_align__(16) Tile {
  static const int threads = Rows * Columns;
  unsigned pause;
};
static_assert(alignof(Tile<1, 1>) == 16, "__builtin_align__ aligns");

template <int Rows>
__global__ void CU2HIP_LAUNCH_BOUNDS(Tile<Rows, 8>::threads, 2) control(const __grid_constant__ Tile<Rows, 8> tile) {
  __nanosleep(tile.pause);
  if (tile.pause == 1) __brkpt();
  if (tile.pause == 2) __trap();
}
template __global__ void control<4>(const __grid_constant__ Tile<4, 8>);
extern "C" __global__ void __maxnreg__(32) few_registers() {}

#if !defined(__HIP__) && !defined(LIST_ONLY)
#include <cuda.h>
#endif
void CUDART_CB runtime_callback();
void CUDA_CB driver_callback();
void CUDARTAPI runtime_function();
void CUDAAPI driver_function();
