#include "rules/api/capability_answers.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "rules/shared/matchers.h"

#include <map>
#include <set>

namespace cu2hip {
namespace {

using namespace clang;

struct Capability {
  int64_t majorPart, minorPart;
};

/// A test that gives one answer for all of these only rules out old hardware, and is right on AMD too. They are CUDA's
/// last level whose features HIP has in full, the level that the port claims, and what AMD's GPUs report.
constexpr Capability equalCapabilities[] = {{7, 0}, {8, 0}, {9, 0}, {9, 4}, {10, 3}, {11, 0}, {12, 0}};

constexpr StringRef decidesMessage =
    "this depends on the compute capability, which on AMD is the gfx version: gfx90a reports 9.0";
/// Follows the results of queries to the places where they decide something. Printing one is harmless.
class Decisions {
public:
  explicit Decisions(UnitContext &context) : context(context) {}

  void noteQuery(const CallExpr &call) {
    const auto asksFor = [&](const Expr *argument) {
      return context.hasTopic(declarationOf(*argument), "compute-capability");
    };
    const bool isVersion = context.hasTopic(call.getDirectCallee(), "version-query");
    if (!isVersion && !context.hasTopic(call.getDirectCallee(), "compute-capability") &&
        llvm::none_of(call.arguments(), asksFor))
      return;
    if (!isVersion) answerQuery(context, call);
    bool isMajor = llvm::none_of(call.arguments(), [&](const Expr *argument) {
      return asksFor(argument) && namesMinor(declarationOf(*argument));
    });
    for (const Expr *argument : call.arguments()) {
      const auto *address = dyn_cast<UnaryOperator>(argument->IgnoreParenCasts());
      const ValueDecl *result =
          address && address->getOpcode() == UO_AddrOf ? declarationOf(*address->getSubExpr()) : nullptr;
      if (result && isVersion) versions[result] = context.tables.findRuleFacts(context.cudaCalleeOf(call));
      if (result && !isVersion) isMajorByResult[result] = std::exchange(isMajor, false);
    }
  }

  void checkComparison(const BinaryOperator &test) {
    // Two versions have the same scale on either platform.
    if (versions.contains(declarationOf(*test.getLHS())) && versions.contains(declarationOf(*test.getRHS()))) return;
    if (asksForLevelThatHipHas(test)) return;
    // A test of the minor part means something only beside one of the major part.
    const bool readsMinorAlone = isMajor(declarationOf(*test.getLHS())) == false;
    if (!readsMinorAlone && !hasOneAnswer(test)) check(test);
  }

  void checkCall(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    if (!callee || !context.locator.isInProject(callee->getLocation()) || callee->isVariadic() ||
        callee->isOverloadedOperator() || callee->getReturnType()->isVoidType())
      return;
    for (const Expr *argument : call.arguments())
      if (argument->getType()->isIntegerType()) check(*argument);
  }

  void check(const Expr &value) {
    const auto isCapability = [&](const Expr &part) { return isMajor(declarationOf(part)).has_value(); };
    if (derivesFrom(value, isCapability))
      report(value, decidesMessage, "test the feature itself, or gcnArchName, under #ifdef __HIP_PLATFORM_AMD__",
             Reason::OlderCode);
    else if (derivesFrom(value, [&](const Expr &part) { return versions.contains(declarationOf(part)); }))
      report(value,
             "this depends on the runtime's version, which on AMD is HIP's, such as 60443484, and passes any CUDA "
             "threshold",
             "compare with a HIP version under #ifdef __HIP_PLATFORM_AMD__");
  }

  void checkRead(const MemberExpr &field) {
    if (!onlyRulesOutOldHardware(*wholeExpressionOf(&field))) answerRead(context, field);
  }

private:
  const Expr *wholeExpressionOf(const Expr *part) const {
    while (const auto *outer = dyn_cast_or_null<Expr>(parentOf(context, *part))) part = outer;
    return part;
  }

  bool reads(const Expr &value, std::optional<bool> majorPart) const {
    return contains(&value, [&](const Stmt &part) {
      const std::optional<bool> found =
          isa<MemberExpr>(part) ? isMajor(cast<MemberExpr>(part).getMemberDecl()) : std::nullopt;
      return found && (!majorPart || found == majorPart);
    });
  }

  bool onlyRulesOutOldHardware(const Expr &whole) const { return reads(whole, true) && isSameOnAmd(whole); }

  bool isSameOnAmd(const Expr &value) const {
    const auto *test = dyn_cast<BinaryOperator>(value.IgnoreParenImpCasts());
    if (test && test->isLogicalOp()) return isSameOnAmd(*test->getLHS()) && isSameOnAmd(*test->getRHS());
    if (!test || !test->isComparisonOp()) return !reads(value, std::nullopt);
    return !reads(*test, true) || hasOneAnswer(*test);
  }

  bool hasOneAnswer(const BinaryOperator &test) const {
    std::set<std::optional<int64_t>> answers;
    for (const Capability &capability : equalCapabilities) answers.insert(evaluate(test, capability));
    return answers.size() == 1 && *answers.begin();
  }

