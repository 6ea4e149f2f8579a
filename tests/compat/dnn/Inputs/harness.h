// Runs a function of cuDNN's in each variant of type, layouts and scaling, and compares it with a reference. A
// reference knows only the forward meaning, on doubles in NCHW order. Gradients are taken from it numerically.
#pragma once

#include "dnn.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <vector>

using Sizes = std::vector<int>;
using Values = std::vector<double>;
using Reference = std::function<Values(const Values &)>;

enum Order { nchw, nhwc, gapped };

inline struct Variant {
  cudnnDataType_t type;
  Order in, out;
  float alpha, beta;
} now;
inline cudnnHandle_t handle;
inline int comparisons = 0;

#define EXPECT(condition) ((condition) ? (void)0 : fail(#condition, __FILE__, __LINE__))
#define OK(call) EXPECT((call) == CUDNN_STATUS_SUCCESS)
#define SAME(...) EXPECT(matches(__VA_ARGS__))

[[noreturn]] inline void fail(const char *what, const char *file, int line) {
  printf("%s:%d: %s\nfails with type %d, orders %d and %d, alpha %g, beta %g\n", file, line, what, now.type, now.in,
         now.out, now.alpha, now.beta);
  fflush(stdout);
  _Exit(1);
}

inline void forEachVariant(const std::function<void()> &test) {
  const Order orders[][2] = {{nchw, nchw}, {nhwc, nhwc}, {nchw, nhwc}, {nhwc, gapped}, {gapped, nchw}};
  const float factors[][2] = {{1, 0}, {0.5, 0}, {-2, 0.25}};
  for (const cudnnDataType_t type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF})
    for (const auto &[in, out] : orders)
      for (const auto &[alpha, beta] : factors) {
        now = {type, in, out, alpha, beta};
        test();
      }
}

inline int countOf(const Sizes &sizes) {
  int count = 1;
  for (const int size : sizes) count *= size;
  return count;
}

inline Sizes placeOf(int index, const Sizes &sizes) {
  Sizes place = sizes;
  for (int axis = sizes.size() - 1; axis >= 0; index /= sizes[axis--]) place[axis] = index % sizes[axis];
  return place;
}

/// Negative outside the tensor.
inline int indexOf(const Sizes &place, const Sizes &sizes) {
  int index = 0;
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    if (place[axis] < 0 || place[axis] >= sizes[axis]) return -1;
    index = index * sizes[axis] + place[axis];
  }
  return index;
}

/// The element of a tensor of `part` that is broadcast to this element of one of `whole`.
inline int broadcast(int index, const Sizes &whole, const Sizes &part) {
  Sizes place = placeOf(index, whole);
  for (size_t axis = 0; axis < part.size(); ++axis) place[axis] %= part[axis];
  return indexOf(place, part);
}

inline Values generate(int count, const std::function<double(int)> &valueAt) {
  Values values(count);
  for (int at = 0; at < count; ++at) values[at] = valueAt(at);
  return values;
}

/// Odd multiples of 1/256 that a half holds exactly. The first 251 differ in magnitude too.
inline Values sample(const Sizes &sizes, int seed) {
  return generate(countOf(sizes), [&](int at) {
    const int step = (at * 97 + seed * 41) % 251;
    return (step % 3 ? 1 : -1) * (2 * step + 1) / 256.0;
  });
}

/// The gradient of the dot product of `forward(x)` and dy.
inline Values gradient(const Reference &forward, Values x, const Values &dy) {
  const Values centre = forward(x);
  return generate(x.size(), [&](int at) {
    const double was = x[at];
    x[at] += 1e-7;
    const Values moved = forward(x);
    x[at] = was;
    double sum = 0;
    for (size_t to = 0; to < dy.size(); ++to) sum += (moved[to] - centre[to]) * dy[to];
    return sum * 1e7;
  });
}

struct Tensor {
  static constexpr double gap = 77;
  cudnnTensorDescriptor_t descriptor;
  cudnnDataType_t type;
  Sizes sizes, strides;
  Values initial;
  int span;
  void *data;

  Tensor(const Sizes &sizes, Order order, const Values &values, cudnnDataType_t type = now.type)
      : type(type), sizes(sizes), strides(sizes), initial(values) {
    Sizes axes;
    for (int axis = sizes.size() - 1; axis > 1; --axis) axes.push_back(axis);
    axes.insert(order == nhwc ? axes.begin() : axes.end(), 1);
    axes.push_back(0);
    span = order == gapped ? 2 : 1;
    for (const int axis : axes) strides[axis] = span, span = span * sizes[axis] + (order == gapped);
    data = malloc(span * (type == CUDNN_DATA_HALF ? 2 : 4));
    for (int at = 0; at < span; ++at) store(at, gap);
    for (size_t at = 0; at < values.size(); ++at) store(offset(at), values[at]);
    OK(cudnnCreateTensorDescriptor(&descriptor));
    OK(order == gapped ? cudnnSetTensorNdDescriptor(descriptor, type, sizes.size(), sizes.data(), strides.data())
                       : cudnnSetTensorNdDescriptorEx(descriptor, format(order), type, sizes.size(), sizes.data()));
  }
  Tensor(const Tensor &) = delete;
  ~Tensor() { cudnnDestroyTensorDescriptor(descriptor), free(data); }

  static cudnnTensorFormat_t format(Order order) { return order == nhwc ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW; }
  int offset(int index) const {
    int sum = 0;
    for (int axis = sizes.size() - 1; axis >= 0; index /= sizes[axis--]) sum += index % sizes[axis] * strides[axis];
    return sum;
  }
  double load(int at) const {
    return type == CUDNN_DATA_HALF ? static_cast<_Float16 *>(data)[at] : static_cast<float *>(data)[at];
  }
  void store(int at, float value) {
    if (type == CUDNN_DATA_HALF)
      static_cast<_Float16 *>(data)[at] = _Float16(value);
    else
      static_cast<float *>(data)[at] = value;
  }
  Values values() const {
    return generate(initial.size(), [&](int at) { return load(offset(at)); });
  }
};

#define BOTH(tensor) (tensor).descriptor, (tensor).data

inline Tensor input(const Sizes &sizes, const Values &values) { return {sizes, now.in, values}; }

/// With a beta of 0 it holds NaNs, which must not be read.
inline Tensor output(const Sizes &sizes, Order order = now.out, cudnnDataType_t type = now.type) {
  return {sizes, order, now.beta ? sample(sizes, 9) : Values(countOf(sizes), NAN), type};
}

/// Whether the tensor is `alpha * result + beta * initial`, and its gaps are as they were.
inline bool matches(const Tensor &tensor, const Values &result, float alpha = now.alpha, float beta = now.beta) {
  const Values values = tensor.values();
  double largest = 1;
  for (const double value : result) largest = fmax(largest, fabs(alpha * value));
  for (size_t at = 0; at < values.size(); ++at) {
    const double expected = alpha * result[at] + (beta ? beta * tensor.initial[at] : 0);
    if (fabs(values[at] - expected) <= largest * (now.type == CUDNN_DATA_HALF ? 5e-3 : 2e-5)) continue;
    printf("element %zu is %g, not %g\n", at, values[at], expected);
    return false;
  }
  int gaps = 0;
  for (int at = 0; at < tensor.span; ++at) gaps += tensor.load(at) == Tensor::gap;
  return ++comparisons, gaps == tensor.span - int(values.size());
}
