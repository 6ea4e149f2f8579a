#include "rules/keep_cuda/amd_branches.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportUncertain(FileContext &context, const Use &use) {
  if (use.hip == context.scan.textOf(use.span) && !use.isUnsupported()) return;
  // PyTorch renames a word whoever declares it.
  if (context.settings.keepCuda && use.library->support.empty() && !use.isUnsupported()) return;
  if (use.certainty == Use::Certainty::Disputed)
    context.error(
        use.span.begin,
        fmt::format("'{}' is CUDA's in one unit or macro expansion, and the program's own in another", use.name),
        "it is left as it was; give the program's own another name, and port again");
  else
    context.warning(
        use.span.begin,
        fmt::format("cannot tell whether this '{}' is CUDA's, since the program declares that name too", use.name),
        "it is left as it was; port it by hand, or pass the -D flags that make this code active");
}

bool isWarpOf32(const Use &use) {
  return use.certainty == Use::Certainty::Cuda && !use.is(Kind::Header) && use.library->name.starts_with("warp");
}

std::vector<Span> codeLeftToAmd(const Scan &scan, const Settings &settings) {
  return settings.keepCuda ? findAmdOnlyCode(scan, settings) : std::vector<Span>();
}

bool getsWarpsOf32(const Model &model, const Unit &unit) {
  return llvm::any_of(unit.closure, [&](FileId id) {
    const std::vector<Span> amdCode = codeLeftToAmd(model.base.files[id].scan, model.settings);
    return llvm::any_of(model.files[id].uses,
                        [&](const Use &use) { return isWarpOf32(use) && !isInside(amdCode, use.span.begin); });
  });
}

/// The first name that follows the hardware's warps: a framework's helper, or one in the program's own code for AMD.
std::optional<Span> findHardwareWarp(const FileContext &context) {
  const Scan &scan = context.scan;
  const std::vector<Span> amdCode = codeLeftToAmd(scan, context.settings);
  for (const Use &use : context.known.uses)
    if (isWarpOf32(use) ? isInside(amdCode, use.span.begin) : context.tables.hasTopic(use.name, "hardware-warp"))
      return use.span;
  for (const Span code : amdCode)
    for (TokenId id = scan.tokenAt(code.begin); id < scan.tokenAt(code.end); ++id)
      if (scan.spelling(id).contains_insensitive("warp") && scan.is(id + (scan.is(id + 1, tok::equal) ? 2 : 1), "64"))
        return scan[id].span;
  return std::nullopt;
}

void reportMixedWarps(FileContext &context) {
  const std::optional<Span> name = findHardwareWarp(context);
  if (name && llvm::any_of(context.known.units, [&](const Unit *unit) { return getsWarpsOf32(context.model, *unit); }))
    context.warning(name->begin,
                    fmt::format("'{}' counts 64 lanes on some AMD GPUs, while the ported warp functions keep 32",
                                context.scan.textOf(*name)),
                    "if the code suits either width, port with --warp native; otherwise use CUDA's names throughout");
}

void describe(FixBuilder &fix, const Tables &tables, const Use &use) {
  if (hipHasTheName(tables, use))
    fix.setMessage(fmt::format("'{}' does not do on AMD all that it does in CUDA", use.name), /*isHazard=*/true);
  else
    fix.setMessage(fmt::format("'{}' is unported CUDA", use.name), /*isHazard=*/false);
  // Most support headers serve NVIDIA without HIP. The others supply HIP's own names.
  if (!use.library->support.empty() && !use.entry->takesHipName()) fix.setKind(FixKind::ValidCuda);
}

void renameUses(FileContext &context) {
  reportMixedWarps(context);
  for (const Use &use : context.known.uses)
    if (use.certainty != Use::Certainty::Cuda) reportUncertain(context, use);

  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.is(Kind::Header) || use.isUnsupported()) return;
    const Scan &scan = context.scan;
    if (scan.is(use.tokens.begin - 1, "namespace") && scan.is(use.tokens.end, tok::l_brace) &&
        StringRef(use.hip).contains("::"))
      return context.error(use.span.begin, fmt::format("the port cannot add to the namespace '{}'", use.name),
                           "move these declarations to a namespace of your own");
    FixBuilder fix = context.fix();
    describe(fix, context.tables, use);
    if (!use.library->support.empty()) fix.need(use.span.begin, use.library->support);
    if (use.hip != scan.spelling(use.tokens.begin) || use.tokens.size() > 1) fix.replace(use.span, use.hip);
  });
}

} // namespace

const Rule rules::apiName{.name = "api-name", .family = Family::Api, .readFile = renameUses, .kind = FixKind::Renaming};

} // namespace cu2hip
