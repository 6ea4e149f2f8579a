// The value of a preprocessor expression, where some of its macros are unknown.
#pragma once

#include "source/code_base.h"

#include <llvm/ADT/SmallVector.h>

namespace cu2hip {

/// A comparison of one of CUDA's levels with a number, such as `__CUDA_ARCH__ >= 800`, that picks the newer code on
/// AMD. Closing it sends AMD to the older code.
struct Gate {
  FileId file = 0;
  TokenRange tokens;
  bool isOpenIfTrue = true;
  bool testsArchitecture = false;

  auto operator<=>(const Gate &) const = default;
};

using Gates = llvm::SmallVector<Gate, 1>;

struct Value {
  enum class Level : uint8_t { None, Version, Architecture };

  std::optional<int64_t> number;
  bool dependsOnTarget = false;
  Level level = Level::None;         ///< Which of CUDA's levels it is computed from.
  Level comparesLevel = Level::None; ///< Which of them a comparison in it tests.
  /// The gates that would make it false, or true, if all were closed. Empty where none would.
  Gates toFalse, toTrue;

  Truth truth() const { return !number ? Truth::Unknown : *number != 0 ? Truth::Yes : Truth::No; }
};

Value notOf(Value value);
Value bothOf(const Value &left, const Value &right);
Value eitherOf(const Value &left, const Value &right);

/// What an expression needs to know of the place where it is evaluated.
class MacroScope {
public:
  virtual ~MacroScope() = default;
  virtual Value valueOf(StringRef macro) = 0;
  virtual Value isDefined(StringRef macro) = 0;
  virtual bool isArchitecture(StringRef macro) const = 0;
  virtual bool isClosed(const Gate &gate) const = 0;
};

/// A macro's body such as `a || b` or `a + b` may not stay in one piece where it is expanded.
bool staysWhole(const Scan &scan, TokenRange body);

/// What it cannot read, such as a call of a macro, is unknown.
Value evaluate(const File &file, TokenRange expression, MacroScope &scope);

} // namespace cu2hip
