// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
// Without HIP_SYMBOL, HIP for NVIDIA would take the pointer's value for the symbol's address.
#include <cuda_runtime.h>

__device__ float *samples;

void publish(float *buffer) { cudaMemcpyToSymbol(samples, &buffer, sizeof buffer); }
// CHECK: hipMemcpyToSymbol(HIP_SYMBOL(samples), &buffer, sizeof buffer);
