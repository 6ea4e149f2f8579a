#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "source/layout.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

using namespace clang;

constexpr StringRef standardHeader = "math.h";

bool includesStandardHeader(const UnitContext &context) {
  return llvm::any_of(context.unit.closure, [&](FileId id) {
    const Scan &scan = context.base.files[id].scan;
    return llvm::any_of(scan.includes, [&](const Include &include) {
      return scan.textOf(include.pathSpan) == standardHeader && !scan.branchAt(include.pathSpan.begin);
    });
  });
}

class HostCalls {
public:
  explicit HostCalls(UnitContext &context) : context(context) {}

  void add(const CallExpr &call) {
    const FunctionDecl *callee = call.getDirectCallee();
    if (!callee) return;
    const bool isOwn = context.locator.isInProject(callee->getLocation());
    if (!isOwn && !isCudasOwn(*callee) && !needsStandardHeader(call, *callee)) return;
    const FunctionDecl *caller = functionAround(context, call);
    if (!runsOnHost(caller)) return;
    // An inline function for both sides is compiled for the host only if host code calls it.
    const bool isOnDemand = caller && runsOnDevice(caller) && !isa<CXXMethodDecl>(caller) &&
                            (caller->isInlined() || caller->isTemplateInstantiation() || caller->isStatic());
    callsIn[isOnDemand ? caller->getCanonicalDecl() : nullptr].push_back(&call);
  }

  void resolve() {
    llvm::SetVector<const FunctionDecl *> compiled;
    compiled.insert(nullptr);
    for (size_t next = 0; next < compiled.size(); ++next)
      for (const CallExpr *call : callsIn.lookup(compiled[next])) {
        const FunctionDecl &callee = *call->getDirectCallee();
        if (context.locator.isInProject(callee.getLocation()))
          compiled.insert(callee.getCanonicalDecl());
        else if (const Place place = context.locator.expansionOf(call->getBeginLoc()); place && isCudasOwn(callee))
          context.fix(place).need(place.span.begin, "host_math.h");
        else if (place)
          includeStandardHeader(place);
      }
  }

private:
  bool isCudasOwn(const FunctionDecl &callee) const {
    return callee.getIdentifier() && context.tables.hasTopic(callee.getName(), "host-math");
  }

  /// Without the header, these are missing from the global namespace, or exist there only for double.
  bool needsStandardHeader(const CallExpr &call, const FunctionDecl &callee) const {
    const auto *name = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreParenImpCasts());
    if (!name || !callee.getIdentifier() || call.getNumArgs() == 0 || !call.getArg(0)->getType()->isArithmeticType())
      return false;
    const NamedDecl &found = *name->getFoundDecl();
    const SourceManager &sources = context.locator.sources;
    return found.getDeclContext()->getRedeclContext()->isTranslationUnit() && !callee.isExternC() &&
           !context.tables.hasTopic(callee.getName(), "in-stdlib") &&
           (sources.getFilename(sources.getExpansionLoc(found.getLocation())).ends_with("/math.h") ||
            context.tables.hasTopic(callee.getName(), "classifies"));
  }

  void includeStandardHeader(const Place &call) {
    if (!lacksStandardHeader) lacksStandardHeader = !includesStandardHeader(context);
    if (!*lacksStandardHeader || !call.file->isPorted || call.file->scan.isNvidiaOnly(call.span.begin)) return;
    // A file that includes nothing may be a fragment, which stands inside a function or a class.
    const File &file = call.file->scan.includes.empty() ? context.base.files[context.unit.file] : *call.file;
    context.fix({&file, {}})
        .addLines(topOfFile(file.scan), fmt::format("#include <{}>", standardHeader), LineRank::RuntimeInclude);
  }

  UnitContext &context;
  llvm::DenseMap<const FunctionDecl *, std::vector<const CallExpr *>> callsIn; ///< Null for code that the host has.
  std::optional<bool> lacksStandardHeader;
};

void matchHostMath(UnitContext &context) {
  if (!context.unit.isCuda) return;
  auto &calls = context.makeState<HostCalls>();
  context.on<CallExpr>(match::callExpr(), [&](const CallExpr &call) { calls.add(call); });
  context.afterMatching([&] { calls.resolve(); });
}

} // namespace

const Rule rules::hostMath{.name = "host-math",
                           .family = Family::Numerics,
                           .matchUnit = matchHostMath,
                           .message = "this host code counts on the maths functions that nvcc brings",
                           .isHazard = true,
                           .scope = Scope::CudaCode};

} // namespace cu2hip
