#include "project/flags.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

using Paths = std::vector<fs::path>;
using Words = std::vector<std::string>;

CompileFlags flagsOf(StringRef command, size_t expectedWarnings = 0) {
  Words warnings;
  CompileFlags flags = parseFlags(splitCommandLine(command), "/nonexistent/build", warnings);
  EXPECT_EQ(warnings.size(), expectedWarnings);
  return flags;
}

TEST(SplitCommandLine, FollowsTheShellsQuoting) {
  EXPECT_EQ(splitCommandLine(R"(cc -I"a b" 'c d' e\ f -DS=\"g\")"), (Words{"cc", "-Ia b", "c d", "e f", "-DS=\"g\""}));
}

TEST(SplitCommandLine, KeepsTheBackslashesOfAWindowsCommand) {
  EXPECT_EQ(splitCommandLine(R"(C:\bin\nvcc.exe -I"a b\c")"), (Words{R"(C:\bin\nvcc.exe)", R"(-Ia b\c)"}));
}

TEST(ParseFlags, FoldersStartAtTheCommandsDirectory) {
  const CompileFlags flags = flagsOf("g++ -Ia -I ../b -iquote c -isystem/nonexistent/d");
  EXPECT_EQ(flags.includeFolders, (Paths{"/nonexistent/build/a", "/nonexistent/b"}));
  EXPECT_EQ(flags.quoteFolders, Paths{"/nonexistent/build/c"});
  EXPECT_EQ(flags.systemFolders, Paths{"/nonexistent/d"});
}

TEST(ParseFlags, MacrosKeepTheirOrder) {
  EXPECT_EQ(flagsOf("nvcc -DA -U A --define-macro=A=2").macros, (Words{"-DA", "-UA", "-DA=2"}));
}

TEST(ParseFlags, OnlyNvccTakesLists) {
  EXPECT_EQ(flagsOf("ccache nvcc -DA,B").macros, (Words{"-DA", "-DB"}));
  EXPECT_EQ(flagsOf("g++ -DA,B").macros, Words{"-DA,B"});
  EXPECT_EQ(flagsOf("nvcc '-DF(a,b)=a'").macros, Words{"-DF(a,b)=a"});
}

TEST(ParseFlags, TheHostCompilersFlagsCountAndOtherToolsDoNot) {
  EXPECT_EQ(flagsOf("nvcc -Xcompiler -fPIC,-DA -Xptxas -DB -Xlinker -DC -o -DD").macros, Words{"-DA"});
}

TEST(ParseFlags, ReadsTheLanguageAndTheStandard) {
  EXPECT_TRUE(flagsOf("nvcc -x cu").forcesCuda);
  EXPECT_TRUE(flagsOf("clang++ -xcuda").forcesCuda);
  EXPECT_FALSE(flagsOf("g++ -x c++").forcesCuda);
  EXPECT_EQ(flagsOf("nvcc -std=c++14 --std c++20 -stdlib=libc++").standard, "c++20");
}

TEST(ParseFlags, OnlyMsvcTakesSlashes) {
  EXPECT_EQ(flagsOf("cl.exe /DA").macros, Words{"-DA"});
  EXPECT_TRUE(flagsOf("g++ /Data/a.cpp").macros.empty());
}

TEST(ParseFlags, UnknownFlagsAreIgnored) {
  EXPECT_TRUE(flagsOf("nvcc --new=1 -gencode arch=compute_80,code=sm_80 -c a.cu -I") == CompileFlags{});
}

TEST(ParseFlags, AMissingOptionsFileIsAWarning) { EXPECT_EQ(flagsOf("nvcc @gone.rsp -DA", 1).macros, Words{"-DA"}); }

} // namespace
} // namespace cu2hip
