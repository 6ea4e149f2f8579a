#include "rules/preprocessor/tests_of_macros.h"
#include "rules/rule.h"
#include "source/earlier_places.h"
#include "source/layout.h"

// HIP has one header where CUDA has several, so HIP's guard can be defined in a unit where CUDA's was not. Only a
// guard for which some unit shows that gets a marker macro; any other is simply renamed.

namespace cu2hip {
namespace {

/// Nearly every unit has the runtime, so its guards mark the few units that lack it. Others mark their includes.
bool marksAbsence(const FileContext &context, StringRef guard) {
  return llvm::is_contained(context.tables.runtimeHeader().defines, guard);
}

std::string markerOf(const FileContext &context, StringRef guard) {
  return fmt::format("CU2HIP_{}_{}", marksAbsence(context, guard) ? "WITHOUT" : "WITH", guard.trim('_').upper());
}

void placeMarkers(FileContext &context, const std::string &guard, const std::set<const Unit *> &diverging) {
  const std::string marker = markerOf(context, guard);
  const bool isAbsence = marksAbsence(context, guard);
  // Source that stays CUDA still has its guards when it is ported again.
  const auto isMarkerLine = [&](const Directive &line) {
    return !line.hasCondition() && context.scan.is(line.operands().begin, marker);
  };
  if (llvm::any_of(context.scan.directives, isMarkerLine)) return;
  if (isAbsence && llvm::none_of(context.known.units, [&](const Unit *unit) { return diverging.contains(unit); }))
    return;
  if (isAbsence && llvm::any_of(diverging, [&](const Unit *unit) { return unit->file == context.file.id; }))
    context.fix().addLines(topOfFile(context.scan), "#define " + marker, LineRank::Marker);
  EarlierPlaces places;
  for (const Use &use : context.known.uses) {
    if (!use.is(Kind::Header) || !llvm::is_contained(use.entry->defines, guard) ||
        places.haveOneBefore(context.scan, use.span.begin))
      continue;
    places.add(context.scan, use.span.begin);
    context.fix().addLines(context.scan.directiveOf(use.tokens.begin)->lines.end,
                           (isAbsence ? "#undef " : "#define ") + marker, LineRank::Marker);
  }
}

/// Where CUDA's guard can come from, if not from the header that it guards.
struct OtherSource {
  const Entry *header = nullptr; ///< A library's that stays NVIDIA's own there, as nccl.h does.
  bool isMissingHeader = false;
};

OtherSource findOtherSource(const FileContext &context, const Use &guard) {
  if (marksAbsence(context, guard.name)) return {};
  const Library *home = context.model.homeOf(*guard.entry);
  OtherSource source;
  bool isEverIncluded = false;
  for (const Unit *unit : context.known.units) {
    const Entry *other = nullptr;
    bool isIncluded = false;
    for (const FileId id : unit->closure)
      for (const IncludeTarget &target : context.model.base.files[id].targets)
        if (const Entry *header = target.toolkitHeader;
            header && llvm::is_contained(header->defines, guard.entry->name)) {
          isIncluded |= context.model.homeOf(*header) == home;
          if (!header->nvidiaHeader.empty()) other = header;
        }
    isEverIncluded |= isIncluded;
    if (other && !isIncluded) source.header = other;
    source.isMissingHeader |= context.model.unitsThatLackHeaders.contains(unit);
  }
  source.isMissingHeader &= !isEverIncluded;
  return source;
}

/// PyTorch renames no guard, and nor does a header that stays CUDA, so the test has to name both platforms' own.
void testBothGuards(FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  const std::string marker = markerOf(context, use.name);
  const TokenRange condition = scan.directiveOf(use.tokens.begin)->operands();
  if (findWord(scan, condition, use.hip) || findWord(scan, condition, marker)) return;
  std::string onAmd = fmt::format("defined({})", use.hip);
  if (context.model.divergingGuards.contains(use.name.str()))
    onAmd = marksAbsence(context, use.name) ? fmt::format("({} && !defined({}))", onAmd, marker)
                                            : fmt::format("defined({})", marker);
  replaceDefinedTest(context, use.tokens.begin, fmt::format("defined({}) || {}", use.name, onAmd));
}

/// Several of CUDA's guards become one of HIP's, which is then tested once.
bool portRunOfGuards(FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  if (!isDefinedTest(scan, use.tokens.begin)) return false;
  const TestRun run = runOfTests(scan, use.tokens.begin, [&](TokenId word) {
    const Use *other = context.useAt(word);
    return other && other->is(Kind::Guard) && other->hip == use.hip && marksAbsence(context, other->name);
  });
  const auto diverges = [&](TokenId word) {
    return context.model.divergingGuards.contains(context.useAt(word)->name.str());
  };
  if (run.words.size() < 2) return false;
  // A test with a marker is the narrower one, so it adds nothing where any one guard is enough.
  const bool takesAny = run.joiner == (run.isNegated ? "&&" : "||");
  if (takesAny ? llvm::all_of(run.words, diverges) : llvm::any_of(run.words, diverges)) return false;
  context.fix().replace(scan.spanOf(run.tokens), fmt::format("{}defined({})", run.isNegated ? "!" : "", use.hip));
  return true;
}

void portHeaderGuards(FileContext &context) {
  if (context.file.isLayered) return;
  for (const auto &[guard, units] : context.model.divergingGuards) placeMarkers(context, guard, units);

  context.forEachUse([&](const Use &use) {
    if (!use.is(Kind::Guard) || !use.entry->isRenamed()) return;
    context.claim(use);
    const Directive *line = context.scan.directiveOf(use.tokens.begin);
    if (line && context.model.memo.of([&] { return findWord(context.scan, line->tokens, use.hip); }, line, use.hip))
      return;
    if (!context.settings.keepCuda && portRunOfGuards(context, use)) return;
    const OtherSource source =
        context.model.memo.of([&] { return findOtherSource(context, use); }, context.known.units, use.entry);
    const bool isIndirect = source.header || source.isMissingHeader;
    if (const Entry *bringer = source.header)
      context.warning(use.span.begin,
                      fmt::format("'{}' defines this in CUDA, but '{}' may not on AMD, where the code is then off",
                                  bringer->name, bringer->hipName()),
                      "include the header of this guard yourself, and port again");
    if ((context.settings.keepCuda || isIndirect) && isDefinedTest(context.scan, use.tokens.begin))
      testBothGuards(context, use);
    else if (context.settings.keepCuda)
      context.error(use.span.begin, fmt::format("'{}' is not defined on AMD", use.name),
                    fmt::format("test it with 'defined', together with {}", use.hip));
    else if (!context.model.divergingGuards.contains(use.name.str()) || !isDefinedTest(context.scan, use.tokens.begin))
      context.fix().replace(use.span, use.hip);
    else if (marksAbsence(context, use.name))
      replaceDefinedTest(context, use.tokens.begin,
                         fmt::format("defined({}) && !defined({})", use.hip, markerOf(context, use.name)));
    else
      context.fix().replace(use.span, markerOf(context, use.name));
  });
}

} // namespace

const Rule rules::headerGuard{.name = "header-guard",
                              .family = Family::Preprocessor,
                              .readFile = portHeaderGuards,
                              .message = "this depends on the include guard of a CUDA header"};

} // namespace cu2hip
