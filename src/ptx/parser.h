// The syntax of the text of an asm statement. It knows no instruction.
#pragma once

#include "base/error.h"

#include <llvm/ADT/ArrayRef.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cu2hip::ptx {

struct Term {
  enum class Kind : uint8_t {
    Operand, ///< %0
    Local,   ///< Declared by .reg in this text.
    Label,   ///< Defined in this text.
    Name,    ///< Any other name, such as a special register.
    Number,
    Sink ///< _
  };

  Kind kind = Kind::Name;
  std::string text;     ///< For a name or a number. A number has its sign.
  unsigned index = 0;   ///< Of the operand, the local or the label.
  bool negated = false; ///< By '!'.
};

struct Argument {
  enum class Shape : uint8_t { Single, Group, Address };

  Shape shape = Shape::Single;
  std::vector<Term> terms; ///< An address is their sum.
};

struct Instruction {
  std::optional<Term> guard;
  std::string mnemonic; ///< With its dots, as in "bfe.u64". A directive other than .reg counts as an instruction.
  std::string operandText;
  std::optional<std::vector<Argument>> arguments; ///< Empty where they are beyond this parser.
};

struct Local {
  std::string name; ///< A C identifier, which no other local of the program has.
  bool isPredicate = false;
  bool isShared = false; ///< With other asm statements.
};

struct Label {
  std::string name;    ///< A C identifier, which no other label of the program has.
  size_t position = 0; ///< Of the instruction that follows it.
};

struct Declaration {
  std::string name;
  unsigned count = 0; ///< `r<3>` declares r0, r1 and r2.
  bool isPredicate = false;

  bool declares(StringRef used) const;
};

/// A register that one asm statement declares and a later one uses.
struct SharedRegister {
  std::string written; ///< Its name in PTX.
  Local local;
  bool isDeclaredHere = false;
};

struct Program {
  std::vector<Instruction> instructions;
  std::vector<Local> locals; ///< Those that are used.
  std::vector<Label> labels; ///< Those that are used.
  bool hasDeclarations = false;
  unsigned outerScopesClosed = 0;
  /// What it leaves declared: in the scope that is around it at its end, and then in each that it leaves open.
  std::vector<std::vector<Declaration>> openScopes;

  bool isBalanced() const { return outerScopesClosed == 0 && openScopes.size() == 1; }
};

/// `text` is the value of the string, with its escapes resolved.
Program parse(StringRef text, llvm::ArrayRef<SharedRegister> shared = {});

} // namespace cu2hip::ptx
