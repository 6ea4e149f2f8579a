#include "rules/api/per_thread_stream.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// A device variable may be a pointer itself. Only a `const void *` is taken to hold a symbol's address.
bool isAddress(const Scan &scan, const Argument &symbol) {
  const ArgumentType &type = symbol.type;
  if (!type.isKnown()) return scan.is(symbol.begin, tok::amp) || startsWithCastToVoid(scan, symbol);
  return type.kind == ArgumentType::Kind::Pointer && (!type.isVariable || (type.pointsToVoid && type.pointsToConst));
}

void wrapSymbolArguments(FileContext &context) {
  const Scan &scan = context.scan;
  std::optional<bool> isPerThread;
  context.forEachArgument("symbol", [&](const Use &, const Argument &symbol) {
    if (scan.is(symbol.begin, tok::string_literal))
      return context.error(scan[symbol.begin].span.begin, "HIP does not find a symbol by its name in a string",
                           "pass the variable itself, as HIP_SYMBOL(name)");
    if (isAddress(scan, symbol) || scan.is(symbol.begin, "HIP_SYMBOL")) return;
    // On NVIDIA the macro puts a bare & before its one argument.
    const bool isWhole = isUnaryExpression(scan, symbol) && splitAt(scan, symbol, tok::comma).size() == 1;
    if (!isPerThread) isPerThread = hasStreamPerThread(context);
    // The macro gives AMD's functions for those streams a value, and NVIDIA's a pointer that is still volatile.
    if (*isPerThread || symbol.type.isVolatile)
      context.fix()
          .setMessage("HIP takes this device variable by its address", /*isHazard=*/true)
          .wrap(scan.spanOf(symbol), isWhole ? "(const void *)&" : "(const void *)&(", isWhole ? "" : ")");
    else
      context.fix().wrap(scan.spanOf(symbol), isWhole ? "HIP_SYMBOL(" : "HIP_SYMBOL((", isWhole ? ")" : "))");
  });
}

} // namespace

const Rule rules::symbolArgument{.name = "symbol-argument",
                                 .family = Family::Api,
                                 .readFile = wrapSymbolArguments,
                                 .kind = FixKind::HipOnNvidia,
                                 .message = "HIP takes this device variable through HIP_SYMBOL",
                                 .isHazard = true};

} // namespace cu2hip
