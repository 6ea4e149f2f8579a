// The runtime API, as ordinary programs call it.
//
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx1100 -fgpu-default-stream=per-thread %s -o %t && %t gfx1100 32 | FileCheck %s
// RUN: %hipcc -w -I%S/Inputs --offload-arch=gfx90a %s -o %t && %t gfx90a 64 | FileCheck %s
#include "expect.h"

#include <hip/hip_cooperative_groups.h>

#include <string>
#include <vector>

__global__ void add(int *values, int amount) { values[blockIdx.x * blockDim.x + threadIdx.x] += amount; }
__global__ void twice(int *value) { *value *= 2; }

void kindsOfMemory() {
  int *pinned, *fromPool, registered[64] = {};
  OK(hipHostMalloc(&pinned, sizeof registered));
  OK(hipHostRegister(registered, sizeof registered, 0));
  OK(hipMallocAsync(&fromPool, sizeof registered, 0));
  OK(hipMemsetD32Async(fromPool, 5, 64, 0));
  OK(hipMemcpyAsync(pinned, fromPool, sizeof registered, hipMemcpyDefault));
  OK(hipFreeAsync(fromPool, 0));
  for (int *memory : {pinned, registered}) add<<<2, 32>>>(memory, 2);
  OK(hipDeviceSynchronize());
  EXPECT(pinned[63] == 7 && registered[63] == 2);

  hipPointerAttribute_t about;
  OK(hipPointerGetAttributes(&about, pinned + 3));
  EXPECT(about.type == hipMemoryTypeHost && about.devicePointer == pinned + 3);
  OK(hipHostUnregister(registered));
  OK(hipHostFree(pinned));
  EXPECT(hipHostFree(pinned) == hipErrorInvalidValue && hipGetLastError() == hipErrorInvalidValue);
  EXPECT(hipGetErrorName(hipErrorOutOfMemory) == std::string("hipErrorOutOfMemory"));

  hipMemAllocationProp where{};
  hipMemGenericAllocationHandle_t physical;
  const hipMemAccessDesc access{{hipMemLocationTypeDevice, 0}, hipMemAccessFlagsProtReadWrite};
  size_t page;
  void *mapped;
  OK(hipMemGetAllocationGranularity(&page, &where, hipMemAllocationGranularityMinimum));
  OK(hipMemAddressReserve(&mapped, page, 0, nullptr, 0));
  OK(hipMemCreate(&physical, page, &where, 0));
  OK(hipMemMap(mapped, page, 0, physical, 0));
  OK(hipMemSetAccess(mapped, page, &access, 1));
  OK(hipMemset(mapped, 0, page));
  add<<<1, 1>>>(static_cast<int *>(mapped), 9);
  EXPECT(fetched(static_cast<int *>(mapped)) == 9);
  OK(hipMemUnmap(mapped, page));
}

void shapedCopies() {
  const char text[] = "abcdefghijkl";
  char back[5] = {};
  hipPitchedPtr volume;
  OK(hipMalloc3D(&volume, {3, 2, 2}));
  hipMemcpy3DParms copy{};
  copy.srcPtr = {const_cast<char *>(text), 3, 3, 2};
  copy.dstPtr = volume;
  copy.extent = {3, 2, 2};
  OK(hipMemcpy3D(&copy));
  char *const secondSlice = static_cast<char *>(volume.ptr) + 2 * volume.pitch;
  OK(hipMemset2D(secondSlice + 2, volume.pitch, '-', 1, 2));
  hipArray_t array;
  const hipChannelFormatDesc format = hipCreateChannelDesc<char>();
  OK(hipMallocArray(&array, &format, 4, 2));
  OK(hipMemcpy2DToArray(array, 1, 0, secondSlice, volume.pitch, 3, 2, hipMemcpyDefault));
  OK(hipMemcpy2DFromArray(back, 2, array, 2, 0, 2, 2, hipMemcpyDefault));
  EXPECT(back == std::string("h-k-"));
}

__constant__ int factors[2] = {1, 3};
__device__ int product;
__managed__ int offset = 100;
__global__ void useSymbols() { offset = product = factors[0] * factors[1] + offset; }

