#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

const Numbered *find(llvm::ArrayRef<Numbered> values, size_t number) {
  const Numbered *found = llvm::find_if(values, [&](const Numbered &value) { return value.number == number; });
  return found == values.end() ? nullptr : found;
}

bool portOlderForm(FileContext &context, const Use &callee, const Call &call) {
  const Entry *facts = context.tables.findRuleFacts(callee.name);
  const Numbered *older = facts ? find(facts->overloads, call.arguments.size()) : nullptr;
  if (!older) return false;
  context.fix().need(callee.span.begin, facts->hip).replace(callee.span, older->text);
  context.claim(callee);
  return true;
}

void portOverloads(FileContext &context) {
  context.forEachCall([&](const Use &callee, const Call &call) {
    size_t count = call.arguments.size();
    if (call.hasHiddenArguments || portOlderForm(context, callee, call)) return;
    const Numbered *overload = find(callee.entry->overloads, count);
    std::string added;
    bool namesHip = false;
    for (const Numbered *value; (value = find(callee.entry->defaults, count)); ++count) {
      added += (count > 0 ? ", " : "") + value->text.str();
      namesHip |= context.tables.findByHipName(value->text) != nullptr;
    }
    if (!overload) overload = find(callee.entry->overloads, count);
    FixBuilder fix = context.fix();
    if (!added.empty()) fix.append(context.scan[call.close - 1].span.end, added);
    if (!namesHip && !overload) fix.setKind(FixKind::ValidCuda);
    if (!overload) return;
    fix.replace(callee.span, overload->text);
    context.claim(callee);
  });
}

} // namespace

const Rule rules::apiOverload{.name = "api-overload",
                              .family = Family::Api,
                              .readFile = portOverloads,
                              .kind = FixKind::HipOnly,
                              .message = "HIP lacks this overload, or its default arguments",
                              .isHazard = true};

} // namespace cu2hip
