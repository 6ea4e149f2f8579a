#include "rules/includes/include_walk.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"
#include "source/syntax.h"

// On NVIDIA, HIP's runtime header gives the device's pass an `assert` that tests `!condition` with no parentheses. The
// C library's header defines its own again whenever it is included.

namespace cu2hip {
namespace {

constexpr StringRef header = "assert.h";

/// `!` binds to the whole of a name, a call or a member.
bool hasOperator(const Scan &scan, TokenId open) {
  const TokenId close = closerOf(scan, open).value_or(open);
  for (TokenId id = open + 1; id < close; ++id) {
    if (isAnyOf(scan, id, {tok::l_paren, tok::l_square}))
      id = closerOf(scan, id).value_or(close);
    else if (!scan.isWord(id) &&
             !isAnyOf(scan, id, {tok::period, tok::arrow, tok::coloncolon, tok::exclaim, tok::numeric_constant}))
      return true;
  }
  return false;
}

std::optional<unsigned> firstAffectedUse(const Scan &scan) {
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (scan.is(id, "assert") && scan.is(id + 1, tok::l_paren) && !isAnyOf(scan, id - 1, {tok::period, tok::arrow}) &&
        scan.reachAt(scan[id].span.begin)[Target::Nvidia] != Truth::No && hasOperator(scan, id + 1))
      return scan[id].span.begin;
  return std::nullopt;
}

/// Finds whose `assert` one use gets on NVIDIA.
class AssertOwner : IncludeWalk {
public:
  AssertOwner(const FileContext &context, unsigned use)
      : IncludeWalk(context.model.base, Platforms::Nvidia, context.file.id, use), context(context) {}

  bool isHipIn(const Unit &unit) { return walk(unit) && isHips; }

private:
  void enter(const File &file) override {
    if (context.allProgress[file.id].addsRuntimeInclude) meetRuntime();
  }

  void meet(const IncludeTarget &target, bool isSure) override {
    const StringRef hipPath = target.toolkitHeader ? target.toolkitHeader->hip : StringRef(target.path);
    if (hipPath == context.tables.runtimeHeader().hip)
      meetRuntime();
    else if (isSure && (target.path == header || target.path == "cassert"))
      isHips = false;
  }

  void meetRuntime() { isHips |= !std::exchange(hasRuntime, true); }

  const FileContext &context;
  bool hasRuntime = false, isHips = false;
};

unsigned placeAfterIncludes(const Scan &scan, unsigned use) {
  unsigned place = topOfFile(scan);
  bool followsInclude = false;
  for (const Directive &line : scan.directives) {
    if (line.lines.end > use) break;
    followsInclude |= line.isInclude();
    const Branch *branch = scan.branchAt(line.lines.end);
    if (followsInclude && (!branch || branch->body.contains(use)) && isAtFileScope(scan, line)) {
      place = line.lines.end;
      followsInclude = false;
    }
  }
  return place;
}

void restoreAssert(FileContext &context) {
  const Scan &scan = context.scan;
  if (context.file.isLayered || !scan.text.contains("assert") || !context.model.macros.find("assert").empty()) return;
  const std::optional<unsigned> use = firstAffectedUse(scan);
  const auto getsHips = [&](const Unit *unit) {
    return sourceKindOf(context.model.base.files[unit->file].path) != SourceKind::C &&
           AssertOwner(context, *use).isHipIn(*unit);
  };
  if (use && llvm::any_of(context.known.units, getsHips) && !context.isIncludedInsideBraces())
    context.fix().addLines(placeAfterIncludes(scan, *use),
                           fmt::format("#include <{}> // Again, since HIP replaces it on NVIDIA.", header),
                           LineRank::Setting);
}

} // namespace

const Rule rules::assertMacro{.name = "assert-macro",
                              .family = Family::Includes,
                              .readFile = restoreAssert,
                              .kind = FixKind::HipOnNvidia,
                              .message = "on NVIDIA, HIP's 'assert' negates only the first operand of its condition",
                              .isHazard = true,
                              .scope = Scope::CudaCode,
                              .concernsNvidia = true};

} // namespace cu2hip
