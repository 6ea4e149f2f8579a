#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/earlier_places.h"
#include "source/layout.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

void portInclude(FileContext &context, const Use &use) {
  const Scan &scan = context.scan;
  const Directive &line = *scan.directiveOf(use.tokens.begin);
  const Entry &header = *use.entry;
  FixBuilder fix = context.fix();
  fix.setMessage(fmt::format("'{}' is a CUDA header", use.name), /*isHazard=*/false);
  if (!header.library->support.empty()) {
    fix.setKind(FixKind::ValidCuda)
        .need(use.span.begin, header.library->support)
        .replace({use.span.begin - 1, use.span.end + 1},
                 fmt::format("\"{}\"", context.supportPath(header.library->support)));
    return;
  }
  const bool isRoc = context.model.rocLibraries.contains(use.library);
  // PyTorch's flags and its renaming choose the libraries' interfaces by themselves.
  if (!context.settings.keepCuda)
    for (const StringRef macro : header.enable)
      context.fix()
          .setKind(FixKind::HipOnly)
          .addLines(line.lines.begin, fmt::format("#define {} 1", macro), LineRank::Setting);
  const std::string nvidia = header.nvidiaHeader.contains('*') ? use.name.str() : header.nvidiaHeader.str();
  const unsigned hash = scan[line.tokens.begin].span.begin;
  const StringRef indentation = scan.textOf({startOfLineIfFirst(scan, hash), hash});
  if (nvidia.empty() || isRoc)
    fix.replace(use.span, use.hip);
  else
    fix.replace(scan.spanOf(line.tokens),
                fmt::format("#ifdef __HIP_PLATFORM_NVIDIA__\n{0}#include <{1}>\n{0}#else\n{0}#include <{2}>\n{0}#endif",
                            indentation, nvidia, use.hip));
}

/// The HIP headers that the file's units rely on and do not include, by the library whose names need them.
using LackingHeaders = std::map<StringRef, std::set<StringRef>>;

LackingHeaders findLackingHeaders(const Model &model, const Unit &unit) {
  std::set<StringRef> included;
  for (const FileId id : unit.closure)
    for (const IncludeTarget &target : model.base.files[id].targets)
      included.insert(target.toolkitHeader ? target.toolkitHeader->hip : StringRef(target.path));
  LackingHeaders lacking;
  for (const FileId id : unit.closure)
    for (const Use &use : model.files[id].uses)
      if (const Entry *facts = model.tables.findRuleFacts(use.name); facts && use.entry)
        for (const StringRef header : facts->after)
          if (!included.contains(header)) lacking[model.homeOf(*use.entry)->name].insert(header);
  return lacking;
}

LackingHeaders findLackingHeaders(const FileContext &context) {
  LackingHeaders lacking;
  for (const Unit *unit : context.known.units)
    for (const auto &[library, headers] :
         context.model.memo.of([&] { return findLackingHeaders(context.model, *unit); }, unit))
      lacking[library].insert(headers.begin(), headers.end());
  return lacking;
}

/// CUDA's library headers bring in types that HIP's do not. Returns the HIP headers for those that the units rely on.
std::set<StringRef> impliedHeaders(const FileContext &context, const Use &header,
                                   std::optional<LackingHeaders> &lacking) {
  std::set<StringRef> implied;
  if (header.library->needs.size() < 2) return implied;
  if (!lacking) lacking = findLackingHeaders(context);
  for (const auto &[library, headers] : *lacking)
    if (llvm::is_contained(header.library->needs, library)) implied.insert(headers.begin(), headers.end());
  return implied;
}

bool isIncludedByMacro(const FileContext &context, StringRef macro) {
  return llvm::any_of(context.model.base.files, [&](const File &file) {
    return llvm::any_of(file.scan.directives, [&](const Directive &line) {
      return line.isInclude() && file.scan.is(line.operands().begin, macro);
    });
  });
}

/// As in `#define HEADER <cuda_fp16.h>`. Only a plain change of name fits into a macro.
void portHeaderInMacro(FileContext &context, const Directive &line) {
  const Scan &scan = context.scan;
  const TokenId name = line.operands().begin;
  const TokenRange body = definitionIn(context.file, line).value_or(MacroDefinition()).body;
  const Span whole = body.empty() ? Span{} : scan.spanOf(body);
  const StringRef text = scan.textOf(whole);
  const bool isAngled = text.starts_with("<") && text.ends_with(">");
  if (!isAngled && (body.size() != 1 || !text.starts_with("\""))) return;
  const std::string path = text.drop_front().drop_back(text.size() > 1).str();
  const Entry *header = context.tables.findHeader(path);
  if (!header || scan.isNvidiaOnly(whole.begin) || (!isAngled && !isIncludedByMacro(context, scan.spelling(name))) ||
      llvm::any_of(context.model.base.files, [&](const File &own) { return own.path.native().ends_with("/" + path); }))
    return;
  // The framework renames it, wherever it stands.
  if (context.settings.keepCuda && header->isRenamed()) return;
  const Library &library = *header->library;
  if (!header->unsupported.empty() || !library.support.empty() || !library.alternative.empty() ||
      !header->nvidiaHeader.empty() || !header->enable.empty() || !header->after.empty() ||
      context.model.rocLibraries.contains(&library))
    context.error(whole.begin + 1, fmt::format("'{}' is a CUDA header that cannot be ported inside a macro", path),
                  "write the #include without the macro, and port again", Reason::CannotEdit);
  else if (header->isRenamed())
    context.fix().includeHip().replace({whole.begin + 1, whole.end - 1}, hipHeaderPath(*header, path));
}

