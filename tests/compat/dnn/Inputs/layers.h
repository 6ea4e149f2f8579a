// Activations, softmax, pooling, normalisations and dropout, against the formulas in cuDNN's manual.
#pragma once

#include "harness.h"

using Forward = std::function<cudnnStatus_t(const Tensor &x, const Tensor &y)>;
using Backward = std::function<cudnnStatus_t(const Tensor &x, const Tensor &y, const Tensor &dy, const Tensor &dx)>;

inline void testLayer(const Sizes &in, const Sizes &out, const Reference &reference, const Forward &forward,
                      const Backward &backward) {
  const Values x = sample(in, 1), y = reference(x), dy = sample(out, 2), dx = gradient(reference, x, dy);
  forEachVariant([&] {
    const Tensor xIn = input(in, x), yIn = input(out, y), dyIn = input(out, dy), yOut = output(out), dxOut = output(in);
    OK(forward(xIn, yOut));
    SAME(yOut, y);
    OK(backward(xIn, yIn, dyIn, dxOut));
    SAME(dxOut, dx);
    if (in != out) return;
    OK(backward(xIn, yIn, dyIn, dyIn));
    SAME(dyIn, dx);
    OK(forward(xIn, xIn));
    SAME(xIn, y);
  });
}

/// For each element, the sum of `term` over all those that `part` broadcasts alike.
inline Values sumsOver(const Sizes &sizes, const Sizes &part, const std::function<double(int)> &term) {
  Values sums(countOf(part));
  for (int at = 0; at < countOf(sizes); ++at) sums[broadcast(at, sizes, part)] += term(at);
  return generate(countOf(sizes), [&](int at) { return sums[broadcast(at, sizes, part)]; });
}

inline void testActivation(cudnnActivationMode_t mode, double (*function)(double)) {
  cudnnActivationDescriptor_t activation;
  OK(cudnnCreateActivationDescriptor(&activation));
  OK(cudnnSetActivationDescriptorSwishBeta(activation, 1.5));
  OK(cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0.75));
  testLayer(
      {2, 3, 2, 2}, {2, 3, 2, 2},
      [&](const Values &x) { return generate(x.size(), [&](int at) { return function(x[at]); }); },
      [&](const Tensor &x, const Tensor &y) {
        return cudnnActivationForward(handle, activation, &now.alpha, BOTH(x), &now.beta, BOTH(y));
      },
      [&](const Tensor &x, const Tensor &y, const Tensor &dy, const Tensor &dx) {
        return cudnnActivationBackward(handle, activation, &now.alpha, BOTH(y), BOTH(dy), BOTH(x), &now.beta, BOTH(dx));
      });
  cudnnDestroyActivationDescriptor(activation);
}

inline void testSoftmax(const Sizes &sizes, cudnnSoftmaxAlgorithm_t algorithm, cudnnSoftmaxMode_t mode) {
  Sizes part = sizes;
  std::fill(part.begin() + 1, mode == CUDNN_SOFTMAX_MODE_CHANNEL ? part.begin() + 2 : part.end(), 1);
  const auto reference = [&](const Values &x) {
    const Values sums = sumsOver(sizes, part, [&](int at) { return exp(x[at]); });
    return generate(x.size(), [&](int at) {
      return algorithm == CUDNN_SOFTMAX_LOG ? log(exp(x[at]) / sums[at]) : exp(x[at]) / sums[at];
    });
  };
  testLayer(
      sizes, sizes, reference,
      [&](const Tensor &x, const Tensor &y) {
        return cudnnSoftmaxForward(handle, algorithm, mode, &now.alpha, BOTH(x), &now.beta, BOTH(y));
      },
      [&](const Tensor &, const Tensor &y, const Tensor &dy, const Tensor &dx) {
        return cudnnSoftmaxBackward(handle, algorithm, mode, &now.alpha, BOTH(y), BOTH(dy), &now.beta, BOTH(dx));
      });
}

