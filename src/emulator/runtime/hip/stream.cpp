#include "emulator/runtime/hip/stream.h"

#include "emulator/runtime/device/hangs.h"
#include "emulator/runtime/hip/graph.h"

#include <algorithm>
#include <set>

namespace cu2hip {
namespace {

constexpr int leastPriority = 1, greatestPriority = -1;
constexpr uintptr_t legacyHandle = 1, perThreadHandle = 2;

struct CreatedStreams {
  std::mutex lock;
  std::set<const void *> handles;
};

CreatedStreams &createdStreams() {
  static CreatedStreams &all = *new CreatedStreams;
  return all;
}

} // namespace

std::recursive_mutex &captureLock() {
  static std::recursive_mutex &lock = *new std::recursive_mutex;
  return lock;
}

Operation queued(hipGraphNodeType type, std::function<void()> work, std::any parameters) {
  // A launch tells the watch for hangs of its own workers.
  if (type != hipGraphNodeTypeKernel)
    work = [inner = std::move(work)] {
      const DeviceWork working;
      inner();
    };
  return {type, [work = std::move(work)](Stream &stream) { stream.queue->push(work); }, std::move(parameters)};
}

Operation hostCall(const hipHostNodeParams &call) {
  require(call.fn != nullptr);
  return queued(hipGraphNodeTypeHost, [call] { call.fn(call.userData); }, call);
}

Stream &streamOf(hipStream_t handle) {
  const auto number = reinterpret_cast<uintptr_t>(handle);
  if (number == perThreadHandle || (!handle && cu2hip_uses_thread_stream)) {
    thread_local Stream own(Queue::Kind::Blocking, 0);
    return own;
  }
  if (!handle || number == legacyHandle) {
    static Stream &legacy = *new Stream(Queue::Kind::Legacy, 0);
    return legacy;
  }
  const std::lock_guard hold(createdStreams().lock);
  require(createdStreams().handles.count(handle) != 0, hipErrorContextIsDestroyed);
  return *reinterpret_cast<Stream *>(handle);
}

void Stream::submit(const Operation &operation) {
  const std::lock_guard hold(captureLock());
  if (!capture) {
    operation.issue(*this);
    return;
  }
  require(!capture->isInvalid, hipErrorStreamCaptureInvalidated);
  captureTips = {addNode(capture->graph, captureTips, operation)};
}

void Stream::refuseInCapture() {
  const std::lock_guard hold(captureLock());
  if (capture) capture->isInvalid = true;
  require(!capture, hipErrorStreamCaptureUnsupported);
}

void Stream::synchronize() {
  refuseInCapture();
  for (const Mark &end : queue->endsAwaited()) end.wait();
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
  return api([&] {
    require(stream && (flags == hipStreamDefault || flags == hipStreamNonBlocking));
    const Queue::Kind kind = flags == hipStreamNonBlocking ? Queue::Kind::Independent : Queue::Kind::Blocking;
    *stream = reinterpret_cast<hipStream_t>(new Stream(kind, std::clamp(priority, greatestPriority, leastPriority)));
    const std::lock_guard hold(createdStreams().lock);
    createdStreams().handles.insert(*stream);
  });
}
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
hipError_t hipStreamCreate(hipStream_t *stream) { return hipStreamCreateWithFlags(stream, hipStreamDefault); }

hipError_t hipStreamDestroy(hipStream_t handle) {
  return api([&] {
    require(reinterpret_cast<uintptr_t>(handle) > perThreadHandle, hipErrorInvalidHandle);
    Stream &stream = streamOf(handle);
    leaveCapture(stream);
    const std::lock_guard hold(createdStreams().lock);
    createdStreams().handles.erase(handle);
    delete &stream;
  });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return api([&] { streamOf(stream).synchronize(); });
}

hipError_t hipStreamQuery(hipStream_t handle) {
  return api([&] {
    Stream &stream = streamOf(handle);
    stream.refuseInCapture();
    noteHostPoll();
    for (const Mark &end : stream.queue->endsAwaited()) require(end.isReached(), hipErrorNotReady);
  });
}

hipError_t hipDeviceSynchronize() { return api(Queue::waitForAll); }

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned *flags) {
  return api([&] {
    needed(flags) = streamOf(stream).queue->kind == Queue::Kind::Independent ? hipStreamNonBlocking : hipStreamDefault;
  });
}

hipError_t hipStreamGetPriority(hipStream_t stream, int *priority) {
  return api([&] { needed(priority) = streamOf(stream).priority; });
}

hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest) {
  return api([&] {
    offer(least, leastPriority);
    offer(greatest, greatestPriority);
  });
}

hipError_t hipStreamGetDevice(hipStream_t, hipDevice_t *device) { return hipGetDevice(device); }
int hipGetStreamDeviceId(hipStream_t) { return 0; }

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data) {
  return api([&] { streamOf(stream).submit(hostCall({function, data})); });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data, unsigned flags) {
  return api([&] {
    require(callback && flags == 0);
    streamOf(stream).submit(queued(hipGraphNodeTypeHost, [=] { callback(stream, hipSuccess, data); }));
  });
}
