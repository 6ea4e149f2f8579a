#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void wrapSymbolArguments(FileContext &context) {
  const Scan &scan = context.scan;
  context.forEachArgument("symbol", [&](const Use &callee, unsigned index, TokenRange symbol) {
    if (scan.is(symbol.begin, tok::string_literal))
      return context.error(scan[symbol.begin].span.begin, "HIP does not find a symbol by its name in a string",
                           "pass the variable itself, as HIP_SYMBOL(name)");
    const bool isAddress = scan.is(symbol.begin, tok::amp) || findWord(scan, symbol, "void") ||
                           context.argumentType(callee, index) == "const void *";
    if (isAddress || scan.is(symbol.begin, "HIP_SYMBOL")) return;
    // On NVIDIA the macro puts a bare & before its one argument.
    const bool isWhole = isUnaryExpression(scan, symbol) && splitAt(scan, symbol, tok::comma).size() == 1;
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