inline void testPooling(cudnnPoolingMode_t mode, const Sizes &in, const Sizes &out, const Sizes &window,
                        const Sizes &pads, const Sizes &strides) {
  const bool isMaximum = mode == CUDNN_POOLING_MAX || mode == CUDNN_POOLING_MAX_DETERMINISTIC;
  std::vector<Sizes> covered(countOf(out));
  for (int to = 0; to < countOf(out); ++to)
    for (int tap = 0; tap < countOf(window); ++tap) {
      Sizes from = placeOf(to, out);
      for (size_t axis = 0; axis < window.size(); ++axis)
        from[axis + 2] = from[axis + 2] * strides[axis] - pads[axis] + placeOf(tap, window)[axis];
      if (indexOf(from, in) >= 0) covered[to].push_back(indexOf(from, in));
    }
  const auto reference = [&](const Values &x) {
    return generate(covered.size(), [&](int to) {
      double most = -INFINITY, sum = 0;
      for (const int from : covered[to]) most = fmax(most, x[from]), sum += x[from];
      return isMaximum
                 ? most
                 : sum / (mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING ? countOf(window) : covered[to].size());
    });
  };
  cudnnPoolingDescriptor_t pooling;
  OK(cudnnCreatePoolingDescriptor(&pooling));
  OK(cudnnSetPoolingNdDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, window.size(), window.data(), pads.data(),
                                 strides.data()));
  testLayer(
      in, out, reference,
      [&](const Tensor &x, const Tensor &y) {
        Sizes sizes(in.size());
        OK(cudnnGetPoolingNdForwardOutputDim(pooling, x.descriptor, sizes.size(), sizes.data()));
        EXPECT(sizes == out);
        return cudnnPoolingForward(handle, pooling, &now.alpha, BOTH(x), &now.beta, BOTH(y));
      },
      [&](const Tensor &x, const Tensor &y, const Tensor &dy, const Tensor &dx) {
        return isMaximum
                   ? cudnnPoolingBackward(handle, pooling, &now.alpha, BOTH(y), BOTH(dy), BOTH(x), &now.beta, BOTH(dx))
                   : cudnnPoolingBackward(handle, pooling, &now.alpha, nullptr, nullptr, BOTH(dy), nullptr, nullptr,
                                          &now.beta, BOTH(dx));
      });
  cudnnDestroyPoolingDescriptor(pooling);
}

inline void testResponse(const Sizes &sizes, int window) {
  const auto reference = [&](const Values &x) {
    return generate(x.size(), [&](int at) {
      Sizes place = placeOf(at, sizes);
      double sum = 0;
      place[1] -= (window - 1) / 2;
      for (int step = 0; step < window; ++step, ++place[1])
        if (indexOf(place, sizes) >= 0) sum += pow(x[indexOf(place, sizes)], 2);
      return x[at] / pow(1.5 + 0.8 / window * sum, 0.75);
    });
  };
  const cudnnLRNMode_t mode = CUDNN_LRN_CROSS_CHANNEL_DIM1;
  cudnnLRNDescriptor_t norm;
  OK(cudnnCreateLRNDescriptor(&norm));
  OK(cudnnSetLRNDescriptor(norm, window, 0.8, 0.75, 1.5));
  testLayer(
      sizes, sizes, reference,
      [&](const Tensor &x, const Tensor &y) {
        return cudnnLRNCrossChannelForward(handle, norm, mode, &now.alpha, BOTH(x), &now.beta, BOTH(y));
      },
      [&](const Tensor &x, const Tensor &y, const Tensor &dy, const Tensor &dx) {
        return cudnnLRNCrossChannelBackward(handle, norm, mode, &now.alpha, BOTH(y), BOTH(dy), BOTH(x), &now.beta,
                                            BOTH(dx));
      });
  cudnnDestroyLRNDescriptor(norm);
}

