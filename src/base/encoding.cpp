#include "base/encoding.h"

#include <llvm/Support/JSON.h>

#include <iconv.h>

namespace cu2hip {
namespace {

std::optional<std::string> convert(StringRef input, const char *from, const char *to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
  std::string output(input.size() * 4, '\0');
  char *in = const_cast<char *>(input.data());
  char *out = output.data();
  size_t inLeft = input.size();
  size_t outLeft = output.size();
  const size_t lossy = input.empty() ? 0 : iconv(converter, &in, &inLeft, &out, &outLeft);
  iconv_close(converter);
  if (lossy != 0) return std::nullopt;
  output.resize(output.size() - outLeft);
  return output;
}

std::optional<DecodedText> decodeAs(StringRef bytes, const Encoding &encoding) {
  if (!bytes.consume_front(encoding.byteOrderMark)) return std::nullopt;
  std::optional<std::string> text = convert(bytes, encoding.name, "UTF-8");
  if (!text || StringRef(*text).contains('\0') || convert(*text, "UTF-8", encoding.name) != bytes) return std::nullopt;
  return DecodedText{std::move(*text), encoding};
}

std::optional<DecodedText> decodeWide(StringRef bytes) {
  for (const Encoding &marked : {Encoding{"UTF-32LE", StringRef("\xFF\xFE\0\0", 4)}, Encoding{"UTF-16LE", "\xFF\xFE"},
                                 Encoding{"UTF-16BE", "\xFE\xFF"}})
    if (auto decoded = decodeAs(bytes, marked)) return decoded;
  // With no mark, source code in UTF-16 shows by the zero byte in most of its characters.
  if (bytes.size() < 2 || bytes.count('\0') < bytes.size() / 4) return std::nullopt;
  return decodeAs(bytes, {bytes[0] == '\0' ? "UTF-16BE" : "UTF-16LE", ""});
}

} // namespace

std::optional<DecodedText> decode(StringRef bytes) {
  if (auto wide = decodeWide(bytes)) return wide;
  if (bytes.contains('\0')) return std::nullopt;
  constexpr StringRef utf8Mark = "\xEF\xBB\xBF";
  const StringRef mark = bytes.starts_with(utf8Mark) ? utf8Mark : "";
  if (llvm::json::isUTF8(bytes)) return DecodedText{bytes.substr(mark.size()).str(), {"UTF-8", mark}};
  // The double-byte encodings come first, because their second byte can look like a backslash. A wrong guess
  // among them changes only how a comment is shown. Latin-1 accepts any bytes.
  for (const char *name : {"GB18030", "CP932", "ISO-8859-1"})
    if (auto decoded = decodeAs(bytes, {name, mark})) return decoded;
  return std::nullopt;
}

std::string encode(StringRef text, const Encoding &encoding) {
  if (StringRef(encoding.name) == "UTF-8") return text.str();
  return convert(text, "UTF-8", encoding.name).value_or(text.str());
}

} // namespace cu2hip
