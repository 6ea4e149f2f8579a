#include "source/unit_walk.h"

#include "source/macro_index.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

/// A file with no guard may take other branches each time. After these many, any may be taken.
constexpr unsigned mostVisits = 8;
constexpr unsigned deepestInclude = 200;
/// For one condition. It ends macros that name themselves, or that double at each step.
constexpr unsigned mostExpansions = 256;

class Walk : MacroScope {
public:
  Walk(const WalkContext &context, const Unit &unit, Target target, ReachListener listener)
      : context(context), question{target, unit}, listener(listener) {
    // The port serves other builds than the one in the database, so even its flags decide nothing.
    for (const StringRef flag : unit.flags.macros)
      if (const StringRef name = flag.drop_front(2).split('=').first; !context.macros.isDefined(name, question))
        macros[name] = {};
  }

  void enter(const File &file, const Value &isTaken, unsigned depth = 0) {
    Visit &visit = visits[file.id];
    const bool isLikelier = !visit.count || isTaken.truth() > visit.likeliest;
    if (!isLikelier && (isTaken.truth() == Truth::No || visit.count > mostVisits || isReadOnce(file.scan))) return;
    visit.likeliest = std::max(visit.likeliest, isTaken.truth());
    const bool isBlind = ++visit.count > mostVisits || depth >= deepestInclude;
    listener(file, nullptr, isTaken);
    readDirectives(file, isTaken, isBlind, depth);
  }

private:
  struct Macro {
    Value isDefined;
    std::optional<MacroDefinition> definition; ///< Nothing where it is not known which holds.
  };
  struct Visit {
    unsigned count = 0;
    Truth likeliest = Truth::No;
  };
  struct Chain {
    Value isReached; ///< No earlier branch of it is taken, and the code around it is.
    Value isTaken;   ///< Its current branch.
  };

  void readDirectives(const File &file, const Value &isFileTaken, bool isBlind, unsigned depth) {
    const Scan &scan = file.scan;
    std::vector<Chain> open{{{}, isFileTaken}};
    const Branch *branch = scan.branches.data();
    size_t include = 0;
    for (int index = 0; index < std::ssize(scan.directives); ++index) {
      const Directive &line = scan.directives[index];
      if (branch != scan.branches.data() + scan.branches.size() && branch->directive == index) {
        if (line.opensConditional()) open.push_back({open.back().isTaken, {}});
        Chain &chain = open.back();
        const Value holds = isBlind && !branch->isIncludeGuard ? Value() : conditionOf(file, *branch);
        chain.isTaken = bothOf(chain.isReached, holds);
        chain.isReached = bothOf(chain.isReached, notOf(holds));
        listener(file, branch++, chain.isTaken);
      } else if (line.name == "endif" && open.size() > 1) {
        open.pop_back();
      } else if (line.name == "define" || line.name == "undef") {
        noteMacro(file, line, open.back().isTaken);
      } else if (include < scan.includes.size() && scan.includes[include].directive == index) {
        if (include < file.targets.size() && file.targets[include].file && depth < deepestInclude)
          enter(context.base.files[*file.targets[include].file], open.back().isTaken, depth + 1);
        ++include;
      }
    }
  }

  Value conditionOf(const File &file, const Branch &branch) {
    const Directive &line = file.scan.directives[branch.directive];
    if (!line.hasCondition() || branch.isIncludeGuard) return {1};
    if (const std::optional<Value> given = context.macros.valueOfSwitch(file.scan, line, question)) return *given;
    question.knowsOfHip = context.chainsThatKnowOfHip.contains(&file.scan.branches[branch.first]);
    expansions = 0;
    if (!line.name.ends_with("def")) return forPlatform(evaluate(file, line.operands(), *this));
    const Value defined = isDefined(file.scan.spelling(line.operands().begin));
    return line.name.ends_with("ndef") ? notOf(defined) : defined;
  }

