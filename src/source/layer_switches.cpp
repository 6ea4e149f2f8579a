#include "source/layer_switches.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// What a branch brings in, itself or through the project's headers.
struct Content {
  bool hip = false, toolkit = false;
  bool cudaNames = false; ///< It defines some of CUDA's functions as macros.
};

void addContent(const CodeBase &base, const Tables &tables, const File &file, const Branch *branch, unsigned depth,
                Content &content) {
  constexpr unsigned deepestInclude = 2;
  const Scan &scan = file.scan;
  const Span span = branch ? branch->body : Span{0, static_cast<unsigned>(scan.text.size())};
  auto line =
      llvm::partition_point(scan.directives, [&](const Directive &each) { return each.lines.begin < span.begin; });
  for (; line != scan.directives.end() && line->lines.begin < span.end; ++line) {
    if (scan.branchAt(line->lines.begin) != branch) continue;
    const Entry *defined = line->name == "define" ? tables.find(scan.spelling(line->operands().begin)) : nullptr;
    content.cudaNames |= defined && defined->kind == Kind::Function && defined->isRenamed();
    const int index = static_cast<int>(line - scan.directives.begin());
    const auto include =
        llvm::partition_point(scan.includes, [&](const Include &each) { return each.directive < index; });
    const size_t number = include - scan.includes.begin();
    if (number >= file.targets.size() || include->directive != index) continue;
    const IncludeTarget &target = file.targets[number];
    content.hip |= target.isHipRuntime();
    content.toolkit |= target.toolkitHeader && target.toolkitHeader->isRenamed();
    if (target.file && depth < deepestInclude)
      addContent(base, tables, base.files[*target.file], nullptr, depth + 1, content);
  }
}

struct TestedMacros {
  std::vector<StringRef> plain, negated;
};

/// Only a macro that stands alone counts, and none that is compared or called.
TestedMacros testedBy(const Scan &scan, const Directive &line) {
  TestedMacros tested;
  for (TokenId id = line.operands().begin; line.hasCondition() && id < line.tokens.end; ++id) {
    const bool standsAlone =
        id + 1 == line.tokens.end || llvm::is_contained({tok::r_paren, tok::ampamp, tok::pipepipe}, scan[id + 1].kind);
    if (!scan.isWord(id) || !standsAlone) continue;
    TokenId before = id - 1;
    while (scan.is(before, tok::l_paren) || scan.is(before, "defined")) --before;
    if (scan.is(before, tok::exclaim) || line.name.ends_with("ndef"))
      tested.negated.push_back(scan.spelling(id));
    else if (before < line.operands().begin || scan.is(before, tok::ampamp) || scan.is(before, tok::pipepipe))
      tested.plain.push_back(scan.spelling(id));
  }
  return tested;
}

bool namesAmd(StringRef macro) {
  return llvm::any_of(llvm::split(macro, '_'), [](StringRef word) {
    return word.starts_with_insensitive("hip") || word.equals_insensitive("rocm") || word.equals_insensitive("amd");
  });
}

class SwitchGuesser {
public:
  SwitchGuesser(const CodeBase &base, const Tables &tables, PlatformSwitches &switches)
      : base(base), tables(tables), switches(switches) {}

  void readFile(const File &file) {
    std::vector<std::vector<Choice>> chains;
    for (const Branch &branch : file.scan.branches)
      if (&file.scan.branches[branch.first] == &branch && !branch.isIncludeGuard)
        chains.push_back(choicesOf(file, branch));
    const auto bringsHip = [](const Choice &choice) { return choice.content.hip; };
    if (llvm::none_of(chains, [&](const auto &chain) { return llvm::any_of(chain, bringsHip); })) return;
    hasChoice = true;
    for (const std::vector<Choice> &chain : chains) readChain(chain);
  }

  bool hasChoice = false;

private:
  /// A branch, with the macros that are defined where it is taken.
  struct Choice {
    Content content;
    std::vector<StringRef> macros;
    std::string condition;
  };

  std::vector<Choice> choicesOf(const File &file, const Branch &first) const {
    std::vector<Choice> choices;
    std::vector<StringRef> negatedBefore;
    for (const Branch *branch : file.scan.chainOf(first)) {
      TestedMacros tested = testedBy(file.scan, file.scan.directives[branch->directive]);
      Choice &choice =
          choices.emplace_back(Choice{{},
                                      tested.plain.empty() ? negatedBefore : tested.plain,
                                      spellingOfCondition(file.scan, file.scan.directives[branch->directive])});
      addContent(base, tables, file, branch, 0, choice.content);
      negatedBefore = std::move(tested.negated);
    }
    return choices;
  }

  void readChain(llvm::ArrayRef<Choice> chain) {
    const Choice *amd =
        llvm::find_if(chain, [](const Choice &choice) { return choice.content.hip && !choice.content.toolkit; });
    const bool offersCuda = llvm::any_of(chain, [](const Choice &choice) { return choice.content.toolkit; });
    const auto hasNoMacro = [](const Choice &choice) { return choice.macros.empty(); };
    if (amd != chain.end() && offersCuda && llvm::all_of(chain, hasNoMacro))
      for (const Choice &choice : chain)
        if (!choice.condition.empty() && (&choice == amd || choice.content.toolkit))
          switches.conditions[choice.condition] = &choice == amd;
    const bool amdIsDefault = amd != chain.end() && amd->macros.empty();
    for (const Choice &choice : chain)
      for (const StringRef macro : choice.macros) {
        const bool isOnlyMacro = choice.macros.size() == 1;
        if (&choice == amd) {
          // A switch for any GPU, which a port has given HIP's runtime, shows neither sign.
          if (namesAmd(macro) || (isOnlyMacro && (offersCuda || choice.content.cudaNames))) switches.amd.insert(macro);
        } else if (isOnlyMacro && choice.content.toolkit && (&choice < amd || amdIsDefault)) {
          switches.notAmd.insert(macro);
          if (amdIsDefault) switches.nvidia.insert(macro);
        } else if (isOnlyMacro && choice.content.cudaNames && amd != chain.end()) {
          switches.notAmd.insert(macro);
        }
      }
  }

  const CodeBase &base;
  const Tables &tables;
  PlatformSwitches &switches;
};

} // namespace

bool guessSwitches(const CodeBase &base, const Tables &tables, PlatformSwitches &switches) {
  if (llvm::none_of(base.files, [](const File &file) {
        return llvm::any_of(file.targets, std::mem_fn(&IncludeTarget::isHipRuntime));
      }))
    return false;
  SwitchGuesser guesser(base, tables, switches);
  for (const File &file : base.files) guesser.readFile(file);
  return guesser.hasChoice;
}

} // namespace cu2hip
