#include "cub_lanes.cuh"
#include "kernels.cuh"
#include "random_cases.cuh"
#include "types.cuh"
