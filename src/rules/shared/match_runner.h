#pragma once

#include <clang/ASTMatchers/ASTMatchFinder.h>

#include <functional>

namespace cu2hip {

namespace match = clang::ast_matchers;

/// Runs every unit rule's matchers in one walk of the AST, template instances and implicit code included. Clang's own
/// finder binds names and filters anew at each node, which took longer than the parse.
class MatchRunner {
public:
  using Action = std::function<void(const clang::DynTypedNode &)>;
  struct Listener {
    match::internal::DynTypedMatcher matcher;
    Action action;
    bool takesWholeKind = false; ///< The matcher asks nothing of a node but its kind.
  };

  void add(const match::internal::DynTypedMatcher &matcher, Action action);
  void addFinalStep(std::function<void()> step) { finalSteps.push_back(std::move(step)); }
  void run(clang::ASTContext &ast);

  /// The statement or declaration that holds a node, or an empty node. A node that several share has the first.
  clang::DynTypedNode parentOf(const clang::DynTypedNode &node) const;

  using Holder = llvm::PointerUnion<const clang::Stmt *, const clang::Decl *>;
  using Parents = llvm::DenseMap<const void *, Holder>;

private:
  Parents parents;
  std::vector<Listener> listeners;
  std::vector<std::function<void()>> finalSteps;
};

} // namespace cu2hip
