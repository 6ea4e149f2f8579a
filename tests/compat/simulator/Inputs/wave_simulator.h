// Runs a kernel on the host as an AMD GPU would: in waves of 32 or 64 lanes that execute in lockstep.
//
// Each lane is a coroutine. The kernel is compiled without optimisation and with a call at the start of every basic
// block, where the lane pauses. Of a wave's lanes, those that are furthest behind in the program go next, together.
// So the arms of a branch run one after the other, and lanes meet again after a branch, a loop or a call.
#ifndef CU2HIP_TESTS_WAVE_SIMULATOR_H
#define CU2HIP_TESTS_WAVE_SIMULATOR_H

#include <cstdint>
#include <functional>

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) noexcept : x(x), y(y), z(z) {}
};

// Those of the running lane.
extern dim3 threadIdx, blockIdx, blockDim, gridDim;

namespace simulator {

// The environment variable WAVE_SIZE.
int waveSize();

// Blocks run one after another. The waves of a block take turns of random length.
void launch(dim3 grid, dim3 block, const std::function<void()> &kernel);

// What the hardware gives a lane. Only the lanes that execute the same call at the same time are active in it.
unsigned lane();
std::uint64_t ballot(bool predicate);
// The value that lane `source`, modulo the wave's size, passes; zero if it is inactive.
int permute(unsigned source, int value);
void waveBarrier();
// Like the hardware's, it counts waves that have not ended, whichever of their lanes are active.
void blockBarrier();

[[noreturn]] void fail(const char *reason);

} // namespace simulator

#endif
