"""Writes CUDA code of any size."""

from pathlib import Path

HEADER = """#pragma once
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>
#define CHECK(call) if (cudaError_t status = (call)) std::puts(cudaGetErrorString(status))
"""

PIECE = """
__constant__ float scale{n};
__global__ void sum{n}(const float *in, float *out, int count) {{
  float total = 0;
  for (int i = threadIdx.x; i < count; i += blockDim.x) total += in[i] * scale{n};
  for (int step = 16; step > 0; step /= 2) total += __shfl_down_sync(0xffffffff, total, step);
#if __CUDA_ARCH__ >= 600
  if (threadIdx.x % warpSize == 0) atomicAdd(out, total);
#endif
}}
float run{n}(const std::vector<float> &values, float scale) {{
  float *device, result = 0;
  CHECK(cudaMalloc(&device, (values.size() + 1) * sizeof(float)));
  CHECK(cudaMemcpy(device + 1, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyToSymbol(scale{n}, &scale, sizeof scale));
  sum{n}<<<1, 256>>>(device + 1, device, min(values.size(), size_t(1) << 20));
  CHECK(cudaMemcpy(&result, device, sizeof result, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(device));
  return result;
}}
"""


def write_tree(folder: Path, files: int, lines_each: int) -> None:
    (folder / "include").mkdir(parents=True)
    (folder / "include/common.h").write_text(HEADER)
    pieces = lines_each // PIECE.count("\n")
    for index in range(files):
        file = folder / f"part{index // 50}/unit{index}.cu"
        file.parent.mkdir(exist_ok=True)
        file.write_text('#include "common.h"\n' + "".join(PIECE.format(n=f"{index}_{n}") for n in range(pieces)))
