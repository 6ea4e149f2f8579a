// The queues behind streams. Each has a thread, so that work is as asynchronous as it is on a GPU.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

namespace cu2hip {

class Queue;

/// The point in a queue after so many commands.
struct Mark {
  std::shared_ptr<Queue> queue; ///< Null for a point that is always reached.
  uint64_t commands = 0;

  bool isReached() const;
  void wait() const;
};

class Queue : public std::enable_shared_from_this<Queue> {
public:
  enum class Kind : uint8_t {
    Legacy, ///< The null stream, which waits for the blocking ones, and they for it.
    Blocking,
    Independent
  };

  static std::shared_ptr<Queue> make(Kind kind);
  /// Waits for all the work that any queue has now.
  static void waitForAll();

  /// `work` runs after what is in the queue already, and after `other`.
  void push(std::function<void()> work, const Mark &other = {});
  Mark end();
  /// The ends of this queue and of those that it would wait for.
  std::vector<Mark> endsAwaited();
  /// Its work is still done.
  void close();

  const Kind kind;

private:
  friend struct Mark;

  struct Command {
    std::function<void()> work;
    std::vector<Mark> after;
    std::chrono::steady_clock::time_point notBefore;
  };

  explicit Queue(Kind kind) : kind(kind) {}
  std::vector<Mark> implicitWaits();
  void serve();

  std::deque<Command> commands;
  std::condition_variable hasCommand;
  uint64_t pushed = 0, done = 0;
  bool hasThread = false, isClosed = false;
};

} // namespace cu2hip
