// The checked longjmp refuses to jump to another stack.
#undef _FORTIFY_SOURCE

#include "wave_simulator.h"

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <random>
#include <string>
#include <ucontext.h>
#include <utility>
#include <vector>

dim3 threadIdx, blockIdx, blockDim, gridDim;

namespace simulator {
namespace {

constexpr std::size_t stackBytes = std::size_t{64} * 1024;
constexpr unsigned longestTurn = 200;
constexpr long stepLimit = 2'000'000;

enum class Request : std::uint8_t { Step, Ballot, Permute, BlockBarrier };

struct Lane {
  dim3 thread;
  unsigned index = 0;
  bool ended = false;
  // The return addresses of the call stack, outermost first. They order lanes by their place in the program.
  std::vector<std::uintptr_t> place;
  Request request = Request::Step;
  int value = 0;
  unsigned source = 0;
  std::uint64_t result = 0;
  void *outermostFrame = nullptr;
  std::jmp_buf context{};
};

struct Wave {
  std::vector<Lane> lanes;
  // The lanes that go next; none once the wave has ended.
  std::vector<Lane *> active;

  bool ended() const { return active.empty(); }
  bool atBarrier() const { return !ended() && active.front()->request == Request::BlockBarrier; }
};

// Null outside kernel code, so that instrumented library functions that the simulator itself calls do not pause.
Lane *running = nullptr;
const std::function<void()> *runningKernel = nullptr;
std::jmp_buf scheduler;

// A frame starts with its caller's frame and its return address, on both x86-64 and AArch64.
void recordPlace(Lane &lane, void *frame) {
  lane.place.clear();
  for (; frame != lane.outermostFrame; frame = static_cast<void **>(frame)[0])
    lane.place.push_back(reinterpret_cast<std::uintptr_t>(static_cast<void **>(frame)[1]));
  std::reverse(lane.place.begin(), lane.place.end());
}

// _setjmp and _longjmp switch stacks without the system call that swapcontext makes.
[[gnu::noinline]] std::uint64_t pause(Request request, int value = 0, unsigned source = 0) {
  Lane *const lane = running;
  running = nullptr;
  lane->request = request;
  lane->value = value;
  lane->source = source;
  recordPlace(*lane, __builtin_frame_address(0));
  if (_setjmp(lane->context) == 0) _longjmp(scheduler, 1);
  return running->result;
}

[[gnu::noinline]] void resume(Lane &lane) {
  threadIdx = lane.thread;
  running = &lane;
  if (_setjmp(scheduler) == 0) _longjmp(running->context, 1);
}

void runLane() {
  running->outermostFrame = __builtin_frame_address(0);
  pause(Request::Step);
  (*runningKernel)();
  running->ended = true;
  running = nullptr;
  _longjmp(scheduler, 1);
}

// Leaves the lane paused before the kernel's first statement.
[[gnu::noinline]] void start(Lane &lane, char *stack) {
  ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = stack;
  context.uc_stack.ss_size = stackBytes;
  context.uc_link = nullptr;
  makecontext(&context, runLane, 0);
  running = &lane;
  if (_setjmp(scheduler) == 0) setcontext(&context);
}

void chooseActive(Wave &wave) {
  wave.active.clear();
  for (Lane &lane : wave.lanes) {
    if (lane.ended) continue;
    if (!wave.active.empty() && lane.place != wave.active.front()->place) {
      if (wave.active.front()->place < lane.place) continue;
      wave.active.clear();
    }
    wave.active.push_back(&lane);
  }
}

void answer(const std::vector<Lane *> &active) {
  int values[64] = {};
  std::uint64_t votes = 0;
  for (const Lane *lane : active) {
    values[lane->index] = lane->value;
    if (lane->value != 0) votes |= std::uint64_t{1} << lane->index;
  }
  for (Lane *lane : active)
    lane->result = lane->request == Request::Ballot ? votes : static_cast<unsigned>(values[lane->source]);
}

void step(Wave &wave) {
  answer(wave.active);
  for (Lane *lane : wave.active) resume(*lane);
  chooseActive(wave);
}

std::vector<Wave> startBlock(char *stacks) {
  const unsigned threads = blockDim.x * blockDim.y * blockDim.z;
  const unsigned size = waveSize();
  std::vector<Wave> waves((threads + size - 1) / size);
  unsigned rank = 0;
  for (Wave &wave : waves) {
    wave.lanes.resize(std::min(size, threads - rank));
    for (Lane &lane : wave.lanes) {
      lane.index = rank % size;
      lane.thread = dim3(rank % blockDim.x, rank / blockDim.x % blockDim.y, rank / blockDim.x / blockDim.y);
      start(lane, stacks + rank++ * stackBytes);
    }
    chooseActive(wave);
  }
  return waves;
}

void runBlock(std::vector<Wave> waves, std::minstd_rand &random) {
  const auto ended = [](const Wave &wave) { return wave.ended(); };
  const auto held = [](const Wave &wave) { return wave.ended() || wave.atBarrier(); };
  long steps = 0;
  while (!std::all_of(waves.begin(), waves.end(), ended)) {
    if (std::all_of(waves.begin(), waves.end(), held))
      for (Wave &wave : waves) step(wave);
    Wave &wave = waves[random() % waves.size()];
    for (auto turn = random() % longestTurn; turn != 0 && !held(wave); --turn, ++steps) step(wave);
    if (steps > stepLimit) fail("the kernel hangs");
  }
}

} // namespace

int waveSize() {
  static const int size = [] {
    const char *const setting = std::getenv("WAVE_SIZE");
    const std::string text = setting != nullptr ? setting : "";
    if (text != "32" && text != "64") fail("WAVE_SIZE must be 32 or 64");
    return text == "32" ? 32 : 64;
  }();
  return size;
}

void launch(dim3 grid, dim3 block, const std::function<void()> &kernel) {
  // The same schedule on every run, so that a failure can be repeated.
  std::minstd_rand random(block.x);
  // Left uninitialised: only the pages that a lane touches are ever mapped.
  const std::unique_ptr<char[]> stacks(new char[stackBytes * block.x * block.y * block.z]);
  runningKernel = &kernel;
  gridDim = grid;
  blockDim = block;
  for (blockIdx.z = 0; blockIdx.z < grid.z; ++blockIdx.z)
    for (blockIdx.y = 0; blockIdx.y < grid.y; ++blockIdx.y)
      for (blockIdx.x = 0; blockIdx.x < grid.x; ++blockIdx.x) runBlock(startBlock(stacks.get()), random);
}

unsigned lane() { return running->index; }
std::uint64_t ballot(bool predicate) { return pause(Request::Ballot, predicate ? 1 : 0); }
int permute(unsigned source, int value) {
  return static_cast<int>(pause(Request::Permute, value, source % waveSize()));
}
void waveBarrier() { pause(Request::Step); }
void blockBarrier() { pause(Request::BlockBarrier); }

void fail(const char *reason) {
  running = nullptr;
  std::printf("simulator: %s\n", reason);
  std::exit(EXIT_FAILURE);
}

} // namespace simulator

// The call that -fsanitize-coverage=trace-pc puts into every basic block.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" void __sanitizer_cov_trace_pc() {
  if (simulator::running != nullptr) simulator::pause(simulator::Request::Step);
}
