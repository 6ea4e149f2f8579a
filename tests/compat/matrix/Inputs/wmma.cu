// Each shape and type of WMMA against a plain product, and each fragment's elements against their places on sm_80.
#include <mma.h>

#include "reference.h"

using namespace nvcuda::wmma;

// Where sm_80 has a fragment's element, as the machine code of its loads shows. Lane 4g + t has `count` elements of
// each register, from (g, count * t) of the block that starts at the place given here. The first number is along m or
// n.
struct Place {
  int line, k;
};
using Order = std::vector<Place>;

template <class Fragment> __device__ void show(const Fragment &shown, char *out) {
  memcpy(out + threadIdx.x * sizeof shown.x, shown.x, sizeof shown.x);
}

struct Arguments {
  const char *a, *b, *c;
  char *d, *seenA, *seenB, *seenC;
  int stride, bits, turns;
  layout_t layoutOfC, layoutOfD;
  Operation operation;
};

template <class D, class A, class B, class C> __device__ void multiplyAdd(D &d, A &a, B &b, C &c, Operation operation) {
  if constexpr (std::is_same_v<typename A::element_type, experimental::precision::b1>)
    bmma_sync(d, a, b, c, operation == Operation::Xor ? experimental::bmmaBitOpXOR : experimental::bmmaBitOpAND);
  else if constexpr (std::is_same_v<typename D::element_type, int>)
    mma_sync(d, a, b, c, operation == Operation::Saturate);
  else
    mma_sync(d, a, b, c);
}

template <int M, int N, int K, class T, class LayoutOfA, class LayoutOfB, class C, class D>
__global__ void multiply(Arguments given) {
  fragment<matrix_a, M, N, K, T, LayoutOfA> a;
  fragment<matrix_b, M, N, K, T, LayoutOfB> b;
  fragment<accumulator, M, N, K, C> c;
  fragment<accumulator, M, N, K, D> d;
  using Stored = typename decltype(a)::storage_element_type;
  const int first = threadIdx.x / 32 * 32 * given.stride;
  load_matrix_sync(a, (const Stored *)(given.a + first * given.bits / 8), given.stride);
  load_matrix_sync(b, (const Stored *)(given.b + first * given.bits / 8), given.stride);
  load_matrix_sync(c, (const C *)given.c + first, given.stride, given.layoutOfC);
  show(a, given.seenA);
  show(b, given.seenB);
  show(c, given.seenC);
  fill_fragment(d, 0);
  IN_TURNS(given.turns) multiplyAdd(d, a, b, c, given.operation);
  store_matrix_sync((D *)given.d + first, d, given.stride, given.layoutOfD);
}

struct Case {
  const char *name;
  Type factor, start, result;
  Order ofA, ofB, ofC;
  Operation operation = Operation::Multiply;
};

void check(void (*launch)(Arguments), int height, int width, int depth, bool aByRows, bool bByRows, const Case &test) {
  const int stride = depth > 32 ? 2 * depth : 64, size = 32 * stride, count = std::max(1, 32 / test.factor.bits);
  for (int round = 0; round < 2; ++round) {
    Packed a(test.factor, warps * size), b(test.factor, warps * size), c(test.start, warps * size);
    Packed d(test.result, warps * size), seenC(test.start, threads * test.ofC.size() * 2);
    Packed seenA(test.factor, threads * test.ofA.size() * count), seenB(test.factor, threads * test.ofB.size() * count);
    for (Packed *array : {&a, &b, &c}) randomize(*array, round, true);
    launch({a, b, c, d, seenA, seenB, seenC, stride, test.factor.bits, 2, round ? mem_col_major : mem_row_major,
            round == aByRows ? mem_col_major : mem_row_major, test.operation});
    cudaDeviceSynchronize();
    for (int warp = 0; warp < warps; ++warp) {
      const auto at = [&](bool byRows, int row, int column) {
        return warp * size + (byRows ? row * stride + column : column * stride + row);
      };
      for (int row = 0; row < 32; ++row) {
        for (int column = 0; column < 32; ++column) {
          std::vector<double> left, right;
          const bool isInside = row < height && column < width;
          for (int k = 0; k < depth && isInside; ++k)
            left.push_back(a[at(aByRows, row, k)]), right.push_back(b[at(bByRows, k, column)]);
          const double found = d[at(round != aByRows, row, column)], start = c[at(!round, row, column)];
          expect(isInside ? isSum(test.result, found, start, left, right, test.operation) : found == 0, test.name, warp,
                 row, column);
        }
      }
      const auto checkOrder = [&](const Packed &seen, const Packed &matrix, const Order &order, int each,
                                  bool isAlong) {
        for (int i = 0, inLane = order.size() * each; i < 32 * inLane; ++i) {
          const Place block = order[i % inLane / each];
          const int line = block.line + i / inLane / 4, k = block.k + i / inLane % 4 * each + i % each;
          expect(seen.code(32 * warp * inLane + i) == matrix.code(at(isAlong, line, k)), "an element's place", warp,
                 line, k);
        }
      };
      checkOrder(seenA, a, test.ofA, count, aByRows);
      checkOrder(seenB, b, test.ofB, count, !bByRows);
      // Where the result is wider than high, a lane's pair is in one column.
      checkOrder(seenC, c, test.ofC, 2, !round == (height >= width));
    }
  }
}

