#pragma once

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string_view>

template <> struct fmt::formatter<llvm::StringRef> : fmt::formatter<std::string_view> {
  template <typename Context> auto format(llvm::StringRef text, Context &context) const {
    return fmt::formatter<std::string_view>::format(std::string_view(text), context);
  }
};

namespace cu2hip {

using llvm::StringRef;

/// An error whose message is ready to show. It should name the place first, then the cause.
template <typename... Args> llvm::Error failure(fmt::format_string<Args...> pattern, Args &&...args) {
  return llvm::make_error<llvm::StringError>(fmt::format(pattern, std::forward<Args>(args)...),
                                             llvm::inconvertibleErrorCode());
}

} // namespace cu2hip
