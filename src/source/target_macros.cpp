#include "source/target_macros.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

Value answer(Truth truth) {
  return truth == Truth::Unknown ? Value() : Value{.number = truth == Truth::Yes, .dependsOnTarget = true};
}

Truth truthOf(bool holds) { return holds ? Truth::Yes : Truth::No; }

bool isForDevice(const Entry &level) { return level.testedWith == "__HIP_DEVICE_COMPILE__"; }

} // namespace

TargetMacros::TargetMacros(const Tables &tables, const Settings &settings, const PlatformSwitches &switches)
    : tables(tables), settings(settings), switches(switches) {
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries)
      if (library.holdsRuleFacts() && !entry.testedWith.empty() && !entry.hip.empty())
        levels[entry.name] = levels[entry.hip] = &entry;
}

std::string spellingOfCondition(const Scan &scan, const Directive &line) {
  std::string text = line.name.ends_with("ndef") ? "!" : "";
  for (TokenId id = line.operands().begin; id < line.tokens.end; ++id) text += scan.spelling(id);
  return text;
}

std::optional<Value> TargetMacros::valueOfSwitch(const Scan &scan, const Directive &line,
                                                 const Question &question) const {
  if (switches.conditions.empty() || !question.unit.isLayered || question.target == Target::Any) return std::nullopt;
  const auto found = switches.conditions.find(spellingOfCondition(scan, line));
  if (found == switches.conditions.end()) return std::nullopt;
  return answer(truthOf(found->second == (question.target != Target::Nvidia)));
}

bool TargetMacros::isArchitecture(StringRef macro) const {
  const Entry *level = levels.lookup(macro);
  return level && isForDevice(*level) && !settings.plain;
}

bool TargetMacros::isHips(StringRef macro) const {
  return tables.hasTopic(macro, "amd-platform") || tables.hasTopic(macro, "nvidia-platform") ||
         tables.hasTopic(macro, "amd-compiler") || tables.hasTopic(macro, "hip-version") ||
         llvm::is_contained(settings.amdMacros, macro);
}

Truth TargetMacros::definedOnPlatform(StringRef macro, const Question &question) const {
  const bool isAmd = question.target != Target::Nvidia, isLayered = question.unit.isLayered;
  if (tables.hasTopic(macro, "amd-platform") || llvm::is_contained(settings.amdMacros, macro) ||
      (isLayered && switches.amd.contains(macro)))
    return truthOf(isAmd);
  if (tables.hasTopic(macro, "nvidia-platform")) return isAmd ? Truth::No : Truth::Unknown;
  if (!isAmd && isHips(macro)) return Truth::No;
  const Entry *facts = tables.findRuleFacts(macro);
  const bool isOfLaterToolkit = facts && facts->testedWith.empty() && facts->hipValue == "0";
  if (isAmd && isOfLaterToolkit) return Truth::No;
  if (!isLayered) return Truth::Unknown;
  if (!isAmd) return switches.nvidia.contains(macro) ? Truth::Yes : Truth::Unknown;
  // A layer's build is HIP's own: no port stands in for CUDA's macros.
  if (switches.notAmd.contains(macro) || (facts && !facts->testedWith.empty())) return Truth::No;
  return isHips(macro) && facts && !facts->value.empty() ? Truth::Yes : Truth::Unknown;
}

std::optional<Value> TargetMacros::isDefined(StringRef macro, const Question &question) const {
  if (question.target == Target::Any) return std::nullopt;
  if (const Truth truth = definedOnPlatform(macro, question); truth != Truth::Unknown) return answer(truth);
  const Entry *level = levels.lookup(macro);
  if (!level) return isHips(macro) ? std::optional(Value()) : std::nullopt;
  if (question.target != Target::AmdHost && question.target != Target::AmdDevice) return Value();
  if (question.knowsOfHip && macro == level->name) return answer(Truth::No);
  return answer(truthOf(!isForDevice(*level) || question.target == Target::AmdDevice));
}

Value TargetMacros::valueOf(StringRef macro, const Question &question) const {
  const Truth defined = isDefined(macro, question).value_or(Value()).truth();
  const Entry *level = levels.lookup(macro);
  if (!level || defined != Truth::Yes) return answer(defined);
  StringRef text = level->hipValue;
  for (const StringRef flag : question.unit.flags.macros)
    if (const auto [name, value] = flag.drop_front(2).split('='); name == level->hip) text = value;
  int64_t number = 0;
  if (settings.plain || text.getAsInteger(10, number)) return {};
  return {number, true, isForDevice(*level) ? Value::Level::Architecture : Value::Level::Version};
}

} // namespace cu2hip
