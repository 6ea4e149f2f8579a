#include "model/stand_ins.h"

#include "source/declarations.h"
#include "source/syntax.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

/// The macro of a test such as `#ifdef M`, `#if M` or `#if !defined(M)`, and whether the test is negated.
std::pair<StringRef, bool> soleMacroOf(const Scan &scan, const Directive &line) {
  StringRef macro;
  bool isNegated = line.name.ends_with("ndef");
  for (TokenId id = line.operands().begin; line.hasCondition() && id < line.tokens.end; ++id) {
    if (scan.is(id, tok::exclaim)) isNegated = !isNegated;
    if (llvm::is_contained({"!", "(", ")", "defined"}, scan.spelling(id))) continue;
    if (!scan.isWord(id) || !macro.empty()) return {};
    macro = scan.spelling(id);
  }
  return {macro, isNegated};
}

class Finder {
public:
  Finder(const CodeBase &base, const Tables &tables) : base(base), tables(tables) {
    for (const File &file : base.files)
      for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
        const Branch *branch = file.scan.branchAt(include.pathSpan.begin);
        if (!branch || (!target.isHipHeader && !(target.toolkitHeader && target.toolkitHeader->isRenamed()))) continue;
        withApi.insert(branch);
        if (target.isHipHeader) continue;
        chainsWithToolkit.insert(&file.scan.branches[branch->first]);
        if (const auto [macro, isNegated] = soleMacroOf(file.scan, file.scan.directives[branch->directive]);
            !isNegated && !macro.empty())
          cudaSwitches.insert(macro);
      }
  }

  bool isWithoutCuda(const Scan &scan, const Branch &branch) const {
    if (withApi.contains(&branch) || branch.reach.isAmdOnly() || branch.isIncludeGuard) return false;
    const Branch &first = scan.branches[branch.first];
    if (chainsWithToolkit.contains(&first)) return true;
    const auto [macro, isNegated] = soleMacroOf(scan, scan.directives[first.directive]);
    return isNegated == (&first == &branch) && (cudaSwitches.contains(macro) || tables.hasTopic(macro, "compiler"));
  }

  /// A header of stubs is included in such branches alone.
  std::vector<std::vector<Span>> findCode() const {
    std::vector<std::vector<Span>> code(base.files.size());
    std::map<FileId, bool> isStubs;
    for (const File &file : base.files) {
      for (const Branch &branch : file.scan.branches)
        if (!anyContains(code[file.id], branch.body.begin) && isWithoutCuda(file.scan, branch))
          code[file.id].push_back(branch.body);
      for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets))
        if (target.file)
          isStubs.try_emplace(*target.file, true).first->second &= anyContains(code[file.id], include.pathSpan.begin);
    }
    for (const auto &[id, holds] : isStubs)
      if (holds) code[id] = {{0, static_cast<unsigned>(base.files[id].scan.text.size())}};
    return code;
  }

private:
  const CodeBase &base;
  const Tables &tables;
  llvm::DenseSet<const Branch *> withApi, chainsWithToolkit;
  llvm::StringSet<> cudaSwitches;
};

/// Whether the stubs define the name, and do not just use it, or lead it to HIP's.
bool isDefinedAt(const Scan &scan, TokenId word, const Entry &entry) {
  if (const Directive *line = scan.directiveOf(word))
    return line->name == "define" && word == line->operands().begin && !findWord(scan, line->operands(), entry.hip);
  if (entry.kind == Kind::Constant) return scan.functionAt(word).empty() && !scan.is(word - 1, tok::equal);
  const bool startsBody =
      scan.is(word + 1, tok::l_brace) || (scan.is(word - 1, "using") && scan.is(word + 1, tok::equal));
  return startsBody || looksDeclared(scan, word);
}

} // namespace

StandIns findStandIns(const CodeBase &base, const Tables &tables) {
  StandIns found{Finder(base, tables).findCode(), std::vector<llvm::StringSet<>>(base.files.size())};
  for (const File &file : base.files) {
    const Scan &scan = file.scan;
    std::erase_if(found.code[file.id], [&](Span code) {
      bool definesName = false;
      for (TokenId id = scan.tokenAt(code.begin), end = scan.tokenAt(code.end); id < end; ++id) {
        const Entry *entry = scan.isWord(id) && file.isPorted ? tables.find(scan.spelling(id)) : nullptr;
        if (!entry || !entry->takesHipName() || entry->kind == Kind::Guard || entry->kind == Kind::Namespace ||
            !entry->library->support.empty() || !isDefinedAt(scan, id, *entry))
          continue;
        found.names[file.id].insert(entry->name);
        definesName = true;
      }
      return !definesName;
    });
  }
  return found;
}

} // namespace cu2hip
