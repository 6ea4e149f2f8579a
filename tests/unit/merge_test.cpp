#include "fix/apply.h"
#include "fix/builder.h"
#include "fix/merge.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

using Fixes = std::vector<Fix>;

/// Builds a fix of a text that no replacement equals.
Fixes built(llvm::function_ref<void(FixBuilder &)> build) {
  Changes changes;
  {
    FixBuilder fix("?????", {"test"}, changes);
    build(fix);
  }
  return changes.fixes;
}

Fixes replacing(unsigned begin, unsigned end, const char *text) {
  return built([&](FixBuilder &fix) { fix.replace({begin, end}, text); });
}

Fixes wrapping(unsigned begin, unsigned end, const char *before, const char *after) {
  Fixes fixes = built([&](FixBuilder &fix) { fix.wrap({begin, end}, before, after); });
  fixes.front().rule = before;
  return fixes;
}

Fixes operator+(Fixes first, const Fixes &second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string settled(const std::string &text, Fixes fixes, size_t expectedFindings = 0) {
  Changes changes{std::move(fixes), {}};
  settle(changes);
  EXPECT_EQ(changes.findings.size(), expectedFindings);
  return applyEdits(text, toByteEdits({text, {}}, editsOf(changes)));
}

TEST(Settle, TheSameEditFromTwoUnitsAppliesOnce) {
  EXPECT_EQ(settled("a b", wrapping(0, 1, "f(", ")") + wrapping(0, 1, "f(", ")")), "f(a) b");
}

TEST(Settle, PairsNestInAnyOrder) {
  const Fixes edits = wrapping(0, 1, "f(", ")") + wrapping(0, 3, "g[", "]") + wrapping(2, 3, "h<", ">");
  EXPECT_EQ(settled("a+b", edits), "g[f(a)+h<b>]");
  EXPECT_EQ(settled("a+b", {edits.rbegin(), edits.rend()}), "g[f(a)+h<b>]");
}

TEST(Settle, PairsAroundTheSameTextNest) {
  EXPECT_EQ(settled("a", wrapping(0, 1, "f(", ")") + wrapping(0, 1, "g[", "]")), "g[f(a)]");
}

TEST(Settle, AReplacementCanBeWrapped) {
  EXPECT_EQ(settled("abc", wrapping(0, 3, "f(", ")") + replacing(0, 3, "x")), "f(x)");
}

TEST(Settle, EditsInsideReplacedTextGo) {
  EXPECT_EQ(settled("a b c",
                    wrapping(0, 1, "f(", ")") + wrapping(4, 5, "g(", ")") + replacing(0, 5, "") + replacing(2, 3, "x")),
            "");
}

TEST(Settle, DisagreeingEditsLeaveTheTextAndAreReported) {
  EXPECT_EQ(settled("abcd", replacing(0, 2, "x") + replacing(0, 2, "y") + replacing(3, 4, "z"), 1), "abcz");
  EXPECT_EQ(settled("abcd", replacing(0, 2, "x") + replacing(1, 3, "y"), 1), "abcd");
}

TEST(Settle, AFixInConflictGoesWhole) {
  const Fixes both = built([](FixBuilder &fix) { fix.replace({0, 1}, "x").wrap({2, 3}, "(", ")"); });
  EXPECT_EQ(settled("abc", both + replacing(0, 1, "y"), 1), "abc");
}

TEST(Apply, AddedLinesTakeTheEndOfTheirNeighbour) {
  EXPECT_EQ(settled("a\r\nb\n", built([](FixBuilder &fix) { fix.insert(0, "x\n").insert(3, "y\n"); })),
            "x\r\na\r\ny\nb\n");
}

} // namespace
} // namespace cu2hip
