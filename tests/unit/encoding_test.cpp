#include "base/encoding.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

using namespace std::string_literals;

/// The decoded text, which must encode back to the same bytes.
std::string textOf(const std::string &bytes) {
  const std::optional<DecodedText> decoded = decode(bytes);
  if (!decoded) return "(binary)";
  EXPECT_EQ(decoded->encoding.byteOrderMark.str() + encode(decoded->text, decoded->encoding), bytes);
  return decoded->text;
}

TEST(Decode, Utf8StaysAsItIs) {
  EXPECT_EQ(textOf(""), "");
  EXPECT_EQ(textOf("é\r\n"), "é\r\n");
}

TEST(Decode, TheByteOrderMarkIsNotText) {
  EXPECT_EQ(textOf("\xEF\xBB\xBFx"), "x");
  EXPECT_EQ(textOf("\xFF\xFEx\0"s), "x");
  EXPECT_EQ(textOf("\xFE\xFF\0x"s), "x");
  EXPECT_EQ(textOf("\xFF\xFE\0\0x\0\0\0"s), "x");
}

TEST(Decode, Utf16NeedsNoMark) {
  EXPECT_EQ(textOf("x\0y\0"s), "xy");
  EXPECT_EQ(textOf("\0x\0y"s), "xy");
}

TEST(Decode, ASecondByteIsNotABackslash) {
  EXPECT_EQ(textOf("// \xD5\x5C\n").find('\\'), std::string::npos);      // GBK
  EXPECT_EQ(textOf("// \xB1 \x95\x5C\n").find('\\'), std::string::npos); // Shift-JIS
}

TEST(Decode, Latin1TakesWhatIsLeft) { EXPECT_EQ(textOf("// caf\xE9\n"), "// café\n"); }

TEST(Decode, BinaryDataIsRefused) { EXPECT_EQ(textOf("\177ELF\2\1\1\0\0\0\0\0"s), "(binary)"); }

} // namespace
} // namespace cu2hip
