#include "source/used_parts.h"

#include <gtest/gtest.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// One header.
class Code {
public:
  explicit Code(const char *text) : macros(read(text)), vocabulary(wordsOfFile()), outliner(vocabulary, macros) {}

  /// The names of each declaration, after a '!' if it is not plain.
  std::string names() {
    std::vector<std::string> parts;
    for (const Part &part : outline().declarations) parts.push_back((part.isPlain ? "" : "!") + namesOf(part));
    return llvm::join(parts, "; ");
  }

  /// The declarations and then the members that code with this word may use.
  std::string usedBy(StringRef word) {
    PartChoice choice = PartChoice::notPlain(outline());
    UsedParts(vocabulary).complete(&choice, {vocabulary.find(word)->id});
    std::vector<std::string> parts;
    for (const unsigned index : choice.declarations.set_bits()) {
      const Part &part = outline().declarations[index];
      parts.push_back(part.onlyFollows ? "follower" : namesOf(part));
    }
    for (const unsigned index : choice.members.set_bits()) parts.push_back("." + namesOf(outline().members[index]));
    return llvm::join(parts, "; ");
  }

private:
  const CodeBase &read(const char *text) {
    base.files.emplace_back().scan = scanText(text);
    return base;
  }

  Vocabulary wordsOfFile() const {
    Vocabulary all;
    const Scan &scan = base.files.front().scan;
    for (TokenId id = 0; id < scan.tokens.size(); ++id)
      if (scan.isWord(id)) all.words.try_emplace(scan.spelling(id), Word{1, all.words.size()});
    return all;
  }

  const Outline &outline() { return outliner.outlineOfHeader(base.files.front()); }

  std::string namesOf(const Part &part) const {
    std::vector<StringRef> spellings;
    for (const WordId name : part.names)
      for (const auto &word : vocabulary.words)
        if (word.second.id == name) spellings.push_back(word.first());
    return llvm::join(spellings, " ");
  }

  CodeBase base;
  MacroIndex macros;
  Vocabulary vocabulary;
  Outliner outliner;
};

std::string namesIn(const char *text) { return Code(text).names(); }

TEST(Outline, NamesFunctions) {
  EXPECT_EQ(namesIn("int f(int x); static Real *g(Real y = h()) { return k(y); }"), "f; g");
  EXPECT_EQ(namesIn("template <class T, int N = 2> std::pair<T, T> f(T x) noexcept(true) { return {}; } int g();"),
            "f; g");
  EXPECT_EQ(namesIn("void __launch_bounds__(32) f() {} [[nodiscard]] auto g() -> decltype(f()) {}"), "f; g");
  EXPECT_EQ(namesIn("template <class T> A<T>::A(int x) : b{x}, c(x) {} A &A::operator=(const A &) {}"), "A A; A");
}

TEST(Outline, NamesTypesAndVariables) {
  EXPECT_EQ(namesIn("struct A final : B<int>, C { int x; }; typedef struct Tag { int y; } D; using E = D;"),
            "A; Tag D; E");
  EXPECT_EQ(namesIn("const int a[2] = {1, 2}; Real b{1}; extern Real c; auto d = [](int x) { return x; };"),
            "a; b; c; d");
  EXPECT_EQ(namesIn("template <class T> struct A; template <> struct A<int> {};"), "A; A");
}

TEST(Outline, LooksThroughNamespaces) {
  EXPECT_EQ(
      namesIn("namespace a::b { inline namespace { int f(); } }\nextern \"C\" { int g(); } extern \"C\" int h();"),
      "f; g; h");
}

TEST(Outline, KeepsWhatCodeCanUseUnnamed) {
  EXPECT_EQ(namesIn("A operator+(A, A); enum E { one, two = 2 }; int a, b; using namespace std;"),
            "!; !E one two; !a b; !std");
  EXPECT_EQ(namesIn("typedef int (*Call)(int); template int f<int>(int);"), "!Call; !f");
  EXPECT_EQ(namesIn("namespace std { template <> struct hash<A> {}; }"), "!hash");
}

TEST(Outline, DistrustsMacrosThatDeclare) {
  EXPECT_EQ(namesIn("#define API extern\n#define FORMAT(n)\nFORMAT(1) API int f(int);"), "f");
  EXPECT_EQ(namesIn("#define DEFINE(name) int name() { return 1; }\nDEFINE(f) int g();"), "!f; g");
  EXPECT_EQ(namesIn("#define OPEN namespace a {\n#define BEGIN OPEN\nBEGIN int g();"), "!; g");
  EXPECT_EQ(namesIn("#define BEGIN(n) struct n {\n#define END };\nBEGIN(A) int x; int y; END int g();"), "!A; g");
  EXPECT_EQ(namesIn("__BEGIN_DECLS\nint f();\nint g();\nUNKNOWN(x) int h();"), "!f; g; !UNKNOWN h");
  EXPECT_EQ(namesIn("#define TABLE(t, n) t n[] = {\n#define END() };\nTABLE(uint8_t, a) 1, 2 END() int g();"), "a; g");
}

TEST(Outline, DistrustsConditionalsThatCutADeclaration) {
  EXPECT_EQ(namesIn("int f() {\n#if A\n  return 1;\n#else\n  return 2;\n#endif\n}\nint g();"), "f; g");
  EXPECT_EQ(namesIn("void f() {\n#if A\n  if (a) {\n#else\n  if (b) {\n#endif\n  } }\nint g();"), "f; g");
  EXPECT_EQ(namesIn("void f() {\n#if A\n  if (a) {\n#endif\n  } }\nint g();"), "!f");
  EXPECT_EQ(namesIn("int f() {\n#define A 1\n}\nint g();"), "!f; g");
  EXPECT_EQ(namesIn("#if A\nstatic\n#endif\nint f();\nint g();"), "!f; g");
  EXPECT_EQ(namesIn("void f() { if (a) {\n#if A\n}\n#else\n}\n#endif\n int local = 1; }\nint g();"), "f; g");
}

TEST(UsedParts, FollowsNamesThroughMacrosAndOverloads) {
  Code code("int leaf(int); int leaf(float); int other();\n#define CALL leaf(1)\nint root() { return CALL; }");
  EXPECT_EQ(code.usedBy("root"), "leaf; leaf; root");
  EXPECT_EQ(code.usedBy("other"), "other");
}

TEST(UsedParts, KeepsAnExternTemplateWithItsTemplate) {
  Code code("template <int> void run(); int other();\n#define CASE(n) template void run<n>()\nextern CASE(1);");
  EXPECT_EQ(code.usedBy("run"), "run; follower");
  EXPECT_EQ(code.usedBy("other"), "other");
}

TEST(UsedParts, TakesOnlyTheMembersThatAreNamed) {
  Code code("struct Big {}; struct Pool { Pool(); ~Pool(); std::vector<Big> all; int size() { return all.size(); } };"
            "struct Plain { std::vector<Big> some; virtual void f(); };");
  EXPECT_EQ(code.usedBy("Pool"), "Pool; .Pool");
  EXPECT_EQ(code.usedBy("size"), "Big; .all; .size");
  EXPECT_EQ(code.usedBy("Plain"), "Big; Plain");
}

} // namespace
} // namespace cu2hip
