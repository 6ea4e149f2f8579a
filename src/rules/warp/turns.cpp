#include "rules/warp/turns.h"

#include "fix/lines.h"
#include "rules/shared/ast.h"
#include "source/layout.h"
#include "source/syntax.h"

namespace cu2hip {
namespace {

using namespace clang;

/// Neighbouring statements of one block, or a single statement.
struct Statements {
  const Position *position = nullptr; ///< Of one of them.
  std::vector<const Stmt *> inside, after;
};

const Stmt *withoutLabels(const Stmt *statement) {
  while (const auto *label = dyn_cast<SwitchCase>(statement)) statement = label->getSubStmt();
  return statement;
}

/// Takes in whatever else the macros at either end expand to. Nothing if a macro writes the code around them too.
std::optional<Statements> statementsBetween(const SourceManager &sources, const Position &first, const Position &last) {
  const auto start = [&](const Stmt *code) { return sources.getExpansionLoc(code->getBeginLoc()); };
  const auto end = [&](const Stmt *code) { return sources.getExpansionRange(code->getEndLoc()).getEnd(); };
  if (!first.parent || start(first.parent) == start(first.statement)) return std::nullopt;
  if (!isa<CompoundStmt>(first.parent))
    return first.statement == last.statement ? std::optional(Statements{&first, {first.statement}}) : std::nullopt;
  Statements statements{&first};
  for (const Stmt *labelled : first.parent->children()) {
    const Stmt *statement = statements.inside.empty() ? withoutLabels(labelled) : labelled;
    if (sources.isBeforeInTranslationUnit(end(last.statement), start(statement)))
      statements.after.push_back(statement);
    else if (!sources.isBeforeInTranslationUnit(end(statement), start(first.statement)))
      statements.inside.push_back(statement);
  }
  return statements;
}

std::optional<Statements> statementsOf(const SourceManager &sources, const CriticalSection &section) {
  for (const Position *first = section.first->position; first; first = first->outer)
    for (const Position *last = section.last->position; last; last = last->outer)
      if (first->parent == last->parent && first->frame == last->frame)
        if (std::optional<Statements> statements = statementsBetween(sources, *first, *last)) return statements;
  return std::nullopt;
}

bool jumpsOut(const Stmt *code, bool isInLoop = false, bool isInSwitch = false) {
  if (!code || isa<LambdaExpr>(code)) return false;
  if (isa<ReturnStmt, GotoStmt, LabelStmt>(code) || (isa<ContinueStmt>(code) && !isInLoop) ||
      (isa<BreakStmt>(code) && !isInLoop && !isInSwitch) || (isa<SwitchCase>(code) && !isInSwitch))
    return true;
  return llvm::any_of(code->children(), [&](const Stmt *part) {
    return jumpsOut(part, isInLoop || isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(code),
                    isInSwitch || isa<SwitchStmt>(code));
  });
}

/// Judged by the tokens, so that a use in an inactive branch counts.
bool declaresForLater(UnitContext &context, const Statements &statements, const Place &place) {
  if (!isa<CompoundStmt>(statements.position->parent)) return false;
  const Scan &scan = place.file->scan;
  const TokenRange rest =
      scan.tokensIn({place.span.end, context.locator.expansionOf(statements.position->parent->getEndLoc()).span.end});
  const auto isNeededLater = [&](const Decl *declaration) {
    const auto *variable = dyn_cast<VarDecl>(declaration);
    if (!variable || variable->needsDestruction(context.ast)) return !statements.after.empty();
    const auto namesIt = [&](const Stmt &part) {
      return isa<Expr>(part) && declarationOf(cast<Expr>(part)) == variable;
    };
    return findWord(scan, rest, variable->getName()) ||
           llvm::any_of(statements.after, [&](const Stmt *later) { return contains(later, namesIt); });
  };
  return llvm::any_of(statements.inside, [&](const Stmt *statement) {
    return isa<DeclStmt>(statement) && llvm::any_of(cast<DeclStmt>(statement)->decls(), isNeededLater);
  });
}

bool isInside(const Event &event, const Statements &statements) {
  for (const Position *position = event.position; position; position = position->outer)
    if (position->frame == statements.position->frame && llvm::is_contained(statements.inside, position->statement))
      return true;
  return false;
}

/// With the last semicolon. Nothing if the ends are in different files or under different conditions.
Place placeOf(UnitContext &context, const Statements &statements) {
  const Locator &locator = context.locator;
  const Place first = locator.tokenAt(locator.sources.getExpansionLoc(statements.inside.front()->getBeginLoc()));
  const Place last = locator.tokenAt(locator.sources.getExpansionRange(statements.inside.back()->getEndLoc()).getEnd());
  if (!first || first.file != last.file) return {};
  const Scan &scan = first.file->scan;
  if (scan.branchAt(first.span.begin) != scan.branchAt(last.span.begin)) return {};
  const TokenId end = last.tokens().begin;
  const bool takesSemicolon = !scan.is(end, tok::semi) && scan.is(end + 1, tok::semi);
  // A loop starts at its `#pragma unroll`.
  const Directive *pragma = scan.directiveOf(first.tokens().begin);
  return {first.file,
          {pragma ? scan[pragma->tokens.begin].span.begin : first.span.begin, scan[end + takesSemicolon].span.end}};
}

/// The parser does not read the support headers, so it cannot see what their functions do.
bool usesSupportHeaders(const UnitContext &context) {
  return llvm::any_of(context.unit.closure, [&](FileId id) {
    return llvm::any_of(context.base.files[id].targets,
                        [](const IncludeTarget &target) { return !target.support.empty(); });
  });
}

StringRef indentationAt(StringRef text, unsigned offset) {
  const StringRef line = text.take_front(offset).substr(text.take_front(offset).find_last_of(anyLineEnd) + 1);
  return line.take_while([](char character) { return character == ' ' || character == '\t'; });
}

void wrapInLambda(UnitContext &context, const Statements &statements, const Place &place, StringRef function) {
  const Scan &scan = place.file->scan;
  FixBuilder fix = context.fix(place);
  fix.need(place.span.begin, "turns.h");
  const TokenRange tokens = place.tokens();
  const Directive *pragma = scan.directiveOf(tokens.begin);
  const StringRef indentation = indentationAt(scan.text, scan[pragma ? pragma->tokens.end : tokens.begin].span.begin);
  const unsigned lineStart = startOfLineIfFirst(scan, place.span.begin);
  const unsigned lineEnd = endOfLineIfLast(scan, place.span.end);
  if (!startsLine(scan.text, lineStart) || lineEnd == place.span.end) {
    fix.wrap(place.span, fmt::format("{}([&] {{ ", function), " });");
    return;
  }
  const Place parent = context.locator.expansionOf(statements.position->parent->getBeginLoc());
  StringRef step = indentation;
  if (parent.file != place.file || !step.consume_front(indentationAt(scan.text, parent.span.begin)) || step.empty())
    step = "  ";
  fix.wrap({lineStart, lineEnd}, fmt::format("{}{}([&] {{\n", indentation, function),
           fmt::format("{}}});\n", indentation));
  for (TokenId id = tokens.begin; id < tokens.end; ++id)
    if (const unsigned offset = scan[id].span.begin;
        offset != lineStart && !scan.directiveOf(id) && startsLine(scan.text, startOfLineIfFirst(scan, offset)))
      fix.insert(offset, step);
}

/// On a line of its own, if `offset` ends one.
void addAfter(FixBuilder &fix, const Scan &scan, unsigned offset, StringRef indentation, StringRef code) {
  if (const unsigned lineEnd = endOfLineIfLast(scan, offset); lineEnd != offset)
    fix.insert(lineEnd, fmt::format("{}{}\n", indentation, code));
  else
    fix.append(offset, fmt::format(" {}", code));
}

constexpr StringRef orderMessage = "on AMD this wait can hang, unless the threads of its wave that end it run first";

/// A block that ends in a jump out of a loop runs only when the other lanes have left the loop too. So
/// `if (c) { work; return; }` becomes `if (cu2hip::run_first(c, [&] { work; })) { return; }`.
bool runBeforeLeaving(UnitContext &context, const IfStmt &choice, const Place &place, TokenId close) {
  const auto *block = dyn_cast<CompoundStmt>(choice.getThen());
  if (!block || block->body_empty()) return false;
  const Stmt *last = block->body_back();
  const bool leaves = isa<ReturnStmt, BreakStmt, ContinueStmt, GotoStmt>(last);
  const Position inBlock{.parent = block};
  Statements work{&inBlock, {block->body_begin(), block->body_end() - leaves}};
  if (leaves) work.after.push_back(last);
  const Place workPlace = work.inside.empty() ? Place{} : placeOf(context, work);
  if (!workPlace || block->getBeginLoc().isMacroID() || (leaves && last->getBeginLoc().isMacroID()) ||
      declaresForLater(context, work, workPlace) ||
      llvm::any_of(work.inside, [](const Stmt *statement) { return jumpsOut(statement); }))
    return false;
  const Scan &scan = place.file->scan;
  FixBuilder fix = context.fix(place);
  fix.setMessage(orderMessage, /*isHazard=*/true)
      .need(place.span.begin, "turns.h")
      .replace(scan[place.tokens().begin + 1].span, "(cu2hip::run_first(")
      .replace(scan[close].span, ", [&]");
  addAfter(fix, scan, workPlace.span.end, indentationAt(scan.text, place.span.begin), "})) {");
  return true;
}

/// Whether all threads that enter the code do nothing there but call barriers, which are added to `barriers`.
bool onlySynchronises(BlockRun &run, const Arm &parting, const Stmt *code, std::vector<const Expr *> &barriers) {
  const auto holds = [&](const Stmt *part) { return !part || onlySynchronises(run, parting, part, barriers); };
  if (isa<CompoundStmt, NullStmt>(code)) return llvm::all_of(code->children(), holds);
  if (const auto *choice = dyn_cast<IfStmt>(code))
    return !choice->hasInitStorage() && !choice->hasVarStorage() &&
           !choice->getCond()->HasSideEffects(run.context.ast) &&
           !run.evaluator.valueOf({choice->getCond(), parting.condition.frame}).varies() && holds(choice->getThen()) &&
           holds(choice->getElse());
  const auto *call = dyn_cast<CallExpr>(isa<Expr>(code) ? cast<Expr>(code)->IgnoreImplicit() : code);
  if (!call || !call->getType()->isVoidType() || call->getBeginLoc().isMacroID()) return false;
  barriers.push_back(call);
  return llvm::any_of(run.trace.events,
                      [&](const Event &event) { return event.kind == Event::Kind::Barrier && event.code == call; });
}

} // namespace

std::optional<StringRef> takeTurns(BlockRun &run, const CriticalSection &section) {
  UnitContext &context = run.context;
  const std::optional<Statements> statements = statementsOf(context.locator.sources, section);
  const Place place = statements ? placeOf(context, *statements) : Place{};
  if (!place) return "take and release the lock in one block of code";
  const auto holds = [&](Event::Kind kind) {
    return llvm::any_of(run.trace.events,
                        [&](const Event &event) { return event.kind == kind && isInside(event, *statements); });
  };
  // Lanes that do not take the lock themselves may count on the lane that does.
  const bool needsWholeWarp =
      holds(Event::Kind::WarpOperation) || !run.isUniform(section.wait->arm, statements->position->arm);
  if (holds(Event::Kind::Barrier) || holds(Event::Kind::Await))
    return "move the barrier out of the code that holds the lock";
  if (needsWholeWarp && (section.isContendedInWarp || run.evaluator.warpLanes != cudaWarpLanes))
    return "let each thread that holds the lock work by itself, with no warp operation";
  if (llvm::any_of(statements->inside, [](const Stmt *statement) { return jumpsOut(statement); }))
    return "release the lock in one place, with no jump out of the code that holds it";
  if (declaresForLater(context, *statements, place))
    return "declare what is used after the release before taking the lock";
  if (holds(Event::Kind::Unreadable) || usesSupportHeaders(context))
    return "put the code from taking the lock to releasing it in cu2hip::one_lane_at_a_time";
  wrapInLambda(context, *statements, place,
               needsWholeWarp ? "cu2hip::one_warp_at_a_time" : "cu2hip::one_lane_at_a_time");
  return std::nullopt;
}

bool runArmFirst(BlockRun &run, const Arm &arm, const Event &arrival) {
  UnitContext &context = run.context;
  const auto *choice = dyn_cast<IfStmt>(arm.branch);
  const Position *position = arrival.position;
  while (position && position->statement != choice) position = position->outer;
  if (!choice || !position || choice->hasInitStorage() || choice->hasVarStorage() || choice->getBeginLoc().isMacroID())
    return false;
  const Statements statements{position, {choice}};
  const Place place = placeOf(context, statements);
  if (!place || llvm::any_of(run.trace.events, [&](const Event &event) {
        return event.kind == Event::Kind::Barrier && isInside(event, statements);
      }))
    return false;
  const Scan &scan = place.file->scan;
  const TokenId keyword = place.tokens().begin;
  const std::optional<TokenId> close = closerOf(scan, keyword + 1);
  if (!close) return false;
  if (jumpsOut(choice)) return arm.holds && runBeforeLeaving(context, *choice, place, *close);
  context.fix(place)
      .setMessage(orderMessage, /*isHazard=*/true)
      .need(place.span.begin, "turns.h")
      .replace(scan.spanOf({keyword, keyword + 2}),
               arm.holds ? "cu2hip::true_lanes_first(" : "cu2hip::false_lanes_first(")
      .replace(scan[*close].span, ", [&](bool cu2hip_holds) { if (cu2hip_holds)")
      .append(place.span.end, " });");
  return true;
}

bool dropMatchingBarriers(BlockRun &run, const Arm &parting) {
  UnitContext &context = run.context;
  const auto *choice = dyn_cast<IfStmt>(parting.branch);
  if (!choice || !choice->getElse() || choice->hasVarStorage() || choice->hasInitStorage() ||
      choice->getBeginLoc().isMacroID())
    return false;
  std::vector<const Expr *> barriers;
  if (!onlySynchronises(run, parting, choice->getElse(), barriers)) {
    barriers.clear();
    if (!onlySynchronises(run, parting, choice->getThen(), barriers)) return false;
  }
  const Place open = context.locator.tokenAt(choice->getLParenLoc());
  const Place close = context.locator.tokenAt(choice->getRParenLoc());
  if (barriers.empty() || !open || open.file != close.file) return false;
  FixBuilder fix = context.fix(open);
  fix.setMessage("on AMD a wave that takes both branches passes the barriers of each", /*isHazard=*/true)
      .need(open.span.begin, "turns.h")
      .replace(open.span, "(const cu2hip::branch cu2hip_branch{")
      .replace(close.span, "})");
  for (const Expr *barrier : barriers)
    fix.insert(context.locator.tokenAt(barrier->getBeginLoc()).span.begin, "cu2hip_branch.splits_wave() ? void() : ");
  return true;
}

bool rejoinBetween(BlockRun &run, const Event &earlier, const Event &later) {
  const std::optional<Statements> statements = statementsOf(run.context.locator.sources, {&earlier, &later, &later});
  if (!statements || statements->inside.size() < 2) return false;
  const Place place = placeOf(run.context, {statements->position, {statements->inside.front()}});
  if (!place) return false;
  const Scan &scan = place.file->scan;
  // An earlier port has put it there.
  if (scan.is(place.tokens().end + 2, "rejoin_lanes")) return true;
  FixBuilder fix = run.context.fix(place);
  fix.setMessage(orderMessage, /*isHazard=*/true).need(place.span.begin, "turns.h");
  const Directive *pragma = scan.directiveOf(place.tokens().begin);
  const StringRef indentation =
      indentationAt(scan.text, pragma ? scan[pragma->tokens.end].span.begin : place.span.begin);
  addAfter(fix, scan, place.span.end, indentation, "cu2hip::rejoin_lanes();");
  return true;
}

} // namespace cu2hip
