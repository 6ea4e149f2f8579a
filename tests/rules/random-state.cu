// RUN: %check_port
#include <curand_kernel.h>
// CHECK: #include "cu2hip/random_state.h"

struct Own {
  unsigned d;
};
#define COUNTER(state) state.d
// CHECK: #define COUNTER(state) state.d

__device__ void save(curandState *states, curandStatePhilox4_32_10_t &philox, Own own, unsigned *words) {
  words[0] = states->d + own.d;
  // CHECK: words[0] = cu2hip::random_members(states)->d + own.d;
  states[1].v[2] = philox.ctr.x;
  // CHECK: cu2hip::random_members(states[1]).v[2] = cu2hip::random_members(philox).ctr.x;
  words[1] = COUNTER(states[2]);
  // CHECK: words[1] = COUNTER(cu2hip::random_members(states[2]));
}
