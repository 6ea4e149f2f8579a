// AST matchers that know the tables, so that a rule can say which calls and types concern it.
#pragma once

#include "rules/shared/unit_context.h"

namespace cu2hip::match_cuda {

namespace internal = clang::ast_matchers::internal;

namespace detail {

template <typename Node> class Predicate : public internal::SingleNodeMatcherInterface<Node> {
public:
  explicit Predicate(std::function<bool(const Node &)> holds) : holds(std::move(holds)) {}
  bool matchesNode(const Node &node) const override { return holds(node); }

private:
  std::function<bool(const Node &)> holds;
};

template <typename Node> internal::Matcher<Node> where(std::function<bool(const Node &)> holds) {
  return internal::Matcher<Node>(new Predicate<Node>(std::move(holds)));
}

} // namespace detail

/// A declaration of CUDA's that has the topic.
inline internal::Matcher<clang::NamedDecl> hasTopic(const UnitContext &context, Topic topic) {
  return detail::where<clang::NamedDecl>(
      [&context, topic](const clang::NamedDecl &node) { return context.hasTopic(&node, topic); });
}

/// A call of a CUDA function that has the topic, also where a template leaves the overload open.
inline internal::Matcher<clang::CallExpr> callsTopic(const UnitContext &context, Topic topic) {
  return detail::where<clang::CallExpr>([&context, topic](const clang::CallExpr &call) {
    return context.tables.hasTopic(context.cudaCalleeOf(call), topic);
  });
}

/// A struct or an enum of CUDA's that has the topic, under any alias.
inline internal::Matcher<clang::QualType> isTypeWithTopic(const UnitContext &context, Topic topic) {
  return detail::where<clang::QualType>([&context, topic](const clang::QualType &type) {
    return !type.isNull() && context.hasTopic(type->getAsTagDecl(), topic);
  });
}

} // namespace cu2hip::match_cuda
