#pragma once

#include "base/error.h"

#include <compare>
#include <string>
#include <vector>

namespace cu2hip {

/// A text that thousands of values repeat, such as a rule's name, in four bytes. Each distinct text is stored once, and
/// lives as long as the process.
class SharedText {
public:
  SharedText() = default;
  template <std::convertible_to<StringRef> Text> SharedText(const Text &text) : number(numberOf(text)) {}

  operator StringRef() const { return number == 0 ? StringRef("") : texts[number - 1]; }
  std::string str() const { return StringRef(*this).str(); }
  bool empty() const { return number == 0; }
  bool starts_with(StringRef start) const { return StringRef(*this).starts_with(start); } // NOLINT(*-naming)

  template <std::convertible_to<StringRef> Text> bool operator==(const Text &other) const {
    return StringRef(*this) == StringRef(other);
  }
  /// By the text, so that no order depends on which came first.
  std::strong_ordering operator<=>(const SharedText &other) const {
    return (number == other.number ? 0 : StringRef(*this).compare(other)) <=> 0;
  }
  void fields(auto &archive) {
    StringRef text = *this;
    archive(text);
    *this = text;
  }

private:
  static unsigned numberOf(StringRef text);

  static std::vector<StringRef> texts;
  unsigned number = 0;
};

} // namespace cu2hip

template <> struct fmt::formatter<cu2hip::SharedText> : fmt::formatter<llvm::StringRef> {};
