#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void keepPinnedMemoryCoherent(FileContext &context) {
  constexpr size_t argumentsWithFlags = 3;
  context.forEachCall([&](const Use &callee, const Call &call) {
    if (!context.tables.hasTopic(callee.name, "pinned-allocation") || call.arguments.size() != argumentsWithFlags)
      return;
    const Scan &scan = context.scan;
    const TokenRange flags = call.arguments.back();
    const auto isCoherent = [&](TokenRange flag) {
      return flag.size() == 1 &&
             (scan.is(flag.begin, "0") || context.tables.hasTopic(scan.spelling(flag.begin), "coherent"));
    };
    const std::vector<TokenRange> parts = splitAt(scan, flags, tok::pipe);
    if (flags.empty() || (parts.size() == 1 && isCoherent(flags))) return;
    if (llvm::any_of(parts, [&](TokenRange flag) {
          const Use *use = context.useAt(flag.begin);
          return use && isCoherent(flag) && use->entry->value != "0";
        }))
      return;
    const bool isWhole = llvm::all_of(
        parts, [&](TokenRange flag) { return isUnaryExpression(scan, flag) && !isMacroParameter(scan, flag.end - 1); });
    context.fix().wrap(scan.spanOf(flags), isWhole ? "" : "(",
                       fmt::format("{} | {}", isWhole ? "" : ")", context.tables.findRuleFacts(callee.name)->hip));
  });
}

} // namespace

const Rule rules::pinnedMemory{.name = "pinned-memory",
                               .family = Family::Api,
                               .readFile = keepPinnedMemoryCoherent,
                               .kind = FixKind::HipOnly,
                               .message = "on AMD, this pinned memory is not coherent",
                               .isHazard = true};

} // namespace cu2hip
