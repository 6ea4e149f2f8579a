#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "source/launches.h"

namespace cu2hip {
namespace {

constexpr size_t fullConfiguration = 4;

bool hasBareComma(const Scan &scan, TokenRange range) { return splitAt(scan, range, tok::comma).size() > 1; }

/// The macro expands to a statement, so it cannot stand inside an expression.
bool isWholeStatement(const Scan &scan, TokenId first, TokenId last) {
  const bool endsMacro = scan[last + 1].directive != scan[last].directive;
  if (!scan.is(last + 1, tok::semi) && !(endsMacro && scan.directiveOf(last))) return false;
  if (scan[first - 1].directive != scan[first].directive) return true;
  const Directive *line = scan.directiveOf(first);
  return llvm::is_contained({";", "{", "}", ")", "else", "do"}, scan.spelling(first - 1)) ||
         (line && first == line->operands().begin + 1) ||
         (scan.is(first - 1, tok::colon) && !findWord(scan, {first - std::min(first, 32U), first}, "?"));
}

bool mayExpandToSeveral(const FileContext &context, TokenRange argument) {
  const Scan &scan = context.scan;
  if (findWord(scan, argument, "__VA_ARGS__")) return true;
  if (!scan.isWord(argument.begin)) return false;
  return llvm::any_of(context.visibleDefinitionsOf(scan.spelling(argument.begin)), [](const MacroDefinition *macro) {
    return splitArguments(macro->file->scan, macro->line->operands()).size() > 1;
  });
}

/// nvcc takes bare braces for any part of the configuration, and Clang for none.
bool isBracedDimension(const Scan &scan, size_t index, TokenRange part) {
  return index < 2 && scan.is(part.begin, tok::l_brace);
}

void writeEmptyBracesAsZero(FileContext &context, const Launch &launch) {
  const Scan &scan = context.scan;
  for (const auto &[index, part] : llvm::enumerate(splitArguments(scan, launch.configuration)))
    if (scan.is(part.begin, tok::l_brace) && part.size() == 2 && !isBracedDimension(scan, index, part))
      context.fix().replace(scan.spanOf(part), "0");
}

bool writeAsMacro(FileContext &context, const Launch &launch) {
  const Scan &scan = context.scan;
  const TokenRange kernel = kernelOf(scan, launch);
  const std::vector<TokenRange> configuration = splitArguments(scan, launch.configuration);
  const std::optional<TokenId> close =
      scan.is(launch.after, tok::l_paren) ? closerOf(scan, launch.after) : std::nullopt;
  if (kernel.empty() || !close || configuration.size() < 2 || configuration.size() > fullConfiguration ||
      !isWholeStatement(scan, kernel.begin, *close) ||
      llvm::any_of(configuration, [&](TokenRange part) { return mayExpandToSeveral(context, part); }))
    return false;
  for (TokenId id = kernel.begin; id < *close; ++id)
    if (scan[id].directive != scan[*close].directive) return false;

  FixBuilder fix = context.fix();
  fix.setKind(FixKind::HipOnly);
  // A macro's parameter may bring a template's commas with it.
  const bool needsName = hasBareComma(scan, kernel) || isMacroParameter(scan, kernel.begin);
  fix.wrap(scan.spanOf(kernel), needsName ? "hipLaunchKernelGGL(HIP_KERNEL_NAME(" : "hipLaunchKernelGGL(",
           needsName ? ")" : "");
  const auto isBlank = [&](unsigned begin, unsigned end) { return scan.text.slice(begin, end).trim(" \t").empty(); };
  const unsigned kernelEnd = scan.spanOf(kernel).end;
  const unsigned gridBegin = scan[launch.configuration.begin].span.begin;
  fix.replace({isBlank(kernelEnd, launch.open.begin) ? kernelEnd : launch.open.begin,
               isBlank(launch.open.end, gridBegin) ? gridBegin : launch.open.end},
              ", ");
  for (const auto &[index, part] : llvm::enumerate(configuration)) {
    Span span = scan.spanOf(part);
    if (part.end == launch.configuration.end && !isBlank(span.end, launch.close.begin) &&
        scan.text[launch.close.begin - 1] == '>')
      span.end = launch.close.begin;
    if (isBracedDimension(scan, index, part))
      fix.wrap(span, "(dim3", ")");
    else if (hasBareComma(scan, part))
      fix.wrap(span, "(", ")");
  }
  std::string rest;
  for (size_t given = configuration.size(); given < fullConfiguration; ++given) rest += ", 0";
  if (*close > launch.after + 1)
    rest += scan.is(launch.after + 1, "__VA_ARGS__") && *close == launch.after + 2 ? ", ##" : ", ";
  const Span open = scan[launch.after].span;
  if (isBlank(launch.close.end, open.begin)) {
    fix.replace({launch.close.begin, open.end}, rest);
  } else {
    fix.replace(launch.close, "");
    fix.replace(open, rest);
  }
  return true;
}

/// nvcc copies an argument's bytes, and Clang calls its constructor on the host.
void checkCopies(UnitContext &context, const clang::CUDAKernelCallExpr &launch) {
  for (const clang::Expr *argument : launch.arguments()) {
    const auto *copy = llvm::dyn_cast<clang::CXXConstructExpr>(argument->IgnoreImplicit());
    if (copy && copy->getConstructor()->isCopyOrMoveConstructor() && !copy->getConstructor()->isDefaulted() &&
        !runsOnHost(copy->getConstructor()))
      context.error(
          argument->getBeginLoc(),
          fmt::format("on AMD, a launch copies this on the host, but the constructor of '{}' is only __device__",
                      copy->getConstructor()->getParent()->getName()),
          "add __host__ to that constructor, or remove it if it only copies the members");
  }
}

void matchLaunchArguments(UnitContext &context) { context.on(match::cudaKernelCallExpr(), checkCopies); }

void portLaunches(FileContext &context) {
  for (const Launch &launch : context.scan.launches) {
    writeEmptyBracesAsZero(context, launch);
    if (context.settings.launchStyle == LaunchStyle::Macro) {
      if (writeAsMacro(context, launch)) continue;
      context.note(launch.open.begin, "this launch keeps its <<< >>>, since the macro cannot stand in its place",
                   "nothing to do: HIP accepts both forms");
    }
    FixBuilder fix = context.fix();
    for (const auto &[index, part] : llvm::enumerate(splitArguments(context.scan, launch.configuration)))
      if (isBracedDimension(context.scan, index, part)) fix.wrap(context.scan.spanOf(part), "dim3", "");
    // Clang takes the brackets only as single tokens.
    fix.replace(launch.open, "<<<");
    const bool followsBracket = context.scan.text[launch.close.begin - 1] == '>';
    fix.replace(launch.close, followsBracket ? " >>>" : ">>>");
  }
}

} // namespace

const Rule rules::kernelLaunch{.name = "kernel-launch",
                               .family = Family::Launch,
                               .matchUnit = matchLaunchArguments,
                               .readFile = portLaunches,
                               .message = "this launch is not in the form that the port writes",
                               .isHazard = true};

} // namespace cu2hip
