#include "rules/rule.h"
#include "rules/shared/file_context.h"

// CUDA 13 gave some functions the parameters of their later versions. HIP keeps those of CUDA 12.

namespace cu2hip {
namespace {

struct Change {
  unsigned index = 0;    ///< Of the argument that is new.
  unsigned oldCount = 0; ///< The most arguments that HIP takes.
};

std::optional<Change> changeOf(const FileContext &context, const Use &callee, const Call &call) {
  const Entry *facts = context.tables.findRuleFacts(callee.name);
  Change change;
  if (!context.tables.hasTopic(callee.name, "newer-signature") || facts->value.getAsInteger(10, change.index) ||
      facts->hipValue.getAsInteger(10, change.oldCount) || change.index >= call.arguments.size())
    return std::nullopt;
  return change;
}

StringRef textOf(const Scan &scan, TokenRange argument) { return scan.textOf(scan.spanOf(argument)); }

/// Only an argument that asks for nothing can be left out.
bool drop(FileContext &context, const Use &callee, TokenRange argument) {
  const Scan &scan = context.scan;
  if (!llvm::is_contained({"0", "0u", "0U", "NULL", "nullptr"}, textOf(scan, argument))) {
    context.error(scan[argument.begin].span.begin,
                  fmt::format("this argument is new in CUDA 13, and '{}' does not take it", callee.hip),
                  "remove it, if the program can do without what it asks for");
    return false;
  }
  context.fix().replace(scan.spanOf({argument.begin - 1, argument.end}), "");
  return true;
}

void portAddedPointer(FileContext &context, const Use &callee, const Call &call, const Change &change) {
  const size_t count = call.arguments.size();
  const Argument &argument = call.arguments[change.index];
  // Where the last argument has a default, the count alone does not tell the two forms apart.
  const bool standsForNumber = context.tables.hasTopic(callee.name, "displaces-number") && count == change.oldCount &&
                               (llvm::is_contained({"NULL", "nullptr"}, textOf(context.scan, argument)) ||
                                argument.type.kind == ArgumentType::Kind::Pointer);
  if ((count <= change.oldCount && !standsForNumber) || !drop(context, callee, argument)) return;
  for (const Numbered &overload : callee.entry->overloads)
    if (overload.number == count - 1) {
      context.fix().replace(callee.span, overload.text);
      context.claim(callee);
    }
}

bool isLocation(const FileContext &context, const Argument &argument) {
  const Scan &scan = context.scan;
  if (scan.is(argument.begin, tok::l_brace)) return true;
  if (argument.type.isKnown()) return context.tables.hasTopic(argument.type.name, "memory-location");
  return argument.size() == 1 && llvm::any_of(context.known.uses, [&](const Use &type) {
           return context.tables.hasTopic(type.name, "memory-location") &&
                  scan.is(type.tokens.end, scan.spelling(argument.begin));
         });
}

void portLocation(FileContext &context, const Use &callee, const Call &call, const Change &change) {
  const Argument &argument = call.arguments[change.index];
  const Span span = context.scan.spanOf(argument);
  if (call.arguments.size() <= change.oldCount && !isLocation(context, argument)) return;
  context.fix().need(span.begin, "memory_location.h").wrap(span, "cu2hipDeviceAt(", ")");
  if (context.settings.plain) return;
  // Flags follow the location, where anything does.
  if (change.index + 1 < call.arguments.size()) drop(context, callee, call.arguments[change.index + 1]);
}

void portNewerSignatures(FileContext &context) {
  context.forEachCall([&](const Use &callee, const Call &call) {
    const std::optional<Change> change = changeOf(context, callee, call);
    if (!change) return;
    if (context.tables.hasTopic(callee.name, "takes-location"))
      portLocation(context, callee, call, *change);
    else
      portAddedPointer(context, callee, call, *change);
  });
}

} // namespace

const Rule rules::newerSignature{.name = "newer-signature",
                                 .family = Family::Api,
                                 .readFile = portNewerSignatures,
                                 .kind = FixKind::HipOnly,
                                 .message = "HIP has this function with the arguments that it had before CUDA 13"};

} // namespace cu2hip
