#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"
#include "rules/shared/values.h"

namespace cu2hip {
namespace {

using namespace clang;

/// Whether the last argument is the state of a generator that the support header seeds as cuRAND does.
bool keepsSequence(UnitContext &context, const CallExpr &call) {
  const QualType state = call.getArg(call.getNumArgs() - 1)->getType();
  return state->isDependentType() ||
         (state->isPointerType() && context.hasTopic(state->getPointeeType()->getAsTagDecl(), "seeds-generator"));
}

class Seeds {
public:
  explicit Seeds(UnitContext &context) : context(context) {}

  void check(const CallExpr &call) {
    const StringRef index = context.tables.findRuleFacts(context.cudaCalleeOf(call))->value;
    if (index.empty()) {
      const ValueDecl *kind = declarationOf(*call.getArg(1));
      if (StringRef(context.cudaNameOf(kind)).contains("PSEUDO")) created.push_back(&call);
      return;
    }
    const Expr *seed = argumentAt(call, index);
    if (!seed || seed->getType()->isPointerType() || keepsSequence(context, call)) return;
    setsSeed = true;
    if (knownValue(context, *seed)) report(call);
  }

  void reportDefaultSeeds() {
    if (setsSeed) return;
    for (const CallExpr *call : created) {
      // Another unit may seed a generator that is not a local variable.
      const auto *generator = dyn_cast_or_null<VarDecl>(baseOf(*call->getArg(0)).declaration);
      if (generator && generator->isLocalVarDecl()) report(*call);
    }
  }

private:
  void report(const CallExpr &call) {
    context.warning(call.getBeginLoc(),
                    "this generator has a fixed seed, for which AMD gives other numbers than NVIDIA",
                    "record expected results for each platform, or draw in a kernel from XORWOW or Philox");
  }

  UnitContext &context;
  std::vector<const CallExpr *> created;
  bool setsSeed = false;
};

void matchSeeds(UnitContext &context) {
  auto &seeds = context.makeState<Seeds>();
  context.on<CallExpr>(
      match::callExpr(match::argumentCountAtLeast(2), match_cuda::callsTopic(context, "seeds-generator")),
      [&](const CallExpr &call) { seeds.check(call); });
  context.afterMatching([&] { seeds.reportDefaultSeeds(); });
}

} // namespace

const Rule rules::randomSequence{.name = "random-sequence", .family = Family::Numerics, .matchUnit = matchSeeds};

} // namespace cu2hip