inline void testBatchNorm(const Sizes &sizes, cudnnBatchNormMode_t mode, const Sizes &part, cudnnBatchNormOps_t steps) {
  const double epsilon = 0.01, batch = countOf(sizes) / countOf(part);
  const Values x = sample(sizes, 1), z = sample(sizes, 2), dy = sample(sizes, 3), scale = sample(part, 4),
               bias = sample(part, 5);
  Values mean(scale.size()), variance(scale.size());
  const auto normalise = [&](const Values &x, const Values &z, const Values &scale, const Values &bias) {
    const Values sums = sumsOver(sizes, part, [&](int at) { return x[at] / batch; });
    const Values squares = sumsOver(sizes, part, [&](int at) { return pow(x[at] - sums[at], 2) / batch; });
    return generate(x.size(), [&](int at) {
      const int own = broadcast(at, sizes, part);
      mean[own] = sums[at], variance[own] = squares[at];
      const double y = bias[own] + scale[own] * (x[at] - sums[at]) / sqrt(epsilon + squares[at]);
      return steps == CUDNN_BATCHNORM_OPS_BN ? y
                                             : tanh(y + (steps == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION ? z[at] : 0));
    });
  };
  const Values dx = gradient([&](const Values &moved) { return normalise(moved, z, scale, bias); }, x, dy);
  const Values dz = gradient([&](const Values &moved) { return normalise(x, moved, scale, bias); }, z, dy);
  const Values dScale = gradient([&](const Values &moved) { return normalise(x, z, moved, bias); }, scale, dy);
  const Values dBias = gradient([&](const Values &moved) { return normalise(x, z, scale, moved); }, bias, dy);
  const Values y = normalise(x, z, scale, bias);
  cudnnTensorDescriptor_t derived;
  cudnnActivationDescriptor_t activation;
  OK(cudnnCreateTensorDescriptor(&derived));
  OK(cudnnCreateActivationDescriptor(&activation));
  OK(cudnnSetActivationDescriptor(activation, CUDNN_ACTIVATION_TANH, CUDNN_PROPAGATE_NAN, 0));
  forEachVariant([&] {
    const auto floats = [&](const Values &values) { return Tensor(part, nchw, values, CUDNN_DATA_FLOAT); };
    const Tensor xIn = input(sizes, x), zIn = input(sizes, z), yIn = input(sizes, y), dyIn = input(sizes, dy);
    const Tensor scaleIn = floats(scale), biasIn = floats(bias), runningMean = floats(bias),
                 runningVariance = floats(scale);
    const Tensor savedMean = floats(bias), savedInverse = floats(bias), yOut = output(sizes), dxOut = output(sizes),
                 dzOut = output(sizes);
    const Tensor dScaleOut = floats(scale), dBiasOut = floats(bias);
    const float parameterAlpha = now.beta ? 1 : 3, parameterBeta = now.alpha < 1;
    OK(cudnnDeriveBNTensorDescriptor(derived, xIn.descriptor, mode));
    if (steps == CUDNN_BATCHNORM_OPS_BN) {
      const Tensor meanIn = floats(mean), varianceIn = floats(variance), inferred = output(sizes);
      OK(cudnnBatchNormalizationForwardInference(handle, mode, &now.alpha, &now.beta, BOTH(xIn), BOTH(inferred),
                                                 derived, scaleIn.data, biasIn.data, meanIn.data, varianceIn.data,
                                                 epsilon));
      SAME(inferred, y);
      OK(cudnnBatchNormalizationForwardTraining(handle, mode, &now.alpha, &now.beta, BOTH(xIn), BOTH(yOut), derived,
                                                scaleIn.data, biasIn.data, 0.25, runningMean.data, runningVariance.data,
                                                epsilon, savedMean.data, savedInverse.data));
      OK(cudnnBatchNormalizationBackward(handle, mode, &now.alpha, &now.beta, &parameterAlpha, &parameterBeta,
                                         BOTH(xIn), BOTH(dyIn), BOTH(dxOut), derived, scaleIn.data, dScaleOut.data,
                                         dBiasOut.data, epsilon, savedMean.data, savedInverse.data));
    } else {
      OK(cudnnBatchNormalizationForwardTrainingEx(handle, mode, steps, &now.alpha, &now.beta, BOTH(xIn), BOTH(zIn),
                                                  BOTH(yOut), derived, scaleIn.data, biasIn.data, 0.25,
                                                  runningMean.data, runningVariance.data, epsilon, savedMean.data,
                                                  savedInverse.data, activation, nullptr, 0, nullptr, 0));
      OK(cudnnBatchNormalizationBackwardEx(handle, mode, steps, &now.alpha, &now.beta, &parameterAlpha, &parameterBeta,
                                           BOTH(xIn), BOTH(yIn), BOTH(dyIn), BOTH(dzOut), BOTH(dxOut), derived,
                                           scaleIn.data, biasIn.data, dScaleOut.data, dBiasOut.data, epsilon, nullptr,
                                           nullptr, activation, nullptr, 0, nullptr, 0));
    }
    SAME(yOut, y);
    SAME(dxOut, dx);
    if (steps == CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION) SAME(dzOut, dz, 1, 0);
    SAME(dScaleOut, dScale, parameterAlpha, parameterBeta);
    SAME(dBiasOut, dBias, parameterAlpha, parameterBeta);
    SAME(runningMean, mean, 0.25, 0.75);
    SAME(runningVariance, variance, 0.25 * batch / (batch - 1), 0.75);
    SAME(savedInverse, generate(mean.size(), [&](int at) { return 1 / sqrt(variance[at] + epsilon); }), 1, 0);
  });
  cudnnDestroyTensorDescriptor(derived);
  cudnnDestroyActivationDescriptor(activation);
}

