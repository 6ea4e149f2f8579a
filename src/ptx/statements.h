// Finds the asm statements that hold PTX among a file's raw tokens.
#pragma once

#include "ptx/macros.h"
#include "ptx/translate.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip::ptx {

/// One thing that macros can make of a statement.
struct Variant {
  std::string key; ///< A string literal, with the value that the key of its `Readings` has then.
  Assembly assembly;
};

/// All that the preprocessor can make of a statement.
struct Readings {
  struct Branch;

  /// Where the statement holds a conditional, the first one's branches, with an #else. Otherwise it has variants.
  std::vector<Branch> branches;
  std::vector<Variant> variants;
  std::string key;     ///< The macros and parameters in the text, as a string. Empty if nothing varies.
  bool isKnown = true; ///< False where a part could not be expanded, which the variants then lack.
};

struct Readings::Branch {
  std::string directive;
  std::optional<Readings> readings; ///< Nothing for a branch that AMD never takes.
};

struct Statement {
  TokenRange tokens; ///< From the keyword to the closing parenthesis.
  Readings readings;
  bool hasOwnLines = false;
  bool isOutsideBraces = false;
};

/// The macro that holds a translation beside its asm statement.
constexpr StringRef choiceMacro = "CU2HIP_AMD_OR_PTX";

/// mappings/ptx.yaml, and then the files of mappings/ptx.
const Table &builtInTable();

bool isAsmKeyword(const Scan &scan, TokenId id);

/// The lines of a statement that shares them with no other code.
std::optional<Span> ownLinesOf(const Scan &scan, TokenRange statement);

/// Leaves out what AMD never compiles, and so what an earlier port has translated. `textOf` gives the tokens' C++.
std::vector<Statement> findStatements(const Table &table, const Scan &scan,
                                      llvm::function_ref<std::string(TokenRange)> textOf, Macros macros = {});

/// Translates each reading, and has the compiler choose among those that differ.
Translation translate(const Table &table, const Statement &statement, bool sharesFlag);

} // namespace cu2hip::ptx
