// A seed gives the numbers that cuRAND gives. They were recorded from CUDA 12.6's own host code.
// REQUIRES: emulator
// RUN: %run_port
#include <cstdio>
#include <cstring>
#include <curand_kernel.h>

typedef unsigned long long Digest;
constexpr int threads = 8, rounds = 200;

template <class Value> __device__ void mix(Digest &digest, Value value) {
  unsigned words[sizeof value / 4];
  memcpy(words, &value, sizeof value);
  for (unsigned word : words) digest = (digest ^ word) * 0x100000001b3ull;
}

template <class State> __device__ Digest drawSingles(State &state) {
  curand_init(0x9e3779b97f4a7c15ull * threadIdx.x, threadIdx.x % 3, 5 * threadIdx.x, &state);
  Digest digest = 0;
  for (int round = 0; round < rounds; ++round) {
    mix(digest, curand(&state));
    mix(digest, curand_uniform(&state));
    mix(digest, curand_uniform_double(&state));
  }
  return digest;
}

// A state that is given another's words goes on as that one does.
__device__ bool resumes(curandState *xorwow, const curandStatePhilox4_32_10_t &philox) {
  curandState copy;
  curand_init(0, 0, 0, &copy);
  // The first word that cuRAND starts from with this seed.
  if (copy.v[0] != 123456789u + 0xaad26b49u * 1099087573u) return false;
  copy.d = xorwow->d;
  for (int at = 0; at < 5; ++at) copy.v[at] = xorwow->v[at];
  curandStatePhilox4_32_10_t first = philox, second;
  curand_init(0, 0, 0, &second);
  second.ctr = philox.ctr, second.key = philox.key, second.output = philox.output, second.STATE = philox.STATE;
  bool isSame = curand(&copy) == curand(xorwow);
  for (int at = 0; at < 6; ++at) isSame &= curand(&first) == curand(&second);
  return isSame;
}

__global__ void draw(Digest *digests, double *normals) {
  curandState xorwow;
  curandStatePhilox4_32_10_t philox;
  atomicAdd(digests, drawSingles(xorwow));
  atomicAdd(digests + 1, drawSingles(philox));
  Digest digest = 0;
  for (int round = 0; round < rounds; ++round) {
    mix(digest, curand_uniform4(&philox));
    mix(digest, curand_uniform2_double(&philox));
    mix(digest, curand_uniform4_double(&philox));
  }
  atomicAdd(digests + 2, digest);
  if (threadIdx.x != 1) return;
  for (int at = 0; at < 2; ++at) {
    normals[at] = curand_normal(&xorwow);
    normals[2 + at] = curand_normal_double(&xorwow);
    normals[4 + at] = curand_normal(&philox);
  }
  if (!resumes(&xorwow, philox)) normals[0] = 0;
}

int main() {
  const Digest recorded[] = {0x227c04d3c3e7f116ull, 0x6a5deed0a18c5053ull, 0xf4bdadcdb676933eull};
  const double recordedNormals[] = {0.700075, 0.917275, -0.757351, 2.091343, -0.085971, 1.971628};
  Digest *digests;
  double *normals;
  cudaMallocManaged(&digests, sizeof recorded);
  cudaMallocManaged(&normals, sizeof recordedNormals);
  memset(digests, 0, sizeof recorded);
  draw<<<1, threads>>>(digests, normals);
  if (cudaDeviceSynchronize() != cudaSuccess) return 2;
  int wrong = 0;
  for (int at = 0; at < 3; ++at)
    if (digests[at] != recorded[at]) wrong += printf("digest %d is %#llx\n", at, digests[at]);
  for (int at = 0; at < 6; ++at)
    if (!(fabs(normals[at] - recordedNormals[at]) < 1e-4)) wrong += printf("normal %d is %.6f\n", at, normals[at]);
  return wrong != 0;
}
