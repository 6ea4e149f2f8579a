#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

struct Label {
  TokenRange tokens;        ///< From `case` through the colon.
  TokenRange statements;    ///< Up to the next label.
  const Use *use = nullptr; ///< Where the label is one CUDA constant.
};

std::vector<Label> labelsOf(const FileContext &context, TokenId open, TokenId close) {
  const Scan &scan = context.scan;
  std::vector<Label> labels;
  for (TokenId id = open + 1; id < close; id = closerOf(scan, id).value_or(id) + 1) {
    if (!scan.is(id, "case") && !scan.is(id, "default")) continue;
    const TokenId colon = findWord(scan, {id, close}, ":").value_or(close);
    if (!labels.empty()) labels.back().statements.end = id;
    const Use *use = colon == id + 2 ? context.useAt(id + 1) : nullptr;
    labels.push_back({{id, colon + 1}, {colon + 1, close}, use && use->is(Kind::Constant) ? use : nullptr});
  }
  return labels;
}

bool endsInJump(const Scan &scan, TokenRange statements) {
  TokenId end = statements.end;
  while (end > statements.begin && scan[end - 1].directive != scan[statements.begin - 1].directive) --end;
  // Braces that belong to an `if` or a loop may be passed by.
  if (end > statements.begin && scan.is(end - 1, tok::r_brace))
    return openerOf(scan, end - 1) == statements.begin && endsInJump(scan, {statements.begin + 1, end - 1});
  if (end == statements.begin || !scan.is(end - 1, tok::semi)) return false;
  TokenId start = end - 1;
  while (start > statements.begin && !llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace}, scan[start - 1].kind))
    --start;
  return llvm::is_contained({"break", "return", "throw", "continue"}, scan.spelling(start));
}

bool isAlwaysCompiledWith(const Scan &scan, const Label &earlier, const Label &label) {
  return llvm::all_of(llvm::seq(earlier.statements.begin, earlier.statements.end), [&](TokenId id) {
    return scan.directiveOf(id) || isAlwaysBefore(scan, scan[id].span.begin, scan[label.tokens.begin].span.begin);
  });
}

/// The statements go too, unless another label leads to them.
void removeLabel(FileContext &context, llvm::ArrayRef<Label> labels, size_t index) {
  const Scan &scan = context.scan;
  const Label &label = labels[index];
  const bool isOnlyWayIn = index == 0 || (endsInJump(scan, labels[index - 1].statements) &&
                                          isAlwaysCompiledWith(scan, labels[index - 1], label));
  const bool hasDirective = llvm::any_of(llvm::seq(label.statements.begin, label.statements.end), [&](TokenId id) {
    return scan[id].directive != scan[label.tokens.begin].directive;
  });
  const bool takesStatements = isOnlyWayIn && !hasDirective && endsInJump(scan, label.statements);
  const TokenRange removed{label.tokens.begin, takesStatements ? label.statements.end : label.tokens.end};
  for (TokenId id = removed.begin; id < removed.end; ++id)
    if (const Use *use = context.useAt(id)) context.claim(*use);
  context.fix().remove(scan.spanOf(removed));
}

bool isStatus(const FileContext &context, const Entry &constant) {
  const Entry *result = context.tables.find(context.model.homeOf(constant)->returns);
  return result && !constant.type.empty() && (constant.type == result->name || constant.type == result->type);
}

StringRef valueOnAmd(const Entry &constant) { return constant.hipValue.empty() ? constant.value : constant.hipValue; }

bool fallTogether(const Use &first, const Use &second) {
  if (first.name == second.name || first.isUnsupported()) return false;
  return first.hip == second.hip ||
         (first.entry->type == second.entry->type && !first.entry->value.empty() &&
          first.entry->value != second.entry->value && valueOnAmd(*first.entry) == valueOnAmd(*second.entry));
}

void portSwitch(FileContext &context, llvm::ArrayRef<Label> labels) {
  for (const auto &[index, label] : llvm::enumerate(labels)) {
    if (!label.use) continue;
    const Use &use = *label.use;
    if (const Entry *plain = context.tables.findPlain(use.name); !(plain ? plain : use.entry)->unsupported.empty()) {
      // No HIP call can return it, so the label is dead.
      if (isStatus(context, *use.entry)) removeLabel(context, labels, index);
      continue;
    }
    const Label *twin = llvm::find_if(
        labels.take_front(index), [&](const Label &earlier) { return earlier.use && fallTogether(*earlier.use, use); });
    if (twin == labels.begin() + index) continue;
    const std::string message = fmt::format("'{}' and '{}' are one value in HIP", twin->use->name, use.name);
    if (!isStatus(context, *use.entry)) {
      context.error(use.span.begin, message, "merge the two cases by hand");
      continue;
    }
    removeLabel(context, labels, index);
    context.warning(use.span.begin, message + ", so this later label is removed",
                    "check that the first case suits both");
  }
}

void portCaseLabels(FileContext &context) {
  const Scan &scan = context.scan;
  if (context.known.uses.empty()) return;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.is(id, "switch")) continue;
    const TokenId open = closerOf(scan, id + 1).value_or(id) + 1;
    if (const std::optional<TokenId> close = closerOf(scan, open); close && scan.is(open, tok::l_brace))
      portSwitch(context, labelsOf(context, open, *close));
  }
}

} // namespace

const Rule rules::caseLabel{.name = "case-label",
                            .family = Family::Api,
                            .readFile = portCaseLabels,
                            .kind = FixKind::HipOnly,
                            .message = "HIP has no status of its own for this label"};

} // namespace cu2hip
