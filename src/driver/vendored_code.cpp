#include "driver/vendored_code.h"

#include "project/origins.h"
#include "rules/rule.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {
namespace {

constexpr StringRef vendoredCodeRule = "vendored-code";

using Files = std::vector<const File *>;

/// The files of each library that someone else wrote.
std::map<Origin, Files> findLibraries(const Model &model) {
  Origins origins(model.tree);
  for (const Unit &unit : model.base.units)
    if (const File &file = model.base.files[unit.file]; unit.isCuda && !unit.isHeader)
      origins.addOwnSource(file.path, file.scan.text);
  std::map<Origin, Files> libraries;
  for (const File &file : model.base.files)
    if (const Origin origin = file.isPorted ? origins.of(file.path, file.scan.text) : Origin(); !origin.name.empty())
      libraries[origin].push_back(&file);
  return libraries;
}

/// The part that the project's own units include. A library that they do not include counts whole.
Files partInUse(const Model &model, const Files &library) {
  llvm::DenseSet<FileId> members;
  for (const File *file : library) members.insert(file->id);
  Files used;
  for (const File *file : library)
    if (llvm::any_of(model.files[file->id].units, [&](const Unit *unit) { return !members.contains(unit->file); }))
      used.push_back(file);
  return used.empty() ? library : used;
}

bool knowsHip(const Model &model, const File &file) {
  const Scan &scan = file.scan;
  return llvm::any_of(scan.directives, [&](const Directive &line) {
    for (TokenId id = line.operands().begin; line.hasCondition() && id < line.tokens.end; ++id)
      if (model.tables.hasTopic(scan.spelling(id), "amd-compiler") ||
          model.tables.hasTopic(scan.spelling(id), "amd-platform"))
        return true;
    return false;
  });
}

/// As opposed to asking which compiler reads the file.
bool isCudaCode(const Model &model, const File &file, const Use &use) {
  if (!use.entry || use.certainty != Use::Certainty::Cuda) return false;
  const Entry *facts = model.tables.findRuleFacts(use.name);
  if (facts && !facts->testedWith.empty()) return false;
  const Directive *line = file.scan.directiveOf(use.tokens.begin);
  return (!line || !line->hasCondition()) &&
         (use.entry->isRenamed() || use.isUnsupported() || !use.library->support.empty() || use.is(Kind::Macro) ||
          use.is(Kind::Variable));
}

bool buildsAsItIs(const Model &model, const Origin &origin, const Files &used) {
  const bool isForHipToo = llvm::any_of(used, [&](const File *file) { return knowsHip(model, *file); });
  if (origin.mayBeOwn && !isForHipToo) return false;
  return llvm::none_of(used, [&](const File *file) {
    const Scan &scan = file->scan;
    return llvm::any_of(model.files[file->id].uses, [&](const Use &use) {
      if (!isCudaCode(model, *file, use)) return false;
      if (origin.mayBeOwn && !use.is(Kind::Header) && !hipHasTheName(model.tables, use)) return true;
      // One that knows HIP may have any CUDA behind a test, or in a macro that it need not use.
      const Directive *line = scan.directiveOf(use.tokens.begin);
      const bool isAlwaysCompiled = !scan.branchAt(use.span.begin) && (!line || line->isInclude());
      return !isForHipToo || (isAlwaysCompiled && !hipHasTheName(model.tables, use));
    });
  });
}

/// What Clang refuses stops the build wherever it stands.
bool isNeededByCompiler(StringRef rule) {
  return findRule(rule)->family == Family::Language || rule == rules::implicitInclude.name;
}

void takeBack(Changes &changes) {
  const auto isKept = [](const Fix &fix) { return isNeededByCompiler(fix.rule) && fix.kind == FixKind::ValidCuda; };
  std::set<std::string> headers;
  for (const Fix &fix : changes.fixes)
    for (const SupportNeed &need : fix.needs)
      if (isKept(fix)) headers.insert(need.header);
  std::erase_if(changes.fixes, [&](const Fix &fix) {
    if (fix.rule == rules::supportInclude.name) return !headers.contains(fix.needs.front().header);
    return !isKept(fix) && fix.rule != rules::fileName.name;
  });
  std::erase_if(changes.findings, [](const Finding &finding) { return !isNeededByCompiler(finding.rule); });
}

} // namespace

void spareVendoredCode(const Model &model, std::vector<Changes> &changes) {
  if (!model.settings.isEnabled(vendoredCodeRule)) return;
  for (const auto &[origin, library] : findLibraries(model)) {
    const Files used = partInUse(model, library);
    const auto isCompiledAsCuda = [&](const File *file) { return sourceKindOf(file->path) == SourceKind::Cuda; };
    if (llvm::any_of(used, isCompiledAsCuda) || !buildsAsItIs(model, origin, used)) continue;
    // The build may compile its CUDA sources too, and those need all of it ported.
    const bool hasKernels = llvm::any_of(library, [&](const File *file) {
      return isCompiledAsCuda(file) &&
             !StringRef(file->path.lexically_relative(model.tree.root).native()).contains("/test") &&
             file->scan.text.contains("__global__");
    });
    if (hasKernels) continue;
    for (const File *file : library) takeBack(changes[file->id]);
  }
}

} // namespace cu2hip
