#include "rules/warp/mixed_widths.h"

namespace cu2hip {
namespace {

bool isWarpOf32(const Use &use) {
  return use.certainty == Use::Certainty::Cuda && !use.is(Kind::Header) && use.library->name.starts_with("warp");
}

bool isLeftToAmd(const Model &model, const File &file, unsigned offset) {
  return model.settings.keepCuda && file.scan.reachAt(offset).isAmdOnly();
}

bool getsWarpsOf32(const Model &model, const File &file) {
  return llvm::any_of(model.files[file.id].uses,
                      [&](const Use &use) { return isWarpOf32(use) && !isLeftToAmd(model, file, use.span.begin); });
}

/// The first name that follows the hardware's warps: a framework's helper, or one in the program's own code for AMD.
std::optional<Span> findHardwareWarp(const FileContext &context) {
  const Scan &scan = context.scan;
  for (const Use &use : context.known.uses)
    if (context.tables.hasTopic(use.name, "hardware-warp")) return use.span;
  if (!scan.reach.isAmdOnly() &&
      llvm::none_of(scan.branches, [](const Branch &branch) { return branch.reach.isAmdOnly(); }))
    return std::nullopt;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.isWord(id) || !scan.reachAt(scan[id].span.begin).isAmdOnly()) continue;
    const Entry *entry = context.tables.findSupported(scan.spelling(id));
    const bool isSetTo64 =
        scan.spelling(id).contains_insensitive("warp") && scan.is(id + (scan.is(id + 1, tok::equal) ? 2 : 1), "64");
    if (isSetTo64 || (entry && entry->library->name.starts_with("warp"))) return scan[id].span;
  }
  return std::nullopt;
}

void reportMixedWarps(FileContext &context) {
  const std::optional<Span> name = findHardwareWarp(context);
  if (name && context.anyFileOfUnits([&](const File &file) { return getsWarpsOf32(context.model, file); }))
    context.warning(name->begin,
                    fmt::format("'{}' counts 64 lanes on some AMD GPUs, while the ported warp functions keep 32",
                                context.scan.textOf(*name)),
                    "if the code suits either width, port with --warp native; otherwise use CUDA's names throughout");
}

/// Each setting of `--warp` has a support header of its own, which shows how an earlier port was made.
void reportChangedWarpSetting(FileContext &context) {
  const bool isNative = context.settings.nativeWarp;
  const Use *first = context.firstUseOnAmd([&](const Use &use) {
    return use.library->name.starts_with(isNative ? "native-warp" : "warp") || (isNative && use.name == "warpSize");
  });
  const auto hasOtherWarps = [&](const File &file) {
    return llvm::any_of(file.targets, [&](const IncludeTarget &target) {
      return target.support == (isNative ? "warp.h" : "native_warp.h");
    });
  };
  if (first && context.anyFileOfUnits(hasOtherWarps))
    context.warning(
        first->span.begin,
        isNative ? "this gets the hardware's warps, but code beside it was ported for warps of 32"
                 : "this gets warps of 32, but code beside it was ported for the hardware's warps",
        fmt::format("port with --warp {} again, or port the original sources anew", isNative ? "32" : "native"));
}

} // namespace

void reportMixedWidths(FileContext &context) {
  reportMixedWarps(context);
  reportChangedWarpSetting(context);
}

} // namespace cu2hip
