#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/matchers.h"
#include "rules/shared/values.h"
#include "source/syntax.h"

#include <set>

namespace cu2hip {
namespace {

using namespace clang;

constexpr int64_t sharedBytesOfBlock = int64_t{64} * 1024;
constexpr int64_t localBytesOfThread = 131056;
/// AMD's hardware counts a grid in threads, with 32 bits for each axis.
constexpr int64_t threadsOfAxis = 0xffffffff;

int64_t sizeOf(UnitContext &context, const VarDecl &variable) {
  const QualType type = variable.getType();
  if (variable.isInvalidDecl() || type->isDependentType() || type->isUndeducedType()) return 0;
  const std::optional<CharUnits> size = context.ast.getTypeSizeInCharsIfKnown(type);
  return size ? size->getQuantity() : 0;
}

/// The parse drops the qualifier from a __device__ function's own variables, so their tokens are asked too.
bool isShared(UnitContext &context, const Decl &declaration) {
  const auto *variable = dyn_cast<VarDecl>(&declaration);
  if (!variable || variable->hasAttr<CUDASharedAttr>()) return variable != nullptr;
  const Place name = variable->isLocalVarDecl() ? context.locator.tokenAt(variable->getLocation()) : Place{};
  if (!name) return false;
  const Scan &scan = name.file->scan;
  for (TokenId id = name.tokens().begin; !isAnyOf(scan, id, {tok::semi, tok::l_brace, tok::r_brace, tok::eof}); --id)
    if (scan.is(id, "__shared__")) return true;
  return false;
}

/// All that the code names, itself or in the functions that it calls.
void collectNamed(UnitContext &context, const Stmt *code, llvm::DenseSet<const Decl *> &seen) {
  contains(code, [&](const Stmt &part) {
    const auto *name = dyn_cast<DeclRefExpr>(&part);
    const auto *function = name ? dyn_cast<FunctionDecl>(name->getDecl()) : nullptr;
    if (function && !function->isConstexpr() && runsOnDevice(function) && seen.insert(function).second)
      collectNamed(context, function->getBody(), seen);
    if (name && !function) seen.insert(name->getDecl());
    return false;
  });
}

int64_t staticSharedBytes(UnitContext &context, const Decl *kernel) {
  llvm::DenseSet<const Decl *> seen;
  if (isa_and_nonnull<FunctionDecl>(kernel)) collectNamed(context, kernel->getBody(), seen);
  int64_t bytes = 0;
  for (const Decl *declaration : seen)
    if (const auto *variable = dyn_cast<VarDecl>(declaration); variable && isShared(context, *variable))
      bytes += sizeOf(context, *variable);
  return bytes;
}

/// The x of a dim3.
std::optional<int64_t> widthOf(UnitContext &context, const Expr &shape, unsigned stepsLeft = 6) {
  const Expr *bare = shape.IgnoreImplicit()->IgnoreParenCasts()->IgnoreImplicit();
  if (bare->getType()->isIntegerType()) return knownValue(context, *bare);
  const auto *made = dyn_cast<CXXConstructExpr>(bare);
  const Expr *inner = made && made->getNumArgs() > 0 ? made->getArg(0) : lastingValueOf(context, *bare);
  return inner && stepsLeft > 0 ? widthOf(context, *inner, stepsLeft - 1) : std::nullopt;
}

class Limits {
public:
  explicit Limits(UnitContext &context) : context(context) {}

  void noteQuery() { asksForSharedLimit = true; }

  void checkKernel(const FunctionDecl &kernel) {
    if (const int64_t bytes = staticSharedBytes(context, &kernel); bytes > sharedBytesOfBlock)
      reportShared(kernel.getLocation(), bytes);
  }

  void checkLocal(const VarDecl &variable) {
    if (runsOnDevice(dyn_cast<FunctionDecl>(variable.getDeclContext())) && !isShared(context, variable))
      checkLimit(variable.getLocation(), sizeOf(context, variable), localBytesOfThread, "bytes of stack for a thread");
  }

  void checkLaunch(const CUDAKernelCallExpr &launch) {
    const CallExpr *shape = launch.getConfig();
    if (!shape || shape->getNumArgs() < 3) return;
    if (!isa<CXXDefaultArgExpr>(shape->getArg(2))) addRequest(*shape->getArg(2), launch.getDirectCallee());
    const std::optional<int64_t> blocks = widthOf(context, *shape->getArg(0));
    const std::optional<int64_t> threads = widthOf(context, *shape->getArg(1));
    if (blocks && threads && llvm::isUInt<32>(*blocks) && llvm::isUInt<16>(*threads))
      checkLimit(shape->getArg(0)->getBeginLoc(), *blocks * *threads, threadsOfAxis,
                 "threads along one axis of a grid");
  }

