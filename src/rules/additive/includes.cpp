#include "rules/additive/includes.h"

#include "mapping/standard_library.h"
#include "rules/additive/platform_macros.h"
#include "rules/rule.h"
#include "source/syntax.h"

namespace cu2hip {
namespace {

StringRef includedBy(StringRef lines) { return lines.split("#include <").second.split('>').first; }

bool isServed(const Model &model, const Entry &header) {
  return header.unsupported.empty() && model.homeOf(header)->alternative.empty();
}

/// As in `__has_include(<cuda_fp16.h>)`, or `#define HEADER <cuda_fp16.h>`.
void planNamedHeader(HeaderPlan &plan, const Model &model, const File &file, TokenRange tokens) {
  if (tokens.empty()) return;
  const Span span = file.scan.spanOf(tokens);
  const StringRef text = file.scan.textOf(span);
  if (text.size() < 3 || !llvm::is_contained({"<>", "\"\""}, fmt::format("{}{}", text.front(), text.back()))) return;
  const std::string path = text.drop_front().drop_back().str();
  const Entry *header = model.tables.findHeader(path);
  const auto isOwn = [&](const File &own) { return own.path.native().ends_with("/" + path); };
  // Such a test must stay false where ROCm has no header of that name.
  if (header && isServed(model, *header) && (header->isRenamed() || !header->library->support.empty()) &&
      llvm::none_of(model.base.files, isOwn))
    plan.addHeader(path, *header, {file.id, span.begin + 1, rules::header.name, path});
}

/// Other libraries include these by themselves, and they have functions under the names of the warp's.
void shieldHalfHeaders(HeaderPlan &plan, const Model &model, const Demand &demand) {
  for (const Entry &entry : model.tables.findLibrary("half")->entries)
    if (entry.kind == Kind::Header && entry.isRenamed() && entry.since == HipVersion{})
      plan.addShield(entry.hip, demand);
}

const Use *headerOnLineAt(const Model &model, const File &file, unsigned offset) {
  const Directive *line = file.scan.directiveOf(file.scan.tokenAt(offset));
  const std::vector<Use> &uses = model.files[file.id].uses;
  const auto use = llvm::find_if(
      uses, [&](const Use &other) { return line && other.is(Kind::Header) && other.tokens == line->tokens; });
  return use == uses.end() ? nullptr : &*use;
}

/// The header goes where CUDA has it from: the runtime's, or a library's.
void planImplicitHeader(HeaderPlan &plan, const Model &model, const ImplicitHeader &header, const Demand &demand) {
  const std::string line = fmt::format("#include <{}>", header.path);
  for (const Unit *unit : model.files[demand.file].units) {
    if (unit->isCuda && llvm::is_contained(header.broughtBy, "nvcc")) {
      plan.addToCore(Slot::Include, line, Audience::Hip, demand);
      continue;
    }
    for (const FileId id : unit->closure)
      for (const IncludeTarget &target : model.base.files[id].targets)
        if (target.toolkitHeader &&
            llvm::any_of(header.broughtBy, [&](const std::string &start) { return target.path.starts_with(start); }))
          plan.addWith(*target.toolkitHeader, line, demand);
  }
}

bool planImplicitInclude(HeaderPlan &plan, const Model &model, const File &file, const Fix &fix) {
  const StringRef path = includedBy(fix.edits.front().text);
  const Demand demand{file.id, fix.offset(), rules::implicitInclude.name, path.str()};
  for (const ImplicitHeader &header : standardLibrary().macroProneHeaders)
    if (header.path == path) {
      for (const StringRef macro : header.names.keys()) plan.shield(macro, demand);
      return true;
    }
  for (const ImplicitHeader &header : standardLibrary().implicitHeaders)
    if (header.path == path) {
      planImplicitHeader(plan, model, header, demand);
      return true;
    }
  return false;
}

} // namespace

void planIncludes(HeaderPlan &plan, const Model &model, const File &file,
                  llvm::function_ref<bool(unsigned)> isCompiled) {
  const Scan &scan = file.scan;
  for (const auto &[include, target] : llvm::zip(scan.includes, file.targets)) {
    const Demand demand{file.id, include.pathSpan.begin, rules::header.name, target.path};
    if (!isCompiled(demand.offset)) continue;
    if (target.toolkitHeader && isServed(model, *target.toolkitHeader))
      plan.addHeader(target.path, *target.toolkitHeader, demand);
    else if (target.isHipHeader && !target.isHipRuntime())
      plan.addShield(target.path, demand);
    if ((isForeignLibrary(target) && plan.isSeenBy(file)) || plan.hasFramework())
      shieldHalfHeaders(plan, model, demand);
  }
  for (const Directive &line : scan.directives) {
    if (!isCompiled(line.lines.begin)) continue;
    if (const std::optional<MacroDefinition> macro = definitionIn(file, line))
      planNamedHeader(plan, model, file, macro->body);
    for (TokenId id = line.operands().begin; id < line.tokens.end; ++id)
      if (scan.is(id, "__has_include"))
        planNamedHeader(plan, model, file, {id + 2, closerOf(scan, id + 1).value_or(id)});
  }
}

void planGuard(HeaderPlan &plan, const Model &model, const Entry &guard, const Demand &demand) {
  const Library *home = model.homeOf(guard);
  const auto own = llvm::find_if(home->entries, [&](const Entry &entry) {
    return entry.kind == Kind::Header && entry.isRenamed() && llvm::is_contained(entry.defines, guard.name);
  });
  // The rule half-header supplies those types, and every header brings the runtime.
  const bool needsHeader = own != home->entries.end() && !own->hip.starts_with("hip/");
  for (auto &[path, planned] : plan.headers) {
    const Entry *header = model.tables.findHeader(path);
    if (!header || !llvm::is_contained(header->defines, guard.name)) continue;
    planned.add(Slot::Macro, fmt::format("#ifndef {0}\n#define {0}\n#endif", guard.name), Audience::C, demand);
    if (needsHeader && model.homeOf(*header) != home)
      planned.add(Slot::Include, fmt::format("#include <{}>", own->hip), Audience::C, demand);
  }
}

bool planIncludeFix(HeaderPlan &plan, const Model &model, const File &file, const Fix &fix) {
  if (fix.rule == rules::implicitInclude.name && !fix.edits.empty()) return planImplicitInclude(plan, model, file, fix);
  if (fix.rule == rules::hostMath.name && !fix.edits.empty()) {
    const StringRef path = includedBy(fix.edits.front().text);
    const Demand demand{file.id, fix.offset(), rules::hostMath.name, path.str()};
    plan.addToCore(Slot::Include, fmt::format("#include <{}>", path), Audience::Hip, demand);
    return true;
  }
  const Use *use = headerOnLineAt(model, file, fix.needs.empty() ? fix.offset() : fix.needs.front().offset);
  const bool isAboutHeader = fix.rule == rules::header.name || fix.rule == rules::halfHeader.name ||
                             fix.rule == rules::headerInC.name || fix.rule == rules::unsupportedApi.name;
  // What is left of these rules is about guards, macros and __has_include, or an include that only Windows follows.
  if (!use || !isAboutHeader)
    return (fix.rule == rules::halfHeader.name && !fix.edits.empty()) ||
           (fix.rule == rules::header.name && !file.scan.directiveOf(file.scan.tokenAt(fix.offset()))->isInclude());
  const Demand demand{file.id, use->span.begin, findRule(fix.rule)->name, use->name};
  PlannedHeader &header = plan.addHeader(use->name, *use->entry, demand);
  if (fix.rule != rules::header.name)
    for (const SupportNeed &need : fix.needs)
      header.add(Slot::EarlyInclude, need.header, plan.audienceOf(demand), demand);
  else if (const Edit &edit = fix.edits.front(); edit.role == Edit::Role::Line && !includedBy(edit.text).empty())
    header.add(Slot::EarlyInclude, fmt::format("#include <{}>", includedBy(edit.text)), Audience::C, demand);
  return true;
}

bool missesGeneratedHeader(const File &file, const Use &header) {
  const StringRef written = file.scan.textOf(header.span);
  const bool isQuoted = file.scan.text[header.span.begin - 1] == '"';
  return written != header.name || (isQuoted && isFile(file.path.parent_path() / written.str()));
}

Fix withCudaIncludes(HeaderPlan &plan, const Model &model, const File &file, Fix fix) {
  for (Edit &edit : fix.edits) {
    const std::string path = includedBy(edit.text).str();
    const Entry *header = path == model.tables.runtimeHeader().hip ? &model.tables.runtimeHeader()
                          : path.empty()                           ? nullptr
                                                                   : model.tables.findByHipName(path);
    if (!header || header->kind != Kind::Header) continue;
    edit.text = edit.text.str().replace(StringRef(edit.text).find(path), path.size(), header->name.str());
    plan.addHeader(header->name, *model.tables.findHeader(header->name),
                   {file.id, fix.offset(), rules::header.name, header->name.str()});
  }
  return fix;
}

} // namespace cu2hip
