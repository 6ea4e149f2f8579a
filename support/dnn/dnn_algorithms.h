// For dnn.h: the functions that list, find and choose a convolution's algorithm, and that give the size of its
// workspace.
#ifndef CU2HIP_DNN_ALGORITHMS_H
#define CU2HIP_DNN_ALGORITHMS_H

#include "dnn_solutions.h"

typedef struct {
  miopenHandle_t handle;
  cu2hipDnnPass pass;
  cudnnTensorDescriptor_t x;
  cudnnFilterDescriptor_t w;
  cudnnConvolutionDescriptor_t convolution;
  cudnnTensorDescriptor_t y;
} cu2hipDnnQuery;

// The result has the type of the forward pass's, whatever the pass. Algorithm 0 needs no workspace in cuDNN, and
// programs rely on that, so it borrows what MIOpen needs.
static inline cudnnConvolutionFwdAlgoPerf_t cu2hipDnnRate(cu2hipDnnQuery query, int algorithm, int searches) {
  cu2hipDnnCall call = cu2hipDnnBegin(query.handle);
  const cu2hipDnnProblem problem =
      cu2hipDnnBeginProblem(&call, query.pass, algorithm, query.x, query.w, query.convolution, query.y);
  const miopenConvSolution_t solution = cu2hipDnnSolve(&call, &problem, searches);
  cudnnConvolutionFwdAlgoPerf_t rating;
  memset(&rating, 0, sizeof rating);
  rating.status = cu2hipDnnEndProblem(&call, &problem);
  rating.algo = (cudnnConvolutionFwdAlgo_t)algorithm;
  rating.time = rating.status ? -1 : solution.time;
  rating.memory = algorithm == 0 ? 0 : solution.workspace_size;
  rating.determinism = problem.key.isDeterministic ? CUDNN_DETERMINISTIC : CUDNN_NON_DETERMINISTIC;
  if (!rating.status) rating.mathType = query.convolution->mathType;
  return rating;
}

// The algorithms from the best on: one that takes a workspace, one that takes none, and last the deterministic ones.
static inline int cu2hipDnnAlgorithmAt(cu2hipDnnPass pass, int place) {
  const int forward[] = {1, 0, 2, 4, 5, 6, 7, 3}, filter[] = {3, 0, 1, 2, 4, 5, 6};
  return pass == CU2HIP_DNN_Y ? forward[place] : pass == CU2HIP_DNN_W ? filter[place] : place;
}

// The three passes' results have one layout.
static inline cudnnStatus_t cu2hipDnnList(cu2hipDnnQuery query, int searches, size_t mostMemory, int room, int *count,
                                          void *results) {
  float slowest = 0;
  if (room < 1 || !count || !results) return CUDNN_STATUS_BAD_PARAM;
  *count = 0;
  for (int place = 0; place < cu2hipDnnAlgorithmCount(query.pass) && *count < room; ++place) {
    cudnnConvolutionFwdAlgoPerf_t rating =
        cu2hipDnnRate(query, cu2hipDnnAlgorithmAt(query.pass, place), searches && place == 0);
    if (rating.status && place == 0) return rating.status;
    if (rating.status || rating.memory > mostMemory) continue;
    // MIOpen's estimates need not agree with its measurements, and the list must be in order.
    if (rating.time < slowest) rating.time = slowest;
    slowest = rating.time;
    memcpy((char *)results + sizeof rating * (size_t)(*count)++, &rating, sizeof rating);
  }
  return CUDNN_STATUS_SUCCESS;
}

// The three passes number their preferences alike.
static inline cudnnConvolutionFwdAlgoPerf_t cu2hipDnnChoose(cu2hipDnnQuery query, int preference, size_t mostMemory) {
  const cudnnConvolutionFwdAlgoPerf_t best = cu2hipDnnRate(query, cu2hipDnnAlgorithmAt(query.pass, 0), 0);
  const int fits = preference == CUDNN_CONVOLUTION_FWD_PREFER_FASTEST ||
                   best.memory <= (preference == CUDNN_CONVOLUTION_FWD_NO_WORKSPACE ? 0 : mostMemory);
  return fits ? best : cu2hipDnnRate(query, 0, 0);
}

