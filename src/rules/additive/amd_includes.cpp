#include "rules/additive/amd_includes.h"

#include "mapping/support_headers.h"
#include "rules/includes/support_include.h"
#include "rules/keep_cuda/amd_copies.h"
#include "rules/shared/editor.h"
#include "rules/shared/file_context.h"
#include "source/layout.h"

namespace cu2hip {

AmdIncludes::AmdIncludes(const Model &model, HeaderPlan &plan, const File &file, Changes &changes)
    : model(model), plan(plan), file(file), changes(changes) {
  const Scan &scan = file.scan;
  for (const auto &[include, target] : llvm::zip(scan.includes, file.targets)) {
    if (target.support.empty()) continue;
    const Branch *branch = scan.branchAt(include.pathSpan.begin);
    const bool isForAmd = branch && branch->reach.isAmdOnly();
    included.push_back(
        {isForAmd ? scan.directives[branch->directive].lines.begin : include.pathSpan.begin, target.support});
    const Demand demand{file.id, include.pathSpan.begin, rules::supportInclude.name, target.path};
    // An include by its own path would let the header see the generated macros, so it must find its work done.
    if (include.isAngled)
      plan.addSupportEntrance(target.support, demand);
    else
      plan.addSupport(target.support, nullptr, demand);
  }
}

bool AmdIncludes::isIncluded(const SupportNeed &need) const {
  return llvm::any_of(included, [&](const SupportNeed &given) {
    return isAlwaysBefore(file.scan, given.offset, need.offset) && withSiblings({given.header}).contains(need.header);
  });
}

bool AmdIncludes::provides(const SupportNeed &need) const {
  return file.scan.reachAt(need.offset).isAmdOnly() && isIncluded(need);
}

void AmdIncludes::add(unsigned place, StringRef lines) {
  Editor(file, changes, rules::supportInclude, model.settings)
      .unavoidableFix()
      .addLines(place, fmt::format("{}\n{}#endif", testForAmd(file), lines), LineRank::SupportInclude);
}

void AmdIncludes::addSupportHeaders(std::vector<SupportNeed> needs, llvm::ArrayRef<Span> hidden) {
  const auto demandOf = [&](const SupportNeed &need) {
    return Demand{file.id, need.offset, rules::supportInclude.name, need.header};
  };
  std::map<unsigned, std::string> linesByPlace;
  llvm::sort(needs);
  for (const SupportNeed &need : needs) {
    if (isIncluded(need)) continue;
    unsigned place = placeOfSupportInclude(file, need.offset);
    for (const Span code : hidden)
      if (code.contains(place)) place = code.begin;
    linesByPlace[place] += fmt::format("#include <{}/{}>\n", supportFolderName, need.header);
    included.push_back({place, need.header});
    plan.addSupportEntrance(need.header, demandOf(need));
  }
  for (const auto &[place, lines] : linesByPlace) add(place, lines);
  // Inside braces an include cannot declare anything, so there it must find its work done.
  if (!included.empty() && isIncludedInsideBraces(model, file))
    for (const SupportNeed &given : included) plan.addSupport(given.header, nullptr, demandOf(given));
}

void AmdIncludes::addBeforeDeclarations(llvm::function_ref<bool(unsigned)> isCompiled) {
  const Scan &scan = file.scan;
  const FileModel &known = model.files[file.id];
  if (llvm::all_of(known.units, [](const Unit *unit) { return unit->isCuda && !unit->isHeader; })) return;
  std::set<const Library *> seen;
  for (const Use &use : known.uses) {
    if (!use.entry || !isCompiled(use.span.begin)) continue;
    const Library *home = model.homeOf(*use.entry);
    const bool isDeclared = use.is(Kind::Type) && use.entry->isRenamed() && !use.isStandIn &&
                            scan.is(use.tokens.begin - 1, "struct") && scan.is(use.tokens.end, tok::semi);
    if ((!isDeclared && !use.is(Kind::Header)) || !seen.insert(home).second || !isDeclared) continue;
    const auto header = llvm::find_if(
        home->entries, [](const Entry &entry) { return entry.kind == Kind::Header && entry.isRenamed(); });
    if (header == home->entries.end()) continue;
    plan.addHeader(header->name, *model.tables.findHeader(header->name),
                   {file.id, use.span.begin, rules::forwardDeclaration.name, use.name});
    Editor(file, changes, rules::forwardDeclaration, model.settings)
        .fix()
        .setKind(FixKind::ValidCuda)
        .addLines(placeOfSupportInclude(file, use.span.begin),
                  fmt::format("{}\n#include <{}>\n#endif", testForAmd(file), header->name), LineRank::RuntimeInclude);
  }
}

} // namespace cu2hip
