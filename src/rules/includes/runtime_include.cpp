#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

namespace cu2hip {
namespace {

/// Whether every build for AMD compiles this place.
bool isUnconditional(const Scan &scan, unsigned offset) {
  const Branch *branch = scan.branchAt(offset);
  if (!branch) return true;
  const Directive &test = scan.directives[branch->directive];
  return !scan.parentOf(*branch) && test.name == "ifdef" && scan.is(test.operands().begin, "__HIP_PLATFORM_AMD__");
}

/// Reads a unit in the order of its includes, until it has either included the runtime for sure or relied on it.
class RuntimeWalk {
public:
  enum class Outcome : uint8_t { Nothing, Included, Needed };

  explicit RuntimeWalk(const Model &model) : model(model) {}

  Outcome walk(const File &file, bool isAlwaysSeen) {
    if (!visited.insert(file.id).second) return Outcome::Nothing;
    const Scan &scan = file.scan;
    const unsigned firstNeed = firstNeedIn(file);
    for (const auto &[include, target] : llvm::zip(scan.includes, file.targets)) {
      if (include.pathSpan.begin > firstNeed) break;
      const bool isSure = isAlwaysSeen && isUnconditional(scan, include.pathSpan.begin) &&
                          isAtFileScope(scan, scan.directives[include.directive]);
      const StringRef hipPath = target.toolkitHeader ? target.toolkitHeader->hip : StringRef(target.path);
      if (isSure && !target.file && hipPath == model.tables.runtimeHeader().hip) return Outcome::Included;
      // A library's header may lean on the runtime, as nvcc lets it.
      if (target.toolkitHeader && !scan.isNvidiaOnly(include.pathSpan.begin) &&
          (!target.toolkitHeader->library->isFramework || target.toolkitHeader->isRenamed()))
        leansOnRuntime = true;
      if (!target.file) continue;
      if (const Outcome inner = walk(model.base.files[*target.file], isSure); inner != Outcome::Nothing) return inner;
    }
    return firstNeed < scan.text.size() ? Outcome::Needed : Outcome::Nothing;
  }

  bool leansOnRuntime = false;

private:
  unsigned firstNeedIn(const File &file) {
    const Scan &scan = file.scan;
    unsigned first = scan.launches.empty() ? scan.text.size() : scan.launches.front().open.begin;
    TokenId nextCode = 0;
    for (const Use &use : model.files[file.id].uses) {
      if (use.is(Kind::Header) || !use.entry || use.library->isFramework) continue;
      TokenId token = use.tokens.begin;
      const Directive *line = scan.directiveOf(token);
      if (line && line->hasCondition() && model.tables.hasTopic(use.name, "compiler")) continue;
      // A macro's body needs nothing until some code may expand it.
      if (line && line->name == "define") {
        leansOnRuntime = true;
        for (nextCode = std::max(nextCode, token); scan.directiveOf(nextCode);) ++nextCode;
        token = nextCode;
      }
      if (token < scan.tokens.size()) first = std::min(first, scan[token].span.begin);
      if (!line) break;
    }
    return first;
  }

