// Values that come from the template libraries have types.
// RUN: %check_port --disable api-caveat
#include <cooperative_groups.h>
#include <cub/cub.cuh>
#include <cuda/atomic>
#include <cuda/std/array>
#include <mma.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>

float fromThrust(thrust::host_vector<float> &host, thrust::device_vector<double> &device, thrust::host_vector<int> &whole) {
  float most = max(host[0], host[1]);
  // CHECK: float most = cu2hip::max(host[0], host[1]);
  most += min(device[0], device.back());
  // CHECK: most += cu2hip::min(device[0], device.back());
  most += max(thrust::reduce(device.begin(), device.end()), *thrust::max_element(device.begin(), device.end()));
  // CHECK: most += cu2hip::max(thrust::reduce(
  most += ::min(host[0], 1.0f);
  // CHECK: most += ::cu2hip::min(host[0], 1.0f);
  most += thrust::max(host[0], host[1]);
  // CHECK: most += thrust::max(host[0], host[1]);
  return most + max(whole[0], whole[1]);
  // CHECK: return most + max(whole[0], whole[1]);
}

float fromLibcudacxx(cuda::std::array<float, 2> pair, cuda::atomic<float> &shared, cub::KeyValuePair<int, float> best) {
  return max(pair[0], shared.load()) + min(best.value, 1.0f);
  // CHECK: return cu2hip::max(pair[0], shared.load()) + cu2hip::min(best.value, 1.0f);
}

__global__ void fromCollectives(int *out, int limit) {
  const auto block = cooperative_groups::this_thread_block();
  out[0] = min(block.thread_rank(), limit);
  // CHECK: out[0] = cu2hip::min(block.thread_rank(), limit);
  using Reduce = cub::BlockReduce<unsigned, 128>;
  __shared__ Reduce::TempStorage storage;
  out[1] = max(Reduce(storage).Sum(threadIdx.x), limit);
  // CHECK: out[1] = cu2hip::max(Reduce(storage).Sum(threadIdx.x), limit);
  nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, int> sums;
  out[2] = max(sums.x[0], threadIdx.x);
  // CHECK: out[2] = cu2hip::max(sums.x[0], threadIdx.x);
}
