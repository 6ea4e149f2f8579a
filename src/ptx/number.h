#pragma once

#include "base/error.h"

#include <optional>
#include <string>

namespace cu2hip::ptx {

/// The C++ literal whose bits a PTX constant has in an instruction that reads `type`, such as "f32".
std::optional<std::string> translateNumber(StringRef number, StringRef type);

} // namespace cu2hip::ptx
