#include "rules/shared/match_runner.h"

#include <clang/AST/RecursiveASTVisitor.h>

namespace cu2hip {
namespace {

using namespace clang;
using match::internal::ASTMatchFinder;
using match::internal::BoundNodesTreeBuilder;
using Listener = MatchRunner::Listener;

/// Lists the nodes of the kinds that a matcher may want, and notes every node's parent.
class Walk : public RecursiveASTVisitor<Walk> {
public:
  Walk(llvm::ArrayRef<Listener> listeners, MatchRunner::Parents &parents) : listeners(listeners), parents(parents) {}

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  bool TraverseDecl(Decl *node) {
    if (!node) return true;
    addChild(*node);
    holders.push_back(node);
    RecursiveASTVisitor::TraverseDecl(node);
    holders.pop_back();
    return true;
  }
  bool TraverseStmt(Stmt *node, DataRecursionQueue *queue = nullptr) {
    return !node || (addChild(*node) && RecursiveASTVisitor::TraverseStmt(node, queue));
  }
  bool dataTraverseStmtPre(Stmt *node) {
    holders.push_back(node);
    return true;
  }
  bool dataTraverseStmtPost(Stmt *) {
    holders.pop_back();
    return true;
  }
  bool TraverseConstructorInitializer(CXXCtorInitializer *node) {
    return !node || (add(*node) && RecursiveASTVisitor::TraverseConstructorInitializer(node));
  }
  bool VisitTypeLoc(TypeLoc node) { return add(node); }

  std::vector<std::pair<DynTypedNode, llvm::ArrayRef<const Listener *>>> nodes;

private:
  llvm::ArrayRef<const Listener *> listenersOf(ASTNodeKind kind) {
    const auto [known, isNew] = byKind.try_emplace(kind);
    if (isNew)
      for (const Listener &listener : listeners)
        if (listener.matcher.canMatchNodesOfKind(kind)) known->second.push_back(&listener);
    return known->second;
  }

  template <typename Node> bool add(const Node &typed) {
    const DynTypedNode node = DynTypedNode::create(typed);
    if (const llvm::ArrayRef<const Listener *> interested = listenersOf(node.getNodeKind()); !interested.empty())
      nodes.emplace_back(node, interested);
    return true;
  }

  template <typename Node> bool addChild(const Node &node) {
    parents.try_emplace(&node, holders.back());
    return add(node);
  }

  llvm::ArrayRef<Listener> listeners;
  MatchRunner::Parents &parents;
  std::vector<MatchRunner::Holder> holders{nullptr};
  llvm::DenseMap<ASTNodeKind, std::vector<const Listener *>> byKind;
};

/// A matcher needs a finder, and Clang hands one only to a matcher. So this is one, of the whole unit.
class Dispatcher : public match::internal::MatcherInterface<Decl> {
public:
  explicit Dispatcher(const Walk &walk) : walk(walk) {}

  bool matches(const Decl &, ASTMatchFinder *finder, BoundNodesTreeBuilder *unused) const override {
    for (const auto &[node, listeners] : walk.nodes)
      for (const Listener *listener : listeners)
        if (listener->takesWholeKind || listener->matcher.matchesNoKindCheck(node, finder, unused))
          listener->action(node);
    return false;
  }

private:
  const Walk &walk;
};

} // namespace

void MatchRunner::add(const match::internal::DynTypedMatcher &matcher, Action action) {
  const auto always = match::internal::DynTypedMatcher::trueMatcher(matcher.getSupportedKind());
  listeners.push_back({matcher, std::move(action), matcher.getID().second == always.getID().second});
}

void MatchRunner::run(ASTContext &ast) {
  Walk walk(listeners, parents);
  walk.TraverseAST(ast);
  match::match(match::DeclarationMatcher(new Dispatcher(walk)), *ast.getTranslationUnitDecl(), ast);
  for (const std::function<void()> &step : finalSteps) step();
}

DynTypedNode MatchRunner::parentOf(const DynTypedNode &node) const {
  const Holder parent = parents.lookup(node.getMemoizationData());
  if (parent.isNull()) return {};
  return isa<const Stmt *>(parent) ? DynTypedNode::create(*cast<const Stmt *>(parent))
                                   : DynTypedNode::create(*cast<const Decl *>(parent));
}

} // namespace cu2hip
