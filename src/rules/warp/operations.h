// Gives calls, methods and inline PTX the names under which the tables list their topics.
#pragma once

#include "rules/warp/call_frame.h"

namespace cu2hip {

/// A function's own name; `cuda::atomic::load` for a method of any atomic type; and `cooperative_groups::sync` or
/// `cub::Sum` for a method of any class of those namespaces. Empty for the program's own functions.
std::string operationOf(UnitContext &context, const clang::CallExpr &call);

/// With its namespaces and its class, as in `cuda::barrier::wait`. Empty for the program's own functions.
std::string qualifiedCalleeOf(UnitContext &context, const clang::CallExpr &call);

/// Whether it is `threadIdx`, or a block's `thread_index()`.
bool isThreadIndex(UnitContext &context, const clang::Expr &vector);

struct AtomicAccess {
  enum class Kind : uint8_t {
    Load,   ///< Or an update that changes nothing, such as adding zero.
    Store,  ///< Or an update whose result is of no use as a lock.
    Attempt ///< It sets a value and tells what was there, as taking a lock does.
  };

  Kind kind = Kind::Load;
  const clang::Expr *target = nullptr;
  const clang::Expr *expected = nullptr; ///< Of a compare-and-swap.
  const clang::Expr *stored = nullptr;   ///< Where the new value is given as it is.
};
std::optional<AtomicAccess> atomicAccessOf(UnitContext &context, const clang::CallExpr &call);

struct PtxOperation {
  std::string name;                         ///< As much of the mnemonic as the tables list, such as `bar.sync`.
  std::vector<std::string> names;           ///< Its named operands, such as `%laneid`.
  const clang::Expr *address = nullptr;     ///< The operand in brackets.
  bool endsInFullMask = false;              ///< One that is written into the text.
  const clang::Expr *lastOperand = nullptr; ///< Null if it is written into the text.
  std::string mnemonic;
  std::vector<std::pair<const clang::Expr *, int64_t>> operands; ///< Each an input, or else a number of the text.
  bool isInLoop = false;                                         ///< The statement branches back to it.
};
std::vector<PtxOperation> operationsOf(UnitContext &context, const clang::AsmStmt &assembly);

/// The cooperative group, or CUB's collective, that a call acts on.
struct Group {
  enum class Kind : uint8_t { Unknown, Tile, Block, Grid };

  Kind kind = Kind::Unknown;
  unsigned size = 0; ///< Of a tile.
};
Group groupOf(UnitContext &context, Variables &variables, const clang::CallExpr &call, const Frame &frame);

constexpr unsigned cudaWarpLanes = 32;
constexpr unsigned widestWaveLanes = 64;
/// The most lanes that the unit's warps have on AMD: code that was written for HIP has the hardware's.
unsigned warpLanesOf(const UnitContext &context);

} // namespace cu2hip
