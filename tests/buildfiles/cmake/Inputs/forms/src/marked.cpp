__device__ int fromGlob();
__device__ int fromCondition();
__global__ void kernel(int *out) { *out = fromGlob() + fromCondition(); }
void launch() { kernel<<<1, 1>>>(nullptr); }
