// The stand-in's convolutions. Solution 7 needs a workspace. Solution 9 is deterministic, and needs a smaller one.
#pragma once

#include "stand_in.h"

#include <set>

namespace {

struct Convolution : miopenConvolutionDescriptor {
  Numbers pads, strides, dilations;
  int groups = 1;
  bool isDeterministic = false;
};

using Given = miopenConvolutionDescriptor_t;
Convolution &convolutionOf(Given given) { return *static_cast<Convolution *>(given); }

std::set<std::string> searched;

std::string problemOf(char pass, Descriptor xLayout, Descriptor wLayout, Given given, Descriptor yLayout) {
  const Layout &x = layoutOf(xLayout), &w = layoutOf(wLayout), &y = layoutOf(yLayout);
  const Convolution &convolution = convolutionOf(given);
  REQUIRE(x.sizes.size() == convolution.pads.size() + 2 && x.type == w.type && x.type == y.type);
  REQUIRE((x.isNchw() && w.isNchw() && y.isNchw()) || (x.isNhwc() && w.isNhwc() && y.isNhwc()));
  REQUIRE(x.sizes[0] == y.sizes[0] && x.sizes[1] == w.sizes[1] * convolution.groups && y.sizes[1] == w.sizes[0]);
  return pass + (" x" + x.text()) + " w" + w.text() + " y" + y.text() + " pads " + shown(convolution.pads) +
         " strides " + shown(convolution.strides) + " dilations " + shown(convolution.dilations) + " groups " +
         std::to_string(convolution.groups);
}

/// With NO_ESTIMATES in the environment, it knows only the problems that were searched.
miopenStatus_t getSolution(const std::string &problem, Given given, size_t *count, miopenConvSolution_t *best) {
  RECORD("%c", problem[0]);
  *count = !getenv("NO_ESTIMATES") || searched.count(problem);
  if (*count && convolutionOf(given).isDeterministic)
    *best = {0.25f, 64, 9, miopenConvolutionAlgoDirect};
  else if (*count)
    *best = {searched.count(problem) ? 0.5f : 10.f, 256, 7, miopenConvolutionAlgoGEMM};
  return miopenStatusSuccess;
}

miopenStatus_t find(const std::string &problem, const void *first, const void *second, void *output, void *workspace,
                    size_t bytes) {
  RECORD("%c", problem[0]);
  REQUIRE(first && second && output && workspace && bytes >= 512);
  searched.insert(problem);
  return miopenStatusSuccess;
}

miopenStatus_t immediate(char pass, Descriptor xLayout, const void *xData, Descriptor wLayout, const void *wData,
                         Given given, Descriptor yLayout, const void *yData, void *workspace, size_t bytes,
                         uint64_t solution) {
  const std::string problem = problemOf(pass, xLayout, wLayout, given, yLayout);
  const Convolution &convolution = convolutionOf(given);
  const Layout &x = layoutOf(xLayout), &w = layoutOf(wLayout), &y = layoutOf(yLayout);
  RECORD("%s solution %d", problem.c_str(), int(solution));
  REQUIRE(solution == (convolution.isDeterministic ? 9 : 7) && bytes >= (solution == 9 ? 64 : 256));
  memset(workspace, 0, bytes);
  const Layout &output = pass == 'y' ? y : pass == 'x' ? x : w;
  std::vector<double> sums(output.count());
  const int taps = product(w.sizes, 1);
  for (int at = 0; at < y.count(); ++at) {
    const Numbers to = coordinates(at, y.sizes);
    for (int tap = 0; tap < taps; ++tap) {
      const Numbers weight = coordinates(to[1] * taps + tap, w.sizes);
      Numbers from = {to[0], to[1] / (y.sizes[1] / convolution.groups) * w.sizes[1] + weight[1]};
      bool isInside = true;
      for (size_t axis = 0; axis < convolution.pads.size(); ++axis) {
        from.push_back(to[axis + 2] * convolution.strides[axis] + weight[axis + 2] * convolution.dilations[axis] -
                       convolution.pads[axis]);
        isInside &= from.back() >= 0 && from.back() < x.sizes[axis + 2];
      }
      if (!isInside) continue;
      const int xAt = x.offset(from), wAt = w.offset(weight), yAt = y.offset(to);
      if (pass == 'y') sums[yAt] += x.load(xData, xAt) * w.load(wData, wAt);
      if (pass == 'x') sums[xAt] += y.load(yData, yAt) * w.load(wData, wAt);
      if (pass == 'w') sums[wAt] += y.load(yData, yAt) * x.load(xData, xAt);
    }
  }
  for (int at = 0; at < output.count(); ++at)
    output.store(const_cast<void *>(pass == 'y' ? yData : pass == 'x' ? xData : wData), at, sums[at]);
  return miopenStatusSuccess;
}

} // namespace

