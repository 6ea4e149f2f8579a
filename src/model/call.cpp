#include "model/call.h"

#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

std::optional<Call> callOf(const Scan &scan, llvm::ArrayRef<ParsedCall> facts, TokenRange name) {
  const std::optional<CallSyntax> syntax = callAfter(scan, name.end - 1);
  if (!syntax) return std::nullopt;
  const unsigned offset = scan[name.end - 1].span.begin;
  facts = facts
              .drop_front(llvm::partition_point(facts, [&](const ParsedCall &fact) { return fact.offset < offset; }) -
                          facts.begin())
              .take_while([&](const ParsedCall &fact) { return fact.offset == offset; });

  Call call{syntax->open, syntax->close, {}, !facts.empty()};
  call.hasHiddenArguments = llvm::any_of(
      facts, [&](const ParsedCall &fact) { return fact.argumentTypes->size() > syntax->arguments.size(); });
  for (const auto &[index, tokens] : llvm::enumerate(syntax->arguments)) {
    std::vector<ArgumentType> types;
    for (const ParsedCall &fact : facts)
      if (!call.hasHiddenArguments && index < fact.argumentTypes->size() && (*fact.argumentTypes)[index].isKnown())
        types.push_back((*fact.argumentTypes)[index]);
    call.arguments.push_back({tokens, !types.empty() && llvm::all_equal(types) ? types.front() : ArgumentType()});
  }
  return call;
}

} // namespace cu2hip
