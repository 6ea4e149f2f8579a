#include "parse/batches.h"

#include "parse/invocation.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

/// Results wait in memory until those of all earlier units have come, so only neighbours share a batch.
constexpr size_t neighbourhood = 512;
/// A batch runs on one core.
constexpr size_t largestBatch = 96;
constexpr size_t largestTeam = 32, mostTokensOfMember = 200;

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

/// Projects spread a template's instances over many sources of a few lines. Those form teams, and any other source is a
/// team by itself. Teams do not depend on the number of workers, so neither does the result.
void formTeams(const CodeBase &base, StringRef setting, llvm::MutableArrayRef<ParseTask *> tasks) {
  const auto isShort = [&](const ParseTask *task) {
    return base.files[task->unit->file].scan.tokens.size() <= mostTokensOfMember;
  };
  llvm::sort(tasks, [&](const ParseTask *one, const ParseTask *other) {
    return std::forward_as_tuple(one->start, isShort(one), one) <
           std::forward_as_tuple(other->start, isShort(other), other);
  });
  const ParseTask *leader = nullptr;
  size_t members = 0;
  for (ParseTask *task : tasks) {
    if (!leader || !isShort(leader) || leader->start != task->start || members == largestTeam) {
      leader = task;
      members = 0;
    }
    ++members;
    task->team = llvm::xxh3_64bits(setting.str() + base.files[leader->unit->file].path.native());
  }
}

void cutIntoBatches(llvm::ArrayRef<ParseTask *> tasks, size_t largest, std::vector<std::vector<ParseTask *>> &batches) {
  const size_t even = llvm::divideCeil(tasks.size(), llvm::divideCeil(tasks.size(), largest));
  while (!tasks.empty()) {
    size_t size = std::min(even, tasks.size());
    while (size < tasks.size() && tasks[size]->team == tasks[size - 1]->team) ++size;
    batches.push_back(tasks.take_front(size));
    tasks = tasks.drop_front(size);
  }
}

} // namespace

bool wantsFullParse() { return StringRef(std::getenv("CU2HIP_FULL_PARSE")) == "1"; }

std::vector<std::vector<ParseTask *>> planBatches(const ParseEnvironment &environment,
                                                  llvm::ArrayRef<ParseTask *> tasks, unsigned workers) {
  const size_t largest = std::min<size_t>(largestBatch, llvm::divideCeil(tasks.size(), workers));
  std::vector<std::vector<ParseTask *>> batches;
  for (; !tasks.empty(); tasks = tasks.drop_front(std::min(neighbourhood, tasks.size()))) {
    llvm::MapVector<std::string, std::vector<ParseTask *>, llvm::StringMap<unsigned>> bySetting;
    for (ParseTask *task : tasks.take_front(neighbourhood)) {
      if (wantsFullParse() || !task->precompiledHeader || !canBeIncluded(environment.base.files[task->unit->file])) {
        formTeams(environment.base, describeSetting(environment, *task), batches.emplace_back(1, task));
        continue;
      }
      planStart(environment, *task);
      bySetting[describeSetting(environment, *task)].push_back(task);
    }
    for (auto &[setting, alike] : bySetting) {
      formTeams(environment.base, setting, alike);
      cutIntoBatches(alike, largest, batches);
    }
  }
  return batches;
}

} // namespace cu2hip
