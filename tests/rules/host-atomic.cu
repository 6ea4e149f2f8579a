// RUN: %check_port
struct Results {
  unsigned *flags;
  int *onDevice;
};

__device__ void mark(unsigned *word) { atomicOr(word, 1u); }
// FINDING: :[[@LINE-1]]:{{.*}} warning: this 'atomicOr' reaches pinned host memory, where an AMD GPU on PCIe may drop it [host-atomic]

template <class T> __global__ void lowest(T *best) { atomicMin(&best[1], 3); }
// FINDING: :[[@LINE-1]]:{{.*}} warning: this 'atomicMin' reaches pinned

__global__ void gather(Results results, int *count, int **table, unsigned *registered) {
  unsigned *mine = results.flags + threadIdx.x;
  mark(mine);
  atomicInc(registered, 7);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this 'atomicInc' reaches pinned
  // PCIe has these three.
  atomicAdd(count, 1);
  atomicExch(count, 1);
  atomicCAS(count, 0, 1);
  // Device memory, though the pointer to it may be pinned.
  atomicMax(results.onDevice, 1);
  atomicMax(table[0], 1);
}

void run(unsigned *ordinary) {
  int *best, *mapped, *count, **table;
  Results results;
  cudaHostAlloc((void **)&best, 8, cudaHostAllocMapped);
  cudaHostGetDevicePointer((void **)&mapped, best, 0);
  cudaMallocHost(&results.flags, 256);
  cudaMallocHost(&count, 4);
  cudaMallocHost(&table, 8);
  cudaMalloc(&results.onDevice, 4);
  cudaHostRegister(ordinary, 4, cudaHostRegisterMapped);
  lowest<<<1, 1>>>(mapped);
  gather<<<1, 64>>>(results, count, table, ordinary);
}
