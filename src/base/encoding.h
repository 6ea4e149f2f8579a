// Text is bytes. C++, CMake and Make need only its ASCII characters, which most encodings share. UTF-16 does not.
#pragma once

#include "base/error.h"

#include <optional>
#include <string>

namespace cu2hip {

/// What a file's byte order mark says.
enum class Encoding : uint8_t { Unmarked, Utf8, Utf16Little, Utf16Big };

StringRef byteOrderMarkOf(Encoding encoding);

struct DecodedText {
  std::string text; ///< The bytes after the mark. UTF-16 is converted to UTF-8.
  Encoding encoding = Encoding::Unmarked;
};

/// Nothing means that the file is not text: it has NUL characters, or is broken UTF-16.
std::optional<DecodedText> decode(StringRef bytes);

/// Turns a piece of the text back into the file's bytes, with no byte order mark.
std::string encode(StringRef text, Encoding encoding);

} // namespace cu2hip
