#include "parse/batches.h"

#include "parse/invocation.h"

#include <llvm/ADT/MapVector.h>

namespace cu2hip {
namespace {

/// Results wait in memory until those of all earlier units have come, so only neighbours share a batch.
constexpr size_t neighbourhood = 512;
/// A batch runs on one core.
constexpr size_t largestBatch = 96;

void planStart(const ParseEnvironment &environment, ParseTask &task) {
  const Unit &unit = *task.unit;
  // Each #include of these reads NDEBUG anew.
  const bool mayDisableAssert = environment.vocabulary.words.contains("NDEBUG") ||
                                llvm::any_of(unit.flags.macros, [](StringRef flag) { return flag.contains("NDEBUG"); });
  const StringRef headers = standardHeadersOf(environment.base, unit);
  task.start = leadingIncludesOf(environment.base, environment.tables, unit, [&](StringRef path) {
    return isPrecompiledIn(headers, path) && !(mayDisableAssert && path.contains("assert"));
  });
}

} // namespace

bool wantsFullParse() { return StringRef(std::getenv("CU2HIP_FULL_PARSE")) == "1"; }

std::vector<std::vector<ParseTask *>> planBatches(const ParseEnvironment &environment,
                                                  llvm::ArrayRef<ParseTask *> tasks) {
  std::vector<std::vector<ParseTask *>> batches;
  for (; !tasks.empty(); tasks = tasks.drop_front(std::min(neighbourhood, tasks.size()))) {
    llvm::MapVector<std::string, std::vector<ParseTask *>, llvm::StringMap<unsigned>> bySetting;
    for (ParseTask *task : tasks.take_front(neighbourhood)) {
      if (wantsFullParse() || !task->precompiledHeader || !canBeIncluded(environment.base.files[task->unit->file])) {
        batches.push_back({task});
        continue;
      }
      planStart(environment, *task);
      bySetting[describeSetting(environment, *task)].push_back(task);
    }
    for (std::vector<ParseTask *> &alike : llvm::make_second_range(bySetting)) {
      llvm::sort(alike, [](const ParseTask *one, const ParseTask *other) {
        return std::tie(one->start, one) < std::tie(other->start, other);
      });
      const size_t size = llvm::divideCeil(alike.size(), llvm::divideCeil(alike.size(), largestBatch));
      for (size_t first = 0; first < alike.size(); first += size)
        batches.push_back(llvm::ArrayRef(alike).drop_front(first).take_front(size));
    }
  }
  return batches;
}

} // namespace cu2hip