  /// What the platform does not decide, a user may set another way.
  Value forPlatform(const Value &value) const {
    const bool asksForPlatform = question.target == Target::Amd || question.target == Target::Nvidia;
    return asksForPlatform && !value.dependsOnTarget ? Value() : value;
  }

  void noteMacro(const File &file, const Directive &line, const Value &isTaken) {
    const StringRef name = file.scan.spelling(line.operands().begin);
    if (!context.testedMacros.contains(name)) return;
    const bool defines = line.name == "define";
    if (isTaken.truth() == Truth::No) {
      // A macro that the project defines for other targets is a feature macro, which nothing else defines.
      if (defines && isTaken.dependsOnTarget && !context.macros.isDefined(name, question))
        macros.try_emplace(name, Macro{isTaken, {}});
      return;
    }
    const Value before = definedness(name);
    Macro &macro = macros[name];
    macro.isDefined = defines ? eitherOf(before, isTaken) : bothOf(before, notOf(isTaken));
    // No build defines a feature macro by itself, so the gates that would skip this line undefine it.
    if (defines && before.truth() != Truth::Yes) macro.isDefined.toFalse = isTaken.toFalse;
    macro.definition = isTaken.truth() == Truth::Yes ? definitionIn(file, line) : std::nullopt;
  }

  Value definedness(StringRef name) const {
    if (const auto own = macros.find(name); own != macros.end() && !isSwitch(name)) return own->second.isDefined;
    return context.macros.isDefined(name, question).value_or(Value());
  }

  /// A project defines CUDA's macros for its editor, and its switches in many ways. Only a layer's definition counts.
  bool isSwitch(StringRef name) const {
    const std::optional<Value> given = context.macros.isDefined(name, question);
    return given && !(question.unit.isLayered && given->truth() == Truth::No && context.macros.isLevel(name));
  }

  Value isDefined(StringRef name) override { return forPlatform(definedness(name)); }

  Value valueOf(StringRef name) override {
    if (name == "true" || name == "false") return {name == "true"};
    const auto own = macros.find(name);
    if (own == macros.end() || isSwitch(name)) return context.macros.valueOf(name, question);
    const Macro &macro = own->second;
    if (macro.isDefined.truth() == Truth::No) return forPlatform(macro.isDefined);
    if (!macro.definition || macro.definition->parameters || ++expansions > mostExpansions ||
        !staysWhole(macro.definition->file->scan, macro.definition->body))
      return {};
    const bool knowsOfHip = std::exchange(question.knowsOfHip, false);
    Value value = evaluate(*macro.definition->file, macro.definition->body, *this);
    question.knowsOfHip = knowsOfHip;
    value.dependsOnTarget |= macro.isDefined.dependsOnTarget;
    value.comparesLevel = std::max(value.comparesLevel, macro.isDefined.comparesLevel);
    // Under other gates it has another definition, and so most likely another value.
    if (Gates &gates = value.truth() == Truth::No ? value.toTrue : value.toFalse; gates.empty())
      gates = macro.isDefined.toFalse;
    return forPlatform(value);
  }

  bool isArchitecture(StringRef name) const override { return context.macros.isArchitecture(name); }
  bool isClosed(const Gate &gate) const override { return context.closedGates.contains(gate); }

  const WalkContext &context;
  TargetMacros::Question question;
  ReachListener listener;
  llvm::StringMap<Macro> macros;
  std::map<FileId, Visit> visits;
  unsigned expansions = 0;
};

} // namespace

void walkUnit(const WalkContext &context, const Unit &unit, Target target, ReachListener listener) {
  Walk walk(context, unit, target, listener);
  for (const fs::path &forced : unit.flags.forcedIncludes)
    for (const FileId id : unit.closure)
      if (context.base.files[id].path == forced) walk.enter(context.base.files[id], {1});
  walk.enter(context.base.files[unit.file], {1});
}

} // namespace cu2hip
