#include "fix/apply.h"
#include "fix/merge.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

using Role = Edit::Role;

Edit replacing(unsigned begin, unsigned end, const char *text) {
  return {{begin, end}, Role::Replace, 0, text, "test"};
}

std::vector<Edit> wrapping(unsigned begin, unsigned end, const char *before, const char *after) {
  return {{{begin, begin}, Role::Open, end - begin, before, before},
          {{end, end}, Role::Close, end - begin, after, before}};
}

std::vector<Edit> operator+(std::vector<Edit> first, const std::vector<Edit> &second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string settled(const std::string &text, std::vector<Edit> edits, size_t expectedFindings = 0) {
  Changes changes{std::move(edits), {}, {}};
  settle(changes);
  EXPECT_EQ(changes.findings.size(), expectedFindings);
  return applyEdits(text, toByteEdits({text, {}}, changes.edits));
}

TEST(Settle, TheSameEditFromTwoUnitsAppliesOnce) {
  EXPECT_EQ(settled("a b", wrapping(0, 1, "f(", ")") + wrapping(0, 1, "f(", ")")), "f(a) b");
}

TEST(Settle, PairsNestInAnyOrder) {
  const std::vector<Edit> edits = wrapping(0, 1, "f(", ")") + wrapping(0, 3, "g[", "]") + wrapping(2, 3, "h<", ">");
  EXPECT_EQ(settled("a+b", edits), "g[f(a)+h<b>]");
  EXPECT_EQ(settled("a+b", {edits.rbegin(), edits.rend()}), "g[f(a)+h<b>]");
}

TEST(Settle, PairsAroundTheSameTextNest) {
  EXPECT_EQ(settled("a", wrapping(0, 1, "f(", ")") + wrapping(0, 1, "g[", "]")), "g[f(a)]");
}

TEST(Settle, AReplacementCanBeWrapped) {
  EXPECT_EQ(settled("abc", wrapping(0, 3, "f(", ")") + std::vector{replacing(0, 3, "x")}), "f(x)");
}

TEST(Settle, EditsInsideReplacedTextGo) {
  EXPECT_EQ(settled("a b c", wrapping(0, 1, "f(", ")") + wrapping(4, 5, "g(", ")") +
                                 std::vector{replacing(0, 5, ""), replacing(2, 3, "x")}),
            "");
}

TEST(Settle, DisagreeingEditsLeaveTheTextAndAreReported) {
  EXPECT_EQ(settled("abcd", {replacing(0, 2, "x"), replacing(0, 2, "y"), replacing(3, 4, "z")}, 1), "abcz");
  EXPECT_EQ(settled("abcd", {replacing(0, 2, "x"), replacing(1, 3, "y")}, 1), "abcd");
}

TEST(Apply, AddedLinesTakeTheEndOfTheirNeighbour) {
  EXPECT_EQ(settled("a\r\nb\n", {{{0, 0}, Role::Line, 0, "x\n", ""}, {{3, 3}, Role::Line, 0, "y\n", ""}}),
            "x\r\na\r\ny\nb\n");
}

} // namespace
} // namespace cu2hip
