#include "rules/preprocessor/matrix_gates.h"

#include "rules/preprocessor/fallback.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

/// Each trial evaluates all conditions again.
constexpr size_t mostTrials = 64;
constexpr unsigned deepestCall = 3;

/// The matrix instructions of a project, and the functions and macros that lead to them.
class MatrixCode {
public:
  explicit MatrixCode(const Model &model) : tables(model.tables) {
    for (unsigned depth = 0; depth < deepestCall && (depth == 0 || !names.empty()); ++depth)
      for (const File &file : model.base.files)
        if (file.isPorted && !file.isLayered) addNames(file.scan);
  }

  bool exists() const { return hasInstruction; }

  bool isIn(const Scan &scan, TokenRange code) const {
    return llvm::any_of(llvm::seq(code.begin, code.end), [&](TokenId id) { return isAt(scan, id); });
  }

private:
  bool isAt(const Scan &scan, TokenId id) const {
    if (!scan.is(id, tok::string_literal))
      return !names.empty() && scan.isWord(id) && names.contains(scan.spelling(id));
    // The tables name an instruction by two neighbouring parts.
    static const llvm::Regex pair("([a-z0-9]+\\.)[a-z0-9]+");
    llvm::SmallVector<StringRef, 2> found;
    for (StringRef rest = scan.spelling(id); rest.contains('.') && pair.match(rest, &found);
         rest = rest.substr(found[1].end() - rest.begin()))
      if (tables.hasTopic(found[0], "whole-wave")) return true;
    return false;
  }

  void addNames(const Scan &scan) {
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      if (!isAt(scan, id)) continue;
      hasInstruction = true;
      if (const Directive *line = scan.directiveOf(id); line && line->name == "define")
        names.insert(scan.spelling(line->operands().begin));
      else if (const TokenRange function = scan.functionAt(id); !function.empty())
        addNameOf(scan, function);
    }
  }

  /// It stands before the last parentheses of the head.
  void addNameOf(const Scan &scan, TokenRange function) {
    StringRef name;
    for (TokenId id = function.begin; id < function.end && !scan.is(id, tok::l_brace); ++id) {
      if (!scan.is(id, tok::l_paren)) continue;
      if (scan.isWord(id - 1)) name = scan.spelling(id - 1);
      id = closerOf(scan, id).value_or(id);
    }
    if (!name.empty()) names.insert(name);
  }

  const Tables &tables;
  llvm::StringSet<> names;
  bool hasInstruction = false;
};

/// Such as `__CUDA_ARCH__ >= 890`, in the chains where AMD skips a branch for its level.
std::set<Gate> comparisonsOfLevel(const Model &model, const Conditions &conditions) {
  const Memo memo;
  std::set<Gate> gates;
  for (const File &file : model.base.files) {
    const Scan &scan = file.scan;
    const auto isLevel = [&](TokenId id) {
      const Entry *facts = model.tables.findRuleFacts(scan.spelling(id));
      return facts && facts->testedWith == "__HIP_DEVICE_COMPILE__";
    };
    const auto isSkipped = [&](const Branch *branch) { return conditions.isForOtherLevel(*branch); };
    for (const Branch &branch : scan.branches) {
      const Directive &line = scan.directives[branch.directive];
      if (!file.isPorted || file.isLayered || !line.hasCondition() || !scan.amdMayCompile(line.lines.begin) ||
          conditions.knowsOfHip(scan, branch) ||
          memo.of([&] { return llvm::none_of(scan.chainOf(branch), isSkipped); }, file.id, branch.first))
        continue;
      for (TokenId id = line.operands().begin + 1; id + 1 < line.tokens.end; ++id) {
        const bool asksForMore = isAnyOf(scan, id, {tok::greater, tok::greaterequal});
        if ((asksForMore || isAnyOf(scan, id, {tok::less, tok::lessequal})) && (isLevel(id - 1) || isLevel(id + 1)))
          gates.insert({file.id, {id - 1, id + 2}, /*isOpenIfTrue=*/asksForMore != isLevel(id - 1)});
      }
    }
  }
  return gates;
}

using Taken = std::set<const Reach *>;

Taken takenByAmd(const Model &model) {
  Taken taken;
  for (const File &file : model.base.files) {
    if (file.scan.reach[Target::AmdDevice] != Truth::No) taken.insert(&file.scan.reach);
    for (const Branch &branch : file.scan.branches)
      if (branch.reach[Target::AmdDevice] != Truth::No) taken.insert(&branch.reach);
  }
  return taken;
}

/// Whether AMD has gained matrix code and nothing that is an error, and has lost nothing that does work.
bool isGain(const Model &model, const MatrixCode &matrices, const Taken &before,
            llvm::function_ref<std::vector<unsigned>(const File &)> findUnportable) {
  bool gainsMatrices = false;
  for (const File &file : model.base.files) {
    const Scan &scan = file.scan;
    const auto allows = [&](const Reach &reach, Span code) {
      const bool isTaken = reach[Target::AmdDevice] != Truth::No;
      if (isTaken == before.contains(&reach)) return true;
      if (!isTaken) return !doesWork(model.macros, scan, code);
      gainsMatrices |= matrices.isIn(scan, scan.tokensIn(code));
      return llvm::none_of(findUnportable(file),
                           [&](unsigned offset) { return code.contains(offset) && scan.amdMayCompile(offset); });
    };
    if (!allows(scan.reach, {0, static_cast<unsigned>(scan.text.size())}) ||
        !llvm::all_of(scan.branches, [&](const Branch &branch) { return allows(branch.reach, branch.body); }))
      return false;
  }
  return gainsMatrices;
}

} // namespace

std::set<Gate> leadToMatrixCode(const Model &model, Conditions &conditions,
                                llvm::function_ref<std::vector<unsigned>(const File &)> findUnportable) {
  const std::set<Gate> candidates = model.settings.plain ? std::set<Gate>() : comparisonsOfLevel(model, conditions);
  if (candidates.empty()) return {};
  const MatrixCode matrices(model);
  if (!matrices.exists()) return {};

  std::set<Gate> added, kept = conditions.closedGates();
  Taken before = takenByAmd(model);
  size_t trials = 0;
  for (const Gate &gate : candidates) {
    const Scan &scan = model.base.files[gate.file].scan;
    const auto mayLeadThere = [&](const Branch *branch) {
      const TokenRange body = scan.tokensIn(branch->body);
      return branch->reach[Target::AmdDevice] == Truth::No &&
             (matrices.isIn(scan, body) || findWord(scan, body, "define") || findWord(scan, body, "include"));
    };
    if (llvm::none_of(scan.chainOf(*scan.branchOf(scan[gate.tokens.begin].directive)), mayLeadThere) ||
        ++trials > mostTrials)
      continue;
    std::set<Gate> trial = kept;
    trial.insert(gate);
    conditions.close(trial);
    if (isGain(model, matrices, before, findUnportable)) {
      added.insert(gate);
      kept = std::move(trial);
      before = takenByAmd(model);
    } else {
      conditions.close(kept);
    }
  }
  return added;
}

} // namespace cu2hip
