// Finds the asm statements that hold PTX among a file's raw tokens.
#pragma once

#include "ptx/translate.h"
#include "source/scan.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip::ptx {

struct Statement {
  TokenRange tokens; ///< From the keyword to the closing parenthesis.
  Assembly assembly;
  bool isLiteral = true; ///< False where a macro or a directive supplies a part, which `assembly` then lacks.
};

/// The macro that holds a translation beside its asm statement.
constexpr StringRef choiceMacro = "CU2HIP_AMD_OR_PTX";

/// mappings/ptx.yaml.
const Table &builtInTable();

bool isAsmKeyword(const Scan &scan, TokenId id);

/// Leaves out what AMD never compiles, and so what an earlier port has translated. `textOf` gives an operand's C++.
std::vector<Statement> findStatements(const Table &table, const Scan &scan,
                                      llvm::function_ref<std::string(TokenRange)> textOf);

/// Like `translate`, but it also refuses a statement that is not literal.
Translation translate(const Table &table, const Statement &statement, bool sharesFlag);

} // namespace cu2hip::ptx
