// For dnn.h: the choice of MIOpen's solution for a convolution. cuDNN runs any algorithm with no search first, and so
// does MIOpen's immediate mode. How fast an algorithm is on NVIDIA says nothing here, so each gets MIOpen's best
// solution.
#ifndef CU2HIP_DNN_SOLUTIONS_H
#define CU2HIP_DNN_SOLUTIONS_H

#include "dnn_convolution_descriptor.h"
#include "dnn_staging.h"

// The tensors of a convolution. A pass is named by the one that it computes, or whose gradient it does.
typedef enum { CU2HIP_DNN_X, CU2HIP_DNN_W, CU2HIP_DNN_Y } cu2hipDnnPass;

// All that a solution depends on. It has no padding, so its bytes can be compared.
typedef struct {
  int pass, isDeterministic, isChannelsLast, device, type, groups;
  int x[5], w[5], pads[3], strides[3], dilations[3];
} cu2hipDnnProblemKey;

typedef struct {
  cu2hipDnnProblemKey key;
  cu2hipDnnShape shapes[3];
  miopenTensorDescriptor_t x, w, y;
  miopenConvolutionDescriptor_t convolution;
} cu2hipDnnProblem;

// cuDNN promises the same bits in each run for most backward algorithms. It does for all forward ones too, but MIOpen's
// deterministic solutions can be far slower, so only the one that cuDNN never implemented asks for them.
static inline int cu2hipDnnIsDeterministic(cu2hipDnnPass pass, int algorithm) {
#ifdef CU2HIP_DNN_DETERMINISTIC
  (void)pass, (void)algorithm;
  return CU2HIP_DNN_DETERMINISTIC;
#else
  if (pass == CU2HIP_DNN_Y) return algorithm == CUDNN_CONVOLUTION_FWD_ALGO_DIRECT;
  if (pass == CU2HIP_DNN_X) return algorithm != CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
  return algorithm != CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 && algorithm != CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3;
#endif
}

static inline int cu2hipDnnAlgorithmCount(cu2hipDnnPass pass) {
  return pass == CU2HIP_DNN_Y   ? (int)CUDNN_CONVOLUTION_FWD_ALGO_COUNT
         : pass == CU2HIP_DNN_X ? (int)CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
                                : (int)CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT;
}

// MIOpen wants one layout for all three tensors. It is NHWC if x is so.
static inline cu2hipDnnProblem cu2hipDnnBeginProblem(cu2hipDnnCall *call, cu2hipDnnPass pass, int algorithm,
                                                     cudnnTensorDescriptor_t xShape, cudnnFilterDescriptor_t wShape,
                                                     cudnnConvolutionDescriptor_t given,
                                                     cudnnTensorDescriptor_t yShape) {
  cu2hipDnnProblem problem;
  cu2hipDnnProblemKey *key = &problem.key;
  memset(&problem, 0, sizeof problem);
  call->takesBfloat16 = 1;
  const cu2hipDnnShape x = cu2hipDnnAccept(call, xShape), w = cu2hipDnnAccept(call, cu2hipDnnShapeOfFilter(wShape));
  const cu2hipDnnShape y = cu2hipDnnAccept(call, yShape);
  cu2hipDnnShape expected = x;
  if (!cu2hipDnnValid(call, algorithm >= 0 && algorithm < cu2hipDnnAlgorithmCount(pass) &&
                                cu2hipDnnSizesOfOutput(given, &x, &w, expected.sizes) &&
                                cu2hipDnnFits(y, expected, 0)) ||
      !cu2hipDnnSupported(call, given->computeType == CUDNN_DATA_FLOAT || given->computeType == x.type))
    return problem;

  key->pass = pass;
  key->isDeterministic = cu2hipDnnIsDeterministic(pass, algorithm);
  key->isChannelsLast = cu2hipDnnIsChannelsLast(x);
  key->type = x.type;
  key->groups = cu2hipDnnGroups(given);
  cu2hipDnnGiveList(key->x, 5, x.sizes, x.rank);
  cu2hipDnnGiveList(key->w, 5, w.sizes, w.rank);
  cu2hipDnnGiveList(key->pads, 3, given->pads, 3);
  cu2hipDnnGiveList(key->strides, 3, given->strides, 3);
  cu2hipDnnGiveList(key->dilations, 3, given->dilations, 3);
  CU2HIP_DNN_HIP(call, hipGetDevice(&key->device));

  problem.x = cu2hipDnnDescribe(call, problem.shapes[CU2HIP_DNN_X] = cu2hipDnnPacked(x, key->isChannelsLast));
  problem.w = cu2hipDnnDescribe(call, problem.shapes[CU2HIP_DNN_W] = cu2hipDnnPacked(w, key->isChannelsLast));
  problem.y = cu2hipDnnDescribe(call, problem.shapes[CU2HIP_DNN_Y] = cu2hipDnnPacked(y, key->isChannelsLast));
  CU2HIP_DNN_MIOPEN(call, miopenCreateConvolutionDescriptor(&problem.convolution));
  CU2HIP_DNN_MIOPEN(call, miopenInitConvolutionNdDescriptor(problem.convolution, x.rank - 2, key->pads, key->strides,
                                                            key->dilations, miopenConvolution));
  CU2HIP_DNN_MIOPEN(call, miopenSetConvolutionGroupCount(problem.convolution, key->groups));
  if (key->isDeterministic)
    CU2HIP_DNN_MIOPEN(call,
                      miopenSetConvolutionAttribute(problem.convolution, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, 1));
  return problem;
}

