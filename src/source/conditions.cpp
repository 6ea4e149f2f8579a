#include "source/conditions.h"

#include "source/layer_switches.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

/// Whether HIP's macro stands in a test as a port writes it: beside the macro of CUDA's that it stands for, or to close
/// a gate. An additive port keeps CUDA's macros, so such a chain must read as it did before.
bool isTestOfPort(const Tables &tables, const Scan &scan, TokenId macro) {
  if (!scan.is(macro - 2, "defined")) return false;
  const bool isAlternative = scan.is(macro - 3, tok::pipepipe);
  if (scan.is(macro, "__HIP_PLATFORM_AMD__"))
    return scan.is(macro + 3, "CU2HIP_CUDA_ARCH") ||
           (scan.is(macro + 2, tok::r_paren) && (isAlternative || scan.is(macro - 4, tok::ampamp)));
  const Entry *facts = tables.findRuleFacts(scan.spelling(macro - (scan.is(macro - 4, tok::r_paren) ? 5 : 4)));
  return isAlternative && facts && scan.is(macro, facts->testedWith);
}

} // namespace

Conditions::Conditions(CodeBase &base, const MacroIndex &macros, const Tables &tables, const Settings &settings)
    : base(base), targetMacros(tables, settings, ownLayer.switches) {
  readConditions(macros);
  if (settings.additive)
    for (const File &file : base.files)
      for (const Branch &first : file.scan.branches) {
        const auto isWrittenForHip = [&](const Branch *branch) {
          const TokenRange condition = file.scan.directives[branch->directive].operands();
          return llvm::any_of(llvm::seq(condition.begin, condition.end), [&](TokenId id) {
            return isHips(file.scan.spelling(id)) && !isTestOfPort(tables, file.scan, id);
          });
        };
        if (hipChains.contains(&first) && llvm::none_of(file.scan.chainOf(first), isWrittenForHip))
          hipChains.erase(&first);
      }
  // A framework is the layer of source that stays CUDA.
  if (settings.isEnabled(hipLayerRule) && !settings.keepCuda && guessSwitches(base, tables, ownLayer.switches)) {
    const auto findLayer = [&] {
      for (Unit &unit : base.units) unit.isLayered = true;
      evaluateFor(Target::Nvidia);
      evaluateFor(Target::Amd);
      markLayeredUnits(base, tables, ownLayer);
    };
    findLayer();
    // The port then turns the CUDA build into the AMD one, and that build sets none of the layer's switches.
    if (!ownLayer.servesProject) {
      ownLayer = {};
      findLayer();
    }
  }
  for (const Target target : {Target::Any, Target::Nvidia, Target::Amd}) evaluateFor(target);
  close({});
  readLayer(base, ownLayer);
}

void Conditions::readConditions(const MacroIndex &macros) {
  std::vector<StringRef> unread;
  const auto noteWords = [&](const Scan &scan, TokenRange tokens) {
    for (TokenId id = tokens.begin; id < tokens.end; ++id)
      if (scan.isWord(id) && testedMacros.insert(scan.spelling(id)).second) unread.push_back(scan.spelling(id));
  };
  for (const File &file : base.files)
    for (const Branch &branch : file.scan.branches) {
      const Scan &scan = file.scan;
      const Directive &line = scan.directives[branch.directive];
      if (!line.hasCondition()) continue;
      noteWords(scan, line.operands());
      for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
        if (targetMacros.isHips(scan.spelling(id))) hipChains.insert(&scan.branches[branch.first]);
    }
  while (!unread.empty()) {
    const StringRef name = unread.back();
    unread.pop_back();
    for (const MacroDefinition &definition : macros.find(name))
      if (!definition.parameters) noteWords(definition.file->scan, definition.body);
  }
}

void Conditions::close(std::set<Gate> gates) {
  closed = std::move(gates);
  exits.clear();
  skippedForLevel.clear();
  evaluateFor(Target::AmdHost);
  evaluateFor(Target::AmdDevice);
}

void Conditions::evaluateFor(Target target) {
  llvm::DenseMap<const Reach *, Truth> likeliest;
  // What the AMD build makes of a header that the layer serves shows in the units that include the layer.
  llvm::DenseSet<FileId> served;
  for (const Unit &unit : base.units)
    if (unit.includesLayer && (target == Target::AmdHost || target == Target::AmdDevice))
      served.insert(unit.closure.begin(), unit.closure.end());
  const Unit *walked = nullptr;
  const auto hear = [&](const File &file, const Branch *branch, const Value &isTaken) {
    if (!walked->includesLayer && served.contains(file.id)) return;
    const Reach *place = placeOf(file, branch);
    likeliest[place] = std::max(likeliest.lookup(place), isTaken.truth());
    if (!isTaken.toFalse.empty()) exits[place] = isTaken.toFalse;
    if (target != Target::AmdDevice) return;
    comparesArchitecture |= isTaken.comparesLevel == Value::Level::Architecture;
    if (branch && isTaken.comparesLevel != Value::Level::None && isTaken.truth() == Truth::No)
      skippedForLevel.insert(branch);
  };
  const WalkContext context{base, targetMacros, testedMacros, hipChains, closed};
  for (const Unit &unit : base.units) {
    walked = &unit;
    walkUnit(context, unit, target, hear);
  }

  const auto store = [&](Reach &reach) {
    const auto heard = likeliest.find(&reach);
    reach[target] = heard == likeliest.end() ? Truth::Unknown : heard->second;
  };
  for (File &file : base.files) {
    store(file.scan.reach);
    for (Branch &branch : file.scan.branches) store(branch.reach);
  }
}

} // namespace cu2hip