  /// The size is an argument of a launching function, or follows the name of an attribute.
  void checkCall(const CallExpr &call) {
    if (const Entry *facts = context.tables.findRuleFacts(context.cudaCalleeOf(call)))
      for (const StringRef index : llvm::split(facts->value, ' '))
        if (const Expr *size = argumentAt(call, index)) checkSize(call, *facts, *size);
    for (unsigned at = 0; at + 1 < call.getNumArgs(); ++at)
      if (const Entry *facts = context.tables.findRuleFacts(context.cudaNameOf(declarationOf(*call.getArg(at)))))
        checkSize(call, *facts, *call.getArg(at + 1));
  }

  /// A program that asks for the GPU's limit is taken to keep to it.
  void reportRequests() {
    if (asksForSharedLimit) return;
    std::set<std::pair<const Decl *, int64_t>> reported;
    for (const auto &[size, kernel, bytes] : requests)
      if (reported.emplace(kernel, bytes).second) reportShared(size->getBeginLoc(), bytes);
  }

private:
  struct Request {
    const Expr *size;
    const Decl *kernel;
    int64_t bytes;
  };

  void checkSize(const CallExpr &call, const Entry &facts, const Expr &size) {
    if (context.tables.hasTopic(facts.name, "shared-size")) {
      const AddressBase kernel = baseOf(*call.getArg(0));
      addRequest(size, kernel.declaration);
    } else if (int64_t limit = 0;
               context.tables.hasTopic(facts.name, "gpu-limit") && !facts.hipValue.getAsInteger(10, limit)) {
      checkLimit(size.getBeginLoc(), knownValue(context, size).value_or(0), limit, facts.note);
    }
  }

  void addRequest(const Expr &size, const Decl *kernel) {
    const std::optional<int64_t> dynamic = knownValue(context, size);
    if (!dynamic || !llvm::isUInt<32>(*dynamic) || *dynamic == 0) return;
    if (const int64_t bytes = *dynamic + staticSharedBytes(context, kernel); bytes > sharedBytesOfBlock)
      requests.push_back({&size, kernel, bytes});
  }

  void reportShared(SourceLocation location, int64_t bytes) {
    context.warning(location,
                    fmt::format("this needs {} bytes of shared memory for a block, and most AMD GPUs have {}", bytes,
                                sharedBytesOfBlock),
                    "work in smaller tiles, and choose their size from the device's sharedMemPerBlockOptin");
  }

  void checkLimit(SourceLocation location, int64_t value, int64_t limit, StringRef what) {
    if (value > limit)
      context.warning(location, fmt::format("this needs {} {}, and AMD GPUs may allow only {}", value, what, limit),
                      "divide the work into smaller parts");
  }

  UnitContext &context;
  std::vector<Request> requests;
  bool asksForSharedLimit = false;
};

void matchLimits(UnitContext &context) {
  auto &limits = context.makeState<Limits>();
  const auto noteUse = [&](const Expr &use) {
    if (context.hasTopic(declarationOf(use), "shared-limit")) limits.noteQuery();
  };
  context.on<Expr>(match::memberExpr(), noteUse);
  context.on<Expr>(match::declRefExpr(), noteUse);
  context.on<FunctionDecl>(match::functionDecl(match::isDefinition(), match::hasAttr(attr::CUDAGlobal)),
                           [&](const FunctionDecl &kernel) { limits.checkKernel(kernel); });
  context.on<VarDecl>(
      match::varDecl(match::hasAutomaticStorageDuration(), match::hasType(match::hasCanonicalType(match::arrayType()))),
      [&](const VarDecl &variable) { limits.checkLocal(variable); });
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) {
    if (const auto *launch = dyn_cast<CUDAKernelCallExpr>(&call))
      limits.checkLaunch(*launch);
    else if (call.getNumArgs() > 1 && !context.cudaCalleeOf(call).empty())
      limits.checkCall(call);
  });
  context.afterMatching([&] { limits.reportRequests(); });
}

} // namespace

const Rule rules::gpuLimit{.name = "gpu-limit", .family = Family::Launch, .matchUnit = matchLimits};

} // namespace cu2hip
