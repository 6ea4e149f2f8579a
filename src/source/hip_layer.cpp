#include "source/hip_layer.h"

#include "source/declarations.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

bool getsHipOnlyOnAmd(const CodeBase &base, const Unit &unit) {
  bool hasRuntime = false;
  for (const FileId id : unit.closure)
    for (const auto &[include, target] : llvm::zip(base.files[id].scan.includes, base.files[id].targets)) {
      if (!target.isHipRuntime()) continue;
      const Reach &reach = base.files[id].scan.reachAt(include.pathSpan.begin);
      if (reach[Target::Nvidia] != Truth::No) return false;
      hasRuntime |= reach.isAmdOnly();
    }
  return hasRuntime && sourceKindOf(base.files[unit.file].path) != SourceKind::Hip;
}

bool definesName(const Scan &scan, TokenId word) {
  if (const Directive *line = scan.directiveOf(word)) return line->name == "define" && word == line->operands().begin;
  return looksDeclared(scan, word) ||
         (scan.is(word + 1, tok::equal) && (scan.is(word - 1, "using") || scan.is(word - 1, "namespace")));
}

/// A few lines for AMD in a CUDA program are no layer: it must name at least as much of HIP as it leaves of CUDA.
bool servesMostNames(const CodeBase &base, const Tables &tables, const std::set<FileId> &files) {
  llvm::StringSet<> hipNames, cudaNames, mapped;
  for (const FileId id : files) {
    const Scan &scan = base.files[id].scan;
    for (TokenId word = 0; word < scan.tokens.size(); ++word) {
      if (!scan.isWord(word)) continue;
      const StringRef name = scan.spelling(word);
      const Entry *entry = tables.find(name);
      if (!entry && !tables.findByHipName(name)) continue;
      const Reach &reach = scan.reachAt(scan[word].span.begin);
      if (reach.isAmdOnly() && (!entry || definesName(scan, word)))
        (entry ? mapped : hipNames).insert(name);
      else if (entry && entry->takesHipName() && entry->kind != Kind::Guard && !reach.isNvidiaOnly())
        cudaNames.insert(name);
    }
    for (const auto &[include, target] : llvm::zip(scan.includes, base.files[id].targets))
      if (target.toolkitHeader && target.toolkitHeader->isRenamed() && !scan.isNvidiaOnly(include.pathSpan.begin))
        cudaNames.insert(target.path);
  }
  return std::cmp_greater_equal(
      hipNames.size(), llvm::count_if(cudaNames.keys(), [&](StringRef name) { return !mapped.contains(name); }));
}

/// Otherwise the layer belongs to a library inside a CUDA project.
bool servesMostUnits(const CodeBase &base) {
  const auto includesToolkit = [&](FileId id) {
    return llvm::any_of(base.files[id].targets, std::mem_fn(&IncludeTarget::toolkitHeader));
  };
  int lead = 0;
  for (const Unit &unit : base.units)
    if (unit.includesLayer || (!unit.isHeader && (unit.isCuda || includesToolkit(unit.file))))
      lead += unit.includesLayer ? 1 : -1;
  return lead > 0;
}

} // namespace

void markLayeredUnits(CodeBase &base, const Tables &tables, HipLayer &layer) {
  std::set<FileId> files;
  for (Unit &unit : base.units) {
    unit.includesLayer = getsHipOnlyOnAmd(base, unit);
    if (unit.includesLayer) files.insert(unit.closure.begin(), unit.closure.end());
  }
  const bool isLayer = !files.empty() && servesMostNames(base, tables, files);
  layer.servesProject = isLayer && servesMostUnits(base);
  for (Unit &unit : base.units) {
    unit.includesLayer &= isLayer;
    unit.isLayered = unit.includesLayer || layer.servesProject;
  }
  for (File &file : base.files) {
    const bool isServed = isLayer && files.contains(file.id);
    file.isLayered = isServed || layer.servesProject;
    for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets))
      if (isServed && target.isHipRuntime()) layer.roots.emplace_back(file.id, include.pathSpan.begin);
  }
}

void readLayer(const CodeBase &base, HipLayer &layer) {
  layer.names.resize(base.files.size());
  for (const File &file : base.files)
    for (TokenId id = 0; file.isLayered && id < file.scan.tokens.size(); ++id)
      if (file.scan.isWord(id) && file.scan.reachAt(file.scan[id].span.begin).isAmdOnly() && definesName(file.scan, id))
        layer.names[file.id].insert(file.scan.spelling(id));
}

} // namespace cu2hip
