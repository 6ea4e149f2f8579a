#include "rules/types/element_wise.h"

#include "rules/shared/ast.h"

#include <map>

namespace cu2hip {
namespace {

using namespace clang;

/// A formula for each member. A scalar has one, and what cannot be followed has none.
using Value = std::vector<std::string>;

std::string formula(std::string left, StringRef symbol, std::string right) {
  if (StringRef("+*&|^").contains(symbol) && right < left) std::swap(left, right);
  return fmt::format("({}{}{})", left, symbol, right);
}

Value combine(const Value &left, StringRef symbol, const Value &right) {
  if (left.size() == 1 && right.size() > 1) return combine(Value(right.size(), left.front()), symbol, right);
  if (right.size() == 1 && left.size() > 1) return combine(left, symbol, Value(left.size(), right.front()));
  Value result;
  if (left.size() == right.size())
    for (const auto &[a, b] : llvm::zip(left, right)) result.push_back(formula(a, symbol, b));
  return result;
}

StringRef symbolOf(const FunctionDecl &function) {
  return StringRef(getOperatorSpelling(function.getOverloadedOperator())).rtrim('=');
}
bool assigns(const FunctionDecl &function) {
  return StringRef(getOperatorSpelling(function.getOverloadedOperator())).ends_with("=");
}

class Interpreter {
public:
  Interpreter(UnitContext &context, unsigned depth) : context(context), depth(depth) {}

  bool isElementWise(const FunctionDecl &function) {
    constexpr unsigned maxDepth = 4;
    const auto *body = dyn_cast_or_null<CompoundStmt>(function.getBody());
    if (!body || function.getNumParams() != 2 || depth > maxDepth) return false;
    for (const ParmVarDecl *parameter : function.parameters()) {
      const RecordDecl *vector = vectorOf(context, parameter->getType());
      if (!vector) {
        const RecordDecl *other =
            vectorOf(context, function.getParamDecl(1 - parameter->getFunctionScopeIndex())->getType());
        if (!other || !context.ast.hasSameUnqualifiedType(parameter->getType().getNonReferenceType(),
                                                          other->field_begin()->getType()))
          return false;
        variables[parameter] = {"scalar"};
        continue;
      }
      for (const FieldDecl *field : vector->fields())
        variables[parameter].push_back(fmt::format("{}{}", field->getName(), parameter->getFunctionScopeIndex()));
    }
    const ParmVarDecl *left = function.getParamDecl(0);
    const ParmVarDecl *right = function.getParamDecl(1);
    const auto before = variables;
    const Value expected = combine(variables[left], symbolOf(function), variables[right]);
    if (!llvm::all_of(body->body(), [&](const Stmt *statement) { return run(*statement); })) return false;

    const auto isUnchangedForCaller = [&](const ParmVarDecl *parameter) {
      return !parameter->getType()->isReferenceType() || variables[parameter] == before.at(parameter);
    };
    if (!isUnchangedForCaller(right) || (!function.getReturnType()->isVoidType() && returned != expected)) return false;
    return assigns(function) ? left->getType()->isReferenceType() && variables[left] == expected
                             : isUnchangedForCaller(left);
  }

private:
  bool run(const Stmt &statement) {
    if (const auto *exit = dyn_cast<ReturnStmt>(&statement))
      return !exit->getRetValue() || (returned.empty() && !(returned = evaluate(*exit->getRetValue())).empty());
    if (const auto *declarations = dyn_cast<DeclStmt>(&statement))
      return llvm::all_of(declarations->decls(), [&](const Decl *declaration) {
        const auto *variable = dyn_cast<VarDecl>(declaration);
        return variable && variable->getInit() && !variable->getType()->isReferenceType() &&
               !(variables[variable] = evaluate(*variable->getInit())).empty();
      });
    return isa<NullStmt>(statement) || (isa<Expr>(statement) && !evaluate(cast<Expr>(statement)).empty());
  }

  Value assign(const Expr &target, Value value) {
    const auto *member = dyn_cast<MemberExpr>(target.IgnoreParenImpCasts());
    const auto variable = variables.find(declarationOf(member ? *member->getBase() : target));
    if (variable == variables.end() || value.empty()) return {};
    if (!member) return variable->second = value;
    const auto *field = dyn_cast<FieldDecl>(member->getMemberDecl());
    if (!field || field->getFieldIndex() >= variable->second.size()) return {};
    variable->second[field->getFieldIndex()] = value.front();
    return value;
  }

  Value gather(llvm::ArrayRef<const Expr *> parts) {
    Value all;
    for (const Expr *part : parts) {
      const Value value = evaluate(*part);
      if (value.empty()) return {};
      llvm::append_range(all, value);
    }
    return all;
  }

  Value evaluateCall(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    if (StringRef(context.cudaNameOf(callee)).starts_with("make_")) return gather({call.getArgs(), call.getNumArgs()});
    if (!callee || !isa<CXXOperatorCallExpr>(call) || call.getNumArgs() != 2) return {};
    if (callee->getOverloadedOperator() == OO_Equal) return assign(*call.getArg(0), evaluate(*call.getArg(1)));
    if (!callee->getDefinition() || !Interpreter(context, depth + 1).isElementWise(*callee->getDefinition())) return {};
    Value result = combine(evaluate(*call.getArg(0)), symbolOf(*callee), evaluate(*call.getArg(1)));
    return assigns(*callee) ? assign(*call.getArg(0), std::move(result)) : result;
  }

  Value evaluate(const Expr &expression) {
    const Expr *bare = expression.IgnoreImplicit()->IgnoreParenImpCasts();
    if (const auto *conversion = dyn_cast<ExplicitCastExpr>(bare))
      return conversion->getCastKind() == CK_NoOp && vectorOf(context, bare->getType())
                 ? evaluate(*conversion->getSubExpr())
                 : Value{};
    if (isa<DeclRefExpr>(bare))
      return variables.contains(declarationOf(*bare)) ? variables[declarationOf(*bare)] : Value{};
    if (const auto *member = dyn_cast<MemberExpr>(bare)) {
      const Value whole = evaluate(*member->getBase());
      const auto *field = dyn_cast<FieldDecl>(member->getMemberDecl());
      return field && field->getFieldIndex() < whole.size() ? Value{whole[field->getFieldIndex()]} : Value{};
    }
    if (const auto *operation = dyn_cast<BinaryOperator>(bare)) {
      Value result = evaluate(*operation->getRHS());
      if (operation->getOpcode() != BO_Assign)
        result = combine(evaluate(*operation->getLHS()), operation->getOpcodeStr().rtrim('='), result);
      if (operation->isComparisonOp()) return {};
      return operation->isAssignmentOp() ? assign(*operation->getLHS(), std::move(result)) : result;
    }
    if (const auto *list = dyn_cast<InitListExpr>(bare)) return gather({list->getInits(), list->getNumInits()});
    if (const auto *construction = dyn_cast<CXXConstructExpr>(bare)) {
      const RecordDecl *vector = vectorOf(context, bare->getType());
      if (!vector) return {};
      return construction->getNumArgs() == 0 ? Value(sizeOfVector(*vector), "unset")
                                             : evaluate(*construction->getArg(0));
    }
    return isa<CallExpr>(bare) ? evaluateCall(*cast<CallExpr>(bare)) : Value{};
  }

  UnitContext &context;
  unsigned depth;
  std::map<const ValueDecl *, Value> variables;
  Value returned;
};

} // namespace

bool isElementWise(UnitContext &context, const FunctionDecl &definition) {
  return Interpreter(context, 0).isElementWise(definition);
}

} // namespace cu2hip
