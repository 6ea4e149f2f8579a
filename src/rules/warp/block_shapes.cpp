#include "rules/warp/block_shapes.h"

#include "rules/shared/ast.h"

namespace cu2hip {
namespace {

using namespace clang;

std::optional<Block> blockOf(UnitContext &context, Variables &variables, const CUDAKernelCallExpr &launch) {
  constexpr int64_t maxThreads = 1024;
  constexpr unsigned maxSteps = 8;
  const CallExpr *configuration = launch.getConfig();
  if (!configuration || configuration->getNumArgs() < 2) return std::nullopt;
  const Frame frame{functionAround(context, launch)};
  llvm::SmallVector<const Expr *, 3> sizes{configuration->getArg(1)};
  for (unsigned step = 0; step < maxSteps && sizes.size() == 1 && sizes[0]->getType()->isRecordType(); ++step) {
    const Expr &bare = *sizes[0]->IgnoreImplicit()->IgnoreParenCasts();
    const auto *variable = dyn_cast_or_null<VarDecl>(declarationOf(bare));
    if (isa<CXXConstructExpr>(bare))
      sizes = llvm::to_vector<3>(argumentsOf(bare));
    else if (const Bound source = variable ? variables.sourceOf(*variable, frame) : Bound{})
      sizes = {source.code};
  }
  Block block{.isShapeKnown = true};
  if (sizes.size() > block.shape.size()) return std::nullopt;
  Evaluator evaluator(context, variables, {});
  for (const auto [axis, size] : llvm::enumerate(sizes)) {
    const ThreadValue value = evaluator.valueOf({size, &frame})[0];
    if (!value.isExact() || value.number < 1 || value.number > maxThreads) return std::nullopt;
    block.shape[axis] = value.number;
  }
  return block.size() <= maxThreads ? std::optional(block) : std::nullopt;
}

bool usesRows(UnitContext &context, const Trace &trace) {
  std::set<const FunctionDecl *> seen;
  return llvm::any_of(trace.frames, [&](const Frame &frame) {
    return seen.insert(frame.function).second && contains(frame.function->getBody(), [&](const Stmt &part) {
             const auto *member = dyn_cast<MemberExpr>(&part);
             const auto *axis = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
             return axis && axis->getFieldIndex() == 1 && isThreadIndex(context, *member->getBase());
           });
  });
}

} // namespace

std::set<Block> blocksFor(UnitContext &context, Variables &variables, const Trace &trace,
                          llvm::ArrayRef<const CUDAKernelCallExpr *> launches) {
  constexpr unsigned usualWarps = 8;
  const Block usual{usesRows(context, trace) ? std::array{cudaWarpLanes, usualWarps, 1U}
                                             : std::array{cudaWarpLanes * usualWarps, 1U, 1U}};
  std::set<Block> blocks;
  for (const CUDAKernelCallExpr *launch : launches) blocks.insert(blockOf(context, variables, *launch).value_or(usual));
  if (blocks.empty()) blocks.insert(usual);
  // The first block often has work of its own, and only a known index tells one block's flags from another's.
  for (const Block &block : std::set(blocks))
    for (const unsigned index : {0, 1}) blocks.insert({block.shape, block.isShapeKnown, index});
  return blocks;
}

} // namespace cu2hip