miopenStatus_t miopenCreateConvolutionDescriptor(Given *made) { return create<Convolution>(made); }
miopenStatus_t miopenDestroyConvolutionDescriptor(Given made) { return destroy<Convolution>(made); }
/// It resets the groups and the attributes.
miopenStatus_t miopenInitConvolutionNdDescriptor(Given made, int rank, const int *pads, const int *strides,
                                                 const int *dilations, miopenConvolutionMode_t mode) {
  REQUIRE(mode == miopenConvolution && (rank == 2 || rank == 3));
  convolutionOf(made) = {{}, {pads, pads + rank}, {strides, strides + rank}, {dilations, dilations + rank}};
  return miopenStatusSuccess;
}
miopenStatus_t miopenSetConvolutionGroupCount(Given made, int groups) {
  return convolutionOf(made).groups = groups, miopenStatusSuccess;
}
miopenStatus_t miopenSetConvolutionAttribute(Given made, miopenConvolutionAttrib_t attribute, int value) {
  REQUIRE(attribute == MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC);
  return convolutionOf(made).isDeterministic = value, miopenStatusSuccess;
}

// Each pass orders its tensors in its own way, and the forward search differs from the other forward functions.
#define PASS(Name, pass, a, b, c, findA, findB)                                                                        \
  miopenStatus_t miopenConvolution##Name##GetSolution(miopenHandle_t, Descriptor a, Descriptor b, Given given,         \
                                                      Descriptor c, size_t, size_t *count,                             \
                                                      miopenConvSolution_t *best) {                                    \
    return getSolution(problemOf(pass, x, w, given, y), given, count, best);                                           \
  }                                                                                                                    \
  miopenStatus_t miopenConvolution##Name##GetWorkSpaceSize(miopenHandle_t, Descriptor a, Descriptor b, Given given,    \
                                                           Descriptor c, size_t *bytes) {                              \
    return problemOf(pass, x, w, given, y), *bytes = 512, miopenStatusSuccess;                                         \
  }                                                                                                                    \
  miopenStatus_t miopenFindConvolution##Name##Algorithm(                                                               \
      miopenHandle_t, Descriptor findA, const void *first, Descriptor findB, const void *second, Given given,          \
      Descriptor c, void *output, int, int *, miopenConvAlgoPerf_t *, void *workspace, size_t bytes, bool) {           \
    return find(problemOf(pass, x, w, given, y), first, second, output, workspace, bytes);                             \
  }                                                                                                                    \
  miopenStatus_t miopenConvolution##Name##Immediate(miopenHandle_t, Descriptor a, const void *a##Data, Descriptor b,   \
                                                    const void *b##Data, Given given, Descriptor c, void *c##Data,     \
                                                    void *workspace, size_t bytes, uint64_t solution) {                \
    return immediate(pass, x, xData, w, wData, given, y, yData, workspace, bytes, solution);                           \
  }

PASS(Forward, 'y', w, x, y, x, w)
PASS(BackwardData, 'x', y, w, x, y, w)
PASS(BackwardWeights, 'w', y, x, w, y, x)

miopenStatus_t miopenConvolutionBackwardBias(miopenHandle_t, const void *alpha, Descriptor dyLayout, const void *dyData,
                                             const void *beta, Descriptor dbLayout, void *dbData) {
  const Layout &dy = plain(dyLayout), &db = plain(dbLayout);
  REQUIRE(isUnscaled(alpha, beta) && db.sizes[1] == dy.sizes[1]);
  std::vector<double> sums(db.count());
  for (int at = 0; at < dy.count(); ++at) sums[coordinates(at, dy.sizes)[1]] += dy.load(dyData, at);
  for (int at = 0; at < db.count(); ++at) db.store(dbData, at, sums[at]);
  return miopenStatusSuccess;
}
