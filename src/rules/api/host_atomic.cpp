#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/values.h"

#include <llvm/ADT/SetVector.h>

#include <map>

namespace cu2hip {
namespace {

using namespace clang;

/// Follows pointers to pinned memory through the unit's variables, members and parameters, in no particular order.
class PinnedPointers {
public:
  explicit PinnedPointers(UnitContext &context) : context(context) {}

  void addFlow(const Expr &from, const ValueDecl *to) {
    if (const ValueDecl *source = baseOf(from).declaration; source && to) flows.emplace(source, to);
  }

  void addCall(const CallExpr &call) {
    if (call.getNumArgs() == 0) return;
    const std::string name = context.cudaCalleeOf(call);
    const Tables &tables = context.tables;
    if (tables.hasTopic(name, "pinned-allocation") || tables.hasTopic(name, "maps-host-memory")) {
      const auto *address = dyn_cast<UnaryOperator>(call.getArg(0)->IgnoreParenCasts());
      if (address) pinned.insert(declarationOf(*address->getSubExpr()));
    } else if (tables.hasTopic(name, "registers-host-memory")) {
      pinned.insert(baseOf(*call.getArg(0)).declaration);
    } else if (tables.hasTopic(name, "not-over-pcie")) {
      atomics.push_back(&call);
    } else if (const FunctionDecl *callee = call.getDirectCallee() ? call.getDirectCallee()->getDefinition() : nullptr;
               callee && !isa<CXXOperatorCallExpr>(call)) {
      for (const auto &[argument, parameter] : llvm::zip(call.arguments(), callee->parameters()))
        if (parameter->getType()->isPointerType()) addFlow(*argument, parameter);
    }
  }

  void report() {
    pinned.remove(nullptr);
    for (size_t next = 0; next < pinned.size(); ++next)
      for (const auto &flow : llvm::make_range(flows.equal_range(pinned[next]))) pinned.insert(flow.second);
    for (const CallExpr *call : atomics)
      if (pinned.contains(baseOf(*call->getArg(0)).declaration))
        context.warning(call->getBeginLoc(),
                        fmt::format("this '{}' reaches pinned host memory, where an AMD GPU on PCIe may drop it",
                                    context.cudaCalleeOf(*call)),
                        "keep the value in device memory and copy it back, or write a loop of atomicCAS");
  }

private:
  UnitContext &context;
  llvm::SetVector<const ValueDecl *> pinned;
  std::multimap<const ValueDecl *, const ValueDecl *> flows;
  std::vector<const CallExpr *> atomics;
};

void matchHostAtomics(UnitContext &context) {
  auto &pointers = context.makeState<PinnedPointers>();
  const auto isPointer = match::hasType(match::hasCanonicalType(match::pointerType()));
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) { pointers.addCall(call); });
  context.on<VarDecl>(match::varDecl(isPointer, match::hasInitializer(match::expr())), [&](const VarDecl &variable) {
    if (const Expr *value = initialiserOf(variable)) pointers.addFlow(*value, &variable);
  });
  context.on<BinaryOperator>(match::binaryOperator(match::hasOperatorName("="), isPointer),
                             [&](const BinaryOperator &assignment) {
                               pointers.addFlow(*assignment.getRHS(), declarationOf(*assignment.getLHS()));
                             });
  context.afterMatching([&] { pointers.report(); });
}

} // namespace

const Rule rules::hostAtomic{.name = "host-atomic", .family = Family::Api, .matchUnit = matchHostAtomics};

} // namespace cu2hip