template <int M, int N, int K, class T, class LayoutOfA, class LayoutOfB, class C, class D = C>
void check(const Case &test) {
  check([](Arguments given) { multiply<M, N, K, T, LayoutOfA, LayoutOfB, C, D><<<1, threads>>>(given); }, M, N, K,
        std::is_same_v<LayoutOfA, row_major>, std::is_same_v<LayoutOfB, row_major>, test);
}

Order repeated(const Order &order, int times) {
  Order all;
  while (times-- > 0) all.insert(all.end(), order.begin(), order.end());
  return all;
}

__global__ void roundAndFill(float *values, int *filled) {
  values[threadIdx.x] = __float_to_tf32(values[threadIdx.x]);
  fragment<matrix_a, 8, 8, 32, experimental::precision::s4, row_major> nibbles;
  fragment<matrix_b, 8, 8, 128, experimental::precision::b1, col_major> bits;
  fill_fragment(nibbles, -3);
  fill_fragment(bits, 3);
  filled[0] = nibbles.x[0], filled[1] = bits.x[0];
  static_assert(nibbles.num_elements == 8 && bits.num_elements == 32 && bits.num_storage_elements == 1, "as in CUDA");
  static_assert(fragment<matrix_b, 32, 8, 16, half, col_major>::num_elements == 16, "as in CUDA");
  static_assert(fragment<matrix_b, 32, 8, 16, __nv_bfloat16, col_major>::num_elements == 4, "as in CUDA");
}

int main() {
  using Row = row_major;
  using Column = col_major;
  using Bfloat = __nv_bfloat16;
  const Order one{{0, 0}}, deep{{0, 0}, {0, 8}}, pair{{0, 0}, {8, 0}}, tall{{0, 0}, {8, 0}, {16, 0}, {24, 0}};
  const Order down{{0, 0}, {8, 0}, {0, 8}, {8, 8}}, along{{0, 0}, {0, 8}, {8, 0}, {8, 8}};
  const Order big{{0, 0}, {8, 0}, {0, 8}, {8, 8}, {16, 0}, {24, 0}, {16, 8}, {24, 8}};
  const Order down2 = repeated(down, 2), along2 = repeated(along, 2), deep4 = repeated(deep, 4);
  check<16, 16, 16, half, Row, Column, float>({"half", f16, f32, f32, down2, along2, down});
  check<16, 16, 16, half, Column, Row, half>({"half to half", f16, f16, f16, down2, along2, down});
  check<32, 8, 16, half, Row, Row, half, float>({"half 32x8", f16, f16, f32, big, deep4, tall});
  check<8, 32, 16, half, Column, Column, float, half>({"half 8x32", f16, f32, f16, deep4, big, tall});
  check<16, 16, 16, Bfloat, Row, Row, float>({"bfloat16", bf16, f32, f32, down, along, down});
  check<32, 8, 16, Bfloat, Column, Column, float>({"bfloat16 32x8", bf16, f32, f32, big, deep, tall});
  check<8, 32, 16, Bfloat, Row, Row, float>({"bfloat16 8x32", bf16, f32, f32, deep, big, tall});
  const Order tfDown{{0, 0}, {8, 0}, {0, 4}, {8, 4}}, tfAlong{{0, 0}, {0, 4}, {8, 0}, {8, 4}};
  check<16, 16, 8, precision::tf32, Row, Row, float>({"tf32", tf32, f32, f32, tfDown, tfAlong, down});
  check<16, 16, 8, precision::tf32, Column, Column, float>({"tf32 by columns", tf32, f32, f32, tfDown, tfAlong, down});
  check<8, 8, 4, double, Row, Row, double>({"double", f64, f64, f64, one, one, one});
  check<8, 8, 4, double, Column, Column, double>({"double by columns", f64, f64, f64, one, one, one});
  check<16, 16, 16, signed char, Row, Column, int>({"s8", s8, s32, s32, pair, pair, down});
  check<16, 16, 16, unsigned char, Column, Row, int>({"u8", u8, s32, s32, pair, pair, down, Operation::Saturate});
  check<32, 8, 16, unsigned char, Row, Row, int>({"u8 32x8", u8, s32, s32, tall, one, tall});
  check<8, 32, 16, signed char, Column, Column, int>({"s8 8x32", s8, s32, s32, one, tall, tall, Operation::Saturate});
  check<8, 8, 32, experimental::precision::s4, Row, Column, int>({"s4", s4, s32, s32, one, one, one});
  check<8, 8, 32, experimental::precision::u4, Row, Column, int>({"u4", u4, s32, s32, one, one, one});
  for (const Operation operation : {Operation::Xor, Operation::Multiply})
    check<8, 8, 128, experimental::precision::b1, Row, Column, int>({"b1", b1, s32, s32, one, one, one, operation});

  const uint32_t before[] = {0x3f800fff, 0x3f801000, 0xbf801000, 0x7f7fffff, 0xff800000, 0x7f800001};
  const uint32_t after[] = {0x3f800000, 0x3f802000, 0xbf802000, 0x7f800000, 0xff800000, 0x7fffe000};
  Packed values(f32, 6), filled(s32, 2);
  for (int i = 0; i < 6; ++i) values.set(i, before[i]);
  roundAndFill<<<1, 6>>>(values, filled);
  cudaDeviceSynchronize();
  for (int i = 0; i < 6; ++i) expect(values.code(i) == after[i], "__float_to_tf32", 0, i, 0);
  expect(filled.code(0) == 0xdddddddd && filled.code(1) == 0xffffffff, "fill_fragment", 0, 0, 0);
  return verdict();
}
