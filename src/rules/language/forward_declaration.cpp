#include "fix/lines.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

namespace cu2hip {
namespace {

bool isTagKeyword(const Scan &scan, TokenId id) {
  return scan.is(id, "struct") || scan.is(id, "class") || scan.is(id, "union");
}

/// The statement that declares the use's type without defining it: `struct T;`, `typedef struct T *P;` or
/// `using P = T *;`, where P is CUDA's name too.
std::optional<TokenRange> declarationAround(const FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  const TokenId name = use.tokens.begin;
  const TokenId first = isTagKeyword(scan, name - 1) ? name - 1 : name;
  // A class may give one of CUDA's names another meaning, as in `typedef float4 half;`.
  const auto isCudaType = [&](TokenId id) {
    const Use *alias = context.useAt(id);
    return alias && alias->is(Kind::Type) &&
           (scan[id].braceDepth == 0 || first < name || alias->entry->type.contains(use.name));
  };
  const TokenId after = scan.is(name + 1, tok::star) ? name + 2 : name + 1;
  if (scan.is(first - 1, "typedef") && isCudaType(after) && scan.is(after + 1, tok::semi))
    return TokenRange{first - 1, after + 2};
  if (scan.is(first - 3, "using") && isCudaType(first - 2) && scan.is(after, tok::semi))
    return TokenRange{first - 3, after + 1};
  const bool differsByPlatform = use.entry->tagless || use.entry->platforms != Platforms::Both || use.isUnsupported() ||
                                 context.tables.hasTopic(use.name, "vector");
  if (first < name && scan.is(name + 1, tok::semi) && !scan.is(first - 1, "friend") && differsByPlatform)
    return TokenRange{first, name + 2};
  return std::nullopt;
}

std::string headerFor(const FileContext &context, const Use &use) {
  const Library *library = context.model.homeOf(*use.entry);
  for (const Entry &entry : library->entries)
    if (entry.kind == Kind::Header && entry.isRenamed()) return entry.hip.str();
  return context.tables.runtimeHeader().hip.str();
}

/// The statement around the use, if it is `extern const dim3 blockDim;` or `extern __device__ void __threadfence();`.
std::optional<TokenRange> redeclarationAround(const FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  const TokenId name = use.tokens.begin;
  const bool isFunction = use.is(Kind::Function) && StringRef(use.name).starts_with("__");
  if ((!isFunction && !use.is(Kind::Variable)) || use.tokens.size() != 1 || scan.directiveOf(name)) return std::nullopt;
  TokenRange statement{name, name + 1};
  while (scan.isWord(statement.begin - 1) && !scan.directiveOf(statement.begin - 1)) --statement.begin;
  if (isFunction) statement.end = closerOf(scan, name + 1).value_or(name) + 1;
  while (scan.is(statement.end, tok::comma) && context.useAt(statement.end + 1)) statement.end += 2;
  if (!scan.is(statement.end++, tok::semi) ||
      (!findWord(scan, statement, "extern") && !findWord(scan, statement, "__device_builtin__")))
    return std::nullopt;
  return statement;
}

/// Programs declare the built-ins for their editors and for the host's compiler. AMD's are of other types.
void hideRedeclarations(FileContext &context) {
  const Scan &scan = context.scan;
  std::vector<Span> runs;
  TokenId previousEnd = 0;
  context.forEachUse([&](const Use &use) {
    const std::optional<TokenRange> statement = redeclarationAround(context, use);
    if (!statement) return;
    for (TokenId id = statement->begin; id < statement->end; ++id)
      if (const Use *inside = context.useAt(id)) context.claim(*inside);
    const Span span = scan.spanOf(*statement);
    context.progress.keptFromAmd.push_back(span);
    const Branch *branch = scan.branchAt(span.begin);
    const Directive *test = branch ? &scan.directives[branch->directive] : nullptr;
    if (test && test->name == "ifndef" && scan.is(test->operands().begin, "__HIP__")) return;
    if (runs.empty() || statement->begin != previousEnd) runs.push_back(span);
    runs.back().end = span.end;
    previousEnd = statement->end;
  });
  for (const Span run : runs) {
    context.fix()
        .setKind(FixKind::ValidCuda)
        .addLines(startOfLineIfFirst(scan, run.begin), "#ifndef __HIP__ // AMD's compiler has its own declarations.",
                  LineRank::StartOfGuard)
        .addLines(endOfLineIfLast(scan, run.end), "#endif", LineRank::EndOfGuard);
  }
}

void removeForwardDeclarations(FileContext &context) {
  const Scan &scan = context.scan;
  hideRedeclarations(context);
  std::map<std::string, std::vector<unsigned>> included;
  context.forEachUse([&](const Use &use) {
    if (!use.is(Kind::Type) || scan.directiveOf(use.tokens.begin)) return;
    const std::optional<TokenRange> declaration = declarationAround(context, use);
    if (!declaration) return;
    for (TokenId id = declaration->begin; id < declaration->end; ++id)
      if (const Use *inside = context.useAt(id)) context.claim(*inside);
    const Span span = scan.spanOf(*declaration);
    FixBuilder fix = context.fix();
    fix.remove(span);
    const std::string header = headerFor(context, use);
    const bool isAtFileScope = scan[declaration->begin].braceDepth == 0;
    std::vector<unsigned> &places = included[header];
    const bool isIncluded =
        llvm::any_of(places, [&](unsigned place) { return isAlwaysBefore(scan, place, span.begin); });
    places.push_back(span.begin);
    if (!isIncluded)
      fix.includeHip().addLines(isAtFileScope ? withOwnLines(scan.text, span).begin : topOfFile(scan),
                                fmt::format("#include <{}>", header), LineRank::RuntimeInclude);
  });
  // A stub is the program's own code, so nothing that HIP lacks or takes differently concerns it.
  context.forEachUse([&](const Use &use) {
    if (!use.isStandIn) return;
    context.fix()
        .setKind(FixKind::Renaming)
        .setMessage(fmt::format("this is your own stub of CUDA's '{}'", use.name), /*isHazard=*/false)
        .replace(use.span, use.hip);
    context.claim(use);
  });
}

} // namespace

const Rule rules::forwardDeclaration{.name = "forward-declaration",
                                     .family = Family::Language,
                                     .readFile = removeForwardDeclarations,
                                     .kind = FixKind::HipOnly,
                                     .message = "this declares one of CUDA's types"};

} // namespace cu2hip
