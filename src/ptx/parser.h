// The syntax of the text of an asm statement. It knows no instruction.
#pragma once

#include "base/error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cu2hip::ptx {

struct Term {
  enum class Kind : uint8_t {
    Operand, ///< %0
    Local,   ///< Declared by .reg in this text.
    Name,    ///< Any other name, such as a special register.
    Number,
    Sink ///< _
  };

  Kind kind = Kind::Name;
  std::string text;     ///< For a name or a number. A number has its sign.
  unsigned index = 0;   ///< Of the operand or the local.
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
};

struct Program {
  std::vector<Instruction> instructions;
  std::vector<Local> locals; ///< Those that are used.
  bool hasDeclarations = false;
  bool isBalanced = true; ///< It closes the braces that it opens, and no others.
};

/// `text` is the value of the string, with its escapes resolved.
Program parse(StringRef text);

} // namespace cu2hip::ptx
