#include "parse/batches.h"

#include "parse/invocation.h"
#include "source/reached_files.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

/// Results wait in memory until those of all earlier units have come, so only neighbours share a batch.
constexpr size_t neighbourhood = 512;
/// A batch runs on one core.
constexpr size_t largestBatch = 80;
constexpr size_t largestTeam = 32, mostTokensOfMember = 200;

/// Tasks with the same setting can be in one batch.
class BatchSettings {
public:
  explicit BatchSettings(const ParseEnvironment &environment) : environment(environment) {}

  std::string of(const Unit &unit) {
    std::set<std::string> macros;
    for (const FileId id : filesReachedFrom(environment.base, unit.closure)) {
      const auto [known, isNew] = testedMacros.try_emplace(id);
      if (isNew) known->second = environment.declarations.testedMacrosOf(environment.base.files[id].scan);
      macros.insert(known->second.begin(), known->second.end());
    }
    return fmt::format("{} {} {} {}", llvm::join(sharedArguments(unit, false), " "),
                       standardHeadersOf(environment.base, unit), unit.isHeader, llvm::join(macros, " "));
  }

private:
  const ParseEnvironment &environment;
  llvm::DenseMap<FileId, std::vector<std::string>> testedMacros;
};

/// Projects spread a template's instances over many sources of a few lines. Those form teams, and any other source is a
/// team by itself. Teams do not depend on the number of workers, so neither does the result.
void formTeams(const CodeBase &base, llvm::MutableArrayRef<ParseTask *> tasks) {
  const auto isShort = [&](const ParseTask *task) {
    return base.files[task->unit->file].scan.tokens.size() <= mostTokensOfMember;
  };
  llvm::sort(tasks, [&](const ParseTask *one, const ParseTask *other) {
    return std::forward_as_tuple(one->start, isShort(one), one->onlyInstantiates, one) <
           std::forward_as_tuple(other->start, isShort(other), other->onlyInstantiates, other);
  });
  const ParseTask *leader = nullptr;
  size_t members = 0;
  for (ParseTask *task : tasks) {
    if (!leader || !isShort(leader) || leader->start != task->start || members == largestTeam) {
      leader = task;
      members = 0;
    }
    ++members;
    task->team =
        llvm::xxh3_64bits(fmt::format("{} {} {}", base.files[leader->unit->file].path.native(),
                                      static_cast<int>(leader->side), llvm::join(leader->unit->flags.macros, " ")));
  }
}

/// A batch ends where the neighbours share the least, if that is near its even share.
void cutIntoBatches(llvm::ArrayRef<ParseTask *> tasks, size_t largest, std::vector<std::vector<ParseTask *>> &batches) {
  const auto lossAt = [&](size_t cut) {
    const ParseTask &last = *tasks[cut - 1], &next = *tasks[cut];
    return last.team == next.team ? SIZE_MAX : std::ranges::mismatch(last.start, next.start).in1 - last.start.begin();
  };
  for (size_t left = llvm::divideCeil(tasks.size(), largest); !tasks.empty(); left -= left > 1) {
    const size_t even = llvm::divideCeil(tasks.size(), left);
    size_t size = even;
    for (size_t away = 1; away <= even / 4 && even + away < tasks.size(); ++away)
      for (const size_t cut : {even - away, even + away})
        if (lossAt(cut) < lossAt(size)) size = cut;
    while (size < tasks.size() && lossAt(size) == SIZE_MAX) ++size;
    batches.push_back(tasks.take_front(size));
    tasks = tasks.drop_front(size);
  }
}

} // namespace

std::vector<std::vector<ParseTask *>> planBatches(const ParseEnvironment &environment,
                                                  llvm::ArrayRef<ParseTask *> tasks, unsigned workers) {
  const size_t largest = std::min<size_t>(largestBatch, llvm::divideCeil(tasks.size(), workers));
  std::vector<std::vector<ParseTask *>> batches;
  BatchSettings settings(environment);
  for (; !tasks.empty(); tasks = tasks.drop_front(std::min(neighbourhood, tasks.size()))) {
    llvm::MapVector<std::string, std::vector<ParseTask *>, llvm::StringMap<unsigned>> bySetting;
    for (ParseTask *task : tasks.take_front(neighbourhood)) {
      if (task->precompiledHeader && !task->start.empty())
        bySetting[settings.of(*task->unit)].push_back(task);
      else
        formTeams(environment.base, batches.emplace_back(1, task));
    }
    for (auto &[setting, alike] : bySetting) {
      formTeams(environment.base, alike);
      cutIntoBatches(alike, largest, batches);
    }
  }
  return batches;
}

} // namespace cu2hip
