#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <set>

namespace cu2hip {
namespace {

constexpr StringRef halfSupport = "half.h";

/// The support header that declares the type, or that stands for the guard's header. Empty for any other name.
StringRef supportFor(const Tables &tables, StringRef name) {
  if (tables.hasTopic(name, "half")) return halfSupport;
  if (tables.hasTopic(name, "bfloat16")) return "bfloat16.h";
  const Entry *entry = tables.findSupported(name);
  return entry && entry->kind == Kind::Guard && entry->library->support == "float8.h" ? entry->library->support : "";
}

bool isOfHalfLibrary(const FileContext &context, const Entry *entry) {
  return entry && context.model.homeOf(*entry)->name == "half";
}

/// Whether CUDA's header declares what the support header does.
bool brings(const FileContext &context, const Entry *header, StringRef support) {
  return header &&
         llvm::any_of(header->defines, [&](StringRef guard) { return supportFor(context.tables, guard) == support; });
}

/// Whether the unit has these types only because another library's header includes them, as HIP's need not.
bool getsIndirectly(const FileContext &context, const Unit &unit, StringRef support) {
  const auto includes = [&](bool isOwnHeader) {
    const auto isIncluded = [&](const IncludeTarget &target) {
      return brings(context, target.toolkitHeader, support) &&
             isOfHalfLibrary(context, target.toolkitHeader) == isOwnHeader;
    };
    return context.model.anyFileOf(
        unit, [&](const File &file) { return llvm::any_of(file.targets, isIncluded); }, support, isOwnHeader);
  };
  return includes(false) && !includes(true);
}

/// The test may depend only on its use and the keys.
bool anyUseOf(const FileContext &context, const Unit &unit, auto test, auto... keys) {
  return context.model.anyFileOf(
      unit, [&](const File &file) { return llvm::any_of(context.model.files[file.id].uses, test); }, keys...);
}

/// A framework's own headers choose which of HIP's they include.
bool needsHostTypes(const FileContext &context, const Unit &unit) { return !unit.isCuda && !context.settings.keepCuda; }

/// For a HIP compiler the header rule adds HIP's own header, where a unit needs only the types.
void supplyWithLibrary(FileContext &context, const Use &library) {
  std::set<StringRef> supports;
  for (const StringRef guard : library.entry->defines) supports.insert(supportFor(context.tables, guard));
  supports.erase("");
  for (const StringRef support : supports)
    if (llvm::any_of(context.known.units, [&](const Unit *unit) {
          return getsIndirectly(context, *unit, support) &&
                 anyUseOf(
                     context, *unit,
                     [&](const Use &use) {
                       return (use.is(Kind::Guard) || (use.is(Kind::Type) && needsHostTypes(context, *unit))) &&
                              supportFor(context.tables, use.name) == support;
                     },
                     support, needsHostTypes(context, *unit));
        }))
      context.fix().need(library.span.begin, support);
}

/// A library's header, such as hipRAND's, may bring HIP's half, and the first definition is the one that stays.
unsigned firstLibraryUpTo(const FileContext &context, const Use &header) {
  const Scan &scan = context.scan;
  for (const Use &use : context.known.uses)
    if (use.is(Kind::Header) && use.span.begin < header.span.begin &&
        use.library != context.tables.runtimeHeader().library &&
        scan.branchAt(use.span.begin) == scan.branchAt(header.span.begin))
      return use.span.begin;
  return header.span.begin;
}

void supplyHostCompiler(FileContext &context, const Use &header) {
  const auto namesHalf = [&](const Use &use) { return !use.is(Kind::Header) && isOfHalfLibrary(context, use.entry); };
  if (llvm::none_of(context.known.units, [&](const Unit *unit) {
        return needsHostTypes(context, *unit) && anyUseOf(context, *unit, namesHalf);
      }))
    return;
  const unsigned place = firstLibraryUpTo(context, header);
  if (!brings(context, header.entry, "bfloat16.h")) {
    context.claim(header);
    context.fix().need(place, halfSupport).remove(context.scan.spanOf(header.tokens));
  } else if (place != header.span.begin) {
    context.fix().need(place, halfSupport);
  }
}

/// The header-guard rule would warn that the guard may be missing on AMD, which supplyWithLibrary has seen to.
void renameSuppliedGuard(FileContext &context, const Use &guard) {
  const StringRef support = supportFor(context.tables, guard.name);
  if (support.empty() || context.settings.keepCuda ||
      llvm::none_of(context.known.units, [&](const Unit *unit) { return getsIndirectly(context, *unit, support); }))
    return;
  context.claim(guard);
  context.fix().setKind(FixKind::Renaming).replace(guard.span, guard.hip);
}

/// As in `::hexp(h)`. A function that other types have too counts only in a file that names half.
bool isQualifiedHalfFunction(const FileContext &context, const Use &use) {
  const Tables &tables = context.tables;
  if (!use.is(Kind::Function) || !use.library->support.empty() ||
      !context.scan.is(use.tokens.begin - 1, tok::coloncolon))
    return false;
  const auto isHalfType = [&](const Use &other) { return other.is(Kind::Type) && tables.hasTopic(other.name, "half"); };
  return isOfHalfLibrary(context, use.entry) ||
         (tables.hasTopic(use.name, "half") && llvm::any_of(context.known.uses, isHalfType));
}

void supplyHalfHeaders(FileContext &context) {
  if (context.settings.plain || context.file.isLayered) return;
  context.forEachUse([&](const Use &use) {
    if (!use.entry) return;
    const bool isOwn = isOfHalfLibrary(context, use.entry);
    if (isQualifiedHalfFunction(context, use))
      context.fix().need(use.span.begin, "half_qualified.h");
    else if (use.is(Kind::Guard))
      renameSuppliedGuard(context, use);
    else if (use.is(Kind::Header) && !isOwn)
      supplyWithLibrary(context, use);
    else if (use.is(Kind::Header))
      supplyHostCompiler(context, use);
  });
}

} // namespace

const Rule rules::halfHeader{.name = "half-header",
                             .family = Family::Numerics,
                             .readFile = supplyHalfHeaders,
                             .message = "HIP's headers do not declare all that this needs of half, bfloat16 or FP8"};

} // namespace cu2hip
