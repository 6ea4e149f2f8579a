#include "emulator/runtime/hip/queue.h"

#include "emulator/runtime/device/hangs.h"

#include <algorithm>
#include <mutex>

namespace cu2hip {
namespace {

/// Work that nobody waits for starts this late, so that a program that forgets to wait reads old data.
constexpr std::chrono::milliseconds startDelay(2);

struct Queues {
  std::mutex lock;
  std::condition_variable changed;
  std::vector<std::shared_ptr<Queue>> all;
  unsigned waiters = 0;
};

Queues &queues() {
  static Queues &state = *new Queues;
  return state;
}

} // namespace

bool Mark::isReached() const {
  const std::lock_guard hold(queues().lock);
  return !queue || queue->done >= commands;
}

void Mark::wait() const {
  if (isReached()) return;
  const HostWait waiting;
  std::unique_lock hold(queues().lock);
  ++queues().waiters;
  queues().changed.notify_all();
  queues().changed.wait(hold, [&] { return queue->done >= commands; });
  --queues().waiters;
}

std::shared_ptr<Queue> Queue::make(Kind kind) {
  const std::lock_guard hold(queues().lock);
  std::vector<std::shared_ptr<Queue>> &all = queues().all;
  const auto isSpent = [](const auto &queue) { return queue->isClosed && queue->done == queue->pushed; };
  all.erase(std::remove_if(all.begin(), all.end(), isSpent), all.end());
  return all.emplace_back(new Queue(kind));
}

void Queue::waitForAll() {
  std::vector<Mark> ends;
  {
    const std::lock_guard hold(queues().lock);
    for (const std::shared_ptr<Queue> &queue : queues().all) ends.push_back({queue, queue->pushed});
  }
  for (const Mark &end : ends) end.wait();
}

std::vector<Mark> Queue::implicitWaits() {
  std::vector<Mark> marks;
  if (kind == Kind::Independent) return marks;
  const Kind awaited = kind == Kind::Legacy ? Kind::Blocking : Kind::Legacy;
  for (const std::shared_ptr<Queue> &other : queues().all)
    if (other->kind == awaited && other->done < other->pushed) marks.push_back({other, other->pushed});
  return marks;
}

void Queue::push(std::function<void()> work, const Mark &other) {
  const std::lock_guard hold(queues().lock);
  commands.push_back({std::move(work), implicitWaits(), std::chrono::steady_clock::now() + startDelay});
  if (other.queue) commands.back().after.push_back(other);
  ++pushed;
  if (!hasThread) startOwnThread([self = shared_from_this()] { self->serve(); });
  hasThread = true;
  hasCommand.notify_one();
}

Mark Queue::end() {
  const std::lock_guard hold(queues().lock);
  return {shared_from_this(), pushed};
}

std::vector<Mark> Queue::endsAwaited() {
  const std::lock_guard hold(queues().lock);
  std::vector<Mark> marks = kind == Kind::Legacy ? implicitWaits() : std::vector<Mark>();
  marks.push_back({shared_from_this(), pushed});
  return marks;
}

void Queue::close() {
  const std::lock_guard hold(queues().lock);
  isClosed = true;
  hasCommand.notify_one();
}

void Queue::serve() {
  Queues &state = queues();
  std::unique_lock hold(state.lock);
  for (;;) {
    hasCommand.wait(hold, [&] { return isClosed || !commands.empty(); });
    if (commands.empty()) return;
    const Command command = std::move(commands.front());
    commands.pop_front();
    state.changed.wait_until(hold, command.notBefore, [&] { return state.waiters > 0; });
    for (const Mark &mark : command.after) state.changed.wait(hold, [&] { return mark.queue->done >= mark.commands; });
    hold.unlock();
    command.work();
    hold.lock();
    ++done;
    state.changed.notify_all();
  }
}

} // namespace cu2hip
