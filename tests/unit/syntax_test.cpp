#include "source/declarations.h"
#include "source/syntax.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

using Texts = std::vector<std::string>;

/// The first token with this spelling.
TokenId tokenOf(const Scan &scan, StringRef word) {
  const auto end = static_cast<TokenId>(scan.tokens.size());
  return findWord(scan, {0, end}, word).value_or(end);
}

Texts argumentsOfF(const char *code) {
  const Scan scan = scanText(code);
  const std::optional<CallSyntax> call = callAfter(scan, tokenOf(scan, "f"));
  if (!call) return {"(no call)"};
  Texts arguments;
  for (const TokenRange argument : call->arguments) arguments.push_back(scan.textOf(scan.spanOf(argument)).str());
  return arguments;
}

bool declaresX(const char *code) {
  const Scan scan = scanText(code);
  return looksDeclared(scan, tokenOf(scan, "x"));
}

bool isUnary(const char *code) {
  const Scan scan = scanText(code);
  return isUnaryExpression(scan, {0, tokenOf(scan, ";")});
}

TEST(CallAfter, SplitsOnlyAtItsOwnCommas) {
  EXPECT_EQ(argumentsOfF("f()"), Texts{});
  EXPECT_EQ(argumentsOfF("f(g(a, b), {c, d}, \",\")"), (Texts{"g(a, b)", "{c, d}", "\",\""}));
}

TEST(CallAfter, TellsTemplateArgumentsFromComparisons) {
  EXPECT_EQ(argumentsOfF("f(k<a, v<b, c>>, d)"), (Texts{"k<a, v<b, c>>", "d"}));
  EXPECT_EQ(argumentsOfF("f(a < b, c > d)"), (Texts{"a < b", "c > d"}));
}

TEST(CallAfter, TheNameMayHaveTemplateArgumentsOrParentheses) {
  EXPECT_EQ(argumentsOfF("f<int, 2>(a)"), Texts{"a"});
  EXPECT_EQ(argumentsOfF("r = (f)(a)"), Texts{"a"});
}

TEST(CallAfter, NeverLeavesADirective) {
  EXPECT_EQ(argumentsOfF("#define A f\n(a)"), Texts{"(no call)"});
  EXPECT_EQ(argumentsOfF("#define A f(a,\nb)"), Texts{"(no call)"});
}

TEST(Brackets, PairAcrossTheDirectivesInside) {
  const Scan scan = scanText("[ a\n#define B )\nc ]");
  EXPECT_EQ(closerOf(scan, 0), tokenOf(scan, "]"));
  EXPECT_EQ(openerOf(scan, tokenOf(scan, "]")), 0U);
}

TEST(IsUnaryExpression, RefusesBinaryOperators) {
  EXPECT_TRUE(isUnary("&a.b[i + 1]->c;"));
  EXPECT_TRUE(isUnary("n::k<a, b>;"));
  EXPECT_FALSE(isUnary("a + 1;"));
  EXPECT_FALSE(isUnary("a ? b : c;"));
}

TEST(IsMacroParameter, NeedsAFunctionLikeMacro) {
  const Scan scan = scanText("#define F(a) b\n#define G (c)\n");
  EXPECT_TRUE(isMacroParameter(scan, tokenOf(scan, "a")));
  EXPECT_FALSE(isMacroParameter(scan, tokenOf(scan, "b")));
  EXPECT_FALSE(isMacroParameter(scan, tokenOf(scan, "c")));
}

TEST(LooksDeclared, NeedsATypeInFront) {
  EXPECT_TRUE(declaresX("int x;"));
  EXPECT_TRUE(declaresX("static T *x(int);"));
  EXPECT_FALSE(declaresX("return x(1);"));
  EXPECT_FALSE(declaresX("y = a * x;"));
}

} // namespace
} // namespace cu2hip
