// RUN: %check_port
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 --offload-device-only -fsyntax-only %t.once/random-sequence.cu %}
// RUN: %if sdk-nvidia %{ %nvidia -w -ptx %t.once/random-sequence.cu -o %t.ptx %}
#include <ctime>
#include <curand.h>
#include <curand_kernel.h>
// CHECK: #include "cu2hip/random.h"

__global__ void draw(float *out, unsigned *directions, unsigned long long seed) {
  curandState xorwow;
  curandStatePhilox4_32_10_t philox;
  curandStateMRG32k3a_t mrg;
  curandStateSobol32_t sobol;
  curandStateScrambledSobol32_t scrambled;
  curand_init(1234, 0, 0, &xorwow);
  // CHECK: cu2hip::random_init(1234, 0, 0, &xorwow);
  curand_init(1234, 0, 0, &philox);
  curand_init(directions, 0, &sobol);
  curand_init(directions, 7, 0, &scrambled);
  curand_init(seed, 0, 0, &mrg);
  curand_init(1234, 0, 0, &mrg);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this generator has a fixed seed, for which AMD gives other numbers than NVIDIA [random-sequence]
  *out = curand_uniform(&xorwow) + curand_uniform4(&philox).x + curand_uniform(&sobol) + curand_uniform_double(&mrg);
  // CHECK: cu2hip::random_uniform(&xorwow) + cu2hip::random_uniform4(&philox).x
}

void onHost() {
  curandGenerator_t generator, quasi;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  curandCreateGenerator(&quasi, CURAND_RNG_QUASI_SOBOL32);
  curandSetPseudoRandomGeneratorSeed(generator, time(nullptr));
  unsigned seed = 7;
  curandSetPseudoRandomGeneratorSeed(generator, seed);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this generator has a fixed seed
}
