// Convolutions, against the formula in cuDNN's manual.
#pragma once

#include "harness.h"

struct Geometry {
  Sizes x, w, y, pads, strides, dilations;
  int groups;
  cudnnConvolutionMode_t mode;

  /// Each product of the sum, as indices of y, x and w.
  std::vector<Sizes> terms() const {
    std::vector<Sizes> found;
    for (int to = 0; to < countOf(y); ++to)
      for (int weight = 0; weight < countOf(w); ++weight) {
        const Sizes tap = placeOf(weight, w);
        Sizes from = placeOf(to, y);
        if (from[1] != tap[0]) continue;
        from[1] = tap[0] * groups / w[0] * w[1] + tap[1];
        for (size_t axis = 2; axis < x.size(); ++axis)
          from[axis] = from[axis] * strides[axis - 2] - pads[axis - 2] +
                       (mode == CUDNN_CONVOLUTION ? w[axis] - 1 - tap[axis] : tap[axis]) * dilations[axis - 2];
        if (indexOf(from, x) >= 0) found.push_back({to, indexOf(from, x), weight});
      }
    return found;
  }
};

inline void testConvolution(const Geometry &g) {
  const std::vector<Sizes> terms = g.terms();
  const auto convolve = [&](const Values &x, const Values &w) {
    Values y(countOf(g.y));
    for (const Sizes &term : terms) y[term[0]] += x[term[1]] * w[term[2]];
    return y;
  };
  const Values x = sample(g.x, 1), w = sample(g.w, 2), dy = sample(g.y, 3), y = convolve(x, w);
  const Values dx = gradient([&](const Values &moved) { return convolve(moved, w); }, x, dy);
  const Values dw = gradient([&](const Values &moved) { return convolve(x, moved); }, w, dy);
  Sizes perChannel(g.y.size(), 1), sizes(g.y.size());
  perChannel[1] = g.y[1];
  const Values bias = sample(perChannel, 4), z = sample(g.y, 5);
  Values db(g.y[1]);
  for (size_t at = 0; at < dy.size(); ++at) db[placeOf(at, g.y)[1]] += dy[at];

  cudnnConvolutionDescriptor_t convolution;
  cudnnFilterDescriptor_t filter;
  cudnnActivationDescriptor_t relu;
  OK(cudnnCreateConvolutionDescriptor(&convolution));
  OK(cudnnCreateFilterDescriptor(&filter));
  OK(cudnnCreateActivationDescriptor(&relu));
  OK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0));
  OK(cudnnSetConvolutionGroupCount(convolution, g.groups));
  OK(cudnnSetConvolutionNdDescriptor(convolution, g.pads.size(), g.pads.data(), g.strides.data(), g.dilations.data(),
                                     g.mode, CUDNN_DATA_FLOAT));
  forEachVariant([&] {
    const Order order = now.out == nhwc ? nhwc : nchw;
    const Tensor xIn = input(g.x, x), wIn(g.w, order, w), dyIn = input(g.y, dy), biasIn = input(perChannel, bias),
                 zIn = input(g.y, z);
    const Tensor yOut = output(g.y), dxOut = output(g.x), dwOut = output(g.w, order), dbOut = output(perChannel);
    std::vector<char> workspace(now.beta ? 256 : 8);
    OK(cudnnSetFilterNdDescriptor(filter, now.type, Tensor::format(order), g.w.size(), g.w.data()));
    OK(cudnnGetConvolutionNdForwardOutputDim(convolution, xIn.descriptor, filter, sizes.size(), sizes.data()));
    EXPECT(sizes == g.y);
    OK(cudnnConvolutionForward(handle, &now.alpha, BOTH(xIn), filter, wIn.data, convolution,
                               CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD, workspace.data(), workspace.size(), &now.beta,
                               BOTH(yOut)));
    SAME(yOut, y);
    OK(cudnnConvolutionBackwardData(handle, &now.alpha, filter, wIn.data, BOTH(dyIn), convolution,
                                    CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, workspace.data(), workspace.size(), &now.beta,
                                    BOTH(dxOut)));
    SAME(dxOut, dx);
    OK(cudnnConvolutionBackwardFilter(handle, &now.alpha, BOTH(xIn), BOTH(dyIn), convolution,
                                      CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, nullptr, 0, &now.beta, filter, dwOut.data));
    SAME(dwOut, dw);
    OK(cudnnConvolutionBackwardBias(handle, &now.alpha, BOTH(dyIn), &now.beta, BOTH(dbOut)));
    SAME(dbOut, db);

    const Values fused = generate(
        y.size(), [&](int at) { return fmax(0, now.alpha * y[at] + now.beta * z[at] + bias[placeOf(at, g.y)[1]]); });
    const Tensor apart = output(g.y);
    for (const Tensor *result : {&apart, &zIn}) {
      OK(cudnnConvolutionBiasActivationForward(handle, &now.alpha, BOTH(xIn), filter, wIn.data, convolution,
                                               CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, nullptr, 0, &now.beta,
                                               BOTH(zIn), BOTH(biasIn), relu, BOTH(*result)));
      SAME(*result, fused, 1, 0);
    }
  });
  cudnnDestroyConvolutionDescriptor(convolution);
  cudnnDestroyFilterDescriptor(filter);
  cudnnDestroyActivationDescriptor(relu);
}

inline void testConvolutions() {
  for (const cudnnConvolutionMode_t mode : {CUDNN_CROSS_CORRELATION, CUDNN_CONVOLUTION}) {
    testConvolution({{2, 4, 4, 5}, {2, 2, 3, 2}, {2, 2, 2, 3}, {1, 0}, {2, 1}, {1, 2}, 2, mode});
    testConvolution({{1, 2, 3, 2, 4}, {3, 2, 2, 1, 3}, {1, 3, 2, 2, 2}, {0, 0, 1}, {1, 1, 2}, {1, 1, 1}, 1, mode});
    testConvolution({{2, 3, 5}, {3, 1, 2}, {2, 3, 3}, {1}, {2}, {1}, 3, mode});
  }
}
