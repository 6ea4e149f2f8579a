#pragma once

#include "base/error.h"

#include <string>

namespace cu2hip {

/// In GBK and Shift-JIS, a character's second byte can be a backslash's. Returns the text as a lexer needs it: with a
/// letter for each such byte that would run a comment or a literal past the end of its line. No offset moves.
std::string withoutFalseBackslashes(StringRef text);

} // namespace cu2hip
