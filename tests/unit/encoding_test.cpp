#include "base/encoding.h"

#include <gtest/gtest.h>

namespace cu2hip {
namespace {

using namespace std::string_literals;

/// The decoded text, which must encode back to the same bytes.
std::string textOf(const std::string &bytes) {
  const std::optional<DecodedText> decoded = decode(bytes);
  if (!decoded) return "(binary)";
  EXPECT_EQ(byteOrderMarkOf(decoded->encoding).str() + encode(decoded->text, decoded->encoding), bytes);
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
}

TEST(Decode, OtherEncodingsStayBytes) {
  EXPECT_EQ(textOf("// caf\xE9\n"), "// caf\xE9\n");
  EXPECT_EQ(textOf("// \xD5\x5C\n"), "// \xD5\x5C\n");
}

TEST(Decode, Utf16NeedsItsMarkAndWholeCharacters) {
  EXPECT_EQ(textOf("x\0y\0"s), "(binary)");
  EXPECT_EQ(textOf("\xFF\xFEx\0y"s), "(binary)");
  EXPECT_EQ(textOf("\xFF\xFE\0\xD8x\0"s), "(binary)");
}

TEST(Decode, BinaryDataIsRefused) { EXPECT_EQ(textOf("\177ELF\2\1\1\0\0\0\0\0"s), "(binary)"); }

} // namespace
} // namespace cu2hip
