// mappings/ptx.yaml, with its sets expanded.
#pragma once

#include "base/error.h"

#include <llvm/ADT/StringMap.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace cu2hip::ptx {

using Names = std::set<std::string, std::less<>>;

/// What an instruction does with one of its operands.
struct Slot {
  enum class Use : uint8_t { Out, In, Predicate, Address, Unused, Label };

  Use use = Use::In;
  unsigned groupSize = 0; ///< 0 for a single operand, or the count in `{a, b}` or `a|b`.
};

/// One way to write an instruction, and the function that does its work.
struct Form {
  std::string name; ///< The opcode's first part.
  Names required;   ///< Its other parts.
  Names modifiers;  ///< Passed to the function.
  Names ignored;    ///< Accepted, and without effect on the result.
  std::vector<Names> types;
  std::vector<Slot> slots;
  std::string function;
  std::string header;
  std::string reads, writes; ///< What the carry flag means to it, where it uses the flag.
  bool copies = false;
};

struct SpecialRegister {
  std::string value, header, warning;
};

struct Table {
  llvm::StringMap<std::string> types;
  llvm::StringMap<Names> sets;
  llvm::StringMap<std::string> spellings;
  Names hints; ///< Modifiers that each add a last operand, which does not affect the result.
  llvm::StringMap<SpecialRegister> registers;
  llvm::StringMap<std::vector<Form>> forms; ///< By name, in the file's order.
  llvm::StringMap<std::string> advice;
};

/// Adds a file to the `earlier` ones, whose types and sets it may name.
llvm::Expected<Table> loadTable(std::string fileName, const std::string &text, Table earlier = {});

} // namespace cu2hip::ptx
