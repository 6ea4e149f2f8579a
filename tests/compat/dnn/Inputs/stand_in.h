// A stand-in for MIOpen, on host memory. It computes what MIOpen documents, and stops the program at a call that
// MIOpen's source refuses or would get wrong. With RECORD in the environment, it prints each call that does work.
#pragma once

#define MIOPEN_BETA_API 1
#include <miopen/miopen.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#define REQUIRE(condition)                                                                                             \
  ((condition) ? (void)0 : (fprintf(stderr, "%s requires %s\n", __func__, #condition), abort()))
#define RECORD(format, ...) (getenv("RECORD") ? (void)printf("%s " format "\n", __func__, __VA_ARGS__) : (void)0)

using Numbers = std::vector<int>;
using Descriptor = miopenTensorDescriptor_t;

/// Descriptors and device memory that have not been given back. It must be zero at the end.
extern int liveObjects;

template <class Made, class Base> miopenStatus_t create(Base **place) {
  *place = new Made();
  ++liveObjects;
  return miopenStatusSuccess;
}

template <class Made, class Base> miopenStatus_t destroy(Base *object) {
  delete static_cast<Made *>(object);
  --liveObjects;
  return miopenStatusSuccess;
}

inline int product(const Numbers &numbers, size_t first = 0) {
  int result = 1;
  for (size_t at = first; at < numbers.size(); ++at) result *= numbers[at];
  return result;
}

inline Numbers coordinates(int index, const Numbers &sizes) {
  Numbers result(sizes.size());
  for (size_t at = sizes.size(); at--; index /= sizes[at]) result[at] = index % sizes[at];
  return result;
}

inline std::string shown(const Numbers &numbers) {
  std::string text;
  for (const int number : numbers) text += (text.empty() ? "" : ",") + std::to_string(number);
  return text;
}

struct Layout : miopenTensorDescriptor {
  miopenDataType_t type;
  Numbers sizes, strides;

  int count() const { return product(sizes); }
  std::string text() const { return "[" + shown(sizes) + "/" + shown(strides) + "]"; }

  /// A dimension of size 1 is broadcast.
  int offset(const Numbers &place) const {
    int sum = 0;
    for (size_t at = 0; at < sizes.size(); ++at) sum += place[at] % sizes[at] * strides[at];
    return sum;
  }

  bool isPackedIn(const Numbers &order) const {
    int stride = 1;
    for (size_t at = order.size(); at--; stride *= sizes[order[at]])
      if (sizes[order[at]] > 1 && strides[order[at]] != stride) return false;
    return true;
  }

  bool isNchw() const {
    Numbers order(sizes.size());
    for (size_t at = 0; at < order.size(); ++at) order[at] = at;
    return isPackedIn(order);
  }

  bool isNhwc() const { return isPackedIn(sizes.size() == 4 ? Numbers{0, 2, 3, 1} : Numbers{0, 2, 3, 4, 1}); }

  double load(const void *data, int at) const {
    if (type == miopenHalf) return static_cast<const _Float16 *>(data)[at];
    if (type == miopenFloat) return static_cast<const float *>(data)[at];
    const uint32_t bits = uint32_t(static_cast<const uint16_t *>(data)[at]) << 16;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
  }

  void store(void *data, int at, float value) const {
    if (type == miopenHalf) static_cast<_Float16 *>(data)[at] = _Float16(value);
    if (type == miopenFloat) static_cast<float *>(data)[at] = value;
    if (type == miopenBFloat16) memcpy(static_cast<uint16_t *>(data) + at, reinterpret_cast<char *>(&value) + 2, 2);
  }
};

inline const Layout &layoutOf(Descriptor descriptor) { return *static_cast<Layout *>(descriptor); }

/// Most kernels either refuse other layouts and types, or read them as packed floats.
inline const Layout &plain(Descriptor descriptor) {
  const Layout &layout = layoutOf(descriptor);
  REQUIRE(layout.isNchw() && layout.type != miopenBFloat16);
  return layout;
}

inline float factor(const void *pointer) { return *static_cast<const float *>(pointer); }
inline bool isUnscaled(const void *alpha, const void *beta) { return factor(alpha) == 1 && factor(beta) == 0; }
