// A diff for reading, not for applying: it marks the edits inside each line, and shows the lines of findings too.
#pragma once

#include "fix/fix.h"

#include <llvm/ADT/ArrayRef.h>

#include <set>

namespace cu2hip {

struct DiffRow {
  enum class Type : char { Context = ' ', Removed = '-', Added = '+', Lone = '=' };

  Type type = Type::Context;
  unsigned oldLine = 0, newLine = 0; ///< Zero on a side that lacks the row.
  std::vector<std::string> pieces;   ///< Kept and edited text in turn, starting with kept text.
  bool needsPerson = false;
};

/// The changed lines and the `shownLines`, each with some context. Of the `loneLines`, those that this leaves out are
/// added with none. `edits` must be settled.
std::vector<DiffRow> diffRows(StringRef text, llvm::ArrayRef<Edit> edits, llvm::ArrayRef<unsigned> shownLines,
                              const std::set<unsigned> &loneLines);

} // namespace cu2hip