/// `__has_include` must find on a machine with ROCm alone what the ported include will.
void portTestOfHeader(FileContext &context, TokenId keyword) {
  const Scan &scan = context.scan;
  const std::optional<TokenId> close = scan.is(keyword + 1, tok::l_paren) ? closerOf(scan, keyword + 1) : std::nullopt;
  if (!close || *close == keyword + 2) return;
  const Span quoted = scan.spanOf({keyword + 2, *close});
  if (quoted.size() < 3) return;
  const Span span{quoted.begin + 1, quoted.end - 1};
  const StringRef path = scan.textOf(span);
  const Entry *header = context.tables.findHeader(path);
  const auto isOwn = [&](const File &own) { return StringRef(own.path.native()).ends_with("/" + path.str()); };
  if (!header || !header->unsupported.empty() || !context.model.homeOf(*header)->alternative.empty() ||
      context.file.isLayered || (!header->isRenamed() && header->library->support.empty()) ||
      llvm::any_of(context.model.base.files, isOwn))
    return;
  const Branch *branch = scan.branchOf(scan[keyword].directive);
  const Entry *plain = header->library->support.empty() ? header : context.tables.findPlain(header->name);
  const bool isRoc = plain && context.model.rocLibraries.contains(plain->library);
  const std::string hip = plain && plain->isRenamed() ? (isRoc ? plain->roc.str() : hipHeaderPath(*plain, path))
                                                      : context.tables.runtimeHeader().hip.str();
  // A chain that looks for both platforms' headers tells them apart.
  const auto testsHip = [&](const Branch *other) {
    return scan.textOf(scan.directives[other->directive].lines).contains(hip);
  };
  if (scan.textOf(scan.directiveOf(keyword)->lines).contains(hip) ||
      (branch && llvm::any_of(scan.chainOf(*branch), testsHip)))
    return;
  FixBuilder fix = context.fix();
  fix.setKind(FixKind::ValidCuda)
      .setMessage(fmt::format("this looks for '{}', which ROCm does not have", path), /*isHazard=*/false);
  if (header == plain && header->nvidiaHeader.empty() && !context.settings.keepCuda)
    fix.setKind(FixKind::Renaming).replace(span, hip);
  else
    fix.wrap(scan.spanOf({keyword, *close + 1}), "(", fmt::format(" || __has_include(<{}>))", hip));
}

void portHeaders(FileContext &context) {
  const Scan &scan = context.scan;
  llvm::StringMap<EarlierPlaces> included;
  if (context.progress.addsRuntimeInclude) included[context.tables.runtimeHeader().hip].add(scan, 0);
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    if (target.isHipHeader) included[target.path].add(scan, include.pathSpan.begin);
    // Only Windows follows a backslash.
    if (const StringRef written = scan.textOf(include.pathSpan);
        !target.toolkitHeader && written.contains('\\') && written.find_first_of("\r\n") == StringRef::npos) {
      // file-name may change the suffix.
      const StringRef suffix = llvm::sys::path::extension(target.path);
      const unsigned kept = written.ends_with(suffix) ? suffix.size() : 0;
      context.fix()
          .setKind(FixKind::ValidCuda)
          .replace({include.pathSpan.begin, include.pathSpan.end - kept}, StringRef(target.path).drop_back(kept));
    }
  }

  for (const Directive &line : scan.directives) {
    if (line.name == "define") portHeaderInMacro(context, line);
    for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
      if (scan.is(id, "__has_include")) portTestOfHeader(context, id);
  }

  std::optional<LackingHeaders> lacking;
  context.forEachUse([&](const Use &use) {
    if (!use.is(Kind::Header) || use.isUnsupported() || !use.library->alternative.empty()) return;
    const std::string path = use.library->support.empty() ? use.hip.str() : use.library->support.str();
    const auto isIncluded = [&](StringRef header) { return included[header].haveOneBefore(scan, use.span.begin); };
    std::set<StringRef> before = impliedHeaders(context, use, lacking);
    before.insert(use.entry->after.begin(), use.entry->after.end());
    for (const StringRef first : before)
      if (!isIncluded(first)) {
        context.fix()
            .setKind(FixKind::HipOnly)
            .addLines(scan.directiveOf(use.tokens.begin)->lines.begin, fmt::format("#include <{}>", first),
                      LineRank::Setting);
        included[first].add(scan, use.span.begin);
      }
    if (isIncluded(path) && (use.entry->isRenamed() || !use.library->support.empty())) {
      context.fix()
          .setKind(use.library->support.empty() ? FixKind::Renaming : FixKind::ValidCuda)
          .remove(scan.spanOf(use.tokens));
      return;
    }
    included[path].add(scan, use.span.begin);
    portInclude(context, use);
  });
}

} // namespace

const Rule rules::header{.name = "header",
                         .family = Family::Includes,
                         .readFile = portHeaders,
                         .kind = FixKind::Renaming,
                         .message = "this include does not work with HIP as it stands"};

} // namespace cu2hip
