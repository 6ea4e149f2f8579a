#include "rules/preprocessor/branch_plan.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// Whether the tables list what the header declares, and the program uses nothing that it could need the header for.
bool isIncludedInVain(const FileContext &context, const Use &header) {
  const Library &library = *header.library;
  const auto isDeclared = [&](const Entry &entry) {
    return entry.kind != Kind::Header && entry.unsupported == header.entry->unsupported;
  };
  if (header.entry->name.contains('*') || llvm::none_of(library.entries, isDeclared)) return false;
  return llvm::all_of(context.known.units, [&](const Unit *unit) {
    bool usesLibrary = false, hasOtherHeader = unit->isCuda && context.tables.runtimeHeader().library == &library;
    for (const FileId id : unit->closure)
      for (const Use &use : context.model.files[id].uses) {
        if (!use.entry) return false;
        if (context.model.homeOf(*use.entry) != &library) continue;
        if (use.isUnsupported() && !use.is(Kind::Header)) return false;
        (use.is(Kind::Header) ? hasOtherHeader : usesLibrary) |= !use.isUnsupported();
      }
    return !unit->isHeader && (!usesLibrary || hasOtherHeader);
  });
}

/// It may come before HIP's headers, which are what defines the platform's macro under a HIP compiler.
void hideInclude(FileContext &context, const Use &header) {
  const Span lines = context.scan.directiveOf(header.tokens.begin)->lines;
  context.fix()
      .addLines(lines.begin, "#if !defined(__HIP__) && !defined(__HIP_PLATFORM_AMD__) // Nothing here uses it.",
                LineRank::StartOfGuard)
      .addLines(lines.end, "#endif", LineRank::EndOfGuard);
}

void reportUnsupportedNames(FileContext &context) {
  context.forEachUse([&](const Use &use) {
    if (!use.entry) return;
    const Entry *supported = context.settings.plain ? context.tables.findSupported(use.entry->name) : nullptr;
    const bool isReplaced =
        supported && supported->hipName() != use.entry->hipName() && !supported->library->name.starts_with("optional-");
    if (supported && supported->unsupported.empty() && (use.isUnsupported() || isReplaced) && !use.is(Kind::Namespace))
      context.fix().need(use.span.begin, supported->library->support);
    else if (use.isUnsupported() && use.is(Kind::Header) && isIncludedInVain(context, use))
      hideInclude(context, use);
    else if (use.isUnsupported())
      context.error(use.span.begin, fmt::format("'{}' has no counterpart in HIP", use.name), use.entry->unsupported);
  });
}

/// The constants that are whole arguments, or flags that make up one.
std::vector<const Use *> constantsOf(const FileContext &context, const CallSyntax &call) {
  std::vector<const Use *> constants;
  for (const TokenRange argument : call.arguments)
    for (const TokenRange flag : splitAt(context.scan, argument, tok::pipe))
      if (const Use *use = flag.size() == 1 ? context.useAt(flag.begin) : nullptr; use && use->is(Kind::Constant))
        constants.push_back(use);
  return constants;
}

/// The function that turns the call's status into HIP's on NVIDIA. Empty where HIP has none.
StringRef converterFor(const FileContext &context, const Use &callee) {
  const StringRef status =
      callee.entry->type.empty() ? context.model.homeOf(*callee.entry)->returns : callee.entry->type;
  return context.tables.hasTopic(status, "converts-status") ? context.tables.findRuleFacts(status)->hip : "";
}

bool isOnlyRenamed(const Entry &function) {
  return function.library->support.empty() && function.args.empty() && function.casts.empty() &&
         function.defaults.empty() && function.overloads.empty();
}

bool isStatement(const Scan &scan, TokenRange call) {
  const bool startsStatement = scan[call.begin - 1].directive != scan[call.begin].directive ||
                               llvm::is_contained({";", "{", "}", ")", "else"}, scan.spelling(call.begin - 1));
  return startsStatement && scan.is(call.end, tok::semi);
}

/// NVIDIA must still compile a call that stays CUDA: it keeps CUDA's constants, and its status becomes HIP's.
void keepCallAsCuda(FileContext &context, const Use &callee, const CallSyntax &call) {
  const Scan &scan = context.scan;
  const std::vector<const Use *> constants = constantsOf(context, call);
  const StringRef converter = converterFor(context, callee);
  const TokenRange whole{callee.tokens.begin - (scan.is(callee.tokens.begin - 1, tok::coloncolon) ? 1 : 0),
                         call.close + 1};
  const bool isConverted = !converter.empty() && scan.is(whole.begin - 2, converter);
  const bool isClaimed = context.progress.claimed.contains(callee.span.begin);
  const bool isLeftToNvidia =
      isClaimed && lacksHipName(callee, context.settings) && !scan.amdMayCompile(callee.span.begin);
  const bool takesCudaConstant = !isClaimed && !converter.empty() && isOnlyRenamed(*callee.entry) &&
                                 llvm::any_of(constants, std::mem_fn(&Use::isUnsupported));
  if (!callee.isUnsupported() && !isLeftToNvidia && !takesCudaConstant) {
    // An earlier port may have left the call as it was.
    if (isConverted && !isClaimed && scan.is(whole.end, tok::r_paren))
      context.fix()
          .setKind(FixKind::HipOnly)
          .replace(scan.spanOf({whole.begin - 2, whole.begin}), "")
          .replace(scan[whole.end].span, "");
    return;
  }
  for (const Use *constant : constants)
    if (!constant->isUnsupported()) context.claim(*constant);
  if (takesCudaConstant && !callee.isUnsupported()) context.claim(callee);
  if (!converter.empty() && !isConverted && !isClaimed && !isStatement(scan, whole))
    context.fix().setKind(FixKind::HipOnly).wrap(scan.spanOf(whole), converter.str() + "(", ")");
}

void portUnsupportedNames(FileContext &context) {
  for (const Use &use : context.known.uses)
    if (use.certainty == Use::Certainty::Cuda && use.is(Kind::Function) && !use.isStandIn && !context.settings.keepCuda)
      if (const std::optional<CallSyntax> call = callAfter(context.scan, use.tokens.end - 1))
        keepCallAsCuda(context, use, *call);
  reportUnsupportedNames(context);
}

} // namespace

const Rule rules::unsupportedApi{.name = "unsupported-api",
                                 .family = Family::Api,
                                 .readFile = portUnsupportedNames,
                                 .message = "this does not build on both platforms as it stands"};

} // namespace cu2hip
