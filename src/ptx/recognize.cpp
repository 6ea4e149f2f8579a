#include "ptx/match.h"
#include "ptx/translate.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

bool hasOnly(const Operand &operand, StringRef letters) {
  return StringRef(operand.constraint).ltrim("=+&").find_first_not_of(letters) == StringRef::npos;
}

bool namesType(const Table &table, StringRef text) {
  return llvm::any_of(llvm::drop_begin(llvm::split(text, '.')),
                      [&](StringRef part) { return table.types.contains(part.take_while(llvm::isAlnum)); });
}

/// Other processors share opcodes such as `add` and directives such as `.global`, but not PTX's suffixes.
bool isPtxInstruction(const Table &table, const Instruction &instruction) {
  const StringRef mnemonic = instruction.mnemonic;
  const auto [name, suffixes] = mnemonic.split('.');
  if (instruction.guard && knowsMnemonic(table, mnemonic)) return true;
  if (name.empty()) return table.advice.contains(mnemonic) || namesType(table, instruction.operandText);
  if (suffixes.empty()) return instruction.operandText.empty() && (knowsMnemonic(table, name) || name == "exit");
  return table.forms.contains(name) || table.advice.contains(name) || namesType(table, mnemonic);
}

} // namespace

bool isPtx(const Table &table, const Assembly &assembly) {
  if (!llvm::all_of(assembly.operands, [](const Operand &operand) { return hasOnly(operand, "hrlqfdnC0123456789"); }))
    return false;
  const Program program = parse(assembly.text);
  if (program.hasDeclarations) return true;
  if (program.instructions.empty()) {
    // A text that only pins a value is portable, unless it names one of NVIDIA's register classes.
    const auto isPortable = [](const Operand &operand) { return hasOnly(operand, "rnqd0123456789"); };
    return !program.isBalanced() || !llvm::all_of(assembly.operands, isPortable);
  }
  // PTX ends every instruction with a semicolon, which ARM, whose mnemonics look alike, does not.
  if (!StringRef(assembly.text).contains(';')) return false;
  return llvm::any_of(program.instructions, [&](const Instruction &each) { return isPtxInstruction(table, each); });
}

} // namespace cu2hip::ptx
