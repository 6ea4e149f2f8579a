// Recording the work of streams into a graph.
#include "emulator/runtime/hip/graph.h"

#include <algorithm>
#include <set>

namespace cu2hip {
namespace {

/// Whether the stream that began the capture has waited for all the others.
bool isJoined(const Capture &capture) {
  std::set<const Node *> reached;
  std::vector<const Node *> open;
  open.reserve(capture.origin->captureTips.size());
  for (hipGraphNode_t tip : capture.origin->captureTips) open.push_back(&nodeOf(tip));
  while (!open.empty()) {
    const Node *const node = open.back();
    open.pop_back();
    if (reached.insert(node).second) open.insert(open.end(), node->dependencies.begin(), node->dependencies.end());
  }
  for (const Stream *member : capture.members)
    for (hipGraphNode_t tip : member->captureTips)
      if (reached.count(&nodeOf(tip)) == 0) return false;
  return true;
}

void releaseMembers(const Capture &capture) {
  for (Stream *member : capture.members) {
    member->capture.reset();
    member->captureTips.clear();
  }
}

} // namespace

void leaveCapture(Stream &stream) {
  const std::lock_guard hold(captureLock());
  const std::shared_ptr<Capture> capture = stream.capture;
  if (!capture) return;
  std::vector<Stream *> &members = capture->members;
  members.erase(std::remove(members.begin(), members.end(), &stream), members.end());
  if (capture->origin != &stream) return;
  releaseMembers(*capture);
  delete &graphOf(capture->graph);
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipStreamBeginCapture(hipStream_t handle, hipStreamCaptureMode) {
  return api([&] {
    static unsigned long long captures = 0;
    Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    require(stream.queue->kind != Queue::Kind::Legacy, hipErrorStreamCaptureUnsupported);
    require(!stream.capture, hipErrorIllegalState);
    stream.capture =
        std::make_shared<Capture>(Capture{reinterpret_cast<hipGraph_t>(new Graph), &stream, ++captures, {&stream}});
  });
}

hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t *result) {
  return api([&] {
    Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    const std::shared_ptr<Capture> capture = stream.capture;
    require(capture != nullptr, hipErrorIllegalState);
    require(capture->origin == &stream, hipErrorStreamCaptureUnmatched);
    needed(result) = nullptr;
    std::unique_ptr<Graph> graph(&graphOf(capture->graph));
    const bool isComplete = isJoined(*capture);
    releaseMembers(*capture);
    require(!capture->isInvalid, hipErrorStreamCaptureInvalidated);
    require(isComplete, hipErrorStreamCaptureUnjoined);
    *result = reinterpret_cast<hipGraph_t>(graph.release());
  });
}

hipError_t hipStreamGetCaptureInfo_v2(hipStream_t handle, hipStreamCaptureStatus *status, unsigned long long *id,
                                      hipGraph_t *graph, const hipGraphNode_t **tips, size_t *tipCount) {
  return api([&] {
    const Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    needed(status) = hipStreamCaptureStatusNone;
    if (!stream.capture) return;
    *status = stream.capture->isInvalid ? hipStreamCaptureStatusInvalidated : hipStreamCaptureStatusActive;
    offer(id, stream.capture->id);
    offer(graph, stream.capture->graph);
    offer(tips, stream.captureTips.data());
    offer(tipCount, stream.captureTips.size());
  });
}

hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t handle, hipGraphNode_t *nodes, size_t count, unsigned flags) {
  return api([&] {
    Stream &stream = streamOf(handle);
    const std::lock_guard hold(captureLock());
    require(stream.capture != nullptr, hipErrorIllegalState);
    std::vector<hipGraphNode_t> tips(nodes, nodes + count);
    if (flags != hipStreamSetCaptureDependencies)
      tips.insert(tips.end(), stream.captureTips.begin(), stream.captureTips.end());
    stream.captureTips = std::move(tips);
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
  thread_local hipStreamCaptureMode current = hipStreamCaptureModeGlobal;
  return api([&] { std::swap(needed(mode), current); });
}
