#include "rules/additive/call_forms.h"

#include "rules/rule.h"
#include "source/syntax.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// As many as by_count.h can count.
constexpr size_t mostArguments = 32;
constexpr StringRef computeTypeFunction = "cu2hipComputeType";

StringRef valueFor(llvm::ArrayRef<Numbered> values, size_t number) {
  const Numbered *found = llvm::find_if(values, [&](const Numbered &value) { return value.number == number; });
  return found == values.end() ? "" : found->text;
}

/// The index of a kernel that is all that differs. Its cast takes the rest as one list, so `kernel<A, B>` may stand
/// there.
std::optional<size_t> loneKernelOf(const Entry &function) {
  if (function.args.size() != 1 || function.args.front().text != "kernel" || !function.casts.empty() ||
      !function.defaults.empty() || !function.overloads.empty())
    return std::nullopt;
  return function.args.front().number;
}

bool hasBareComma(const Scan &scan, TokenRange argument) {
  for (TokenId id = argument.begin; id < argument.end; ++id) {
    if (scan.is(id, tok::comma)) return true;
    if (scan.is(id, tok::l_paren)) id = closerOf(scan, id).value_or(id);
  }
  return false;
}

std::vector<std::string> parametersFor(size_t count) {
  std::vector<std::string> names;
  for (size_t index = 1; index <= count; ++index) names.push_back(fmt::format("a{}", index));
  return names;
}

/// CUDA's C++ interface takes a data type for the compute type too.
std::string computeTypeOverloads(const Tables &tables) {
  std::string cases;
  for (const Library &library : tables.libraries())
    for (const Entry &facts : library.entries)
      if (library.holdsRuleFacts() && tables.hasTopic(facts.name, "compute-type"))
        cases += fmt::format("  if (type == {}) return {};\n", tables.find(facts.name)->hip, facts.hip);
  return fmt::format("static inline hipblasComputeType_t {}(int type) {{\n{}  return (hipblasComputeType_t)-1;\n}}\n"
                     "#if defined(__cplusplus)\n"
                     "static inline hipblasComputeType_t {}(hipblasComputeType_t type) {{ return type; }}\n#endif",
                     computeTypeFunction, cases, computeTypeFunction);
}

class Forms {
public:
  Forms(HeaderPlan &plan, const Model &model, const Entry &function)
      : plan(plan), model(model), function(function), facts(model.tables.findRuleFacts(function.name)) {}

  /// The parameters and the body of the macro for calls with `count` arguments.
  std::string formFor(size_t count, const Demand &demand) const {
    const std::vector<std::string> parameters = parametersFor(count);
    const auto form = [&](StringRef callee, llvm::ArrayRef<std::string> arguments) {
      return fmt::format("({}) {}({})", llvm::join(parameters, ", "), callee, llvm::join(arguments, ", "));
    };
    if (const StringRef older = facts ? valueFor(facts->overloads, count) : ""; !older.empty()) {
      plan.addSupport(facts->hip, &function, demand);
      return form(older, parameters);
    }
    std::vector<std::string> arguments;
    for (const auto &[index, parameter] : llvm::enumerate(parameters))
      if (valueFor(function.args, index) != "drop") arguments.push_back(adapt(parameter, index, count, demand));
    size_t full = count;
    for (StringRef value; !(value = valueFor(function.defaults, full)).empty(); ++full)
      arguments.push_back(value.str());
    StringRef callee = valueFor(function.overloads, count);
    if (callee.empty()) callee = valueFor(function.overloads, full);
    return form(callee.empty() ? function.hipName() : callee, arguments);
  }

private:
  std::string adapt(const std::string &parameter, size_t index, size_t count, const Demand &demand) const {
    const StringRef role = valueFor(function.args, index);
    const StringRef type = role == "void-out"  ? "void **"
                           : role == "mutable" ? "void *"
                           : role == "kernel"  ? "const void *"
                                               : valueFor(function.casts, index);
    if (!type.empty()) return fmt::format("({})({})", type, parameter);
    if (model.tables.hasTopic(function.name, "pinned-allocation") && index == 2 && count == 3)
      return fmt::format("({}) | {}", parameter, facts->hip);
    if (model.tables.hasTopic(function.name, "takes-compute-type") && index + 2 == count &&
        plan.audienceOf(demand) != Audience::C) {
      plan.addHeadersOf(function, demand);
      plan.add(Slot::Declaration, computeTypeOverloads(model.tables), &function, demand);
      return fmt::format("{}({})", computeTypeFunction, parameter);
    }
    return parameter;
  }

  HeaderPlan &plan;
  const Model &model;
  const Entry &function;
  const Entry *facts;
};

} // namespace

bool adaptsCalls(const Fix &fix) {
  for (const Rule *rule : {&rules::apiOverload, &rules::argumentType, &rules::kernelArgument, &rules::pinnedMemory})
    if (fix.rule == rule->name) return true;
  return fix.rule == rules::computeType.name && fix.needs.empty();
}

std::optional<Call> callForMacro(const Model &model, const File &file, const Use &callee) {
  const Scan &scan = file.scan;
  std::optional<Call> call = callOf(scan, model.files[file.id].calls, callee.tokens);
  if (!call || call->open != callee.tokens.end || call->hasHiddenArguments || call->arguments.empty() ||
      call->arguments.size() > mostArguments || findWord(scan, {call->open, call->close}, "__VA_ARGS__"))
    return std::nullopt;
  const auto isOnOtherLine = [&](TokenId id) { return scan[id].directive != scan[call->open].directive; };
  if (llvm::any_of(llvm::seq(call->open, call->close), isOnOtherLine)) return std::nullopt;
  const std::optional<size_t> kernel = loneKernelOf(*callee.entry);
  for (const auto &[index, argument] : llvm::enumerate(call->arguments)) {
    if (index == kernel) return isUnaryExpression(scan, argument) ? call : std::nullopt;
    if (hasBareComma(scan, argument) || scan.is(argument.end - 1, tok::ellipsis)) return std::nullopt;
  }
  return call;
}

void defineCalls(HeaderPlan &plan, const Model &model, const Entry &function, const std::map<size_t, Demand> &calls) {
  const auto define = [&](StringRef name, StringRef form, const Demand &demand) {
    plan.add(Slot::Macro, fmt::format("#define {}{}", name, form), &function, demand);
  };
  const Forms forms(plan, model, function);
  const auto &[firstCount, firstDemand] = *calls.begin();
  if (const std::optional<size_t> kernel = loneKernelOf(function)) {
    std::string before;
    for (const std::string &parameter : parametersFor(*kernel)) before += parameter + ", ";
    return define(function.name, fmt::format("({0}...) {1}({0}(const void *)__VA_ARGS__)", before, function.hipName()),
                  firstDemand);
  }
  if (calls.size() == 1) return define(function.name, forms.formFor(firstCount, firstDemand), firstDemand);
  // The newest form is the likeliest cause of the choice.
  const Demand &lastDemand = calls.rbegin()->second;
  plan.addToCore(Slot::Support, "by_count.h", Audience::C, lastDemand);
  define(function.name, fmt::format("(...) CU2HIP_BY_COUNT(CU2HIP_{}_, __VA_ARGS__)", function.name), lastDemand);
  for (const auto &[count, demand] : calls)
    define(fmt::format("CU2HIP_{}_{}", function.name, count), forms.formFor(count, demand), demand);
}

} // namespace cu2hip
