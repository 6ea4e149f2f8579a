#include "rules/launch/matrix_kernels.h"

#include "rules/shared/ast.h"
#include "rules/warp/block_shapes.h"
#include "rules/warp/operations.h"
#include "source/syntax.h"

#include <llvm/ADT/MapVector.h>

namespace cu2hip {
namespace {

using namespace clang;

/// The bound of CU2HIP_MATRIX_KERNEL.
constexpr unsigned mostThreads = 512;
/// Half of the registers that a thread has without bounds.
constexpr int64_t largeTileBytes = 256;

/// What a kernel and the functions that it calls do.
class MatrixWork {
public:
  MatrixWork(UnitContext &context, const FunctionDecl &kernel) : context(context) { visit(kernel); }

  bool isLarge() const { return usesMatrices && tileBytes >= largeTileBytes; }

private:
  void visit(const FunctionDecl &function) {
    if (!seen.insert(&function).second) return;
    contains(function.getBody(), [&](const Stmt &part) {
      note(part);
      return false;
    });
  }

  void note(const Stmt &part) {
    if (const auto *call = dyn_cast<CallExpr>(&part)) {
      usesMatrices |= context.tables.hasTopic(context.cudaCalleeOf(*call), "whole-wave");
      if (const FunctionDecl *callee = call->getDirectCallee()) visit(*callee);
    } else if (const auto *assembly = dyn_cast<AsmStmt>(&part)) {
      for (const PtxOperation &operation : operationsOf(context, *assembly))
        usesMatrices |= context.tables.hasTopic(operation.name, "whole-wave");
    } else if (const auto *declarations = dyn_cast<DeclStmt>(&part)) {
      for (const Decl *declaration : declarations->decls())
        if (const auto *variable = dyn_cast<VarDecl>(declaration)) tileBytes += bytesOf(*variable);
    }
  }

  int64_t bytesOf(const VarDecl &variable) const {
    const QualType type = variable.getType();
    if (variable.isInvalidDecl() || !variable.hasLocalStorage() || variable.hasAttr<CUDASharedAttr>() ||
        type->isDependentType() || !(type->isConstantArrayType() || type->isRecordType()))
      return 0;
    return context.ast.getTypeSizeInCharsIfKnown(type).value_or(CharUnits::Zero()).getQuantity();
  }

  UnitContext &context;
  std::set<const FunctionDecl *> seen;
  bool usesMatrices = false;
  int64_t tileBytes = 0;
};

/// The parse drops launch bounds, and any macro may hold some, so only the plainest declaration is known to have none.
bool isPlain(UnitContext &context, const FunctionDecl *declaration) {
  const Place place = context.locator.tokenAt(declaration->getLocation());
  if (!place || declaration->getLocation().isMacroID()) return false;
  const Scan &scan = place.file->scan;
  const TokenId name = place.tokens().begin;
  const std::optional<TokenId> close = scan.is(name + 1, tok::l_paren) ? closerOf(scan, name + 1) : std::nullopt;
  if (!close || !isAnyOf(scan, *close + 1, {tok::l_brace, tok::semi})) return false;
  TokenId before = name - 1;
  while (scan.is(before, "void") || scan.is(before, "__global__") || scan.is(before, "static")) --before;
  // A conditional may choose between bounds and none.
  if (scan[before].directive != scan[name].directive) return !scan.is(before, "endif");
  return isAnyOf(scan, before,
                 {tok::semi, tok::l_brace, tok::r_brace, tok::greater, tok::greatergreater, tok::string_literal});
}

class MatrixKernels {
public:
  explicit MatrixKernels(UnitContext &context) : context(context) {}

  void addLaunch(const CUDAKernelCallExpr &launch) {
    const FunctionDecl *kernel = launch.getDirectCallee();
    if (!kernel || launch.isInstantiationDependent()) return;
    const FunctionDecl *pattern = kernel->getTemplateInstantiationPattern();
    if (const FunctionDecl *written = (pattern ? pattern : kernel)->getDefinition())
      launches[written].push_back(&launch);
  }

  void addBounds() {
    for (const auto &[kernel, ofKernel] : launches) {
      const auto isLarge = [&](const CUDAKernelCallExpr *launch) {
        return MatrixWork(context, *launch->getDirectCallee()).isLarge();
      };
      if (!llvm::all_of(kernel->redecls(), [&](const FunctionDecl *each) { return isPlain(context, each); }) ||
          llvm::none_of(ofKernel, isLarge) || !areSmall(ofKernel))
        continue;
      const Place name = context.locator.tokenAt(kernel->getLocation());
      context.fix(name)
          .setMessage("on AMD, this kernel's matrix tiles fit in registers only with launch bounds", /*isHazard=*/false)
          .need(name.span.begin, "matrix_kernel.h")
          .insert(name.span.begin, "CU2HIP_MATRIX_KERNEL ");
    }
  }

private:
  bool areSmall(llvm::ArrayRef<const CUDAKernelCallExpr *> ofKernel) {
    Variables variables;
    return llvm::all_of(blocksFor(context, variables, Trace(), ofKernel),
                        [](const Block &block) { return block.isShapeKnown && block.size() <= mostThreads; });
  }

  UnitContext &context;
  llvm::MapVector<const FunctionDecl *, std::vector<const CUDAKernelCallExpr *>> launches;
};

} // namespace

void matchMatrixKernels(UnitContext &context) {
  if (context.settings.plain) return;
  auto &kernels = context.makeState<MatrixKernels>();
  context.on<CUDAKernelCallExpr>(match::cudaKernelCallExpr(),
                                 [&](const CUDAKernelCallExpr &launch) { kernels.addLaunch(launch); });
  context.afterMatching([&] { kernels.addBounds(); });
}

} // namespace cu2hip