// Defines the functions of one pass. Each takes its two inputs, the convolution and its output, which are x, w and y in
// some order. A search uses memory of its own, and leaves the program's tensors as they are.
#define CU2HIP_DNN_ALGORITHMS(Pass, Short, pass, First, first, Second, second, Output, output)                         \
  static inline cudnnStatus_t cudnnGetConvolution##Pass##AlgorithmMaxCount(miopenHandle_t handle, int *count) {        \
    if (!handle || !count) return CUDNN_STATUS_BAD_PARAM;                                                              \
    *count = cu2hipDnnAlgorithmCount(pass);                                                                            \
    return CUDNN_STATUS_SUCCESS;                                                                                       \
  }                                                                                                                    \
  static inline cudnnStatus_t cudnnGetConvolution##Pass##WorkspaceSize(                                                \
      miopenHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution, Output output,      \
      cudnnConvolution##Short##Algo_t algorithm, size_t *bytes) {                                                      \
    const cu2hipDnnQuery query = {handle, pass, x, w, convolution, y};                                                 \
    const cudnnConvolutionFwdAlgoPerf_t rating = cu2hipDnnRate(query, algorithm, 0);                                   \
    if (!bytes) return CUDNN_STATUS_BAD_PARAM;                                                                         \
    *bytes = rating.memory;                                                                                            \
    return rating.status;                                                                                              \
  }                                                                                                                    \
  static inline cudnnStatus_t cudnnGetConvolution##Pass##Algorithm(                                                    \
      miopenHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution, Output output,      \
      cudnnConvolution##Short##Preference_t preference, size_t mostMemory,                                             \
      cudnnConvolution##Short##Algo_t *algorithm) {                                                                    \
    const cu2hipDnnQuery query = {handle, pass, x, w, convolution, y};                                                 \
    const cudnnConvolutionFwdAlgoPerf_t rating = cu2hipDnnChoose(query, preference, mostMemory);                       \
    if (!algorithm) return CUDNN_STATUS_BAD_PARAM;                                                                     \
    *algorithm = (cudnnConvolution##Short##Algo_t)rating.algo;                                                         \
    return rating.status;                                                                                              \
  }                                                                                                                    \
  static inline cudnnStatus_t cudnnGetConvolution##Pass##Algorithm_v7(                                                 \
      miopenHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution, Output output,      \
      int room, int *count, cudnnConvolution##Short##AlgoPerf_t *results) {                                            \
    const cu2hipDnnQuery query = {handle, pass, x, w, convolution, y};                                                 \
    return cu2hipDnnList(query, 0, (size_t)-1, room, count, results);                                                  \
  }                                                                                                                    \
  static inline cudnnStatus_t cudnnFindConvolution##Pass##Algorithm(                                                   \
      miopenHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution, Output output,      \
      int room, int *count, cudnnConvolution##Short##AlgoPerf_t *results) {                                            \
    const cu2hipDnnQuery query = {handle, pass, x, w, convolution, y};                                                 \
    return cu2hipDnnList(query, 1, (size_t)-1, room, count, results);                                                  \
  }                                                                                                                    \
  static inline cudnnStatus_t cudnnFindConvolution##Pass##AlgorithmEx(                                                 \
      miopenHandle_t handle, First first, const void *firstData, Second second, const void *secondData,                \
      cudnnConvolutionDescriptor_t convolution, Output output, void *outputData, int room, int *count,                 \
      cudnnConvolution##Short##AlgoPerf_t *results, void *workspace, size_t bytes) {                                   \
    const cu2hipDnnQuery query = {handle, pass, x, w, convolution, y};                                                 \
    if (!firstData || !secondData || !outputData) return CUDNN_STATUS_BAD_PARAM;                                       \
    return cu2hipDnnList(query, 1, workspace ? bytes : 0, room, count, results);                                       \
  }

CU2HIP_DNN_ALGORITHMS(Forward, Fwd, CU2HIP_DNN_Y, cudnnTensorDescriptor_t, x, cudnnFilterDescriptor_t, w,
                      cudnnTensorDescriptor_t, y)
CU2HIP_DNN_ALGORITHMS(BackwardData, BwdData, CU2HIP_DNN_X, cudnnFilterDescriptor_t, w, cudnnTensorDescriptor_t, y,
                      cudnnTensorDescriptor_t, x)
CU2HIP_DNN_ALGORITHMS(BackwardFilter, BwdFilter, CU2HIP_DNN_W, cudnnTensorDescriptor_t, x, cudnnTensorDescriptor_t, y,
                      cudnnFilterDescriptor_t, w)
#undef CU2HIP_DNN_ALGORITHMS

#endif