static inline cudnnStatus_t cu2hipDnnEndProblem(cu2hipDnnCall *call, const cu2hipDnnProblem *problem) {
  if (problem->convolution) miopenDestroyConvolutionDescriptor(problem->convolution);
  return cu2hipDnnEnd(call);
}

// Has MIOpen time its solutions on tensors of zeros. It records the results, and its immediate mode reads them.
static inline void cu2hipDnnSearch(cu2hipDnnCall *call, const cu2hipDnnProblem *problem) {
  const miopenHandle_t handle = call->handle;
  const miopenTensorDescriptor_t x = problem->x, w = problem->w, y = problem->y;
  const miopenConvolutionDescriptor_t convolution = problem->convolution;
  const int pass = problem->key.pass;
  miopenConvAlgoPerf_t best;
  void *data[3];
  size_t bytes = 0;
  int count = 0;
  for (int at = 0; at < 3; ++at) {
    data[at] = cu2hipDnnBorrow(call, cu2hipDnnBytes(problem->shapes[at]));
    CU2HIP_DNN_HIP(call, hipMemsetAsync(data[at], 0, cu2hipDnnBytes(problem->shapes[at]), call->stream));
  }
  CU2HIP_DNN_MIOPEN(call, pass == CU2HIP_DNN_Y
                              ? miopenConvolutionForwardGetWorkSpaceSize(handle, w, x, convolution, y, &bytes)
                          : pass == CU2HIP_DNN_X
                              ? miopenConvolutionBackwardDataGetWorkSpaceSize(handle, y, w, convolution, x, &bytes)
                              : miopenConvolutionBackwardWeightsGetWorkSpaceSize(handle, y, x, convolution, w, &bytes));
  void *const workspace = cu2hipDnnBorrow(call, bytes);
  void *const xData = data[CU2HIP_DNN_X], *const wData = data[CU2HIP_DNN_W], *const yData = data[CU2HIP_DNN_Y];
  if (pass == CU2HIP_DNN_Y)
    CU2HIP_DNN_MIOPEN(call, miopenFindConvolutionForwardAlgorithm(handle, x, xData, w, wData, convolution, y, yData, 1,
                                                                  &count, &best, workspace, bytes, false));
  else if (pass == CU2HIP_DNN_X)
    CU2HIP_DNN_MIOPEN(call,
                      miopenFindConvolutionBackwardDataAlgorithm(handle, y, yData, w, wData, convolution, x, xData, 1,
                                                                 &count, &best, workspace, bytes, false));
  else
    CU2HIP_DNN_MIOPEN(call,
                      miopenFindConvolutionBackwardWeightsAlgorithm(handle, y, yData, x, xData, convolution, w, wData,
                                                                    1, &count, &best, workspace, bytes, false));
}

// Returns whether MIOpen knows of a solution.
static inline int cu2hipDnnAskForBest(cu2hipDnnCall *call, const cu2hipDnnProblem *problem,
                                      miopenConvSolution_t *best) {
  const miopenHandle_t handle = call->handle;
  const miopenTensorDescriptor_t x = problem->x, w = problem->w, y = problem->y;
  const miopenConvolutionDescriptor_t convolution = problem->convolution;
  const int pass = problem->key.pass;
  size_t count = 0;
  CU2HIP_DNN_MIOPEN(
      call, pass == CU2HIP_DNN_Y ? miopenConvolutionForwardGetSolution(handle, w, x, convolution, y, 1, &count, best)
            : pass == CU2HIP_DNN_X
                ? miopenConvolutionBackwardDataGetSolution(handle, y, w, convolution, x, 1, &count, best)
                : miopenConvolutionBackwardWeightsGetSolution(handle, y, x, convolution, w, 1, &count, best));
  return count > 0;
}

enum { CU2HIP_DNN_REMEMBERED = 256 };

typedef struct {
  cu2hipDnnProblemKey keys[CU2HIP_DNN_REMEMBERED];
  miopenConvSolution_t solutions[CU2HIP_DNN_REMEMBERED];
  size_t added;
} cu2hipDnnKnownSolutions;

// Asking MIOpen means a look-up in its database, so each thread remembers its latest problems.
static inline miopenConvSolution_t cu2hipDnnSolve(cu2hipDnnCall *call, const cu2hipDnnProblem *problem, int searches) {
  static __thread cu2hipDnnKnownSolutions known;
  const size_t count = known.added < CU2HIP_DNN_REMEMBERED ? known.added : (size_t)CU2HIP_DNN_REMEMBERED;
  miopenConvSolution_t best = {0, 0, 0, miopenConvolutionAlgoGEMM};
  size_t at = 0;
  if (call->status) return best;
  while (at < count && memcmp(&known.keys[at], &problem->key, sizeof problem->key)) ++at;
  if (at < count && !searches) return known.solutions[at];
  if (searches || !cu2hipDnnAskForBest(call, problem, &best)) {
    cu2hipDnnSearch(call, problem);
    cu2hipDnnSupported(call, cu2hipDnnAskForBest(call, problem, &best));
  }
  if (call->status) return best;
  if (at == count) at = known.added++ % CU2HIP_DNN_REMEMBERED;
  known.keys[at] = problem->key;
  return known.solutions[at] = best;
}

#endif
