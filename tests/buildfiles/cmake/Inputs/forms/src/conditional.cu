__device__ int fromCondition() { return 2; }