void symbols() {
  int value = 5;
  OK(hipMemcpyToSymbol(HIP_SYMBOL(factors), &value, sizeof value));
  EXPECT(hipMemcpyToSymbol(HIP_SYMBOL(factors), &value, sizeof value, 8) == hipErrorInvalidValue);
  ++offset;
  useSymbols<<<1, 1>>>();
  OK(hipMemcpyFromSymbol(&value, static_cast<const void *>(&product), sizeof value));
  EXPECT(value == 116 && offset == 116);
}

void addTenOnHost(void *value) { *static_cast<int *>(value) += 10; }

// (value + 1) * 2 + 10, where the middle step is in another stream.
void forkAndJoin(hipStream_t stream, int *value) {
  hipStream_t other;
  hipEvent_t forked, joined;
  OK(hipStreamCreateWithFlags(&other, hipStreamNonBlocking));
  OK(hipEventCreate(&forked));
  OK(hipEventCreate(&joined));
  add<<<1, 1, 0, stream>>>(value, 1);
  OK(hipEventRecord(forked, stream));
  OK(hipStreamWaitEvent(other, forked, 0));
  twice<<<1, 1, 0, other>>>(value);
  OK(hipEventRecord(joined, other));
  OK(hipStreamWaitEvent(stream, joined, 0));
  OK(hipLaunchHostFunc(stream, addTenOnHost, value));
}

__global__ void await(volatile int *flag) {
  while (*flag == 0) continue;
}

void streams() {
  int *value = managed<int>(), *flag = managed<int>();
  hipStream_t stream;
  hipEvent_t start, stop;
  OK(hipStreamCreate(&stream));
  OK(hipEventCreate(&start));
  OK(hipEventCreate(&stop));
  OK(hipEventRecord(start, stream));
  await<<<1, 1, 0, stream>>>(flag);
  forkAndJoin(stream, value);
  OK(hipEventRecord(stop, stream));
  EXPECT(hipStreamQuery(stream) == hipErrorNotReady && hipEventQuery(stop) == hipErrorNotReady && *value == 0);
  // The null stream waits for the blocking ones.
  twice<<<1, 1, 0, hipStreamLegacy>>>(value);
  __atomic_store_n(flag, 1, __ATOMIC_RELEASE);
  OK(hipDeviceSynchronize());
  float milliseconds = -1;
  OK(hipEventElapsedTime(&milliseconds, start, stop));
  EXPECT(*value == 24 && milliseconds > 0);
  OK(hipStreamDestroy(stream));
}

void graphs() {
  int *value = managed<int>(), amount = 1000;
  hipStream_t stream;
  hipGraph_t captured, outer;
  hipGraphExec_t executable;
  OK(hipStreamCreate(&stream));
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  forkAndJoin(stream, value);
  OK(hipStreamEndCapture(stream, &captured));
  size_t count = 0;
  OK(hipGraphGetNodes(captured, nullptr, &count));
  EXPECT(count == 3 && *value == 0);

  // The node that is added first runs last.
  hipGraphNode_t last, child;
  void *arguments[] = {&value, &amount};
  const hipKernelNodeParams kernel{dim3(1), nullptr, reinterpret_cast<void *>(add), dim3(1), arguments, 0};
  OK(hipGraphCreate(&outer, 0));
  OK(hipGraphAddKernelNode(&last, outer, nullptr, 0, &kernel));
  OK(hipGraphAddChildGraphNode(&child, outer, nullptr, 0, captured));
  OK(hipGraphAddDependencies(outer, &child, &last, 1));
  OK(hipGraphInstantiate(&executable, outer, nullptr, nullptr, 0));
  amount = 3;
  OK(hipGraphLaunch(executable, stream));
  OK(hipGraphExecKernelNodeSetParams(executable, last, &kernel));
  OK(hipGraphLaunch(executable, stream));
  OK(hipStreamSynchronize(stream));
  EXPECT(*value == (1012 + 1) * 2 + 10 + 3);

  // A stream that has joined a capture may be destroyed before that ends.
  hipStream_t side;
  hipEvent_t forked;
  OK(hipStreamCreate(&side));
  OK(hipEventCreate(&forked));
  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  OK(hipEventRecord(forked, stream));
  OK(hipStreamWaitEvent(side, forked, 0));
  OK(hipStreamDestroy(side));
  OK(hipStreamEndCapture(stream, &captured));

  OK(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  EXPECT(hipStreamSynchronize(stream) == hipErrorStreamCaptureUnsupported);
  EXPECT(hipStreamEndCapture(stream, &captured) == hipErrorStreamCaptureInvalidated);
}

__global__ void rotate(int *values) {
  const cooperative_groups::grid_group grid = cooperative_groups::this_grid();
  values[grid.thread_rank()] = grid.thread_rank();
  grid.sync();
  const int next = values[(grid.thread_rank() + blockDim.x) % grid.size()];
  grid.sync();
  values[grid.thread_rank()] = next;
}

void cooperativeLaunch(const hipDeviceProp_t &device) {
  int blocks = 0;
  OK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, rotate, 256, 20000));
  EXPECT(blocks == 3);
  const int threads = blocks * device.multiProcessorCount * 256;
  int *values = managed<int>(threads);
  void *arguments[] = {&values};
  OK(hipLaunchCooperativeKernel(reinterpret_cast<const void *>(rotate), threads / 256, 256, arguments, 0, 0));
  OK(hipDeviceSynchronize());
  for (int index = 0; index < threads; ++index) EXPECT(values[index] == (index + 256) % threads);
}

