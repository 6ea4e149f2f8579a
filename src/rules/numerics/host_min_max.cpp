#include "model/qualified_names.h"
#include "rules/rule.h"
#include "rules/shared/ast.h"
#include "rules/shared/file_context.h"
#include "rules/shared/matchers.h"
#include "source/declarations.h"

namespace cu2hip {
namespace {

using namespace clang;

QualType promotedType(UnitContext &context, const Expr &argument) {
  const QualType type = argument.IgnoreParenImpCasts()->getType().getCanonicalType().getUnqualifiedType();
  return context.ast.isPromotableIntegerType(type) ? context.ast.getPromotedIntegerType(type) : type;
}

/// On AMD, host code has only the int overloads, and device code takes mixed integers through double.
bool differsOnAmd(UnitContext &context, const CallExpr &call) {
  const bool isHost = runsOnHost(functionAround(context, call));
  if (call.isTypeDependent()) return isHost;
  const QualType first = promotedType(context, *call.getArg(0));
  const QualType second = promotedType(context, *call.getArg(1));
  if (isHost) return first != context.ast.IntTy || second != context.ast.IntTy;
  // That matters only for negative or very large values, which a project that runs on AMD has met.
  if (context.base.files[context.unit.file].isLayered) return false;
  return first != second && first->isIntegerType() && second->isIntegerType();
}

void checkCall(UnitContext &context, const CallExpr &call) {
  const std::string name = context.cudaCalleeOf(call);
  if (call.containsErrors() || !differsOnAmd(context, call)) return;
  // A template whose other instances may reach an overload of the program's own must keep the plain name.
  if (call.isTypeDependent() &&
      llvm::any_of(context.ast.getTranslationUnitDecl()->lookup(&context.ast.Idents.get(name)),
                   [&](const NamedDecl *other) { return context.locator.isInProject(other->getLocation()); }))
    return;
  const Place place = context.locator.tokenAt(call.getCallee()->IgnoreParenImpCasts()->getEndLoc());
  if (!place || place.text() != name) return;
  // A macro may also declare a function of the name that it is given, or pass it other types.
  const SourceManager &sources = context.locator.sources;
  if (sources.isMacroArgExpansion(call.getCallee()->getEndLoc()) &&
      !place.file->scan.is(place.tokens().end, tok::l_paren)) {
    const Place use = context.locator.expansionOf(sources.getExpansionLoc(call.getBeginLoc()));
    if (use) context.fix(use).need(use.span.begin, "global_min_max.h");
    return;
  }
  context.fix(place).need(place.span.begin, "min_max.h").replace(place.span, "cu2hip::" + name);
}

void matchMinMax(UnitContext &context) {
  context.on(match::callExpr(match::argumentCountIs(2), match_cuda::callsTopic(context, "min-max")), checkCall);
}

/// Whether the word is the qualifier, or a macro that may stand for it.
bool marks(const FileContext &context, StringRef word, StringRef qualifier) {
  return word == qualifier || llvm::any_of(context.model.macros.find(word), [&](const cu2hip::MacroDefinition &macro) {
           return findWord(macro.file->scan, macro.body, qualifier);
         });
}

/// The end of the function where no word is or may be the qualifier.
TokenId firstMark(const FileContext &context, TokenRange function, StringRef qualifier) {
  const auto isMark = [&](TokenId id) {
    return context.scan.isWord(id) && marks(context, context.scan.spelling(id), qualifier);
  };
  const auto find = [&] {
    TokenId id = function.begin;
    while (id < function.end && !isMark(id)) ++id;
    return id;
  };
  return context.model.memo.of(find, context.file.id, function.begin, qualifier);
}

bool isInHostFunction(const FileContext &context, TokenId call) {
  const TokenRange function = context.scan.functionAt(call);
  const auto isMarked = [&](StringRef qualifier) { return firstMark(context, function, qualifier) < call; };
  return !function.empty() && (isMarked("__host__") || (!isMarked("__device__") && !isMarked("__global__")));
}

/// In code that no parse reached, or with an argument from a header that is missing.
void reportUntypedCalls(FileContext &context) {
  const Scan &scan = context.scan;
  const FileModel &known = context.known;
  if (llvm::none_of(known.units, [](const Unit *unit) { return unit->isCuda && !unit->isHeader; }) ||
      known.usedNamespaces.contains("std"))
    return;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.is(id + 1, tok::l_paren) || scan.directiveOf(id) ||
        !context.tables.hasTopic(scan.spelling(id), "min-max"))
      continue;
    const std::string name = scan.spelling(id).str();
    const bool isOthers = llvm::is_contained({tok::period, tok::arrow}, scan[id - 1].kind) ||
                          (scan.is(id - 1, tok::coloncolon) && hasQualifier(scan, id)) || looksDeclared(scan, id) ||
                          known.declarations.contains({name, false});
    const std::optional<Call> call = isOthers ? std::nullopt : callOf(scan, known.calls, {id, id + 1});
    if (call && !call->isParsed && call->arguments.size() == 2 && isInHostFunction(context, id))
      context.warning(
          scan[id].span.begin,
          fmt::format("cannot tell the types in this call, and on AMD the host's '{}' cuts all to int", name),
          fmt::format("unless both are int, write std::{}; or pass the -I and -D flags that this code needs", name));
  }
}

} // namespace

const Rule rules::hostMinMax{.name = "host-min-max",
                             .family = Family::Numerics,
                             .matchUnit = matchMinMax,
                             .readFile = reportUntypedCalls,
                             .message = "on AMD, this call narrows its arguments",
                             .isHazard = true};

} // namespace cu2hip
