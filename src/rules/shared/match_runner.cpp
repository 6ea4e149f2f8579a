#include "rules/shared/match_runner.h"

#include <clang/AST/RecursiveASTVisitor.h>

#include <deque>

namespace cu2hip {
namespace {

using namespace clang;
using match::internal::ASTMatchFinder;
using match::internal::BoundNodesTreeBuilder;
using Listener = MatchRunner::Listener;

/// Lists the nodes in the order of a walk, each with its holder.
class Walk : public RecursiveASTVisitor<Walk> {
public:
  struct Node {
    llvm::PointerUnion<const Stmt *, const Decl *, const CXXCtorInitializer *, const TypeLoc *> node;
    MatchRunner::Holder holder;
  };

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  bool TraverseDecl(Decl *node) {
    if (!node) return true;
    nodes.push_back({node, holders.back()});
    holders.push_back(node);
    RecursiveASTVisitor::TraverseDecl(node);
    holders.pop_back();
    return true;
  }
  bool TraverseStmt(Stmt *node, DataRecursionQueue *queue = nullptr) {
    if (node) nodes.push_back({node, holders.back()});
    return RecursiveASTVisitor::TraverseStmt(node, queue);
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
    if (node) nodes.push_back({node});
    return !node || RecursiveASTVisitor::TraverseConstructorInitializer(node);
  }
  bool VisitTypeLoc(TypeLoc node) {
    nodes.push_back({&types.emplace_back(node)});
    return true;
  }

  std::deque<Node> nodes;
  std::deque<TypeLoc> types;

private:
  std::vector<MatchRunner::Holder> holders{nullptr};
};

DynTypedNode dynamicNodeOf(const Walk::Node &entry) {
  if (const auto *code = dyn_cast<const Stmt *>(entry.node)) return DynTypedNode::create(*code);
  if (const auto *type = dyn_cast<const TypeLoc *>(entry.node)) return DynTypedNode::create(*type);
  if (const auto *declaration = dyn_cast<const Decl *>(entry.node)) return DynTypedNode::create(*declaration);
  return DynTypedNode::create(*cast<const CXXCtorInitializer *>(entry.node));
}

/// A matcher needs a finder, and Clang hands one only to a matcher. So this is one, of the whole unit.
class Dispatcher : public match::internal::MatcherInterface<Decl> {
public:
  Dispatcher(const Walk &walk, llvm::ArrayRef<Listener> listeners) : walk(walk), listeners(listeners) {}

  bool matches(const Decl &, ASTMatchFinder *finder, BoundNodesTreeBuilder *unused) const override {
    llvm::DenseMap<ASTNodeKind, std::vector<const Listener *>> byKind;
    for (const Walk::Node &entry : walk.nodes) {
      const DynTypedNode node = dynamicNodeOf(entry);
      const auto [interested, isNew] = byKind.try_emplace(node.getNodeKind());
      if (isNew)
        for (const Listener &listener : listeners)
          if (listener.matcher.canMatchNodesOfKind(node.getNodeKind())) interested->second.push_back(&listener);
      for (const Listener *listener : interested->second)
        if (listener->takesWholeKind || listener->matcher.matchesNoKindCheck(node, finder, unused))
          listener->action(node);
    }
    return false;
  }

private:
  const Walk &walk;
  llvm::ArrayRef<Listener> listeners;
};

} // namespace

void MatchRunner::add(const match::internal::DynTypedMatcher &matcher, Action action) {
  const auto always = match::internal::DynTypedMatcher::trueMatcher(matcher.getSupportedKind());
  listeners.push_back({matcher, std::move(action), matcher.getID().second == always.getID().second});
}

void MatchRunner::run(ASTContext &ast) {
  Walk walk;
  walk.TraverseAST(ast);
  parents.reserve(walk.nodes.size() - walk.types.size());
  for (const auto &[node, holder] : walk.nodes) {
    if (const auto *code = dyn_cast<const Stmt *>(node)) parents.try_emplace(code, holder);
    if (const auto *declaration = dyn_cast<const Decl *>(node)) parents.try_emplace(declaration, holder);
  }
  match::match(match::DeclarationMatcher(new Dispatcher(walk, listeners)), *ast.getTranslationUnitDecl(), ast);
  for (const std::function<void()> &step : finalSteps) step();
}

DynTypedNode MatchRunner::parentOf(const DynTypedNode &node) const {
  const Holder parent = parents.lookup(node.getMemoizationData());
  if (parent.isNull()) return {};
  return isa<const Stmt *>(parent) ? DynTypedNode::create(*cast<const Stmt *>(parent))
                                   : DynTypedNode::create(*cast<const Decl *>(parent));
}

} // namespace cu2hip
