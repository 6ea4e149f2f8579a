// A unit that neither compiles nor loads code at run time may hold any text.
// RUN: %check_port
#include <cuda_runtime.h>

const char *example = "__global__ void wait(cudaStream_t s) {}";
// CHECK: const char *example = "__global__ void wait(cudaStream_t s) {}";
const char *file = "kernels.ptx", *flag = "-arch=sm_80";
