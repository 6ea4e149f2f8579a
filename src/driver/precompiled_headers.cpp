#include "driver/precompiled_headers.h"

#include "driver/workers.h"
#include "parse/invocation.h"

namespace cu2hip {
namespace {

constexpr uint64_t maxBytes = uint64_t{256} << 20;

} // namespace

PrecompiledHeaders::PrecompiledHeaders(const ParseEnvironment &environment, const Settings &settings, unsigned workers)
    : environment(environment), folder(settings.skipsCache ? CacheFolder() : CacheFolder("pch", maxBytes)),
      workers(workers) {}

std::string PrecompiledHeaders::keyOf(const Unit &unit) const {
  return hashOf(describePrecompiledHeader(environment.base, unit));
}

void PrecompiledHeaders::supply(llvm::ArrayRef<ParseTask *> tasks) {
  std::vector<const Unit *> missing;
  std::vector<Header *> headerOfTask;
  for (const ParseTask *task : tasks) {
    const auto [header, isNew] = headers.try_emplace(keyOf(*task->unit));
    headerOfTask.push_back(&header->second);
    if (!isNew) continue;
    if (std::optional<CacheFolder::Entry> entry = folder.read(header->first))
      header->second.entry = std::move(*entry);
    else
      missing.push_back(task->unit);
  }
  const auto build = [&](size_t index) { return buildPrecompiledHeader(environment, *missing[index]); };
  runInWorkers(missing.size(), workers, build, [&](size_t index, llvm::Expected<std::string> result) {
    const std::string bytes = llvm::expectedToOptional(std::move(result)).value_or("");
    if (bytes.empty()) return;
    const std::string key = keyOf(*missing[index]);
    CacheFolder::Entry &header = headers[key].entry;
    header.buffer = llvm::MemoryBuffer::getMemBufferCopy(bytes);
    header.bytes = header.buffer->getBuffer();
    folder.write(key, bytes);
    folder.prune();
  });
  for (const auto &[task, header] : llvm::zip(tasks, headerOfTask)) {
    if (!header->overlay && !header->entry.bytes.empty()) header->overlay = holdPrecompiledHeader(header->entry.bytes);
    task->precompiledHeader = header->overlay;
  }
}

void PrecompiledHeaders::discard(const Unit &unit) const { folder.remove(keyOf(unit)); }

} // namespace cu2hip
