#include "project/relocatable_code.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

// With relocatable device code, Clang renames a static device variable once it sees the host use it. Device code that
// it has compiled by then keeps the old name, and does not link.

namespace cu2hip {
namespace {

constexpr StringRef marker = "CU2HIP_USED_BY_HOST";

/// The names that a statement such as `static __constant__ float a[4], b;` declares. `end` moves to its semicolon.
std::vector<StringRef> staticVariablesFrom(const Scan &scan, TokenId first, TokenId &end) {
  std::vector<StringRef> names;
  bool isOnDevice = false, isStatic = false, isInValue = false;
  for (end = first; !scan.is(end, tok::semi); ++end) {
    if (scan.is(end, tok::eof) || scan.is(end, "template") || scan.is(end, "__managed__") ||
        (!isInValue && (scan.directiveOf(end) || scan.is(end, tok::l_brace))))
      return {};
    isOnDevice |= scan.is(end, "__constant__") || scan.is(end, "__device__");
    isStatic |= scan.is(end, "static");
    if (!isInValue && scan.isWord(end) && isAnyOf(scan, end + 1, {tok::l_square, tok::equal, tok::comma, tok::semi}))
      names.push_back(scan.spelling(end));
    if (isAnyOf(scan, end, {tok::equal, tok::comma})) isInValue = scan.is(end, tok::equal);
    if (isAnyOf(scan, end, {tok::l_paren, tok::l_square, tok::l_brace})) end = closerOf(scan, end).value_or(end);
    if (scan.is(end, tok::less) && !isInValue) end = templateCloserOf(scan, end).value_or(end);
  }
  return isOnDevice && isStatic ? names : std::vector<StringRef>();
}

/// The words in the calls that take a symbol.
llvm::StringSet<> symbolWordsOf(const Model &model, const Unit &unit) {
  const auto isSymbol = [](const Numbered &role) { return role.text == "symbol"; };
  llvm::StringSet<> words;
  for (const FileId file : unit.closure)
    for (const Use &use : model.files[file].uses) {
      const Scan &scan = model.base.files[file].scan;
      if (!use.entry || llvm::none_of(use.entry->args, isSymbol)) continue;
      if (const std::optional<CallSyntax> call = callAfter(scan, use.tokens.end - 1))
        for (TokenId id = call->open; id < call->close; ++id) words.insert(scan.spelling(id));
    }
  return words;
}

bool isPassedAsSymbol(const FileContext &context, StringRef name) {
  return llvm::any_of(context.known.units, [&](const Unit *unit) {
    return context.model.memo.of([&] { return symbolWordsOf(context.model, *unit); }, unit).contains(name);
  });
}

void markStaticSymbols(FileContext &context) {
  const Scan &scan = context.scan;
  for (TokenId first = 0; first < scan.tokens.size(); ++first) {
    const bool startsStatement =
        first == 0 || scan.directiveOf(first - 1) || isAnyOf(scan, first - 1, {tok::semi, tok::l_brace, tok::r_brace});
    if (!startsStatement || !llvm::is_contained({"static", "__constant__", "__device__"}, scan.spelling(first)) ||
        !scan.functionAt(first).empty())
      continue;
    TokenId end = 0;
    std::string marks;
    for (const StringRef name : staticVariablesFrom(scan, first, end))
      if (!scan.is(end + 1, marker) && isPassedAsSymbol(context, name)) marks += fmt::format(" {}({})", marker, name);
    if (marks.empty()) continue;
    if (context.model.memo.of([&] { return buildsRelocatableCode(context.model.tree); }))
      context.fix().need(scan[first].span.begin, "execution_space.h").append(scan[end].span.end, marks);
  }
}

} // namespace

const Rule rules::staticSymbol{.name = "static-symbol",
                               .family = Family::Language,
                               .readFile = markStaticSymbols,
                               .message = "with relocatable device code, Clang may lose this static variable",
                               .isHazard = true};

} // namespace cu2hip
