#include "rules/shared/file_context.h"

#include "source/layout.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SetOperations.h>

namespace cu2hip {

void FileContext::forEachUse(llvm::function_ref<void(const Use &)> visit) const {
  for (const Use &use : known.uses)
    if (use.certainty == Use::Certainty::Cuda && !progress.claimed.contains(use.span.begin)) visit(use);
}

void FileContext::forEachCall(llvm::function_ref<bool(const Use &)> isWanted,
                              llvm::function_ref<void(const Use &, const Call &)> visit) const {
  for (const Use &use : known.uses) {
    if (use.certainty != Use::Certainty::Cuda || !use.is(Kind::Function) || use.isUnsupported()) continue;
    if (use.isStandIn || !isWanted(use)) continue;
    const std::optional<Call> call = callOf(scan, known.calls, use.tokens);
    if (!call || findWord(scan, {call->open, call->close}, "__VA_ARGS__")) continue;
    const auto isPack = [&](TokenRange argument) { return scan.is(argument.end - 1, tok::ellipsis); };
    const bool hasDirective = llvm::any_of(llvm::seq(call->open, call->close), [&](TokenId id) {
      return scan[id].directive != scan[call->open].directive;
    });
    if (llvm::none_of(call->arguments, isPack) && !hasDirective) visit(use, *call);
  }
}

void FileContext::forEachArgument(StringRef role, llvm::function_ref<void(const Use &, const Argument &)> visit) const {
  const auto hasRole = [&](const Use &use) {
    return llvm::is_contained(llvm::map_range(use.entry->args, std::mem_fn(&Numbered::text)), role);
  };
  forEachCall(hasRole, [&](const Use &use, const Call &call) {
    for (const Numbered &argument : use.entry->args)
      if (argument.text == role && argument.number < call.arguments.size() && !call.arguments[argument.number].empty())
        visit(use, call.arguments[argument.number]);
  });
}

const Use *FileContext::useAt(TokenId token) const {
  const auto found = llvm::partition_point(known.uses, [&](const Use &use) { return use.tokens.end <= token; });
  const bool covers = found != known.uses.end() && found->tokens.begin <= token;
  return covers && found->certainty == Use::Certainty::Cuda ? &*found : nullptr;
}

const Use *FileContext::firstUseOnAmd(llvm::function_ref<bool(const Use &)> predicate) const {
  for (const Use &use : known.uses)
    if (use.certainty == Use::Certainty::Cuda && predicate(use) && scan.amdMayCompile(use.span.begin)) return &use;
  return nullptr;
}

std::vector<const MacroDefinition *> FileContext::visibleDefinitionsOf(StringRef macro) const {
  const llvm::ArrayRef<MacroDefinition> all = model.macros.find(macro);
  if (all.empty()) return {};
  const auto gather = [&] {
    llvm::DenseSet<FileId> files;
    for (const Unit *unit : known.units) llvm::set_union(files, unit->closure);
    return files;
  };
  const llvm::DenseSet<FileId> &files = model.memo.of(gather, known.units);
  std::vector<const MacroDefinition *> visible;
  for (const MacroDefinition &definition : all)
    if (files.contains(definition.file->id)) visible.push_back(&definition);
  return visible;
}

void FileContext::cast(TokenRange expression, StringRef type) {
  const bool isWhole = isUnaryExpression(scan, expression) && !isMacroParameter(scan, expression.end - 1);
  fix().wrap(scan.spanOf(expression), fmt::format("({}){}", type, isWhole ? "" : "("), isWhole ? "" : ")");
}

std::string FileContext::supportPath(StringRef header) const {
  const fs::path target = model.tree.inputFolderOf(file.path) / supportFolderName.str() / header.str();
  return target.lexically_relative(file.path.parent_path()).string();
}

bool isIncludedInsideBraces(const Model &model, const File &file) {
  const auto gather = [&] {
    llvm::DenseSet<FileId> nested;
    for (const File &includer : model.base.files)
      for (const auto &[include, target] : llvm::zip(includer.scan.includes, includer.targets))
        if (target.file && !model.files[includer.id].units.empty() &&
            !isAtFileScope(includer.scan, includer.scan.directives[include.directive]))
          nested.insert(*target.file);
    return nested;
  };
  return model.memo.of(gather).contains(file.id);
}

} // namespace cu2hip
