// Random matrices, and a plain product to compare with. Each launch has five warps, each with its own matrices. On 64
// lanes the first two multiply together, the next two one after the other, and the last has no partner.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <random>
#include <vector>

constexpr int warps = 5, threads = 32 * warps;

// `turns` is 2, which the compiler must not know.
#define IN_TURNS(turns)                                                                                                \
  _Pragma("nounroll") for (int turn = 0; turn < turns; ++turn) if (turn == (threadIdx.x / 32 == 3))

struct Type {
  int bits;
  int exponentBits; // Zero for integers.
  int precision;    // The fraction's bits that count, or for an integer whether it has a sign.

  int fractionBits() const { return bits - 1 - exponentBits; }
  uint64_t exponentMask() const { return (uint64_t{1} << exponentBits) - 1; }

  double valueOf(uint64_t code) const {
    const bool isNegative = code >> (bits - 1) & 1;
    if (exponentBits == 0) return precision && isNegative ? code - std::ldexp(1.0, bits) : code;
    const uint64_t exponent = code >> fractionBits() & exponentMask();
    const uint64_t fraction = (code & ((uint64_t{1} << fractionBits()) - 1)) >> (fractionBits() - precision);
    // E4M3 has no infinity, and one NaN of each sign.
    if (exponent == exponentMask() && (exponentBits != 4 || fraction == 7))
      return fraction != 0 ? NAN : isNegative ? -INFINITY : INFINITY;
    const double significand = std::ldexp(fraction, -precision) + (exponent != 0);
    return std::ldexp(isNegative ? -significand : significand, int(exponent ? exponent : 1) - int(exponentMask() / 2));
  }
};

constexpr Type f16{16, 5, 10}, bf16{16, 8, 7}, tf32{32, 8, 10}, f32{32, 8, 23}, f64{64, 11, 52}, e4m3{8, 4, 3},
    e5m2{8, 5, 2}, s32{32, 0, 1}, s8{8, 0, 1}, u8{8, 0, 0}, s4{4, 0, 1}, u4{4, 0, 0}, b1{1, 0, 0};

// An array of elements of any width, which kernels can use.
struct Packed {
  Packed(Type type, int count) : type(type), count(count) {
    cudaMallocManaged(&bytes, count * type.bits / 8);
    memset(bytes, 0, count * type.bits / 8);
  }
  Packed(const Packed &) = delete;
  ~Packed() { cudaFree(bytes); }

  uint64_t code(int index) const {
    uint64_t word = 0;
    memcpy(&word, bytes + index * type.bits / 8, (type.bits + 7) / 8);
    return word >> index * type.bits % 8 & ~uint64_t{0} >> (64 - type.bits);
  }
  void set(int index, uint64_t bits) {
    if (type.bits >= 8)
      memcpy(bytes + index * type.bits / 8, &bits, type.bits / 8);
    else
      bytes[index * type.bits / 8] ^= (code(index) ^ bits) << index * type.bits % 8;
  }
  double operator[](int index) const { return type.valueOf(code(index)); }
  template <class T> operator T *() const { return (T *)bytes; }

  Type type;
  int count;
  unsigned char *bytes;
};

// In the second round a few elements are infinite or NaN, and sums of integers are near their limits. Numbers of 8 bits
// have any finite value, unless `isModest`.
inline void randomize(Packed &array, int round, bool isModest) {
  static std::mt19937_64 random(1);
  const Type type = array.type;
  for (int index = 0; index < array.count; ++index) {
    uint64_t code = random() >> (64 - type.bits);
    if (type.exponentBits > 0) {
      const uint64_t field = type.exponentMask() << type.fractionBits();
      if (type.bits > 8 || isModest || !std::isfinite(type.valueOf(code)))
        code = (code & ~field) | (type.exponentMask() / 2 - 2 + random() % 4) << type.fractionBits();
      if (random() % 16 == 0) code &= uint64_t{1} << (type.bits - 1);
      if (round == 1 && random() % (array.count / 4) == 0)
        code = (random() % 2 && type.exponentBits != 4 ? field : ~uint64_t{0} >> (65 - type.bits));
    } else if (type.bits == 32 && round == 1) {
      code = 0x80000000 - 64 + code % 128;
    }
    array.set(index, code);
  }
}

enum class Operation { Multiply, Saturate, Xor };

// Whether `found`, of that type, is `start` plus the products of `a` and `b`.
inline bool isSum(Type type, double found, double start, const std::vector<double> &a, const std::vector<double> &b,
                  Operation operation) {
  double sum = start, size = std::fabs(start);
  for (size_t k = 0; k < a.size(); ++k) {
    sum += operation == Operation::Xor ? a[k] != b[k] : a[k] * b[k];
    size += std::fabs(a[k] * b[k]);
  }
  if (operation == Operation::Saturate) return found == std::fmax(INT32_MIN, std::fmin(INT32_MAX, sum));
  if (type.exponentBits == 0) return found == int32_t(int64_t(sum));
  if (!std::isfinite(sum)) return std::isnan(sum) ? std::isnan(found) : found == sum;
  const double ofSteps = std::ldexp(size, type.bits == 64 ? -49 : -20);
  return std::fabs(found - sum) <= ofSteps + std::ldexp(std::fabs(sum), -type.precision) + 0x1p-24 * (type.bits == 16);
}

inline int checked = 0, failures = 0;

inline void expect(bool holds, const char *what, int warp, int row, int column) {
  ++checked;
  if (!holds && ++failures < 20) printf("wrong: %s, in warp %d at row %d, column %d\n", what, warp, row, column);
}

inline int verdict() {
  printf("%d of %d values are wrong\n", failures, checked);
  return failures != 0 || checked == 0 || cudaDeviceSynchronize() != cudaSuccess;
}
