__global__ void kernel(int *out) { *out = FROM_HOST + FROM_LIST + FROM_OPTIONS; }
void launch() { kernel<<<1, 1>>>(nullptr); }
