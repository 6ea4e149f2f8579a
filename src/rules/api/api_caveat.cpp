#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// As in `case cudaErrorAssert: return "assert";`, which is right whatever the constant means.
bool onlyGetsName(const Scan &scan, const Use &use) {
  return scan.is(use.tokens.begin - 1, "case") && scan.is(use.tokens.end + 1, "return") &&
         scan.is(use.tokens.end + 2, tok::string_literal);
}

/// A status that a support header supplies serves as any other, until the program waits for HIP to return it. With its
/// other constants it is the reverse: they do harm only when they are passed on.
bool isHarmlessConstant(const FileContext &context, const Use &use) {
  if (!use.is(Kind::Constant) || use.library->support.empty()) return false;
  const auto compares = [&](TokenId id) { return isAnyOf(context.scan, id, {tok::equalequal, tok::exclaimequal}); };
  const bool isCompared = compares(use.tokens.begin - 1) || compares(use.tokens.end);
  const Entry *status = context.tables.find(context.model.homeOf(*use.entry)->returns);
  if (status && llvm::is_contained({status->name, status->type}, use.entry->type)) return !isCompared;
  return isCompared || context.scan.is(use.tokens.begin - 1, "case");
}

void reportCaveats(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.entry->warning.empty() || use.isUnsupported() || onlyGetsName(context.scan, use) ||
        isHarmlessConstant(context, use))
      return;
    if (use.entry->adapter == "manual")
      context.error(use.span.begin, fmt::format("'{}' takes other arguments than '{}'", use.hip, use.name),
                    use.entry->warning);
    else
      context.warning(use.span.begin, fmt::format("'{}' is not quite the same in HIP", use.name), use.entry->warning);
  });
}

} // namespace

const Rule rules::apiCaveat{.name = "api-caveat", .family = Family::Api, .readFile = reportCaveats};

} // namespace cu2hip
