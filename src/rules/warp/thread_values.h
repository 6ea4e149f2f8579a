// Computes an expression for every thread of one block, as far as the source shows its value.
#pragma once

#include "rules/warp/operations.h"

namespace cu2hip {

struct ThreadValue {
  /// A result is as uncertain as its least certain operand.
  enum class Certainty : uint8_t {
    Exact,
    Sample,     ///< Computed with a small number in place of each unknown that all threads share.
    Threshold,  ///< From comparing a sample by size, so more threads may pass than it shows.
    Opaque,     ///< The number is only a label: threads with the same label have the same value.
    Unreadable, ///< The code did not parse, or only a caller that is not seen can tell.
  };

  int64_t number = 0;
  Certainty certainty = Certainty::Exact;

  bool isExact() const { return certainty == Certainty::Exact; }
  bool isNumber() const { return certainty < Certainty::Opaque; }
  bool operator==(const ThreadValue &) const = default;
};

/// A value for each thread, or a single one that all share.
struct ThreadValues {
  llvm::SmallVector<ThreadValue, 1> values{ThreadValue{}};

  const ThreadValue &operator[](unsigned thread) const { return values[varies() ? thread : 0]; }
  bool varies() const { return values.size() > 1; }
};

struct Block {
  std::array<unsigned, 3> shape{1, 1, 1};
  bool isShapeKnown = false;
  std::optional<unsigned> index; ///< In the grid. Without one, it stands for any block but the first.

  unsigned size() const { return shape[0] * shape[1] * shape[2]; }
  auto operator<=>(const Block &) const = default;
};

/// A place in memory, as a variable, the members taken from it, and an index.
struct Address {
  const clang::ValueDecl *root = nullptr;
  llvm::SmallVector<const clang::ValueDecl *, 2> members;
  ThreadValues index;

  bool isShared() const { return root && root->hasAttr<clang::CUDASharedAttr>(); }
  bool hasSameArray(const Address &other) const { return root && root == other.root && members == other.members; }
};

class Evaluator {
public:
  Evaluator(UnitContext &context, Variables &variables, Block block)
      : block(block), warpLanes(warpLanesOf(context)), context(context), variables(variables) {}

  ThreadValues valueOf(Bound expression);
  /// With each loop's counter at its start.
  ThreadValues firstValueOf(Bound expression);
  /// The expression is a pointer, or the object itself.
  Address addressOf(Bound expression);
  /// The expression may also be an integer that holds an address, as PTX takes one.
  Address targetOf(Bound expression);

  const Block block;
  const unsigned warpLanes;

private:
  ThreadValues evaluate(const clang::Expr &expression, const Frame &frame);
  ThreadValues evaluateVariable(const clang::VarDecl &variable, const Frame &frame);
  ThreadValues evaluateCall(const clang::CallExpr &call, const Frame &frame);
  ThreadValues evaluateUnary(const clang::UnaryOperator &operation, const Frame &frame);
  std::optional<ThreadValues> evaluateBuiltIn(const clang::MemberExpr &member);
  std::optional<ThreadValues> evaluateNumbering(StringRef operation, Group group);
  std::optional<ThreadValues> evaluateChoice(const Assignments &assigned, const Frame &frame);
  ThreadValues blockIndex() const;
  ThreadValues choose(const ThreadValues &test, const ThreadValues &yes, const ThreadValues &no) const;
  ThreadValues load(const clang::Expr &place, const Frame &frame);
  Address locate(const clang::Expr &place, const Frame &frame);
  ThreadValues forEachThread(llvm::function_ref<ThreadValue(unsigned)> compute, bool varies = true) const;
  ThreadValues combine(clang::BinaryOperatorKind operation, const ThreadValues &left, const ThreadValues &right) const;
  ThreadValues unknown(const void *identity, clang::QualType type, const ThreadValues &source = {});
  /// A number that stands for the declaration or expression, and is the same in every run.
  int64_t serialOf(const void *identity) { return serials.try_emplace(identity, serials.size()).first->second; }

  UnitContext &context;
  Variables &variables;
  std::map<const void *, int64_t> serials;
  unsigned stepsLeft = 0;
  bool isFirstRound = false, followsIntegers = false;
};

} // namespace cu2hip