inline void testDropout() {
  const Sizes sizes = {2, 5, 4, 5};
  const Values x = sample(sizes, 1), dy = sample(sizes, 2);
  cudnnDropoutDescriptor_t dropout, restored;
  size_t stateBytes, reserveBytes;
  OK(cudnnCreateDropoutDescriptor(&dropout));
  OK(cudnnCreateDropoutDescriptor(&restored));
  OK(cudnnDropoutGetStatesSize(handle, &stateBytes));
  std::vector<char> states(stateBytes);
  EXPECT(cudnnSetDropoutDescriptor(dropout, handle, 0.5, states.data(), stateBytes - 1, 1) ==
         CUDNN_STATUS_INVALID_VALUE);
  forEachVariant([&] {
    const Tensor xIn = input(sizes, x), dyIn = input(sizes, dy), yOut = output(sizes), dxOut = output(sizes);
    OK(cudnnDropoutGetReserveSpaceSize(xIn.descriptor, &reserveBytes));
    std::vector<char> reserve(reserveBytes);
    const auto drop = [&](cudnnDropoutDescriptor_t used) {
      OK(cudnnDropoutForward(handle, used, BOTH(xIn), BOTH(yOut), reserve.data(), reserveBytes));
      return yOut.values();
    };
    OK(cudnnSetDropoutDescriptor(dropout, handle, 0.75, states.data(), stateBytes, 5));
    const Values first = drop(dropout);
    const int dropped = std::count(first.begin(), first.end(), 0);
    EXPECT(dropped > 125 && dropped < 175);
    SAME(yOut, generate(x.size(), [&](int at) { return first[at] ? 4 * x[at] : 0; }), 1, 0);
    OK(cudnnDropoutBackward(handle, dropout, BOTH(dyIn), BOTH(dxOut), reserve.data(), reserveBytes));
    SAME(dxOut, generate(x.size(), [&](int at) { return first[at] ? 4 * dy[at] : 0; }), 1, 0);

    // The next mask differs, a copy of the states goes on alike, and the seed starts the sequence again.
    std::vector<char> copy = states;
    OK(cudnnRestoreDropoutDescriptor(restored, handle, 0.75, copy.data(), stateBytes, 0));
    const Values second = drop(dropout);
    EXPECT(second != first && drop(restored) == second);
    OK(cudnnSetDropoutDescriptor(dropout, handle, 0.75, states.data(), stateBytes, 5));
    EXPECT(drop(dropout) == first);
    OK(cudnnSetDropoutDescriptor(dropout, handle, 0, nullptr, 0, 0));
    EXPECT(drop(dropout) == x);
  });
  cudnnDestroyDropoutDescriptor(dropout);
  cudnnDestroyDropoutDescriptor(restored);
}

inline void testLayers() {
  testActivation(CUDNN_ACTIVATION_SIGMOID, [](double x) { return 1 / (1 + exp(-x)); });
  testActivation(CUDNN_ACTIVATION_RELU, [](double x) { return fmax(x, 0); });
  testActivation(CUDNN_ACTIVATION_TANH, [](double x) { return tanh(x); });
  testActivation(CUDNN_ACTIVATION_CLIPPED_RELU, [](double x) { return std::clamp(x, 0.0, 0.75); });
  testActivation(CUDNN_ACTIVATION_ELU, [](double x) { return x > 0 ? x : 0.75 * (exp(x) - 1); });
  testActivation(CUDNN_ACTIVATION_IDENTITY, [](double x) { return x; });
  testActivation(CUDNN_ACTIVATION_SWISH, [](double x) { return x / (1 + exp(-1.5 * x)); });
  for (const cudnnSoftmaxMode_t mode : {CUDNN_SOFTMAX_MODE_CHANNEL, CUDNN_SOFTMAX_MODE_INSTANCE}) {
    testSoftmax({2, 3, 2, 2}, CUDNN_SOFTMAX_ACCURATE, mode);
    testSoftmax({2, 3, 2, 1, 2}, CUDNN_SOFTMAX_LOG, mode);
    testSoftmax({2, 3, 2}, CUDNN_SOFTMAX_FAST, mode);
  }
  for (int mode = CUDNN_POOLING_MAX; mode <= CUDNN_POOLING_MAX_DETERMINISTIC; ++mode) {
    testPooling(cudnnPoolingMode_t(mode), {1, 2, 4, 5}, {1, 2, 2, 4}, {3, 2}, {1, 0}, {2, 1});
    testPooling(cudnnPoolingMode_t(mode), {2, 2, 2, 2, 3}, {2, 2, 1, 2, 2}, {2, 1, 2}, {0, 0, 1}, {1, 1, 2});
  }
  testResponse({2, 5, 2, 2}, 3);
  testResponse({1, 6, 2, 1, 2}, 4);
  testBatchNorm({3, 2, 2, 3}, CUDNN_BATCHNORM_SPATIAL, {1, 2, 1, 1}, CUDNN_BATCHNORM_OPS_BN);
  testBatchNorm({4, 2, 2, 1, 2}, CUDNN_BATCHNORM_PER_ACTIVATION, {1, 2, 2, 1, 2}, CUDNN_BATCHNORM_OPS_BN);
  testBatchNorm({2, 2, 2, 2, 2}, CUDNN_BATCHNORM_SPATIAL_PERSISTENT, {1, 2, 1, 1, 1},
                CUDNN_BATCHNORM_OPS_BN_ACTIVATION);
  testBatchNorm({3, 2, 2, 3}, CUDNN_BATCHNORM_SPATIAL_PERSISTENT, {1, 2, 1, 1}, CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION);
  testDropout();
}
