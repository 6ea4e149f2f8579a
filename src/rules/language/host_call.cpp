#include "mapping/standard_library.h"
#include "parse/passes.h"
#include "rules/language/host_stubs.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"

#include <llvm/ADT/SetVector.h>

#include <set>

namespace cu2hip {
namespace {

using namespace clang;

/// Clang compiles these for the device whether or not a kernel calls them.
bool isAlwaysCompiled(const FunctionDecl &function) {
  return function.hasAttr<CUDAGlobalAttr>() || (function.isExternallyVisible() && !function.isInlined() &&
                                                function.getTemplateSpecializationKind() != TSK_ImplicitInstantiation);
}

class DeviceCalls {
public:
  explicit DeviceCalls(UnitContext &context) : context(context) {}

  void add(const Expr &call, const FunctionDecl *callee) {
    if (!callee || (!context.locator.isInProject(callee->getLocation()) && !isForHostAlone(*callee))) return;
    const Place place = context.locator.expansionOf(call.getExprLoc());
    if (!place || place.file->scan.reachAt(place.span.begin)[Target::AmdDevice] != Truth::Yes) return;
    const FunctionDecl *caller = functionAround(context, call);
    if (!runsOnDevice(caller)) return;
    if (!caller->isTemplateInstantiation()) sameInAllInstances.insert(call.getExprLoc());
    if (caller->isDependentContext()) return;
    callsIn[caller->getCanonicalDecl()].push_back({&call, callee});
    if (isAlwaysCompiled(*caller)) compiled.insert(caller->getCanonicalDecl());
  }

  void resolve() {
    for (size_t next = 0; next < compiled.size(); ++next) {
      const FunctionDecl *caller = compiled[next];
      for (const auto &[call, callee] : callsIn.lookup(caller))
        if (!isForHostAlone(*callee))
          compiled.insert(callee->getCanonicalDecl());
        else if (runsOnHost(caller) && !isInsideHostCall(*call))
          keepFromDevice(*call, *callee);
    }
  }

private:
  bool isForHostAlone(const FunctionDecl &function) const {
    if (runsOnDevice(&function) || function.isConstexpr() || function.isImplicit() || function.isDefaulted())
      return false;
    const auto *method = dyn_cast<CXXMethodDecl>(&function);
    if (context.locator.isInProject(function.getLocation()))
      return !function.getBuiltinID() && (!method || !method->getParent()->isLambda());
    if (function.getOverloadedOperator() == OO_LessLess)
      return (method ? method->getParent() : static_cast<const Decl *>(&function))->isInStdNamespace();
    return function.isExternC() && standardLibrary().hostFunctions.contains(function.getName());
  }

  bool isInsideHostCall(const Expr &call) const {
    for (const Stmt *outer = parentOf(context, call); isa_and_nonnull<Expr>(outer); outer = parentOf(context, *outer)) {
      if (isa<UnaryExprOrTypeTraitExpr>(outer)) return true;
      const auto *outerCall = dyn_cast<CallExpr>(outer);
      if (outerCall && outerCall->getDirectCallee() && isForHostAlone(*outerCall->getDirectCallee())) return true;
    }
    return false;
  }

  void keepFromDevice(const Expr &call, const FunctionDecl &callee) {
    const QualType result = callee.getReturnType();
    const CXXRecordDecl *record = result->getAsCXXRecordDecl();
    if (isa<CallExpr>(call) && sameInAllInstances.contains(call.getExprLoc()) &&
        (!record || (record->hasDefinition() && record->hasTrivialDestructor())))
      return context.wrapInCall(call, "CU2HIP_HOST_CALL", "host_call.h");
    context.error(call.getExprLoc(),
                  fmt::format("this code is compiled for the device too, and '{}' is for the host alone",
                              callee.getNameAsString()),
                  "give it __host__ __device__, or put the call under '#ifndef __CUDA_ARCH__'");
  }

  UnitContext &context;
  llvm::DenseMap<const FunctionDecl *, std::vector<std::pair<const Expr *, const FunctionDecl *>>> callsIn;
  llvm::SetVector<const FunctionDecl *> compiled;
  std::set<SourceLocation> sameInAllInstances;
};

void matchHostCalls(UnitContext &context) {
  if (!context.unit.isCuda || context.unit.isHeader) return;
  matchHostStubs(context);
  // Macros may give functions their qualifiers in the device's pass alone.
  if (context.side == PassSide::Host && !context.ast.Idents.get(devicePassMacro).hasMacroDefinition()) return;
  auto &calls = context.makeState<DeviceCalls>();
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) { calls.add(call, call.getDirectCallee()); });
  context.on<CXXConstructExpr>(match::cxxConstructExpr(),
                               [&](const CXXConstructExpr &call) { calls.add(call, call.getConstructor()); });
  context.afterMatching([&] { calls.resolve(); });
}

} // namespace

const Rule rules::hostCall{.name = "host-call",
                           .family = Family::Language,
                           .matchUnit = matchHostCalls,
                           .message = "Clang refuses this call of a host function in code for the device",
                           .isHazard = true,
                           .scope = Scope::CudaCode};

} // namespace cu2hip
