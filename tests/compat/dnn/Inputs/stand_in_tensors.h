// The stand-in's handles, memory and operations on tensors.
#pragma once

#include "stand_in.h"

#include <algorithm>
#include <map>

int liveObjects = 0;

namespace {

struct Handle : miopenHandle {
  hipStream_t stream = nullptr;
};

struct Reduction : miopenReduceTensorDescriptor {
  miopenReduceTensorOp_t operation;
  bool hasIndices;
};

hipStream_t latestStream = nullptr;
int allocations = 0;

const struct LeakCheck {
  ~LeakCheck() { REQUIRE(liveObjects == 0); }
} leakCheck;

/// MIOpen joins dimensions by an integer division of their strides.
bool isJoinedRightly(const Layout &layout) {
  int outer = 0;
  for (size_t at = 0; at < layout.sizes.size(); ++at) {
    if (layout.sizes[at] == 1) continue;
    if (outer / layout.strides[at] == layout.sizes[at] && outer != layout.strides[at] * layout.sizes[at]) return false;
    outer = layout.strides[at];
  }
  return layout.sizes.size() <= 5;
}

} // namespace

hipError_t hipGetLastError() { return hipSuccess; }
hipError_t hipGetDevice(int *device) { return *device = 0, hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
hipError_t hipStreamQuery(hipStream_t) { return hipErrorNotReady; }
hipError_t hipMemsetAsync(void *data, int value, size_t bytes, hipStream_t) {
  return memset(data, value, bytes), hipSuccess;
}
hipError_t hipMemsetD32Async(void *data, int value, size_t count, hipStream_t) {
  return std::fill_n(static_cast<int *>(data), count, value), hipSuccess;
}
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind, hipStream_t) {
  return memcpy(to, from, bytes), hipSuccess;
}

/// New memory holds NaNs. With ALLOCATIONS in the environment, only that many can be live at once.
hipError_t hipMallocAsync(void **memory, size_t bytes, hipStream_t stream) {
  REQUIRE(stream == latestStream);
  if (getenv("ALLOCATIONS") && allocations >= atoi(getenv("ALLOCATIONS"))) return hipErrorOutOfMemory;
  RECORD("%zu", bytes);
  *memory = memset(malloc(bytes), 0xff, bytes);
  return ++liveObjects, ++allocations, hipSuccess;
}

hipError_t hipFreeAsync(void *memory, hipStream_t stream) {
  REQUIRE(stream == latestStream);
  return free(memory), --liveObjects, --allocations, hipSuccess;
}

miopenStatus_t miopenCreate(miopenHandle_t *handle) { return create<Handle>(handle); }
miopenStatus_t miopenDestroy(miopenHandle_t handle) { return destroy<Handle>(handle); }
miopenStatus_t miopenSetStream(miopenHandle_t handle, hipStream_t stream) {
  return static_cast<Handle *>(handle)->stream = stream, miopenStatusSuccess;
}
miopenStatus_t miopenGetStream(miopenHandle_t handle, hipStream_t *stream) {
  return latestStream = *stream = static_cast<Handle *>(handle)->stream, miopenStatusSuccess;
}

miopenStatus_t miopenCreateTensorDescriptor(Descriptor *descriptor) { return create<Layout>(descriptor); }
miopenStatus_t miopenDestroyTensorDescriptor(Descriptor descriptor) { return destroy<Layout>(descriptor); }
miopenStatus_t miopenSetTensorDescriptor(Descriptor descriptor, miopenDataType_t type, int rank, const int *sizes,
                                         const int *strides) {
  REQUIRE(*std::min_element(sizes, sizes + rank) > 0 && *std::min_element(strides, strides + rank) > 0);
  *static_cast<Layout *>(descriptor) = {{}, type, {sizes, sizes + rank}, {strides, strides + rank}};
  return miopenStatusSuccess;
}

miopenStatus_t miopenTransformTensor(miopenHandle_t, const void *alpha, Descriptor xLayout, const void *xData,
                                     const void *beta, Descriptor yLayout, void *yData) {
  const Layout &x = layoutOf(xLayout), &y = layoutOf(yLayout);
  RECORD("%g %s %g %s", factor(alpha), x.text().c_str(), factor(beta), y.text().c_str());
  REQUIRE(x.sizes == y.sizes && x.type == y.type && xData != yData && isJoinedRightly(x) && isJoinedRightly(y));
  REQUIRE(x.type == miopenFloat || isUnscaled(alpha, beta));
  for (int at = 0; at < x.count(); ++at) {
    const Numbers place = coordinates(at, x.sizes);
    const double old = factor(beta) ? factor(beta) * y.load(yData, y.offset(place)) : 0;
    y.store(yData, y.offset(place), factor(alpha) * x.load(xData, x.offset(place)) + old);
  }
  return miopenStatusSuccess;
}

/// These two read their number in the tensor's type.
miopenStatus_t miopenSetTensor(miopenHandle_t, Descriptor layout, void *data, const void *value) {
  const Layout &y = layoutOf(layout);
  REQUIRE(isJoinedRightly(y));
  for (int at = 0; at < y.count(); ++at) y.store(data, y.offset(coordinates(at, y.sizes)), y.load(value, 0));
  return miopenStatusSuccess;
}

