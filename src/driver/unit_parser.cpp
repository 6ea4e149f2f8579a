#include "driver/unit_parser.h"

#include "base/archive.h"
#include "base/heap.h"
#include "driver/worker_limits.h"
#include "driver/workers.h"
#include "fix/merge.h"
#include "parse/batches.h"
#include "rules/run.h"

namespace cu2hip {
namespace {

void addPass(UnitFacts &all, UnitFacts more) {
  for (FileFacts &file : more.files) {
    FileFacts &known = all.of(file.file);
    llvm::append_range(known.names, file.names);
    llvm::append_range(known.calls, file.calls);
    append(known.changes, std::move(file.changes));
  }
  llvm::append_range(all.declarations, more.declarations);
  llvm::append_range(all.pastes, more.pastes);
  llvm::append_range(all.divergingGuards, more.divergingGuards);
  all.hasMissingHeader |= more.hasMissingHeader;
}

UnitFacts factsOfFailure(const Unit &unit, llvm::Error cause) {
  UnitFacts facts;
  facts.hasMissingHeader = true;
  facts.of(unit.file).changes.findings.push_back({0, Severity::Warning, parseErrorRule.str(),
                                                  "the parser " + llvm::toString(std::move(cause)),
                                                  "the file is still ported, but by names alone; check the result"});
  return facts;
}

} // namespace

class UnitParser::Round {
public:
  Round(UnitParser &owner, llvm::ArrayRef<const Unit *> units, llvm::function_ref<void(const Unit &, UnitFacts)> learn)
      : owner(owner), environment(owner.environment), learn(learn), tasks(owner.planner.tasksOf(units)),
        waiting(tasks.size()) {}

  void run() {
    std::vector<ParseTask *> misses;
    for (ParseTask &task : tasks) {
      if (std::optional<UnitFacts> facts = owner.cache.find(task))
        receive(task, std::move(*facts));
      else
        misses.push_back(&task);
    }
    perform(misses, coverage);
    // A result from the cache may count on a unit that has changed since, or is not among the inputs.
    misses.clear();
    for (const auto &[task, facts] : llvm::zip(tasks, waiting))
      if (facts && !coverage.includes(facts->leftToOthers)) {
        coverage.add(facts->leftToOthers);
        misses.push_back(&task);
      }
    for (const ParseTask *task : misses) factsOf(*task).reset();
    perform(misses, {});
  }

private:
  std::optional<UnitFacts> &factsOf(const ParseTask &task) { return waiting[&task - tasks.data()]; }

  void receive(const ParseTask &task, UnitFacts facts) {
    coverage.add(facts.covered);
    factsOf(task) = std::move(facts);
    for (; learnt < tasks.size(); ++learnt) {
      std::optional<UnitFacts> &next = waiting[learnt];
      if (!next || !coverage.includes(next->leftToOthers)) break;
      addPass(unitFacts, std::move(*next));
      next.reset();
      const Unit &unit = *tasks[learnt].unit;
      if (learnt + 1 == tasks.size() || tasks[learnt + 1].unit != &unit) learn(unit, std::exchange(unitFacts, {}));
    }
  }

  void perform(llvm::ArrayRef<ParseTask *> misses, Coverage known) {
    if (misses.empty()) return;
    owner.precompiledHeaders.supply(misses);
    for (ParseTask *task : misses) owner.planner.plan(*task);
    owner.total += misses.size();
    if (misses.size() > 1) prepareUnitRules();
    // A task that has no result from its batch is tried alone, unless it was too slow.
    std::vector<std::vector<ParseTask *>> batches = planBatches(environment, misses, owner.job.workers);
    if (batches.size() > 1 && batches.size() < misses.size()) prepareHeapForForks();
    while (!batches.empty()) batches = runBatches(batches, known);
    owner.cache.prune();
  }

  /// Returns the tasks to try alone.
  std::vector<std::vector<ParseTask *>> runBatches(llvm::ArrayRef<std::vector<ParseTask *>> batches, Coverage &known) {
    const Job &job = owner.job;
    const auto analyse = [&](const ParsedUnit &parsed) { runUnitRules(environment, parsed, job.settings); };
    const auto work = [&](size_t index) {
      std::vector<ParseResult> results =
          parseBatch(environment, {batches[index], known, analyse, limitNextTask, batches.size() <= job.workers});
      // For this worker's next batch.
      for (const ParseResult &result : results) known.add(result.facts.covered);
      return archive(results);
    };
    std::vector<std::vector<ParseTask *>> again;
    runInWorkers(batches.size(), job.workers, work, [&](size_t index, llvm::Expected<std::string> bytes) {
      std::vector<ParseTask *> batch = batches[index];
      if (!bytes && batch.size() == 1)
        return finish(*batch.front(), factsOfFailure(*batch.front()->unit, bytes.takeError()));
      if (const std::optional<std::string> results = llvm::expectedToOptional(std::move(bytes)))
        for (ParseResult &result : unarchive<std::vector<ParseResult>>(*results)) {
          if (result.endStatus != 0 && !hasRunOutOfTime(result.endStatus)) continue;
          const ParseTask &task = *std::exchange(batch[result.task], nullptr);
          accept(task, std::move(result));
        }
      for (ParseTask *task : batch)
        if (task) again.push_back({task});
    });
    return again;
  }

  void accept(const ParseTask &task, ParseResult result) {
    if (result.endStatus != 0) return finish(task, factsOfFailure(*task.unit, causeOfEnd(result.endStatus)));
    if (result.couldNotLoadPrecompiledHeader) owner.precompiledHeaders.discard(*task.unit);
    owner.cache.store(task, result);
    finish(task, std::move(result.facts));
  }

  void finish(const ParseTask &task, UnitFacts facts) {
    if (owner.job.showProgress) owner.job.showProgress(++owner.done, owner.total);
    receive(task, std::move(facts));
  }

  UnitParser &owner;
  const ParseEnvironment &environment;
  llvm::function_ref<void(const Unit &, UnitFacts)> learn;
  std::vector<ParseTask> tasks;
  std::vector<std::optional<UnitFacts>> waiting; ///< By task.
  size_t learnt = 0;
  UnitFacts unitFacts; ///< Of the passes of one unit that have come so far.
  Coverage coverage;
};

void UnitParser::parse(llvm::ArrayRef<const Unit *> units, llvm::function_ref<void(const Unit &, UnitFacts)> learn) {
  Round(*this, units, learn).run();
}

} // namespace cu2hip
