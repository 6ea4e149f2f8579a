// Streams and events, and the operations that go into a stream or into a graph.
#pragma once

#include "emulator/runtime/hip/api.h"
#include "emulator/runtime/hip/queue.h"

#include <any>
#include <mutex>

namespace cu2hip {

struct Stream;

struct Operation {
  hipGraphNodeType type = hipGraphNodeTypeEmpty;
  /// Puts it into a stream that is not capturing. A graph does so at every launch.
  std::function<void(Stream &)> issue = [](Stream &) {};
  std::any parameters; ///< As the graph API gives them back.
};

/// An operation that does `work` when its turn comes.
Operation queued(hipGraphNodeType type, std::function<void()> work, std::any parameters = {});
Operation hostCall(const hipHostNodeParams &call);

/// The streams that are recording into one graph.
struct Capture {
  hipGraph_t graph = nullptr;
  Stream *origin = nullptr;
  unsigned long long id = 0;
  std::vector<Stream *> members;
  bool isInvalid = false;
};

struct Stream {
  Stream(Queue::Kind kind, int priority) : queue(Queue::make(kind)), priority(priority) {}
  Stream(const Stream &) = delete;
  ~Stream() { queue->close(); }

  void submit(const Operation &operation);
  void synchronize();
  /// A capture cannot hold a call that waits, and does not survive one.
  void refuseInCapture();

  const std::shared_ptr<Queue> queue;
  const int priority;
  std::shared_ptr<Capture> capture;
  std::vector<hipGraphNode_t> captureTips; ///< The nodes that its next one will depend on.
};

Stream &streamOf(hipStream_t handle);
/// For a stream that is destroyed. If it began the capture, that ends with no graph.
void leaveCapture(Stream &stream);

Operation eventRecord(hipEvent_t event);
Operation eventWait(hipEvent_t event);

/// Held while a capture, or a stream's part in it, is read or changed.
std::recursive_mutex &captureLock();

} // namespace cu2hip
