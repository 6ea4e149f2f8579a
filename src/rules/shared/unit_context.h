#pragma once

#include "parse/parser.h"
#include "rules/shared/editor.h"

#include <clang/ASTMatchers/ASTMatchFinder.h>

#include <deque>
#include <functional>

namespace cu2hip {

namespace match = clang::ast_matchers;

/// Runs every unit rule's matchers in one walk of the AST.
class MatchRunner {
public:
  using Action = std::function<void(const match::BoundNodes &)>;

  template <typename Matcher> void add(const Matcher &matcher, Action action) {
    finder.addMatcher(matcher, &callbacks.emplace_back(std::move(action)));
  }
  void addFinalStep(std::function<void()> step) { finalSteps.push_back(std::move(step)); }
  void run(clang::ASTContext &ast);

private:
  struct Callback : match::MatchFinder::MatchCallback {
    explicit Callback(Action action) : action(std::move(action)) {}
    void run(const match::MatchFinder::MatchResult &result) override { action(result.Nodes); }
    Action action;
  };

  match::MatchFinder finder;
  std::deque<Callback> callbacks;
  std::vector<std::function<void()>> finalSteps;
};

/// What a unit rule works on: the AST of the project's own code in one unit, template instances included.
/// It lives until the matchers have run, so an action may keep a reference to it.
class UnitContext {
public:
  UnitContext(const ParseEnvironment &environment, const ParsedUnit &parsed, const Settings &settings,
              MatchRunner &runner, const Rule &rule)
      : ast(parsed.ast), locator(parsed.locator), unit(parsed.unit), base(environment.base), tables(environment.tables),
        settings(settings), errors(parsed.errors), facts(parsed.facts), runner(runner), rule(rule) {}

  /// Calls `action(*this, node)` for each node that the matcher matches.
  template <typename Node, typename Matcher>
  void on(const Matcher &matcher, void (*action)(UnitContext &, const Node &)) {
    on<Node>(matcher, [this, action](const Node &node) { action(*this, node); });
  }
  template <typename Node, typename Matcher> void on(const Matcher &matcher, std::function<void(const Node &)> action) {
    runner.add(matcher.bind("node"), [action = std::move(action)](const match::BoundNodes &nodes) {
      action(*nodes.getNodeAs<Node>("node"));
    });
  }
  void afterMatching(std::function<void()> step) { runner.addFinalStep(std::move(step)); }

  /// The rule's own object, made from this context. It lives until the matchers have run.
  template <typename State> State &makeState() {
    return *static_cast<State *>((state = std::make_shared<State>(*this)).get());
  }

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
  const CodeBase &base;
  const Tables &tables;
  const Settings &settings;
  llvm::ArrayRef<ClangError> errors; ///< Most come from our loose stand-ins, and not from the code.

private:
  Place placeForFinding(clang::SourceLocation location) const;

  std::shared_ptr<void> state;
  UnitFacts &facts;
  MatchRunner &runner;
  const Rule &rule;
};

} // namespace cu2hip