struct Handles {
  hipIpcMemHandle_t memory;
  hipIpcEventHandle_t event;
};

// Another run of this program doubles a value of ours.
void otherProcess(const char *program) {
  int *value = onDevice<int>();
  hipEvent_t ready;
  Handles handles;
  OK(hipEventCreateWithFlags(&ready, hipEventInterprocess | hipEventDisableTiming));
  OK(hipIpcGetMemHandle(&handles.memory, value));
  OK(hipIpcGetEventHandle(&handles.event, ready));
  OK(hipMemsetD32Async(value, 21, 1, 0));
  OK(hipEventRecord(ready, 0));
  FILE *const child = popen(program, "w");
  EXPECT(std::fwrite(&handles, sizeof handles, 1, child) == 1 && pclose(child) == 0 && fetched(value) == 42);
}

int serveParent() {
  Handles handles;
  void *value;
  hipEvent_t ready;
  EXPECT(std::fread(&handles, sizeof handles, 1, stdin) == 1);
  OK(hipIpcOpenMemHandle(&value, handles.memory, hipIpcMemLazyEnablePeerAccess));
  OK(hipIpcOpenEventHandle(&ready, handles.event));
  OK(hipStreamWaitEvent(0, ready, 0));
  twice<<<1, 1>>>(static_cast<int *>(value));
  return hipIpcCloseMemHandle(value);
}

struct Shape {
  __device__ virtual int corners() const { return 4; }
};
struct Wide {
  char tag;
  double values[40];
};

// CHECK: w -7 004 2.50 text   x 100% 1099511627776 4 1.5
__global__ void services(char tag, Wide wide, short small) {
  const Shape *const shape = new Shape;
  printf("%c %d %03u %.2f %s %*c 100%% %lld %d %g\n", wide.tag, small, 4, 2.5F, "text", 3, tag, 1LL << 40,
         shape->corners(), wide.values[39]);
  delete shape;
}

int main(int count, char **argv) {
  if (count == 1) return serveParent();
  hipDeviceProp_t device;
  OK(hipGetDeviceProperties(&device, 0));
  EXPECT(device.gcnArchName == std::string(argv[1]) && device.warpSize == std::stoi(argv[2]));
  EXPECT(hipSetDevice(1) == hipErrorInvalidDevice);
  kindsOfMemory();
  shapedCopies();
  symbols();
  streams();
  graphs();
  cooperativeLaunch(device);
  otherProcess(argv[0]);
  Wide wide{'w', {}};
  wide.values[39] = 1.5;
  services<<<1, 1>>>('x', wide, -7);
}
