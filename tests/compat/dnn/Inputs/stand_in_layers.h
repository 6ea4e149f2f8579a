// The stand-in's activations, softmax, pooling, normalisations and dropout.
#pragma once

#include "stand_in.h"

#include <map>

namespace {

struct Activation : miopenActivationDescriptor {
  miopenActivationMode_t mode;
  double alpha, beta;
};

struct Pooling : miopenPoolingDescriptor {
  miopenPoolingMode_t mode;
  Numbers window, pads, strides;
  miopenIndexType_t indexType = miopenIndexUint8;
  miopenPoolingWorkspaceIndexMode_t indexMode = miopenPoolingWorkspaceIndexMask;
};

struct Response : miopenLRNDescriptor {
  int window;
  double alpha, beta, k;
};

struct Dropout : miopenDropoutDescriptor {
  float probability;
  uint64_t *state;
};

/// The elements that differ only in the dimensions that `along` has as bits.
std::map<int, Numbers> groupsOf(const Layout &layout, int along) {
  REQUIRE(layout.sizes.size() == 4);
  Layout kept = layout;
  for (int axis = 0; axis < 4; ++axis)
    if (along >> axis & 1) kept.sizes[axis] = 1;
  std::map<int, Numbers> groups;
  for (int at = 0; at < layout.count(); ++at) groups[kept.offset(coordinates(at, layout.sizes))].push_back(at);
  return groups;
}

/// The elements of x in the window of one element of y.
Numbers windowOf(const Pooling &pooling, const Layout &x, const Layout &y, int at) {
  REQUIRE(x.sizes.size() == pooling.window.size() + 2 && (x.sizes.size() == 4 || x.sizes.size() == 5));
  Numbers inside;
  for (int tap = 0; tap < product(pooling.window); ++tap) {
    Numbers place = coordinates(at, y.sizes), step = coordinates(tap, pooling.window);
    bool isInside = true;
    for (size_t axis = 0; axis < step.size(); ++axis) {
      place[axis + 2] = place[axis + 2] * pooling.strides[axis] - pooling.pads[axis] + step[axis];
      isInside &= place[axis + 2] >= 0 && place[axis + 2] < x.sizes[axis + 2];
    }
    if (isInside) inside.push_back(x.offset(place));
  }
  return inside;
}

double divisorOf(const Pooling &pooling, const Numbers &inside) {
  return pooling.mode == miopenPoolingAverageInclusive ? product(pooling.window) : inside.size();
}

bool isNeighbour(const Response &response, int centre, int other) {
  return other >= centre - (response.window - 1) / 2 && other <= centre + response.window / 2;
}

struct Moments {
  double mean = 0, variance = 0;
  Moments(const Layout &x, const void *data, const Numbers &group) {
    for (const int at : group) mean += x.load(data, at) / group.size();
    for (const int at : group) variance += pow(x.load(data, at) - mean, 2) / group.size();
  }
};

std::vector<Numbers> batchesOf(miopenBatchNormMode_t mode, const Layout &x, Descriptor parameters) {
  std::vector<Numbers> batches;
  for (const auto &[offset, group] : groupsOf(x, mode == miopenBNSpatial ? 0b1101 : 0b0001)) batches.push_back(group);
  REQUIRE(plain(parameters).type == miopenFloat && plain(parameters).sizes.size() == 4 &&
          plain(parameters).count() == int(batches.size()));
  return batches;
}

float &element(const void *floats, int at) { return static_cast<float *>(const_cast<void *>(floats))[at]; }

} // namespace

miopenStatus_t miopenCreateActivationDescriptor(miopenActivationDescriptor_t *made) { return create<Activation>(made); }
miopenStatus_t miopenDestroyActivationDescriptor(miopenActivationDescriptor_t made) {
  return destroy<Activation>(made);
}
miopenStatus_t miopenSetActivationDescriptor(miopenActivationDescriptor_t made, miopenActivationMode_t mode,
                                             double alpha, double beta, double) {
  return *static_cast<Activation *>(made) = {{}, mode, alpha, beta}, miopenStatusSuccess;
}

