// Gets each unit's facts, from the cache or from batches of parses in workers.
#pragma once

#include "driver/analysis.h"
#include "driver/precompiled_headers.h"
#include "driver/unit_cache.h"
#include "parse/task_planner.h"

namespace cu2hip {

class UnitParser {
public:
  UnitParser(const ParseEnvironment &environment, const MacroIndex &macros, const Job &job)
      : environment(environment), job(job), planner(environment, macros), cache(environment, job.settings),
        precompiledHeaders(environment, job.settings, job.workers) {}

  /// Calls `learn` in the units' order, and holds no facts longer than that takes.
  void parse(llvm::ArrayRef<const Unit *> units, llvm::function_ref<void(const Unit &, UnitFacts)> learn);

private:
  class Round;

  const ParseEnvironment &environment;
  const Job &job;
  TaskPlanner planner;
  UnitCache cache;
  PrecompiledHeaders precompiledHeaders;
  size_t done = 0;
  size_t total = 0;
};

} // namespace cu2hip
