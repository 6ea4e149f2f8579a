#include "buildfiles/cmake/words.h"

#include <gtest/gtest.h>

namespace cu2hip::cmake {
namespace {

using Texts = std::vector<std::string>;

Texts argumentsOf(StringRef text) {
  const Syntax syntax = parse(text);
  EXPECT_FALSE(syntax.mistake);
  Texts texts;
  for (const Argument &argument : syntax.commands.at(0).arguments) texts.push_back(argument.text.str());
  return texts;
}

Texts wordsOf(StringRef text) {
  const Command command = parse(text).commands.at(0);
  Texts texts;
  for (const Word &word : splitWords(text, command, {0, command.size()}).all) texts.push_back(word.text.str());
  return texts;
}

TEST(CMakeSyntax, ReadsEachFormOfArgument) {
  EXPECT_EQ(argumentsOf(R"cmake(f (a "b \" )" [=[c]] #]=] d\ e ""))cmake"),
            (Texts{"a", R"-(b \" ))-", "c]] #", R"(d\ e)", ""}));
  EXPECT_EQ(argumentsOf("if((a)OR b)"), (Texts{"(", "a", ")", "OR", "b"}));
  EXPECT_EQ(argumentsOf(R"(f(-Da="b c" $(MAKE)/x a[1]))"), (Texts{R"(-Da="b c")", "$(MAKE)/x", "a[1]"}));
}

TEST(CMakeSyntax, ListsComments) {
  const Syntax syntax = parse("#[[ f()\n]] F(a # )\r\n b#[=[)]=])# end");
  ASSERT_EQ(syntax.commands.size(), 1U);
  EXPECT_EQ(syntax.commands[0].name, "f");
  EXPECT_EQ(syntax.commands[0].size(), 2U);
  EXPECT_EQ(syntax.comments, (std::vector<Span>{{0, 10}, {15, 18}, {22, 30}, {31, 36}}));
}

TEST(CMakeSyntax, PlacesMistakes) {
  for (const auto &[text, offset] :
       {std::pair("f(a", 0U), {"f(\"a\\", 2}, {"f([[a)", 2}, {"f()\n@X", 4}, {"f a", 2}, {"f((a)", 0}}) {
    const Syntax syntax = parse(text);
    ASSERT_TRUE(syntax.mistake) << text;
    EXPECT_EQ(syntax.mistake->offset, offset) << text;
  }
}

TEST(CMakeSyntax, SplitsListsStringsAndExpressions) {
  EXPECT_EQ(wordsOf(R"(f("${a} -b;-c" "SHELL:-d e" $<$<OR:$<A>,
                       $<B>>:-f -g$<C:1>>))"),
            (Texts{"${a}", "-b", "-c", "-d", "e", "-f", "-g$<C:1>"}));
  EXPECT_EQ(wordsOf(R"(f(-Xcompiler "-a -b" "-c -d"))"), (Texts{"-Xcompiler", "-a -b", "-c", "-d"}));
}

} // namespace
} // namespace cu2hip::cmake
