#include "rules/preprocessor/older_code.h"

#include "rules/preprocessor/branch_plan.h"

namespace cu2hip {
namespace {

/// Whether it is a host function that keeps CUDA's types, while the code around it gets HIP's.
bool isUnportedHostCall(const FileContext &context, const Use &use) {
  return use.is(Kind::Function) && lacksHipName(use, context.settings) && !use.library->returns.empty() &&
         !context.settings.keepCuda;
}

/// The function that turns the call's status into HIP's. Empty where HIP has none.
StringRef converterFor(const FileContext &context, const Use &call) {
  const StringRef status = call.entry->type.empty() ? call.library->returns : call.entry->type;
  return context.tables.hasTopic(status, "converts-status") ? context.tables.findRuleFacts(status)->hip : "";
}

const Use *findUnconvertedCall(const FileContext &context, Span code) {
  const auto &uses = context.known.uses;
  auto use = llvm::partition_point(uses, [&](const Use &before) { return before.span.begin < code.begin; });
  for (; use != uses.end() && use->span.begin < code.end; ++use)
    if (isUnportedHostCall(context, *use) && !context.tables.hasTopic(use->library->returns, "converts-status"))
      return &*use;
  return nullptr;
}

void closeGate(FileContext &context, const Gate &gate) {
  const Span span = context.scan.spanOf(gate.tokens);
  const Directive &line = *context.scan.directiveOf(gate.tokens.begin);
  FixBuilder fix = context.fix();
  // A macro's body may be expanded in C++ too, where there is no `defined`.
  if (!line.hasCondition()) fix.need(span.begin, "platform.h");
  const bool isCompound = findWord(context.scan, gate.tokens, "||") || findWord(context.scan, gate.tokens, "&&");
  fix.wrap(span, isCompound ? "((" : "(",
           fmt::format("{} {}{})", isCompound ? ")" : "", gate.isOpenIfTrue ? "&& !" : "|| ",
                       line.hasCondition() ? "defined(__HIP_PLATFORM_AMD__)" : "CU2HIP_FOR_AMD"));
  context.note(span.begin, "AMD takes the older code here, since the newer needs NVIDIA's hardware",
               "nothing to do, unless the older code is too slow");
}

/// The level has a value only in device code.
void passTest(FileContext &context, const Gate &gate) {
  const Span span = context.scan.spanOf(gate.tokens);
  context.fix().wrap(
      span, "(",
      fmt::format(" {}(defined(__HIP_PLATFORM_AMD__) && CU2HIP_CUDA_ARCH))", gate.isOpenIfTrue ? "&& !" : "|| "));
  context.note(span.begin, "AMD takes the newer code here, since its matrix instructions are translated",
               "check that the host launches this code on AMD, where the compute capability stays lower");
}

unsigned placeOfTest(const Scan &scan, const Branch &branch) {
  const Directive &line = scan.directives[branch.directive];
  return scan[line.hasCondition() ? line.operands().begin : line.tokens.begin].span.begin;
}

void reportLost(FileContext &context, const LostBranch &lost) {
  const Scan &scan = context.scan;
  const unsigned place = placeOfTest(scan, *lost.branch);
  if (!lost.isUnportable && !doesWork(context.model.macros, scan, lost.branch->body)) return;
  if (lost.fallback == Fallback::Uncertain && lost.isUnportable)
    context.warning(place, "AMD takes the older code here, which may not do all the work of the newer",
                    "check that it gives the same results; if not, write this part for AMD");
  else if (lost.fallback == Fallback::Missing && !scan.functionAt(scan.tokenAt(place)).empty())
    context.warning(place, "AMD skips this code, since its feature is off there, and has nothing in its place",
                    "check that the program is right without it; if not, write this part for AMD");
  else if (lost.fallback <= Fallback::Placeholder)
    context.error(place,
                  "AMD skips this code, since its feature is off there, and the other branch does not do its work",
                  "write this part for AMD, or make sure that it never runs there");
}

bool isWholeFunctionBody(const Scan &scan, const Branch &branch) {
  const TokenRange function = scan.functionAt(scan.directives[branch.directive].tokens.begin);
  const Directive *end = scan.directiveOf(scan.tokenAt(branch.body.end));
  return end && end->tokens.end + 1 == function.end &&
         scan.is(scan.directives[branch.directive].tokens.begin - 1, tok::l_brace) &&
         scan[end->tokens.end].braceDepth == scan[scan.directives[branch.directive].tokens.begin - 1].braceDepth;
}

/// A program that asks for the compute capability gets the level that AMD compiles, and so avoids such code itself.
bool asksForCapability(const FileContext &context) {
  return context.anyFileOfUnits([&](const File &file) {
    return llvm::any_of(context.model.files[file.id].uses,
                        [&](const Use &use) { return context.tables.hasTopic(use.name, "compute-capability"); });
  });
}

void reportSkippedLevels(FileContext &context) {
  const Scan &scan = context.scan;
  std::set<int> chains;
  for (const Branch &branch : scan.branches) {
    const unsigned place = placeOfTest(scan, branch);
    if (!context.model.conditions.isForOtherLevel(branch) || branch.reach.onAmd() != Truth::No ||
        branch.reach.isNvidiaOnly() || !scan.amdMayCompile(place) ||
        context.plan.keepsFromAmd(context.file, branch.body.begin) ||
        !doesWork(context.model.macros, scan, branch.body) || !chains.insert(branch.first).second)
      continue;
    const Fallback fallback = fallbackFor(context.model, scan, branch, Target::AmdDevice);
    const bool doesNothing =
        fallback == Fallback::Missing ? isWholeFunctionBody(scan, branch) : fallback == Fallback::Placeholder;
    if (doesNothing && !asksForCapability(context))
      context.warning(place, "AMD does not take this branch, and what it takes does not do the same work",
                      "write this part for AMD, or choose a higher CUDA version or architecture: see 'cu2hip explain "
                      "platform-macro'");
  }
}

void reportErrorDirectives(FileContext &context) {
  for (const Directive &line : context.scan.directives) {
    const unsigned offset = context.scan[line.tokens.begin].span.begin;
    if (line.name == "error" && context.scan.reachAt(offset).onAmd() == Truth::Yes &&
        context.scan.reachAt(offset)[Target::Any] != Truth::Yes)
      context.error(offset, "AMD's build stops at this #error",
                    "let AMD pass the test, or choose a higher CUDA version or architecture: see 'cu2hip explain "
                    "platform-macro'");
  }
}

} // namespace

void sendAmdToOlderCode(FileContext &context) {
  const std::set<Gate> &closed = context.model.conditions.closedGates();
  for (auto gate = closed.lower_bound({context.file.id, {}, false});
       gate != closed.end() && gate->file == context.file.id; ++gate)
    (context.plan.gatesToMatrixCode.contains(*gate) ? passTest : closeGate)(context, *gate);
  if (const auto lost = context.plan.lost.find(context.file.id); lost != context.plan.lost.end())
    for (const LostBranch &branch : lost->second) reportLost(context, branch);
  reportSkippedLevels(context);
  reportErrorDirectives(context);
}

void keepNvidiaCompiling(FileContext &context) {
  const Scan &scan = context.scan;
  const auto isForNvidia = [](const Reach &reach) { return reach.onAmd() == Truth::No && !reach.isDead(); };
  for (const Branch &branch : scan.branches)
    if (isForNvidia(branch.reach) && !branch.reach.isNvidiaOnly() && scan.amdMayCompile(placeOfTest(scan, branch)))
      if (const Use *call = findUnconvertedCall(context, branch.body))
        context.warning(
            placeOfTest(scan, branch),
            fmt::format("AMD takes the older code here; on NVIDIA, '{}' in the newer may not fit HIP's types",
                        call->name),
            "convert its arguments and its result there, or let both platforms take the older code",
            Reason::HipOnNvidia);

  context.forEachUse([&](const Use &use) {
    if (!isForNvidia(scan.reachAt(use.span.begin)) || !lacksHipName(use, context.settings) ||
        scan.is(use.tokens.begin - 1, "case"))
      return;
    context.claim(use);
    const StringRef converter = isUnportedHostCall(context, use) ? converterFor(context, use) : "";
    const std::optional<CallSyntax> call = converter.empty() ? std::nullopt : callAfter(scan, use.tokens.end - 1);
    if (!call || scan.is(use.tokens.begin - 2, converter)) return;
    const TokenId first = use.tokens.begin - (scan.is(use.tokens.begin - 1, tok::coloncolon) ? 1 : 0);
    const bool isStatement = scan.is(call->close + 1, tok::semi) &&
                             (scan[first - 1].directive != scan[first].directive ||
                              llvm::is_contained({";", "{", "}", ")", "else"}, scan.spelling(first - 1)));
    if (!isStatement)
      context.fix()
          .setKind(FixKind::HipOnly)
          .setMessage("this call stays CUDA, and its status must become HIP's", /*isHazard=*/false)
          .wrap(scan.spanOf({first, call->close + 1}), converter.str() + "(", ")");
  });
}

} // namespace cu2hip
