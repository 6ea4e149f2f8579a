#pragma once

#include "ptx/parser.h"
#include "ptx/table.h"

namespace cu2hip::ptx {

/// An instruction's row of the table.
struct Match {
  const Form *form = nullptr;
  std::vector<StringRef> types, modifiers; ///< Parts of the mnemonic, in its order.
};

/// The first form whose mnemonic and operands both fit.
std::optional<Match> findForm(const Table &table, const Program &program, const Instruction &instruction);

/// Whether a form has this mnemonic, whatever its operands.
bool knowsMnemonic(const Table &table, StringRef mnemonic);

} // namespace cu2hip::ptx
