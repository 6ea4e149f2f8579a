#include "row_statistics.h"
#include "warp_reduce.cuh"

#include <ATen/Dispatch.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/ops/empty.h>
#include <c10/cuda/CUDAException.h>
#include <c10/cuda/CUDAGuard.h>
#include <cuda_fp16.h>

constexpr int warps_per_block = 4;

__device__ inline float load(const double *from) { return static_cast<float>(*from); }
__device__ inline float load(const float *from) { return *from; }
__device__ inline float load(const at::Half *from) {
#if __CUDA_ARCH__ >= 530
  return __half2float(__ldg(reinterpret_cast<const __half *>(from)));
#else
  return static_cast<float>(*from);
#endif
}

// One warp takes each row.
template <class Scalar>
__global__ void reduce_rows(const Scalar *matrix, int64_t rows, int64_t columns, float *sums, int *counts) {
  const int64_t row = int64_t{blockIdx.x} * warps_per_block + threadIdx.x / 32;
  if (row >= rows) return;
  float sum = 0;
  int count = 0;
  for (int64_t start = 0; start < columns; start += 32) {
    const int64_t column = start + lane_of_thread();
    const float value = column < columns ? load(matrix + row * columns + column) : 0.0f;
    sum += value;
    count += warp_count(value > 0);
  }
  sum = warp_sum(sum);
  if (lane_of_thread() == 0) {
    sums[row] = sum;
    counts[row] = count;
  }
}

std::tuple<at::Tensor, at::Tensor> row_statistics(const at::Tensor &matrix) {
  TORCH_CHECK(matrix.is_cuda() && matrix.dim() == 2, "expected a matrix on the GPU");
  const c10::cuda::CUDAGuard guard(matrix.device());
  const at::Tensor dense = matrix.contiguous();
  const int64_t rows = dense.size(0);
  const at::TensorOptions options = at::TensorOptions().device(at::kCUDA);
  const at::Tensor sums = at::empty({rows}, options.dtype(at::kFloat));
  const at::Tensor counts = at::empty({rows}, options.dtype(at::kInt));
  if (rows == 0) return {sums, counts};

  const cudaStream_t stream = at::cuda::getCurrentCUDAStream();
  const unsigned blocks = (rows + warps_per_block - 1) / warps_per_block;
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(dense.scalar_type(), "row_statistics", [&] {
    reduce_rows<scalar_t><<<blocks, warps_per_block * 32, 0, stream>>>(dense.data_ptr<scalar_t>(), rows, dense.size(1),
                                                                       sums.data_ptr<float>(), counts.data_ptr<int>());
  });
  C10_CUDA_CHECK(cudaGetLastError());
  return {sums, counts};
}
