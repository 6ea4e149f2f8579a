#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

/// The alias that names a pointer to the tag, on both platforms.
const Entry *handleFor(const FileContext &context, const Use &tag, bool isConst) {
  const std::string pointer = fmt::format("{}{} *", isConst ? "const " : "", tag.name);
  const Entry *found = nullptr;
  for (const Library &library : context.tables.libraries())
    for (const Entry &entry : library.entries)
      if (entry.kind == Kind::Type && entry.type == pointer && entry.isRenamed() &&
          entry.platforms == Platforms::Both && (!found || entry.since < found->since))
        found = &entry;
  return found;
}

/// `T *a, *b` cannot take an alias for `T *`.
bool declaresSeveral(const Scan &scan, TokenId star) {
  TokenId id = star + 1;
  for (;
       !llvm::is_contained({tok::eof, tok::semi, tok::comma, tok::r_paren, tok::l_brace, tok::greater}, scan[id].kind);
       ++id)
    id = closerOf(scan, id).value_or(id);
  return scan.is(id, tok::comma) && scan.is(id + 1, tok::star);
}

void removeLaterStars(FixBuilder &fix, const Scan &scan, TokenId star) {
  for (TokenId id = star + 1; !scan.is(id, tok::semi) && !scan.is(id, tok::eof); ++id) {
    if (scan.is(id, tok::comma) && scan.is(id + 1, tok::star)) fix.replace(scan[id + 1].span, "");
    id = closerOf(scan, id).value_or(id);
  }
}

bool writeAsHandle(FileContext &context, const Use &use, TokenId first) {
  const Scan &scan = context.scan;
  const bool startsWithConst = scan.is(first - 1, "const");
  const TokenId star = scan.is(use.tokens.end, "const") ? use.tokens.end + 1 : use.tokens.end;
  const bool isConst = startsWithConst || star > use.tokens.end;
  const Entry *handle = scan.is(star, tok::star) ? handleFor(context, use, isConst) : nullptr;
  if (!handle) return false;
  const bool touchesName = scan.isWord(star + 1) && scan[star + 1].span.begin == scan[star].span.end;
  const bool hadSpace = scan[star].span.begin > use.span.end && scan.is(star + 1, tok::star);
  FixBuilder fix = context.fix();
  fix.replace(scan.spanOf({startsWithConst ? first - 1 : first, star + 1}),
              handle->hip.str() + (touchesName || hadSpace ? " " : ""));
  if (declaresSeveral(scan, star)) removeLaterStars(fix, scan, star);
  context.claim(use);
  return true;
}

void portStructTags(FileContext &context) {
  const Scan &scan = context.scan;
  context.forEachUse([&](const Use &use) {
    if (!use.is(Kind::Type)) return;
    const TokenId name = use.tokens.begin;
    const bool hasKeyword = llvm::is_contained({"struct", "enum", "union", "class"}, scan.spelling(name - 1));
    const bool servesBoth = !use.isUnsupported() && use.entry->platforms == Platforms::Both &&
                            std::max(use.entry->since, use.entry->nvidiaSince) <= context.settings.hipVersion;
    if (!servesBoth && !use.entry->form.empty() && writeAsHandle(context, use, hasKeyword ? name - 1 : name)) return;
    if (hasKeyword && (use.entry->tagless || context.tables.hasTopic(use.name, "vector")) &&
        !scan.is(name + 1, tok::l_brace))
      context.fix().replace({scan[name - 1].span.begin, use.span.begin}, "");
  });
}

} // namespace

const Rule rules::structTag{.name = "struct-tag",
                            .family = Family::Types,
                            .readFile = portStructTags,
                            .kind = FixKind::HipOnly,
                            .message = "this type is no struct or enum on one of HIP's platforms",
                            .isHazard = true};

} // namespace cu2hip
