#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <llvm/ADT/StringMap.h>

namespace cu2hip {
namespace {

constexpr StringRef marker = "CU2HIP_STATIC_REFERENCE";

/// Without the support headers, HIP's own functions stay.
void reportHardwareOnly(FileContext &context) {
  const Use *first = context.firstUseOnAmd([&](const Use &use) {
    return use.is(Kind::Function) && !use.isUnsupported() && use.library->support.empty() &&
           context.tables.hasTopic(use.name, "texture");
  });
  if (first)
    context.error(first->span.begin,
                  "this file uses textures or surfaces, which do not compile for gfx940 and later data-centre GPUs",
                  "nothing to do for other GPUs; for those, port without --plain");
}

bool readsTextures(const FileContext &context) {
  return llvm::any_of(context.model.files, [&](const FileModel &file) {
    return llvm::any_of(file.uses, [&](const Use &use) { return context.tables.hasTopic(use.name, "texture"); });
  });
}

/// Code that is HIP already gets our reads, since those have CUDA's names. Its arrays and objects must be ours too.
void replaceHipCalls(FileContext &context) {
  if (context.settings.plain || context.settings.keepCuda || context.file.isLayered) return;
  llvm::StringMap<const Entry *> ours;
  for (const StringRef table : {"optional-textures", "optional-array-copies", "optional-driver-copies",
                                "optional-driver-textures", "optional-texture-references"})
    for (const Entry &entry : context.tables.findLibrary(table)->entries)
      if (const Entry *plain = context.tables.findPlain(entry.name);
          entry.kind == Kind::Function && plain && plain->isRenamed() &&
          context.model.vocabulary.words.contains(plain->hip))
        ours.try_emplace(plain->hip, &entry);
  if (ours.empty() || !readsTextures(context)) return;
  const Scan &scan = context.scan;
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (const Entry *entry = ours.lookup(scan.spelling(id)); entry && scan.is(id + 1, tok::l_paren))
      context.fix()
          .setMessage(fmt::format("'{}' fails on GPUs that have no texture unit", scan.spelling(id)),
                      /*isHazard=*/true)
          .need(scan[id].span.begin, entry->library->support)
          .replace(scan[id].span, entry->hip);
}

/// What stands before the type in its declaration.
TokenRange specifiersBefore(const Scan &scan, TokenId type) {
  TokenId first = type;
  while (first > 0 && scan[first - 1].directive == scan[type].directive &&
         !isAnyOf(scan, first - 1, {tok::semi, tok::l_brace, tok::r_brace}))
    --first;
  return {first, type};
}

/// The '>' after a type's template arguments. They hold no comparison.
std::optional<TokenId> endOfArguments(const Scan &scan, TokenId open) {
  if (!scan.is(open, tok::less)) return std::nullopt;
  int depth = 0;
  for (TokenId id = open; !isAnyOf(scan, id, {tok::semi, tok::l_brace, tok::eof}); ++id) {
    depth += static_cast<int>(scan.spelling(id).count('<')) - static_cast<int>(scan.spelling(id).count('>'));
    if (depth <= 0) return id;
  }
  return std::nullopt;
}

/// By token, the '{' that it stands in, within its directive or within the code.
std::vector<std::optional<TokenId>> findEnclosingBraces(const Scan &scan) {
  std::vector<std::optional<TokenId>> braces;
  std::map<int, std::optional<TokenId>> openByDirective;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    std::optional<TokenId> &open = openByDirective[scan[id].directive];
    braces.push_back(open);
    if (scan.is(id, tok::l_brace)) open = id;
    if (scan.is(id, tok::r_brace) && open) open = braces[*open];
  }
  return braces;
}

/// Whether a variable of this type would be at namespace scope, and known to its unit alone.
bool declaresInternally(const FileContext &context, TokenId type) {
  const Scan &scan = context.scan;
  const TokenRange specifiers = specifiersBefore(scan, type);
  if (findWord(scan, specifiers, "typedef") || findWord(scan, specifiers, "template")) return false;
  bool isInternal = findWord(scan, specifiers, "static").has_value();
  const auto &braces = context.model.memo.of([&] { return findEnclosingBraces(scan); }, context.file.id);
  for (std::optional<TokenId> brace = braces[type]; brace; brace = braces[*brace]) {
    const TokenId id = *brace;
    isInternal |= scan.is(id - 1, "namespace");
    if (!findWord(scan, specifiersBefore(scan, id), "namespace") && !scan.is(id - 1, tok::string_literal)) return false;
  }
  return isInternal;
}

/// Marks the variables that follow a reference's type, which ends before `first`.
void markVariables(FileContext &context, TokenId type, TokenId first, StringRef header) {
  const Scan &scan = context.scan;
  const auto isInStatement = [&](TokenId id) { return scan[id].directive == scan[type].directive; };
  std::string marks;
  TokenId end = first - 1;
  do {
    const TokenId name = ++end;
    while (scan.isWord(end) && scan.is(end + 1, tok::hashhash)) end += 2;
    if (!scan.isWord(end++)) return;
    marks += fmt::format("; {}({})", marker, scan.textOf(scan.spanOf({name, end})));
    if (isInStatement(end) && scan.is(end, tok::l_paren)) end = closerOf(scan, end).value_or(end) + 1;
  } while (isInStatement(end) && scan.is(end, tok::comma));
  // A macro may leave the semicolon to its user.
  const bool endsMacro = scan.directiveOf(type) && !isInStatement(end);
  if ((endsMacro || (scan.is(end, tok::semi) && !scan.is(end + 1, marker))) && declaresInternally(context, type))
    context.fix().need(scan[type].span.begin, header).append(scan[end - 1].span.end, marks);
}

void markStaticReferences(FileContext &context) {
  const Scan &scan = context.scan;
  llvm::StringMap<StringRef> aliases;
  for (const Use &use : context.known.uses) {
    if (!use.is(Kind::Type) || use.certainty != Use::Certainty::Cuda ||
        !use.library->support.ends_with("_references.h"))
      continue;
    const std::optional<TokenId> close = endOfArguments(scan, use.tokens.end);
    if (!close) continue;
    const TokenRange specifiers = specifiersBefore(scan, use.tokens.begin);
    if (findWord(scan, specifiers, "typedef"))
      aliases[scan.spelling(*close + 1)] = use.library->support;
    else if (scan.is(specifiers.begin, "using"))
      aliases[scan.spelling(specifiers.begin + 1)] = use.library->support;
    else
      markVariables(context, use.tokens.begin, *close + 1, use.library->support);
  }
  for (TokenId id = 0; !aliases.empty() && id < scan.tokens.size(); ++id)
    if (const StringRef header = aliases.lookup(scan.spelling(id)); !header.empty())
      markVariables(context, id, id + 1, header);
}

void portTextures(FileContext &context) {
  reportHardwareOnly(context);
  replaceHipCalls(context);
  markStaticReferences(context);
}

} // namespace

const Rule rules::textureFunction{.name = "texture-function",
                                  .family = Family::Api,
                                  .readFile = portTextures,
                                  .message = "on AMD, kernels do not see what is bound to a static reference",
                                  .sparesSomeGpus = true};

} // namespace cu2hip
