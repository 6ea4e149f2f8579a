#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/declarations.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

/// Whether the declaration whose type starts at `type` has the name, as in `DoubleBuffer<Key> first(a, b), name`.
bool declares(const Scan &scan, TokenId type, StringRef name) {
  for (TokenId id = type + 1; !isAnyOf(scan, id, {tok::semi, tok::r_paren, tok::eof});
       id = closerOf(scan, id).value_or(id) + 1)
    if (scan.is(id, name) && isAnyOf(scan, id - 1, {tok::greater, tok::greatergreater, tok::amp, tok::comma}))
      return true;
  return false;
}

bool isDoubleBuffer(const FileContext &context, TokenRange argument) {
  const StringRef name = context.scan.spelling(argument.end - 1);
  const auto hasDeclaration = [&](const Scan &scan, TokenRange range) {
    return llvm::any_of(llvm::seq(range.begin, range.end),
                        [&](TokenId id) { return scan.is(id, "DoubleBuffer") && declares(scan, id, name); });
  };
  const TokenRange function = context.scan.functionAt(argument.begin);
  const bool isLocal = llvm::any_of(llvm::seq(function.begin, function.end), [&](TokenId id) {
    return context.scan.is(id, name) && looksDeclared(context.scan, id);
  });
  if (hasDeclaration(context.scan, function)) return true;
  return !isLocal && context.anyFileOfUnits(
                         [&](const File &file) {
                           return hasDeclaration(file.scan, {0, static_cast<TokenId>(file.scan.tokens.size())});
                         },
                         name);
}

struct Sort {
  const Use *use;
  bool mayStartAboveZero;
};

/// CUB's classes have no types in a parse, so the first bit is found by its place: after the buffers and the count.
std::optional<Sort> readSort(const FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  const TokenId method = use.tokens.end + 1;
  const std::optional<CallSyntax> call =
      scan.is(use.tokens.end, tok::coloncolon) ? callAfter(scan, method) : std::nullopt;
  constexpr size_t scratchArguments = 2;
  if (!call || call->arguments.size() <= scratchArguments || !scan.spelling(method).starts_with("Sort"))
    return std::nullopt;
  const size_t sequences = scan.spelling(method).starts_with("SortPairs") ? 2 : 1;
  const size_t at =
      scratchArguments + sequences * (isDoubleBuffer(context, call->arguments[scratchArguments]) ? 1 : 2) + 1;
  if (at >= call->arguments.size()) return Sort{&use, false};
  const StringRef first = scan.textOf(scan.spanOf(call->arguments[at]));
  // Keys that a function object takes apart are compared by other code.
  if (first.contains_insensitive("decompos") || first.ends_with("{}")) return std::nullopt;
  return Sort{&use, first.rtrim("uU") != "0"};
}

void protectSorts(FileContext &context) {
  const Scan &scan = context.scan;
  std::vector<Sort> sorts;
  context.forEachUse([&](const Use &use) {
    if (!use.entry || !context.tables.hasTopic(use.entry->name, "sorts-bits")) return;
    if (const std::optional<Sort> sort = readSort(context, use)) sorts.push_back(*sort);
  });
  // The call that asks for the size of the scratch memory must choose the same algorithm, with any range.
  for (const Sort &sort : sorts)
    if (llvm::any_of(sorts, [&](const Sort &other) {
          return other.mayStartAboveZero &&
                 scan.functionAt(other.use->tokens.begin) == scan.functionAt(sort.use->tokens.begin);
        })) {
      const TokenId first = sort.use->tokens.begin - scan.is(sort.use->tokens.begin - 1, tok::coloncolon);
      context.fix()
          .need(sort.use->span.begin, "radix_sort.h")
          .wrap(scan.spanOf({first, sort.use->tokens.end}), "cu2hip::AnyBits<", ">");
    }
}

} // namespace

const Rule rules::sortBits{.name = "sort-bits",
                           .family = Family::Api,
                           .readFile = protectSorts,
                           .message = "on AMD, this sort is wrong if its bits start above 0 and end at the key's top",
                           .isHazard = true};

} // namespace cu2hip