  const Model &model;
  std::set<FileId> visited;
};

/// HIP's headers hold templates, so they cannot be first included inside `extern "C"` as CUDA's can.
bool includesRuntimeInsideBraces(const FileContext &context) {
  for (const Use &use : context.known.uses)
    if (use.is(Kind::Header) && StringRef(use.hip).starts_with("hip/"))
      return context.scan[use.tokens.begin].braceDepth > 0;
  return false;
}

bool reliesOnNvcc(const FileContext &context) {
  // A header from an inactive branch is parsed by itself too, but it has an includer that supplies the runtime.
  const bool hasIncluder =
      llvm::any_of(context.known.units, [&](const Unit *unit) { return unit->file != context.file.id; });
  const auto isCudaUnit = [&](const Unit *unit) {
    return unit->file == context.file.id && unit->isCuda && !(unit->isHeader && hasIncluder);
  };
  if (llvm::none_of(context.known.units, isCudaUnit) || sourceKindOf(context.file.path) == SourceKind::Hip)
    return false;
  RuntimeWalk walk(context.model);
  const RuntimeWalk::Outcome outcome = walk.walk(context.file, true);
  return outcome == RuntimeWalk::Outcome::Needed || (outcome == RuntimeWalk::Outcome::Nothing && walk.leansOnRuntime);
}

llvm::ArrayRef<Use> usesIn(const FileContext &context, Span span) {
  const llvm::ArrayRef<Use> uses = context.known.uses;
  const auto firstFrom = [&](unsigned offset) {
    return llvm::partition_point(uses, [&](const Use &use) { return use.span.begin < offset; });
  };
  return {firstFrom(span.begin), firstFrom(span.end)};
}

bool isForGpuCompiler(const FileContext &context, const Branch &branch) {
  const Scan &scan = context.scan;
  const Directive &test = scan.directives[branch.directive];
  if (!test.hasCondition() || test.name.ends_with("ndef") || findWord(scan, test.operands(), "!")) return false;
  return llvm::any_of(usesIn(context, test.lines), [&](const Use &use) {
    return context.tables.hasTopic(use.name, "compiler") && !use.library->isFramework;
  });
}

/// Code under `#ifdef __CUDACC__` counts on the runtime. hipcc compiles it in a .cpp file too, and includes nothing.
void addToCompilerBranches(FileContext &context) {
  const Scan &scan = context.scan;
  const auto lacksRuntime = [&](const Unit *unit) {
    return !unit->isCuda && !unit->isHeader &&
           RuntimeWalk(context.model).walk(context.model.base.files[unit->file], true) == RuntimeWalk::Outcome::Needed;
  };
  for (const Branch &branch : scan.branches) {
    const auto isCode = [&](const Use &use) { return !scan.directiveOf(use.tokens.begin); };
    const auto isInside = [&](const Include &include) { return branch.body.contains(include.pathSpan.begin); };
    if (isForGpuCompiler(context, branch) && llvm::any_of(usesIn(context, branch.body), isCode) &&
        llvm::none_of(scan.includes, isInside) && standsBetweenDeclarations(scan, scan.directives[branch.directive]) &&
        context.model.memo.of([&] { return llvm::any_of(context.known.units, lacksRuntime); }, context.file.id))
      context.fix()
          .includeHip()
          .setKind(FixKind::HipOnly)
          .addLines(branch.body.begin, fmt::format("#include <{}>", context.tables.runtimeHeader().hip),
                    LineRank::RuntimeInclude);
  }
}

/// PyTorch puts the runtime at the top of a file with a kernel or a launch, unless the file has some part of it.
bool getsRuntimeFromPytorch(const FileContext &context) {
  const Scan &scan = context.scan;
  const auto isRuntime = [](const IncludeTarget &target) {
    return (target.toolkitHeader ? target.toolkitHeader->hip : StringRef(target.path)).starts_with("hip/hip_runtime");
  };
  // PyTorch looks for that in comments too.
  const auto holdsInclude = [&](Span comment) { return scan.textOf(comment).contains("#include"); };
  return (!scan.launches.empty() || scan.text.contains("__global__")) &&
         llvm::none_of(context.file.targets, isRuntime) && llvm::none_of(scan.comments, holdsInclude);
}

void addRuntimeInclude(FileContext &context) {
  if (llvm::any_of(context.known.units, std::mem_fn(&Unit::includesLayer))) return;
  const bool keepsCuda = context.settings.keepCuda;
  if (keepsCuda && getsRuntimeFromPytorch(context)) return;
  if (!keepsCuda) addToCompilerBranches(context);
  if (!reliesOnNvcc(context) && !includesRuntimeInsideBraces(context)) return;
  const Entry &runtime = context.tables.runtimeHeader();
  context.fix()
      .includeHip()
      .setKind(keepsCuda ? FixKind::ValidCuda : FixKind::HipOnly)
      .addLines(topOfFile(context.scan), fmt::format("#include <{}>", keepsCuda ? runtime.name : runtime.hip),
                LineRank::RuntimeInclude);
  context.progress.addsRuntimeInclude = true;
}

} // namespace

const Rule rules::runtimeInclude{.name = "runtime-include",
                                 .family = Family::Includes,
                                 .readFile = addRuntimeInclude,
                                 .message = "this file counts on nvcc to include the runtime's header"};

} // namespace cu2hip
