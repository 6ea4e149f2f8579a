// Compares the values that dnn.h gives on the stand-in with plain references. The operations on tensors are here.
#include "convolutions.h"
#include "layers.h"

static void testElementwise(const Sizes &sizes, const Sizes &part) {
  const Values a = sample(sizes, 1), b = sample(part, 2);
  const Values spread = generate(a.size(), [&](int at) { return b[broadcast(at, sizes, part)]; });
  cudnnOpTensorDescriptor_t descriptor;
  OK(cudnnCreateOpTensorDescriptor(&descriptor));
  forEachVariant([&] {
    const Tensor aIn = input(sizes, a), bIn = input(part, b), copied = output(sizes), added = output(sizes);
    OK(cudnnTransformTensor(handle, &now.alpha, BOTH(aIn), &now.beta, BOTH(copied)));
    SAME(copied, a);
    OK(cudnnAddTensor(handle, &now.alpha, BOTH(bIn), &now.beta, BOTH(added)));
    SAME(added, spread);
    for (int operation = CUDNN_OP_TENSOR_ADD; operation <= CUDNN_OP_TENSOR_MAX; ++operation) {
      const Tensor c = output(sizes);
      const float bFactor = -0.75;
      OK(cudnnSetOpTensorDescriptor(descriptor, cudnnOpTensorOp_t(operation), CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN));
      OK(cudnnOpTensor(handle, descriptor, &now.alpha, BOTH(aIn), &bFactor, BOTH(bIn), &now.beta, BOTH(c)));
      const Values expected = generate(a.size(), [&](int at) {
        const double left = now.alpha * a[at], right = bFactor * spread[at];
        return operation == CUDNN_OP_TENSOR_ADD   ? left + right
               : operation == CUDNN_OP_TENSOR_MUL ? left * right
               : operation == CUDNN_OP_TENSOR_MIN ? fmin(left, right)
                                                  : fmax(left, right);
      });
      SAME(c, expected, 1);
    }
    OK(cudnnScaleTensor(handle, BOTH(aIn), &now.alpha));
    SAME(aIn, a, now.alpha, 0);
    OK(cudnnSetTensor(handle, BOTH(aIn), bIn.data));
    SAME(aIn, Values(a.size(), b[0]), 1, 0);
  });
  cudnnDestroyOpTensorDescriptor(descriptor);
}

static void testReduction(const Sizes &sizes, const Sizes &part, cudnnReduceTensorOp_t operation) {
  const Values a = sample(sizes, 1);
  Values c(countOf(part), operation == CUDNN_REDUCE_TENSOR_MUL);
  Sizes places(c.size()), seen(c.size());
  const bool picks = operation == CUDNN_REDUCE_TENSOR_MIN || operation == CUDNN_REDUCE_TENSOR_MAX ||
                     operation == CUDNN_REDUCE_TENSOR_AMAX;
  for (size_t at = 0; at < a.size(); ++at) {
    const int to = broadcast(at, sizes, part), place = seen[to]++;
    const double value =
        operation == CUDNN_REDUCE_TENSOR_AMAX || operation == CUDNN_REDUCE_TENSOR_NORM1 ? fabs(a[at]) : a[at];
    if (picks && (!place || (operation == CUDNN_REDUCE_TENSOR_MIN ? value < c[to] : value > c[to])))
      c[to] = value, places[to] = place;
    if (operation == CUDNN_REDUCE_TENSOR_ADD || operation == CUDNN_REDUCE_TENSOR_NORM1) c[to] += value;
    if (operation == CUDNN_REDUCE_TENSOR_MUL) c[to] *= value;
    if (operation == CUDNN_REDUCE_TENSOR_AVG) c[to] += value * c.size() / a.size();
    if (operation == CUDNN_REDUCE_TENSOR_NORM2) c[to] = hypot(c[to], value);
  }
  cudnnReduceTensorDescriptor_t reduction;
  OK(cudnnCreateReduceTensorDescriptor(&reduction));
  OK(cudnnSetReduceTensorDescriptor(reduction, operation, CUDNN_DATA_FLOAT, CUDNN_PROPAGATE_NAN,
                                    CUDNN_REDUCE_TENSOR_FLATTENED_INDICES, CUDNN_32BIT_INDICES));
  forEachVariant([&] {
    const Tensor aIn = input(sizes, a), cOut = output(part);
    size_t indexBytes, workspaceBytes;
    OK(cudnnGetReductionIndicesSize(handle, reduction, aIn.descriptor, cOut.descriptor, &indexBytes));
    OK(cudnnGetReductionWorkspaceSize(handle, reduction, aIn.descriptor, cOut.descriptor, &workspaceBytes));
    Sizes indices(indexBytes / sizeof(int));
    std::vector<char> workspace(workspaceBytes);
    OK(cudnnReduceTensor(handle, reduction, indices.data(), indexBytes, workspace.data(), workspaceBytes, &now.alpha,
                         BOTH(aIn), &now.beta, BOTH(cOut)));
    SAME(cOut, c);
    EXPECT(indices == (picks ? places : Sizes()));
  });
  cudnnDestroyReduceTensorDescriptor(reduction);
}

int main() {
  OK(cudnnCreate(&handle));
  OK(cudnnSetStream(handle, reinterpret_cast<hipStream_t>(&comparisons)));
  for (const Sizes &part : {Sizes{2, 3, 2, 4}, {1, 3, 1, 1}, {2, 1, 2, 1}}) testElementwise({2, 3, 2, 4}, part);
  testElementwise({2, 3, 2, 2, 3}, {1, 3, 1, 1, 1});
  for (int operation = CUDNN_REDUCE_TENSOR_ADD; operation <= CUDNN_REDUCE_TENSOR_NORM2; ++operation)
    for (const Sizes &part : {Sizes{1, 3, 2, 1}, {2, 3, 2, 2}})
      testReduction({2, 3, 2, 2}, part, cudnnReduceTensorOp_t(operation));
  testConvolutions();
  testLayers();
  OK(cudnnDestroy(handle));
  printf("%d tensors are right\n", comparisons);
}
