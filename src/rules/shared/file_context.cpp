#include "rules/shared/file_context.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {

void FileContext::forEachUse(llvm::function_ref<void(const Use &)> visit) const {
  for (const Use &use : known.uses)
    if (use.certainty == Use::Certainty::Cuda && !progress.claimed.contains(use.span.begin)) visit(use);
}

void FileContext::forEachCall(llvm::function_ref<void(const Use &, const Call &)> visit) const {
  for (const Use &use : known.uses) {
    if (use.certainty != Use::Certainty::Cuda || !use.is(Kind::Function) || use.isUnsupported()) continue;
    const std::optional<Call> call = callAfter(scan, use.tokens.end - 1);
    if (!call || findWord(scan, {call->open, call->close}, "__VA_ARGS__")) continue;
    const auto isPack = [&](TokenRange argument) { return scan.is(argument.end - 1, tok::ellipsis); };
    const bool hasDirective = llvm::any_of(llvm::seq(call->open, call->close), [&](TokenId id) {
      return scan[id].directive != scan[call->open].directive;
    });
    if (llvm::none_of(call->arguments, isPack) && !hasDirective) visit(use, *call);
  }
}

void FileContext::forEachArgument(StringRef role,
                                  llvm::function_ref<void(const Use &, unsigned, TokenRange)> visit) const {
  forEachCall([&](const Use &use, const Call &call) {
    for (const Numbered &argument : use.entry->args)
      if (argument.text == role && argument.number < call.arguments.size() && !call.arguments[argument.number].empty())
        visit(use, argument.number, call.arguments[argument.number]);
  });
}

const Use *FileContext::useAt(TokenId token) const {
  const auto found = llvm::partition_point(known.uses, [&](const Use &use) { return use.tokens.end <= token; });
  const bool covers = found != known.uses.end() && found->tokens.begin <= token;
  return covers && found->certainty == Use::Certainty::Cuda ? &*found : nullptr;
}

StringRef FileContext::argumentType(const Use &callee, unsigned index) const {
  StringRef type;
  auto call = llvm::partition_point(known.calls, [&](const CallFact &fact) { return fact.offset < callee.span.begin; });
  for (; call != known.calls.end() && call->offset == callee.span.begin; ++call) {
    if (index >= call->argumentTypes.size() || (!type.empty() && type != call->argumentTypes[index])) return {};
    type = call->argumentTypes[index];
  }
  return type;
}

void FileContext::cast(TokenRange expression, StringRef type) {
  const bool isWhole = isUnaryExpression(scan, expression) && !isMacroParameter(scan, expression.end - 1);
  fix().wrap(scan.spanOf(expression), fmt::format("({}){}", type, isWhole ? "" : "("), isWhole ? "" : ")");
}

std::string FileContext::supportPath(StringRef header) const {
  const fs::path target = model.tree.inputFolderOf(file.path) / supportFolderName.str() / header.str();
  return target.lexically_relative(file.path.parent_path()).string();
}

} // namespace cu2hip