  /// HIP's version passes any CUDA threshold, which is right up to the level that the port takes HIP for.
  bool asksForLevelThatHipHas(const BinaryOperator &test) const {
    const auto version = versions.find(declarationOf(*test.getLHS()));
    const std::optional<int64_t> threshold = constantValue(context, *test.getRHS());
    if (version == versions.end() || !threshold || !test.isRelationalOp()) return false;
    const Place written = context.placeOf(*test.getRHS());
    int64_t level = 0;
    return (written && context.tables.findRuleFacts(written.text())) ||
           (!version->second->hipValue.getAsInteger(10, level) && *threshold <= level);
  }

  /// Nothing for what holds no part of a capability.
  std::optional<bool> isMajor(const ValueDecl *holder) const {
    if (const auto result = isMajorByResult.find(holder); result != isMajorByResult.end()) return result->second;
    return context.hasTopic(holder, "compute-capability") && isa<FieldDecl>(holder) ? std::optional(!namesMinor(holder))
                                                                                    : std::nullopt;
  }

  std::optional<int64_t> evaluate(const Expr &value, const Capability &capability) const {
    const Expr &bare = *value.IgnoreParenCasts();
    if (const std::optional<bool> part = isMajor(declarationOf(bare)))
      return *part ? capability.majorPart : capability.minorPart;
    const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(bare));
    if (variable && variable->isLocalVarDecl() && variable->getInit() &&
        isa<BinaryOperator>(variable->getInit()->IgnoreParenCasts()) &&
        !contains(variable->getInit(), [&](const Stmt &part) {
          return isa<DeclRefExpr>(part) && cast<DeclRefExpr>(part).getDecl() == variable;
        }))
      return evaluate(*variable->getInit(), capability);
    const auto *operation = dyn_cast<BinaryOperator>(&bare);
    if (!operation) return isa<IntegerLiteral>(bare) ? constantValue(context, bare) : std::nullopt;
    const std::optional<int64_t> left = evaluate(*operation->getLHS(), capability);
    const std::optional<int64_t> right = evaluate(*operation->getRHS(), capability);
    if (!left || !right || !llvm::isUInt<24>(*left) || !llvm::isUInt<24>(*right)) return std::nullopt;
    const std::map<BinaryOperatorKind, int64_t> results = {
        {BO_Add, *left + *right}, {BO_Mul, *left * *right}, {BO_Shl, *left << (*right % 32)}, {BO_Or, *left | *right},
        {BO_LT, *left < *right},  {BO_LE, *left <= *right}, {BO_GT, *left > *right},          {BO_GE, *left >= *right},
        {BO_EQ, *left == *right}, {BO_NE, *left != *right}};
    const auto result = results.find(operation->getOpcode());
    return result == results.end() ? std::nullopt : std::optional(result->second);
  }

  /// A condition that tests both parts of a version gets one warning.
  void report(const Expr &value, StringRef message, StringRef nextStep, Reason reason = Reason::Other) {
    if (reported.insert(wholeExpressionOf(&value)).second)
      context.warning(value.getBeginLoc(), message, nextStep, reason);
  }

  UnitContext &context;
  std::map<const ValueDecl *, bool> isMajorByResult;
  std::map<const ValueDecl *, const Entry *> versions; ///< With the facts of the query.
  std::set<const Stmt *> reported;
};

void matchCapabilityTests(UnitContext &context) {
  if (context.unit.isLayered) return;
  auto &decisions = context.makeState<Decisions>();
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) {
    decisions.noteQuery(call);
    decisions.checkCall(call);
  });
  context.on<BinaryOperator>(match::binaryOperator(match::isComparisonOperator()),
                             [&](const BinaryOperator &test) { decisions.checkComparison(test); });
  context.on<SwitchStmt>(match::switchStmt(), [&](const SwitchStmt &choice) { decisions.check(*choice.getCond()); });
  context.on<MemberExpr>(match::memberExpr(match::member(match_cuda::hasTopic(context, "compute-capability"))),
                         [&](const MemberExpr &field) { decisions.checkRead(field); });
}

/// The queries change only where device code is chosen by its architecture, which only all units together show.
void chooseAnswers(FileContext &context) {
  const Conditions &conditions = context.model.conditions;
  Changes &changes = context.progress.changes;
  if (!conditions.selectsByArchitecture() || context.settings.plain) {
    std::erase_if(changes.fixes, [](const Fix &fix) { return fix.rule == rules::computeCapability.name; });
    std::erase_if(changes.findings, [](const Finding &finding) {
      return finding.rule == rules::computeCapability.name && finding.reason == Reason::CannotEdit;
    });
    return;
  }
  answerUnseenQueries(context);
  const bool takesOlderCode = llvm::any_of(conditions.closedGates(), std::mem_fn(&Gate::testsArchitecture));
  if (!takesOlderCode)
    std::erase_if(changes.findings, [](const Finding &finding) { return finding.reason == Reason::OlderCode; });
  for (Finding &finding : changes.findings)
    if (finding.reason == Reason::OlderCode) {
      finding.message = "this depends on the compute capability, which on AMD is 8.0, while some device code takes an "
                        "older branch there";
      finding.nextStep =
          "check that the choice suits that code; -DCU2HIP_CUDA_ARCH=N lowers the level for the host and the device";
    }
}

} // namespace

const Rule rules::computeCapability{
    .name = "compute-capability",
    .family = Family::Api,
    .matchUnit = matchCapabilityTests,
    .readFile = chooseAnswers,
    .message = "on AMD this gives the gfx version, which does not match the kernels' __CUDA_ARCH__"};

} // namespace cu2hip
