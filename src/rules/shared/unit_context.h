#pragma once

#include "parse/parser.h"
#include "rules/shared/editor.h"
#include "rules/shared/match_runner.h"

#include <deque>

namespace cu2hip {

/// What a unit rule works on: the AST of the project's own code in one unit, template instances included.
/// It lives until the matchers have run, so an action may keep a reference to it.
class UnitContext {
public:
  UnitContext(const ParseEnvironment &environment, const ParsedUnit &parsed, const Settings &settings,
              MatchRunner &runner, const Rule &rule)
      : ast(parsed.ast), locator(parsed.locator), unit(parsed.unit), side(parsed.side), base(environment.base),
        tables(environment.tables), settings(settings), errors(parsed.errors), ownDeclarations(parsed.ownDeclarations),
        facts(parsed.facts), runner(runner), rule(rule) {}

  /// Calls `action(*this, node)` for each node that the matcher matches.
  template <typename Node, typename Matcher>
  void on(const Matcher &matcher, void (*action)(UnitContext &, const Node &)) {
    runner.add(matcher, [this, action](const clang::DynTypedNode &node) { action(*this, node.getUnchecked<Node>()); });
  }
  template <typename Node, typename Matcher> void on(const Matcher &matcher, std::function<void(const Node &)> action) {
    runner.add(matcher,
               [action = std::move(action)](const clang::DynTypedNode &node) { action(node.getUnchecked<Node>()); });
  }
  void afterMatching(std::function<void()> step) { runner.addFinalStep(std::move(step)); }

  /// The rule's own object, made from this context. It lives until the matchers have run.
  template <typename State> State &makeState() {
    return *static_cast<State *>((state = std::make_shared<State>(*this)).get());
  }

  /// The statement or declaration that holds the node, implicit or not. Empty if there is none.
  clang::DynTypedNode holderOf(const clang::DynTypedNode &node) const { return runner.parentOf(node); }
  clang::DynTypedNode holderOf(const clang::Stmt &code) const { return holderOf(clang::DynTypedNode::create(code)); }

  Editor edit(const Place &place) { return {*place.file, facts.of(place.file->id).changes, rule, settings}; }
  FixBuilder fix(const Place &place) { return edit(place).fix(); }
  bool lacksHeaders() const { return facts.hasMissingHeader; }
  Place placeOf(const clang::Stmt &code) const { return locator.rangeOf(code.getSourceRange()); }

  /// Puts the expression inside a call of a support header's function, or reports that it cannot.
  void wrapInCall(const clang::Expr &expression, StringRef function, StringRef header);
  void error(clang::SourceLocation location, StringRef message, StringRef nextStep);
  void warning(clang::SourceLocation location, StringRef message, StringRef nextStep, Reason reason = Reason::Other);

  /// The name of a declaration of CUDA's, as the tables have it. Empty for any other declaration.
  std::string cudaNameOf(const clang::NamedDecl *declaration) const;
  const Entry *entryOf(const clang::NamedDecl *declaration) const { return tables.find(cudaNameOf(declaration)); }
  bool hasTopic(const clang::NamedDecl *declaration, Topic topic) const {
    return tables.hasTopic(cudaNameOf(declaration), topic);
  }
  /// The name of the CUDA function that is called, even one that has no stand-in. Empty for any other call.
  std::string cudaCalleeOf(const clang::CallExpr &call) const;

  clang::ASTContext &ast;
  const Locator &locator;
  const Unit &unit;
  PassSide side;
  const CodeBase &base;
  const Tables &tables;
  const Settings &settings;
  llvm::ArrayRef<ClangError> errors; ///< Most come from our loose stand-ins, and not from the code.
  /// All at the top level, also those that no matcher sees here because another unit has dealt with them.
  llvm::ArrayRef<clang::Decl *> ownDeclarations;

private:
  Place placeForFinding(clang::SourceLocation location) const;

  std::shared_ptr<void> state;
  UnitFacts &facts;
  MatchRunner &runner;
  const Rule &rule;
};

} // namespace cu2hip
