#pragma once

#include "base/error.h"

#include <optional>
#include <string>

namespace cu2hip {

struct Encoding {
  const char *name = "UTF-8"; ///< As iconv spells it.
  StringRef byteOrderMark;
};

struct DecodedText {
  std::string text; ///< UTF-8, without the byte order mark.
  Encoding encoding;
};

/// Picks an encoding in which the text encodes back to the same bytes. Nothing means that the file is binary.
std::optional<DecodedText> decode(StringRef bytes);

/// Encodes a piece of decoded text, with no byte order mark.
std::string encode(StringRef text, const Encoding &encoding);

} // namespace cu2hip
