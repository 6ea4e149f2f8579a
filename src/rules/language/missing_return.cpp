#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/layout.h"

#include <clang/Analysis/CFG.h>
#include <llvm/ADT/SetVector.h>

#include <set>

namespace cu2hip {
namespace {

using namespace clang;

bool leavesFunction(const CFGBlock &block) {
  return block.hasNoReturnElement() || isa_and_nonnull<CXXTryStmt>(block.getTerminatorStmt()) ||
         llvm::any_of(block, [](const CFGElement &element) {
           const std::optional<CFGStmt> step = element.getAs<CFGStmt>();
           return step && isa<ReturnStmt, CXXThrowExpr>(step->getStmt());
         });
}

bool reachesEnd(UnitContext &context, const FunctionDecl &function) {
  const std::unique_ptr<CFG> graph = CFG::buildCFG(&function, function.getBody(), &context.ast, CFG::BuildOptions());
  if (!graph) return false;
  CFGBlock::FilterOptions filter;
  filter.IgnoreDefaultsWithCoveredEnums = 1;
  llvm::SetVector<const CFGBlock *> reached;
  reached.insert(&graph->getEntry());
  for (size_t next = 0; next < reached.size(); ++next) {
    const CFGBlock *block = reached[next];
    if (leavesFunction(*block)) continue;
    for (const CFGBlock *after : block->succs())
      if (after && !CFGBlock::FilterEdge(filter, block, after)) reached.insert(after);
  }
  return reached.contains(&graph->getExit());
}

/// False where an error or an inactive branch may have hidden a way out.
bool isWhollyParsed(UnitContext &context, const Place &body, const Stmt &code) {
  if (contains(&code, [](const Stmt &part) { return isa<RecoveryExpr>(part); })) return false;
  std::set<unsigned> parsed;
  contains(&code, [&](const Stmt &part) {
    if (isa<ReturnStmt, CXXThrowExpr>(part)) parsed.insert(context.locator.tokenAt(part.getBeginLoc()).span.begin);
    return false;
  });
  const Scan &scan = body.file->scan;
  const TokenRange tokens = body.tokens();
  for (TokenId id = tokens.begin; id < tokens.end; ++id)
    if ((scan.is(id, "return") || scan.is(id, "throw")) && !parsed.contains(scan[id].span.begin)) return false;
  return true;
}

/// Empty where the type has no value that is sure to compile.
StringRef anyValueOf(const FunctionDecl &function, const FunctionDecl &written) {
  const QualType type = function.getReturnType(), pattern = written.getDeclaredReturnType();
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  if (type->isReferenceType() || pattern->getContainedAutoType() ||
      (pattern->isDependentType() && !pattern->isPointerType() && !pattern->getAs<TemplateTypeParmType>()))
    return "";
  if (record) return record->hasDefinition() && record->hasTrivialDefaultConstructor() ? "{}" : "";
  if (pattern->isDependentType() || type->isEnumeralType()) return "{}";
  return type->isBooleanType() ? "false" : "0";
}

void addReturn(UnitContext &context, const Place &brace, const CompoundStmt &body, StringRef value) {
  const Scan &scan = brace.file->scan;
  const std::string statement = fmt::format("return {};", value);
  const unsigned line = startOfLineIfFirst(scan, brace.span.begin);
  if (line == brace.span.begin && scan.text[line - 1] != '\n') {
    context.fix(brace).insert(line, statement + " ");
    return;
  }
  const unsigned last =
      body.body_empty() ? brace.span.begin : context.locator.expansionOf(body.body_back()->getBeginLoc()).span.begin;
  const StringRef indent = scan.textOf({startOfLineIfFirst(scan, last), last});
  context.fix(brace).addLines(line, indent.str() + statement, LineRank::Marker);
}

void checkFunction(UnitContext &context, const FunctionDecl &function) {
  const auto *body =
      function.doesThisDeclarationHaveABody() ? dyn_cast_or_null<CompoundStmt>(function.getBody()) : nullptr;
  if (!body || function.isDependentContext() || function.isInvalidDecl() || function.isMain() ||
      function.isDefaulted() || function.isImplicit() || function.getReturnType()->isVoidType() ||
      function.isNoReturn() || isa_and_nonnull<ReturnStmt>(body->body_back()))
    return;
  const Place place = context.placeOf(*body);
  if (!place || !isWhollyParsed(context, place, *body) || !reachesEnd(context, function)) return;
  const FunctionDecl *pattern = function.getTemplateInstantiationPattern();
  const StringRef value = anyValueOf(function, pattern ? *pattern : function);
  if (!value.empty() && body->getRBracLoc().isFileID())
    addReturn(context, context.locator.tokenAt(body->getRBracLoc()), *body, value);
  else if (!contains(body, [](const Stmt &part) { return isa<ReturnStmt>(part); }))
    context.warning(function.getLocation(),
                    "this function returns no value, so Clang may drop its code and its callers'",
                    "return a value, or declare it void");
}

bool isInLambda(UnitContext &context, const Stmt &code) {
  DynTypedNode holder = context.holderOf(code);
  while (!holder.getNodeKind().isNone() && !holder.get<LambdaExpr>()) holder = context.holderOf(holder);
  return holder.get<LambdaExpr>() != nullptr;
}

void checkBareReturn(UnitContext &context, const ReturnStmt &statement) {
  if (isInLambda(context, statement)) return;
  const FunctionDecl *function = statement.getRetValue() ? nullptr : functionAround(context, statement);
  const Place word = context.locator.tokenAt(statement.getReturnLoc());
  if (!function || function->getReturnType()->isVoidType() || function->isDependentContext() ||
      function->isInvalidDecl() || !word || statement.getReturnLoc().isMacroID() ||
      !word.file->scan.is(word.tokens().end, tok::semi))
    return;
  const FunctionDecl *pattern = function->getTemplateInstantiationPattern();
  if (const StringRef value = anyValueOf(*function, pattern ? *pattern : *function); !value.empty())
    context.fix(word).append(word.span.end, fmt::format(" {}", value));
  else
    context.error(statement.getReturnLoc(), "Clang needs a value here", "return one");
}

void matchFunctions(UnitContext &context) {
  if (!context.unit.isCuda) return;
  context.on(match::functionDecl(match::isDefinition()), checkFunction);
  context.on(match::returnStmt(match::unless(match::hasReturnValue(match::expr()))), checkBareReturn);
}

} // namespace

const Rule rules::missingReturn{.name = "missing-return",
                                .family = Family::Language,
                                .matchUnit = matchFunctions,
                                .message =
                                    "this function can end without a value, and Clang drops the code that leads there",
                                .isHazard = true};

} // namespace cu2hip