miopenStatus_t miopenActivationForward(miopenHandle_t, miopenActivationDescriptor_t made, const void *alpha,
                                       Descriptor xLayout, const void *xData, const void *beta, Descriptor yLayout,
                                       void *yData) {
  const auto [mode, a, b] = *static_cast<Activation *>(made);
  RECORD("%d %s", mode, layoutOf(xLayout).text().c_str());
  REQUIRE(isUnscaled(alpha, beta));
  for (int at = 0; at < plain(xLayout).count(); ++at) {
    const double x = layoutOf(xLayout).load(xData, at);
    plain(yLayout).store(yData, at,
                         mode == miopenActivationLOGISTIC        ? 1 / (1 + exp(-x))
                         : mode == miopenActivationTANH          ? b * tanh(a * x)
                         : mode == miopenActivationRELU          ? x * (x > 0)
                         : mode == miopenActivationCLIPPEDRELU   ? fmin(a, fmax(x, 0))
                         : mode == miopenActivationELU && x <= 0 ? a * expm1(x)
                                                                 : x);
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenActivationBackward(miopenHandle_t, miopenActivationDescriptor_t made, const void *alpha,
                                        Descriptor yLayout, const void *yData, Descriptor dyLayout, const void *dy,
                                        Descriptor xLayout, const void *xData, const void *beta, Descriptor dxLayout,
                                        void *dx) {
  const auto [mode, a, b] = *static_cast<Activation *>(made);
  REQUIRE(isUnscaled(alpha, beta));
  for (int at = 0; at < plain(xLayout).count(); ++at) {
    const double x = layoutOf(xLayout).load(xData, at), y = plain(yLayout).load(yData, at);
    const double slope = mode == miopenActivationLOGISTIC        ? y * (1 - y)
                         : mode == miopenActivationTANH          ? a * (b - y * y / b)
                         : mode == miopenActivationRELU          ? x > 0
                         : mode == miopenActivationCLIPPEDRELU   ? x > 0 && x <= a
                         : mode == miopenActivationELU && x <= 0 ? y + a
                                                                 : 1;
    plain(dxLayout).store(dx, at, slope * plain(dyLayout).load(dy, at));
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenSoftmaxForward_V2(miopenHandle_t, const void *alpha, Descriptor xLayout, const void *xData,
                                       const void *beta, Descriptor yLayout, void *y,
                                       miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode) {
  const Layout &x = plain(xLayout);
  REQUIRE(isUnscaled(alpha, beta) && xData != y);
  for (const auto &[offset, group] : groupsOf(x, mode == MIOPEN_SOFTMAX_MODE_CHANNEL ? 0b0010 : 0b1110)) {
    double sum = 0;
    for (const int at : group) sum += exp(x.load(xData, at));
    for (const int at : group)
      plain(yLayout).store(
          y, at, algorithm == MIOPEN_SOFTMAX_LOG ? x.load(xData, at) - log(sum) : exp(x.load(xData, at)) / sum);
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenSoftmaxBackward_V2(miopenHandle_t, const void *alpha, Descriptor yLayout, const void *y,
                                        Descriptor dyLayout, const void *dy, const void *beta, Descriptor dxLayout,
                                        void *dx, miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode) {
  const Layout &all = plain(yLayout);
  const bool isLog = algorithm == MIOPEN_SOFTMAX_LOG;
  REQUIRE(isUnscaled(alpha, beta) && plain(dyLayout).sizes == all.sizes && plain(dxLayout).sizes == all.sizes);
  for (const auto &[offset, group] : groupsOf(all, mode == MIOPEN_SOFTMAX_MODE_CHANNEL ? 0b0010 : 0b1110)) {
    double sum = 0;
    for (const int at : group) sum += all.load(dy, at) * (isLog ? 1 : all.load(y, at));
    for (const int at : group)
      all.store(dx, at,
                isLog ? all.load(dy, at) - sum * exp(all.load(y, at)) : (all.load(dy, at) - sum) * all.load(y, at));
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenCreatePoolingDescriptor(miopenPoolingDescriptor_t *made) { return create<Pooling>(made); }
miopenStatus_t miopenDestroyPoolingDescriptor(miopenPoolingDescriptor_t made) { return destroy<Pooling>(made); }
/// It resets the kind of the indices.
miopenStatus_t miopenSetNdPoolingDescriptor(miopenPoolingDescriptor_t made, miopenPoolingMode_t mode, int rank,
                                            const int *window, const int *pads, const int *strides) {
  *static_cast<Pooling *>(made) = {{}, mode, {window, window + rank}, {pads, pads + rank}, {strides, strides + rank}};
  return miopenStatusSuccess;
}
miopenStatus_t miopenSetPoolingIndexType(miopenPoolingDescriptor_t made, miopenIndexType_t type) {
  return static_cast<Pooling *>(made)->indexType = type, miopenStatusSuccess;
}
miopenStatus_t miopenSetPoolingWorkSpaceIndexMode(miopenPoolingDescriptor_t made,
                                                  miopenPoolingWorkspaceIndexMode_t mode) {
  return static_cast<Pooling *>(made)->indexMode = mode, miopenStatusSuccess;
}
miopenStatus_t miopenPoolingGetWorkSpaceSizeV2(miopenPoolingDescriptor_t made, Descriptor y, size_t *bytes) {
  return *bytes = size_t(plain(y).count()) << static_cast<Pooling *>(made)->indexType, miopenStatusSuccess;
}

miopenStatus_t miopenPoolingForward(miopenHandle_t, miopenPoolingDescriptor_t made, const void *alpha,
                                    Descriptor xLayout, const void *xData, const void *beta, Descriptor yLayout,
                                    void *yData, bool savesIndices, void *indices, size_t) {
  const Pooling &pooling = *static_cast<Pooling *>(made);
  const Layout &x = plain(xLayout), &y = plain(yLayout);
  RECORD("%d window %s pads %s strides %s saves %d", pooling.mode, shown(pooling.window).c_str(),
         shown(pooling.pads).c_str(), shown(pooling.strides).c_str(), savesIndices);
  REQUIRE(isUnscaled(alpha, beta));
  REQUIRE(!savesIndices ||
          (pooling.indexType == miopenIndexUint32 && pooling.indexMode == miopenPoolingWorkspaceIndexImage));
  for (int at = 0; at < y.count(); ++at) {
    const Numbers inside = windowOf(pooling, x, y, at);
    double sum = 0;
    int best = inside[0];
    for (const int from : inside)
      sum += x.load(xData, from), best = x.load(xData, from) > x.load(xData, best) ? from : best;
    y.store(yData, at, pooling.mode == miopenPoolingMax ? x.load(xData, best) : sum / divisorOf(pooling, inside));
    if (savesIndices) static_cast<int *>(indices)[at] = best;
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenPoolingBackward(miopenHandle_t, miopenPoolingDescriptor_t made, const void *alpha, Descriptor,
                                     const void *, Descriptor dyLayout, const void *dyData, Descriptor, const void *,
                                     const void *beta, Descriptor dxLayout, void *dxData, void *indices) {
  const Pooling &pooling = *static_cast<Pooling *>(made);
  const Layout &dx = plain(dxLayout), &dy = plain(dyLayout);
  RECORD("%d", pooling.mode);
  REQUIRE(isUnscaled(alpha, beta));
  std::vector<double> sums(dx.count());
  for (int at = 0; at < dy.count(); ++at) {
    const Numbers inside =
        pooling.mode == miopenPoolingMax ? Numbers{static_cast<int *>(indices)[at]} : windowOf(pooling, dx, dy, at);
    for (const int to : inside) sums.at(to) += dy.load(dyData, at) / divisorOf(pooling, inside);
  }
  for (int at = 0; at < dx.count(); ++at) dx.store(dxData, at, sums[at]);
  return miopenStatusSuccess;
}

miopenStatus_t miopenCreateLRNDescriptor(miopenLRNDescriptor_t *made) { return create<Response>(made); }
miopenStatus_t miopenDestroyLRNDescriptor(miopenLRNDescriptor_t made) { return destroy<Response>(made); }
miopenStatus_t miopenSetLRNDescriptor(miopenLRNDescriptor_t made, miopenLRNMode_t mode, unsigned window, double alpha,
                                      double beta, double k) {
  REQUIRE(mode == miopenLRNCrossChannel);
  return *static_cast<Response *>(made) = {{}, int(window), alpha, beta, k}, miopenStatusSuccess;
}
miopenStatus_t miopenLRNGetWorkSpaceSize(Descriptor y, size_t *bytes) {
  return *bytes = 4 * plain(y).count(), miopenStatusSuccess;
}

miopenStatus_t miopenLRNForward(miopenHandle_t, miopenLRNDescriptor_t made, const void *alpha, Descriptor xLayout,
                                const void *x, const void *beta, Descriptor yLayout, void *y, bool saves, void *saved) {
  const Response &response = *static_cast<Response *>(made);
  const Layout &all = plain(xLayout);
  REQUIRE(isUnscaled(alpha, beta));
  for (const auto &[offset, line] : groupsOf(all, 0b0010))
    for (int centre = 0; centre < all.sizes[1]; ++centre) {
      double scale = response.k;
      for (int other = 0; other < all.sizes[1]; ++other)
        if (isNeighbour(response, centre, other))
          scale += response.alpha / response.window * pow(all.load(x, line[other]), 2);
      plain(yLayout).store(y, line[centre], all.load(x, line[centre]) * pow(scale, -response.beta));
      if (saves) element(saved, line[centre]) = scale;
    }
  return miopenStatusSuccess;
}

miopenStatus_t miopenLRNBackward(miopenHandle_t, miopenLRNDescriptor_t made, const void *alpha, Descriptor,
                                 const void *y, Descriptor dyLayout, const void *dy, Descriptor, const void *x,
                                 const void *beta, Descriptor dxLayout, void *dx, const void *saved) {
  const Response &response = *static_cast<Response *>(made);
  const Layout &all = plain(dyLayout);
  REQUIRE(isUnscaled(alpha, beta));
  for (const auto &[offset, line] : groupsOf(all, 0b0010))
    for (int other = 0; other < all.sizes[1]; ++other) {
      const int at = line[other];
      double sum = 0;
      for (int centre = 0; centre < all.sizes[1]; ++centre)
        if (isNeighbour(response, centre, other))
          sum += all.load(dy, line[centre]) * all.load(y, line[centre]) / element(saved, line[centre]);
      plain(dxLayout).store(dx, at,
                            all.load(dy, at) * pow(element(saved, at), -response.beta) -
                                2 * response.alpha * response.beta / response.window * all.load(x, at) * sum);
    }
  return miopenStatusSuccess;
}

miopenStatus_t miopenBatchNormalizationForwardInference(miopenHandle_t, miopenBatchNormMode_t mode, void *alpha,
                                                        void *beta, Descriptor xLayout, const void *x,
                                                        Descriptor yLayout, void *y, Descriptor parameters, void *scale,
                                                        void *bias, void *mean, void *variance, double epsilon) {
  REQUIRE(isUnscaled(alpha, beta));
  int index = 0;
  for (const Numbers &batch : batchesOf(mode, plain(xLayout), parameters)) {
    const double gain = element(scale, index) / sqrt(element(variance, index) + epsilon);
    for (const int at : batch)
      plain(yLayout).store(y, at, gain * (layoutOf(xLayout).load(x, at) - element(mean, index)) + element(bias, index));
    ++index;
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenBatchNormalizationForwardTraining(miopenHandle_t, miopenBatchNormMode_t mode, void *alpha,
                                                       void *beta, Descriptor xLayout, const void *x,
                                                       Descriptor yLayout, void *y, Descriptor parameters, void *scale,
                                                       void *bias, double factor, void *runningMean,
                                                       void *runningVariance, double epsilon, void *savedMean,
                                                       void *savedInverse) {
  const Layout &all = plain(xLayout);
  REQUIRE(isUnscaled(alpha, beta) && x != y);
  int index = 0;
  for (const Numbers &batch : batchesOf(mode, all, parameters)) {
    const auto [mean, variance] = Moments(all, x, batch);
    const double inverse = 1 / sqrt(variance + epsilon), unbiased = variance * batch.size() / (batch.size() - 1);
    for (const int at : batch)
      plain(yLayout).store(y, at, element(scale, index) * (all.load(x, at) - mean) * inverse + element(bias, index));
    if (runningMean) element(runningMean, index) += factor * (mean - element(runningMean, index));
    if (runningVariance) element(runningVariance, index) += factor * (unbiased - element(runningVariance, index));
    if (savedMean) element(savedMean, index) = mean, element(savedInverse, index) = inverse;
    ++index;
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenBatchNormalizationBackward(miopenHandle_t, miopenBatchNormMode_t mode, const void *alpha,
                                                const void *beta, const void *parameterAlpha, const void *parameterBeta,
                                                Descriptor xLayout, const void *x, Descriptor dyLayout, const void *dy,
                                                Descriptor dxLayout, void *dx, Descriptor parameters, const void *scale,
                                                void *dScale, void *dBias, double epsilon, const void *savedMean,
                                                const void *savedInverse) {
  const Layout &all = plain(xLayout);
  REQUIRE(isUnscaled(alpha, beta) && isUnscaled(parameterAlpha, parameterBeta) && plain(dyLayout).sizes == all.sizes &&
          dx != dy);
  int index = 0;
  for (const Numbers &batch : batchesOf(mode, all, parameters)) {
    const Moments moments(all, x, batch);
    const double mean = savedMean ? element(savedMean, index) : moments.mean;
    const double inverse = savedMean ? element(savedInverse, index) : 1 / sqrt(moments.variance + epsilon);
    double plainSum = 0, weightedSum = 0;
    for (const int at : batch)
      plainSum += all.load(dy, at), weightedSum += all.load(dy, at) * (all.load(x, at) - mean) * inverse;
    for (const int at : batch)
      plain(dxLayout).store(
          dx, at,
          element(scale, index) * inverse *
              (all.load(dy, at) - (plainSum + weightedSum * (all.load(x, at) - mean) * inverse) / batch.size()));
    element(dScale, index) = weightedSum;
    element(dBias, index++) = plainSum;
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenCreateDropoutDescriptor(miopenDropoutDescriptor_t *made) { return create<Dropout>(made); }
miopenStatus_t miopenDestroyDropoutDescriptor(miopenDropoutDescriptor_t made) { return destroy<Dropout>(made); }
miopenStatus_t miopenDropoutGetStatesSize(miopenHandle_t, size_t *bytes) { return *bytes = 48, miopenStatusSuccess; }
miopenStatus_t miopenRestoreDropoutDescriptor(miopenDropoutDescriptor_t made, miopenHandle_t, float probability,
                                              void *states, size_t bytes, unsigned long long, bool usesMask, bool,
                                              miopenRNGType_t) {
  REQUIRE(states && bytes >= 48 && !usesMask);
  return *static_cast<Dropout *>(made) = {{}, probability, static_cast<uint64_t *>(states)}, miopenStatusSuccess;
}
miopenStatus_t miopenSetDropoutDescriptor(miopenDropoutDescriptor_t made, miopenHandle_t handle, float probability,
                                          void *states, size_t bytes, unsigned long long seed, bool usesMask,
                                          bool evolves, miopenRNGType_t type) {
  *static_cast<uint64_t *>(memset(states, 0, bytes)) = seed;
  return miopenRestoreDropoutDescriptor(made, handle, probability, states, bytes, seed, usesMask, evolves, type);
}

miopenStatus_t miopenDropoutBackward(miopenHandle_t, miopenDropoutDescriptor_t made, Descriptor noise,
                                     Descriptor dyLayout, const void *dy, Descriptor dxLayout, void *dx, void *mask,
                                     size_t bytes) {
  const Layout &all = plain(dyLayout);
  REQUIRE(plain(noise).sizes == all.sizes && bytes >= size_t(all.count()));
  for (int at = 0; at < all.count(); ++at)
    plain(dxLayout).store(
        dx, at, static_cast<bool *>(mask)[at] ? all.load(dy, at) / (1 - static_cast<Dropout *>(made)->probability) : 0);
  return miopenStatusSuccess;
}

/// As in MIOpen, the state is read and never written back.
miopenStatus_t miopenDropoutForward(miopenHandle_t handle, miopenDropoutDescriptor_t made, Descriptor noise,
                                    Descriptor xLayout, const void *x, Descriptor yLayout, void *y, void *mask,
                                    size_t bytes) {
  uint64_t state = *static_cast<Dropout *>(made)->state;
  for (int at = 0; at < plain(xLayout).count(); ++at) {
    state = (state ^ state >> 29) * 0x9e3779b97f4a7c15 + 1;
    static_cast<bool *>(mask)[at] = ldexp(state >> 40, -24) > static_cast<Dropout *>(made)->probability;
  }
  return miopenDropoutBackward(handle, made, noise, xLayout, x, yLayout, y, mask, bytes);
}
