#pragma once

#include "parse/parse_task.h"
#include "source/used_parts.h"

namespace cu2hip {

/// Whether the user has asked that each unit be parsed and analysed whole, by itself.
bool wantsFullParse();

/// Decides which passes a unit needs, and what each can share with others.
class TaskPlanner {
public:
  TaskPlanner(const ParseEnvironment &environment, const MacroIndex &macros);

  /// In the units' order, and for each the host's first.
  std::vector<ParseTask> tasksOf(llvm::ArrayRef<const Unit *> units);
  /// Fills in the task's headers and start, if `tasksOf` has not. A task whose result is known needs none.
  void plan(ParseTask &task);

private:
  Forecast foresee(const Unit &unit, const Outline &main, PassSide side);
  void plan(ParseTask &task, const Forecast &forecast);
  llvm::ArrayRef<PartKey> keysOf(const FileForecast &header, PassSide side);
  /// Empty if it may wait, and would need a device pass only for header code that no unit has taken on so far.
  std::vector<ParseTask> tasksOf(const Unit &unit, bool mayWait);

  const ParseEnvironment &environment;
  Outliner outliner;
  Forecaster forecaster;
  UsedParts usedParts;
  std::vector<bool> testsArchitecture; ///< By file.
  /// The code that differs between the sides, and that a unit with two passes analyses without using it.
  Coverage seenOnBothSides;
  std::map<std::pair<uint64_t, bool>, std::vector<PartKey>> keyLists; ///< Each once, however many tasks have it.
};

} // namespace cu2hip
