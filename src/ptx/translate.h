// Turns one asm statement into C++ that calls the functions of the ptx*.h support headers.
#pragma once

#include "ptx/parser.h"
#include "ptx/table.h"

#include <optional>

namespace cu2hip::ptx {

struct Operand {
  std::string constraint; ///< As in "=r".
  std::string expression; ///< C++ that can stand as an argument and, for an output, before '='.
  bool isPlain = false;   ///< A name or a number, so reading it twice or never changes nothing.
  bool hasSideEffects = false;
};

struct Assembly {
  std::string text;
  std::vector<Operand> operands; ///< Outputs first, as %N counts them.
  std::vector<SharedRegister> shared;
};

/// Tells PTX from the assembly of host processors. `text` may have gaps where a macro supplies a part.
bool isPtx(const Table &table, const Assembly &assembly);

struct Refusal {
  std::string message, nextStep;
};

struct Translation {
  /// Set where there is no translation. The other members then mean nothing.
  std::optional<Refusal> refusal;
  /// Together they are one statement that lacks its semicolon. Inner lines are indented by two spaces.
  /// Registers for later statements are declared in front of it.
  std::vector<std::string> lines;
  Names headers;
  Names warnings;
  std::string readsFlag;  ///< "carry" or "borrow", where it needs the flag from an earlier statement.
  std::string writesFlag; ///< What the flag holds afterwards, where it sets it.
};

/// The carry flag is local to the statement where that is seen to be enough, unless `sharesFlag`.
Translation translate(const Table &table, const Assembly &assembly, bool sharesFlag);

} // namespace cu2hip::ptx
