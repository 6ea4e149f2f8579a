#include "emulator/runtime/device/hangs.h"
#include "emulator/runtime/hip/processes.h"
#include "emulator/runtime/hip/stream.h"

#include <algorithm>
#include <atomic>

namespace cu2hip {
namespace {

/// One recording of an event.
struct Recording {
  Mark mark;
  std::chrono::steady_clock::time_point time;
};

/// captureLock guards it.
struct Event {
  unsigned flags = 0;
  std::shared_ptr<Recording> latest;
  // Where it was last recorded in a capture instead.
  std::weak_ptr<Capture> capture;
  std::vector<hipGraphNode_t> captureTips;
  /// For an event that other processes see.
  std::shared_ptr<SharedProgress> shared;
};

Event &eventOf(hipEvent_t handle) { return needed(reinterpret_cast<Event *>(handle), hipErrorInvalidHandle); }

/// Null if it was never recorded.
std::shared_ptr<Recording> recordingOf(hipEvent_t handle) {
  const std::lock_guard hold(captureLock());
  require(eventOf(handle).capture.expired(), hipErrorCapturedEvent);
  return eventOf(handle).latest;
}

void joinCapture(Stream &stream, const std::shared_ptr<Capture> &capture, const std::vector<hipGraphNode_t> &tips) {
  require(!stream.capture || stream.capture == capture, hipErrorStreamCaptureMerge);
  require(stream.queue->kind != Queue::Kind::Legacy, hipErrorStreamCaptureImplicit);
  if (!stream.capture) capture->members.push_back(&stream);
  stream.capture = capture;
  for (hipGraphNode_t tip : tips)
    if (std::count(stream.captureTips.begin(), stream.captureTips.end(), tip) == 0) stream.captureTips.push_back(tip);
}

} // namespace

Operation eventRecord(hipEvent_t handle) {
  const auto issue = [event = &eventOf(handle)](Stream &stream) {
    auto recording = std::make_shared<Recording>();
    if (event->shared) event->shared->begin();
    stream.queue->push([recording, shared = event->shared] {
      recording->time = std::chrono::steady_clock::now();
      if (shared) shared->end();
    });
    recording->mark = stream.queue->end();
    event->latest = std::move(recording);
    event->capture.reset();
  };
  return {hipGraphNodeTypeEventRecord, issue, handle};
}

Operation eventWait(hipEvent_t handle) {
  const auto issue = [event = &eventOf(handle)](Stream &stream) {
    if (event->shared)
      queued(hipGraphNodeTypeWaitEvent, event->shared->waiter()).issue(stream);
    else if (event->latest)
      stream.queue->push([] {}, event->latest->mark);
  };
  return {hipGraphNodeTypeWaitEvent, issue, handle};
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
  return api([&] {
    require(event != nullptr);
    const bool isShared = (flags & hipEventInterprocess) != 0;
    require(!isShared || (flags & hipEventDisableTiming) != 0);
    *event = reinterpret_cast<hipEvent_t>(
        new Event{flags, {}, {}, {}, isShared ? std::make_shared<SharedProgress>() : nullptr});
  });
}
hipError_t hipEventCreate(hipEvent_t *event) { return hipEventCreateWithFlags(event, hipEventDefault); }

hipError_t hipEventDestroy(hipEvent_t event) {
  return api([&] { delete &eventOf(event); });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t handle) {
  return api([&] {
    Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    if (!stream.capture) stream.submit(eventRecord(event));
    eventOf(event).capture = stream.capture;
    eventOf(event).captureTips = stream.captureTips;
  });
}

/// The one flag makes the recording a node of a graph that is being captured.
extern "C" hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  if (flags == 0) return hipEventRecord(event, stream);
  return api([&] { streamOf(stream).submit(eventRecord(event)); });
}

hipError_t hipStreamWaitEvent(hipStream_t handle, hipEvent_t event, unsigned) {
  return api([&] {
    Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    if (const std::shared_ptr<Capture> capture = eventOf(event).capture.lock())
      joinCapture(stream, capture, eventOf(event).captureTips);
    else
      stream.submit(eventWait(event));
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return api([&] {
    if (const std::shared_ptr<Recording> recording = recordingOf(event)) recording->mark.wait();
    if (eventOf(event).shared) eventOf(event).shared->waiter()();
  });
}

hipError_t hipEventQuery(hipEvent_t event) {
  return api([&] {
    const std::shared_ptr<Recording> recording = recordingOf(event);
    noteHostPoll();
    require(!recording || recording->mark.isReached(), hipErrorNotReady);
    require(!eventOf(event).shared || eventOf(event).shared->isIdle(), hipErrorNotReady);
  });
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop) {
  return api([&] {
    const std::shared_ptr<Recording> first = recordingOf(start), second = recordingOf(stop);
    const bool isTimed = ((eventOf(start).flags | eventOf(stop).flags) & hipEventDisableTiming) == 0;
    require(first && second && isTimed, hipErrorInvalidHandle);
    require(first->mark.isReached() && second->mark.isReached(), hipErrorNotReady);
    needed(milliseconds) = std::chrono::duration<float, std::milli>(second->time - first->time).count();
  });
}

hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t *handle, hipEvent_t event) {
  return api([&] { store(needed(eventOf(event).shared.get()).file, needed(handle)); });
}

hipError_t hipIpcOpenEventHandle(hipEvent_t *event, hipIpcEventHandle_t handle) {
  return api([&] {
    require(event != nullptr);
    const auto shared = std::make_shared<SharedProgress>(sharedFileIn(handle));
    *event = reinterpret_cast<hipEvent_t>(new Event{hipEventInterprocess | hipEventDisableTiming, {}, {}, {}, shared});
  });
}
