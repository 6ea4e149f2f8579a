#include "parse/task_planner.h"

#include "parse/invocation.h"
#include "source/syntax.h"

#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

uint64_t hashOf(llvm::ArrayRef<uint64_t> numbers) {
  return llvm::xxh3_64bits({reinterpret_cast<const uint8_t *>(numbers.data()), numbers.size() * sizeof(uint64_t)});
}

/// A declaration of a header that reads differently on the two sides, or the header's conditions if they do.
struct Difference {
  size_t header = 0;
  std::optional<size_t> declaration;
  PartKey readings = 0;
  bool isUsed = false;
};

struct Comparison {
  bool differInUse = false; ///< The unit's own code, or some that it may use, differs.
  std::vector<Difference> differences;
};

Comparison compare(const Forecast &host, const Forecast &device, UsedParts &usedParts) {
  const auto includesAlike = [](const auto &one, const auto &other) {
    return one.first == other.first && one.second.includes == other.second.includes;
  };
  if (!std::ranges::equal(host, device, includesAlike)) return {true};
  std::vector<PartChoice> used;
  for (const FileForecast &header : llvm::make_second_range(llvm::drop_begin(host))) {
    used.push_back(PartChoice::notPlain(*header.outline));
    if (header.isOpaque) used.back().declarations.set();
  }
  const FileForecast &main = host.front().second, &mainOnDevice = device.front().second;
  usedParts.complete(llvm::to_vector(llvm::make_pointer_range(used)), main.outline->words);

  Comparison result{main.declarations != mainOnDevice.declarations || main.conditions != mainOnDevice.conditions};
  for (const auto &[header, choice] : llvm::enumerate(used)) {
    const FileForecast &onHost = host.begin()[header + 1].second;
    const FileForecast &onDevice = device.begin()[header + 1].second;
    if (onHost.conditions != onDevice.conditions)
      result.differences.push_back({header, std::nullopt, hashOf({onHost.conditions, onDevice.conditions})});
    for (const auto &[index, one, other] : llvm::enumerate(onHost.declarations, onDevice.declarations))
      if (one != other)
        result.differences.push_back({header, index, hashOf({one, other}), choice.declarations.test(index)});
  }
  result.differInUse |= llvm::any_of(result.differences, std::mem_fn(&Difference::isUsed));
  return result;
}

/// Nothing if a flag cannot be written as a line of source.
std::optional<std::vector<StartStep>> stepsForFlags(const ParseEnvironment &environment, const ParseTask &task) {
  const Unit &unit = *task.unit;
  std::string folders;
  for (const auto &[group, folder] : searchFoldersOf(environment, unit))
    folders += fmt::format("{} {}\n", static_cast<int>(group), folder);
  std::string macros;
  for (const StringRef flag : macroFlagsOf(environment.tables, unit, task.side)) {
    if (flag.find_first_of("\\\n\r") != StringRef::npos || flag.contains("/*")) return std::nullopt;
    const auto [name, value] = flag.drop_front(2).split('=');
    macros += flag.starts_with("-U") ? fmt::format("#undef {}\n", name)
                                     : fmt::format("#define {} {}\n", name, flag.contains('=') ? value : "1");
  }
  std::vector<StartStep> steps{{StartStep::Kind::Folders, folders}, {StartStep::Kind::Flags, macros}};
  for (const std::string &header : forcedIncludesOf(unit)) {
    if (!canBeIncluded(header)) return std::nullopt;
    steps.push_back({StartStep::Kind::Flags, fmt::format("#include \"{}\"\n", header)});
  }
  return steps;
}

} // namespace

bool wantsFullParse() { return StringRef(std::getenv("CU2HIP_FULL_PARSE")) == "1"; }

TaskPlanner::TaskPlanner(const ParseEnvironment &environment, const MacroIndex &macros)
    : environment(environment), outliner(environment.vocabulary, macros),
      forecaster(environment.base, environment.tables, environment.vocabulary, macros, outliner),
      usedParts(environment.vocabulary) {
  for (const File &file : environment.base.files)
    testsArchitecture.push_back(llvm::any_of(file.scan.directives, [&](const Directive &line) {
      return findWord(file.scan, line.tokens, devicePassMacro).has_value();
    }));
}