miopenStatus_t miopenScaleTensor(miopenHandle_t, Descriptor layout, void *data, const void *alpha) {
  const Layout &y = layoutOf(layout);
  REQUIRE(isJoinedRightly(y));
  for (int at = 0; at < y.count(); ++at) {
    const int offset = y.offset(coordinates(at, y.sizes));
    y.store(data, offset, y.load(data, offset) * y.load(alpha, 0));
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenOpTensor(miopenHandle_t, miopenTensorOp_t operation, const void *aFactor, Descriptor aLayout,
                              const void *aData, const void *bFactor, Descriptor bLayout, const void *bData,
                              const void *beta, Descriptor cLayout, void *cData) {
  const Layout &a = plain(aLayout), &b = plain(bLayout), &c = plain(cLayout);
  RECORD("%d %g %s %g %s %g", operation, factor(aFactor), a.text().c_str(), factor(bFactor), b.text().c_str(),
         factor(beta));
  REQUIRE(a.sizes == c.sizes && b.sizes.size() == c.sizes.size() && c.sizes.size() <= 5 && b.type == c.type);
  for (size_t at = 0; at < c.sizes.size(); ++at) REQUIRE(b.sizes[at] == 1 || b.sizes[at] == c.sizes[at]);
  for (int at = 0; at < c.count(); ++at) {
    const double left = factor(aFactor) * a.load(aData, at);
    const double right = factor(bFactor) * b.load(bData, b.offset(coordinates(at, c.sizes)));
    const double value = operation == miopenTensorOpAdd   ? left + right
                         : operation == miopenTensorOpMul ? left * right
                         : operation == miopenTensorOpMin ? std::min(left, right)
                                                          : std::max(left, right);
    c.store(cData, at, value + (factor(beta) ? factor(beta) * c.load(cData, at) : 0));
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenCreateReduceTensorDescriptor(miopenReduceTensorDescriptor_t *made) {
  return create<Reduction>(made);
}
miopenStatus_t miopenDestroyReduceTensorDescriptor(miopenReduceTensorDescriptor_t made) {
  return destroy<Reduction>(made);
}
miopenStatus_t miopenSetReduceTensorDescriptor(miopenReduceTensorDescriptor_t made, miopenReduceTensorOp_t operation,
                                               miopenDataType_t, miopenNanPropagation_t,
                                               miopenReduceTensorIndices_t indices, miopenIndicesType_t indexType) {
  REQUIRE(indexType == MIOPEN_32BIT_INDICES);
  *static_cast<Reduction *>(made) = {{}, operation, indices == MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES};
  return miopenStatusSuccess;
}
miopenStatus_t miopenGetReductionWorkspaceSize(miopenHandle_t, miopenReduceTensorDescriptor_t, Descriptor, Descriptor,
                                               size_t *bytes) {
  return *bytes = 96, miopenStatusSuccess;
}

miopenStatus_t miopenReduceTensor(miopenHandle_t, miopenReduceTensorDescriptor_t made, void *indices, size_t indexBytes,
                                  void *workspace, size_t workspaceBytes, const void *alpha, Descriptor aLayout,
                                  const void *aData, const void *beta, Descriptor cLayout, void *cData) {
  const Layout &a = plain(aLayout), &c = plain(cLayout);
  const auto [operation, hasIndices] = *static_cast<Reduction *>(made);
  REQUIRE(a.sizes.size() == c.sizes.size() && a.sizes.size() <= 6 && std::count(c.sizes.begin(), c.sizes.end(), 1));
  REQUIRE(isUnscaled(alpha, beta) && workspaceBytes >= 96 && (!hasIndices || indexBytes >= 4u * c.count()));
  memset(workspace, 0, workspaceBytes);
  std::map<int, std::vector<double>> groups;
  for (int at = 0; at < a.count(); ++at) {
    const double value = a.load(aData, at);
    const bool isAbsolute = operation == MIOPEN_REDUCE_TENSOR_AMAX || operation == MIOPEN_REDUCE_TENSOR_NORM1;
    groups[c.offset(coordinates(at, a.sizes))].push_back(isAbsolute                                ? fabs(value)
                                                         : operation == MIOPEN_REDUCE_TENSOR_NORM2 ? value * value
                                                                                                   : value);
  }
  for (const auto &[at, group] : groups) {
    double total = operation == MIOPEN_REDUCE_TENSOR_MUL;
    for (const double value : group) total = operation == MIOPEN_REDUCE_TENSOR_MUL ? total * value : total + value;
    const auto best = operation == MIOPEN_REDUCE_TENSOR_MIN ? std::min_element(group.begin(), group.end())
                                                            : std::max_element(group.begin(), group.end());
    if (operation >= MIOPEN_REDUCE_TENSOR_MIN && operation <= MIOPEN_REDUCE_TENSOR_AMAX) total = *best;
    if (hasIndices) static_cast<int *>(indices)[at] = best - group.begin();
    c.store(cData, at,
            operation == MIOPEN_REDUCE_TENSOR_AVG     ? total / group.size()
            : operation == MIOPEN_REDUCE_TENSOR_NORM2 ? sqrt(total)
                                                      : total);
  }
  return miopenStatusSuccess;
}
