#include "base/encoding.h"

#include <llvm/ADT/SmallVector.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/EndianStream.h>

namespace cu2hip {
namespace {

bool isUtf16(Encoding encoding) { return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big; }

} // namespace

StringRef byteOrderMarkOf(Encoding encoding) {
  static constexpr StringRef marks[] = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
  return marks[static_cast<size_t>(encoding)];
}

std::optional<DecodedText> decode(StringRef bytes) {
  DecodedText decoded;
  for (const Encoding marked : {Encoding::Utf8, Encoding::Utf16Little, Encoding::Utf16Big})
    if (bytes.starts_with(byteOrderMarkOf(marked))) decoded.encoding = marked;
  if (!isUtf16(decoded.encoding))
    decoded.text = bytes.substr(byteOrderMarkOf(decoded.encoding).size());
  else if (!llvm::convertUTF16ToUTF8String(llvm::ArrayRef(bytes.data(), bytes.size()), decoded.text))
    return std::nullopt;
  return StringRef(decoded.text).contains('\0') ? std::nullopt : std::optional(std::move(decoded));
}

std::string encode(StringRef text, Encoding encoding) {
  if (!isUtf16(encoding)) return text.str();
  llvm::SmallVector<llvm::UTF16> units;
  llvm::convertUTF8ToUTF16String(text, units);
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  llvm::support::endian::write<llvm::UTF16>(
      out, llvm::ArrayRef(units), encoding == Encoding::Utf16Big ? llvm::endianness::big : llvm::endianness::little);
  return bytes;
}

} // namespace cu2hip