std::vector<ParseTask> TaskPlanner::tasksOf(llvm::ArrayRef<const Unit *> units) {
  std::vector<std::vector<ParseTask>> byUnit;
  for (const Unit *unit : units) byUnit.push_back(tasksOf(*unit, /*mayWait=*/true));
  std::vector<ParseTask> tasks;
  for (const auto &[unit, own] : llvm::zip(units, byUnit)) {
    if (own.empty()) own = tasksOf(*unit, /*mayWait=*/false);
    std::ranges::move(own, std::back_inserter(tasks));
  }
  return tasks;
}

std::vector<ParseTask> TaskPlanner::tasksOf(const Unit &unit, bool mayWait) {
  if (!unit.isCuda || llvm::none_of(unit.closure, [&](FileId id) { return testsArchitecture[id]; })) return {{&unit}};
  std::vector<ParseTask> tasks{{&unit, PassSide::Host}, {&unit, PassSide::Device}};
  if (wantsFullParse()) return tasks;
  const Outline main = outliner.outlineOfSource(environment.base.files[unit.file]);
  const Forecast host = foresee(unit, main, PassSide::Host), device = foresee(unit, main, PassSide::Device);
  const Comparison sides = compare(host, device, usedParts);
  const bool isNeeded = sides.differInUse || testsArchitecture[unit.file];
  const auto isSeen = [&](const Difference &part) {
    return !host.begin()[part.header + 1].second.bearsOnPort || seenOnBothSides.contains(part.readings);
  };
  if (!isNeeded && llvm::all_of(sides.differences, isSeen)) {
    tasks = {{&unit}};
    plan(tasks.front(), host);
    for (const Difference &part : sides.differences)
      if (part.declaration) tasks.front().headers[part.header].excused.set(*part.declaration);
    return tasks;
  }
  if (!isNeeded && mayWait) return {};
  for (const Difference &part : sides.differences)
    if (!part.isUsed) seenOnBothSides.add(part.readings);
  plan(tasks.front(), host);
  plan(tasks.back(), device);
  return tasks;
}

void TaskPlanner::plan(ParseTask &task) {
  if (wantsFullParse() || task.isPlanned) return;
  const Outline main = outliner.outlineOfSource(environment.base.files[task.unit->file]);
  plan(task, foresee(*task.unit, main, task.side));
}

Forecast TaskPlanner::foresee(const Unit &unit, const Outline &main, PassSide side) {
  return forecaster.foresee(unit, main, macroFlagsOf(environment.tables, unit, side));
}

llvm::ArrayRef<PartKey> TaskPlanner::keysOf(const FileForecast &header, PassSide side) {
  if (header.isOpaque) return {};
  // The rules do less in a pass that is for the host alone, so a device pass cannot count on one.
  const bool isForDevice = side == PassSide::Device;
  const auto [known, isNew] = keyLists.try_emplace({hashOf(header.declarations), isForDevice}, header.declarations);
  if (isNew && isForDevice)
    for (PartKey &key : known->second) key = ~key;
  return known->second;
}

void TaskPlanner::plan(ParseTask &task, const Forecast &forecast) {
  task.isPlanned = true;
  for (const auto &[id, file] : llvm::drop_begin(forecast))
    task.headers.push_back(
        {id, file.outline, keysOf(file, task.side), llvm::BitVector(file.declarations.size(), !file.bearsOnPort)});
  task.words = forecast.front().second.outline->words;
  std::optional<std::vector<StartStep>> steps = stepsForFlags(environment, task);
  if (!steps || !canBeIncluded(environment.base.files[task.unit->file].path)) return;
  LeadingIncludes includes =
      leadingIncludesOf(environment.base, environment.tables, environment.vocabulary, *task.unit, forecast);
  task.start = std::move(*steps);
  llvm::append_range(task.start, includes.steps);
  task.onlyInstantiates = includes.areAll && forecast.front().second.outline->onlyInstantiates;
  task.passedIncludes = std::move(includes.passedOver);
}

} // namespace cu2hip
