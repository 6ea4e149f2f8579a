#include "mapping/support_headers.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/declarations.h"

namespace cu2hip {
namespace {

bool isUnderTestOf(const Scan &scan, unsigned offset, llvm::function_ref<bool(StringRef)> isWanted) {
  for (const Branch *branch = scan.branchAt(offset); branch; branch = scan.parentOf(*branch))
    for (const Branch *other : scan.chainOf(*branch))
      for (TokenId id = scan.directives[other->directive].operands().begin;
           id < scan.directives[other->directive].tokens.end; ++id)
        if (isWanted(scan.spelling(id))) return true;
  return false;
}

/// Where AMD's library takes the place of NVIDIA's under the same names, as RCCL does, its version macros hold too.
bool tellsVersionOf(const Tables &tables, StringRef macro, const Library &library) {
  const Entry *entry = tables.find(macro);
  return entry && entry->library == &library &&
         llvm::any_of(library.prefixes, [](const Prefix &prefix) { return prefix.cuda == prefix.hip; });
}

/// The test may also be of a macro that the program switches on only under a test of the version.
bool isUnderVersionTest(const FileContext &context, unsigned offset, const Library &library) {
  const auto tellsVersion = [&](StringRef word) {
    return context.tables.hasTopic(word, "hip-version") || word == "__has_include" ||
           tellsVersionOf(context.tables, word, library);
  };
  const auto followsVersion = [&](StringRef macro) {
    bool isTested = false;
    for (const MacroDefinition &definition : context.model.macros.find(macro)) {
      const Scan &scan = definition.file->scan;
      if (definition.body.size() == 1 && scan.is(definition.body.begin, "0")) continue;
      isTested = isUnderTestOf(scan, scan[definition.line->tokens.begin].span.begin, tellsVersion);
      if (!isTested) break;
    }
    return isTested;
  };
  return isUnderTestOf(context.scan, offset,
                       [&](StringRef word) { return tellsVersion(word) || followsVersion(word); });
}

/// By a support header, or by the program itself.
bool isSupplied(const FileContext &context, StringRef name) {
  return !context.model.macros.find(name).empty() ||
         context.anyFileOfUnits(
             [&](const File &file) {
               return llvm::any_of(file.targets, [&](const IncludeTarget &target) {
                 return !target.support.empty() && llvm::any_of(withSiblings({target.support}), [&](StringRef header) {
                   return supportHeaderText(header).contains(name);
                 });
               });
             },
             name.str());
}

/// An earlier port may have been made for a newer HIP.
void checkHipNames(FileContext &context) {
  const Scan &scan = context.scan;
  const HipVersion target = context.settings.hipVersion;
  llvm::StringSet<> own;
  const auto check = [&](StringRef name, unsigned offset) {
    const Entry *entry = context.tables.findByHipName(name);
    if (!entry || entry->since <= target || entry->kind == Kind::Field || entry->kind == Kind::Guard) return;
    if (entry->kind != Kind::Header && looksDeclared(scan, scan.tokenAt(offset))) own.insert(name);
    if (!own.contains(name) && !context.file.isLeftAlone(offset) &&
        !isUnderVersionTest(context, offset, *entry->library) && !isSupplied(context, name))
      context.error(
          offset,
          fmt::format("'{}' needs HIP {}, but the port is for HIP {}", name, entry->since.text(), target.text()),
          fmt::format("pass --hip-version {} if you can require it, or do without this", entry->since.text()));
  };
  for (const auto &[include, header] : llvm::zip(scan.includes, context.file.targets))
    if (header.isHipHeader) check(header.path, include.pathSpan.begin);
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (const Directive *line = scan.directiveOf(id); scan.isWord(id) && (!line || line->name == "define"))
      check(scan.spelling(id), scan[id].span.begin);
}

void reportNewerNames(FileContext &context) {
  checkHipNames(context);
  const HipVersion target = context.settings.hipVersion;
  context.forEachUse([&](const Use &use) {
    if (!use.entry || use.isUnsupported() || use.is(Kind::Guard)) return;
    const bool isNewOnAmd = use.entry->since > target;
    if (!isNewOnAmd && use.entry->nvidiaSince <= target) return;
    if (!use.entry->isRenamed() && isUnderVersionTest(context, use.span.begin, *use.entry->library)) return;
    const HipVersion needed = isNewOnAmd ? use.entry->since : use.entry->nvidiaSince;
    context.error(use.span.begin,
                  fmt::format("'{}' needs HIP {}{}, but the port is for HIP {}",
                              use.is(Kind::Field) ? use.name : use.hip, needed.text(), isNewOnAmd ? "" : " on NVIDIA",
                              target.text()),
                  fmt::format("pass --hip-version {} if you can require it, or do without this",
                              std::max(use.entry->since, use.entry->nvidiaSince).text()));
  });
}

} // namespace

const Rule rules::hipVersion{.name = "hip-version", .family = Family::Api, .readFile = reportNewerNames};

} // namespace cu2hip
