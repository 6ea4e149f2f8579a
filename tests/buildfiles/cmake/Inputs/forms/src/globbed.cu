__device__ int fromGlob() { return FROM_FLAGS; }
