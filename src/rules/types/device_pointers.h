// Which values are device pointers. Clang sees only integers, and drops the alias's name where it becomes a template's
// argument, so a value that comes out of a template is traced back to the type that the program wrote.
#pragma once

#include "rules/shared/unit_context.h"

namespace cu2hip {

/// Among the names of an integer type, the alias of CUDA's that has the topic. Null where there is none.
const clang::TypedefNameDecl *integerAliasWith(const UnitContext &context, clang::QualType type, Topic topic);

/// `0` or `NULL`, which are valid for an integer and for a pointer.
bool isZero(const clang::Expr &value);

class DevicePointers {
public:
  explicit DevicePointers(UnitContext &context) : context(context) {}

  /// The device pointer's own name, or an alias of it.
  bool isPointerType(clang::QualType type) const;
  /// Whether the expression is still a pointer after the port. Arithmetic is not, whatever type Clang gives it.
  bool isPointer(const clang::Expr &value) const;

  /// A template's parameter that stands for the integer which a device pointer is.
  static bool isPointerSized(clang::QualType type);
  /// An instance of a template that has a device pointer among its arguments, at any depth, and no other such integer.
  bool holdsPointers(clang::QualType type) const;
  /// An instance that has both, so that their uses cannot be told apart.
  bool mixesPointersAndNumbers(clang::QualType type) const;
  /// Whether the value is such an instance, or a part of one.
  bool comesFromHolder(const clang::Expr &value) const;

  /// Whether an instance of a function template, or a member of a class template's, computes with such a parameter.
  bool computesWithParameter(const clang::FunctionDecl *function) const;

private:
  struct Arguments {
    bool hasPointer = false;
    bool hasNumber = false;
  };
  void readArguments(clang::QualType type, Arguments &found) const;
  bool callGivesPart(const clang::CallExpr &call) const;

  UnitContext &context;
};

} // namespace cu2hip
