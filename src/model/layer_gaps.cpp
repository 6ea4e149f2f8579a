#include "model/layer_gaps.h"

#include "model/hip_code.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

class GapFinder {
public:
  GapFinder(const File &file, const Model &model) : file(file), model(model) {}

  bool isGap(const Use &use) {
    if (use.certainty != Use::Certainty::Cuda || file.isLeftAlone(use.span.begin) ||
        !file.scan.amdMayCompile(use.span.begin))
      return false;
    if (use.is(Kind::Header)) return !hipHas(use);
    // The layer's authors have seen what their build makes of these tests.
    const Directive *line = file.scan.directiveOf(use.tokens.begin);
    if (line && line->hasCondition()) return false;
    if (layerDefines(file.scan.spelling(use.tokens.begin)) || isDiscarded(use.tokens.begin)) return false;
    return !hipHas(use) || passesNarrowMask(model, file.scan, use);
  }

private:
  bool hipHas(const Use &use) const {
    const Entry *plain = use.library->support.empty() ? use.entry : model.tables.findPlain(use.entry->name);
    return plain && !plain->isRenamed() && plain->unsupported.empty() && plain->library->alternative.empty() &&
           plain->since <= model.settings.hipVersion && plain->adapter != "platform-macro";
  }

  /// As `mode` is by `#define cublasSetMathMode(handle, mode) 0`.
  bool isDiscarded(TokenId word) {
    const Scan &scan = file.scan;
    for (TokenId id = word - 1; !llvm::is_contained({tok::eof, tok::semi, tok::l_brace, tok::r_brace}, scan[id].kind);
         --id) {
      const bool opensCall = scan.is(id, tok::l_paren) && !model.macros.find(scan.spelling(id - 1)).empty() &&
                             layerDefines(scan.spelling(id - 1));
      if (opensCall && ignoresArgument(scan.spelling(id - 1), splitAt(scan, {id + 1, word}, tok::comma).size() - 1))
        return true;
      id = openerOf(scan, id).value_or(id);
    }
    return false;
  }

  bool ignoresArgument(StringRef macro, size_t index) const {
    return llvm::any_of(model.macros.find(macro), [&](const MacroDefinition &definition) {
      const Scan &scan = definition.file->scan;
      if (!definition.parameters || !scan.reachAt(definition.line->lines.begin).isAmdOnly()) return false;
      const std::vector<TokenRange> parameters = splitAt(scan, *definition.parameters, tok::comma);
      const TokenId parameter = parameters[std::min(index, parameters.size() - 1)].begin;
      return !findWord(scan, definition.body, scan.isWord(parameter) ? scan.spelling(parameter) : "__VA_ARGS__");
    });
  }

  /// In every unit that includes both the file and the layer.
  bool layerDefines(StringRef name) {
    const auto [answer, isNew] = defined.try_emplace(name);
    const auto defines = [&](const File &other) { return model.conditions.layer().names[other.id].contains(name); };
    const auto units = llvm::make_filter_range(model.files[file.id].units, std::mem_fn(&Unit::includesLayer));
    if (isNew)
      answer->second = !units.empty() &&
                       llvm::all_of(units, [&](const Unit *unit) { return model.anyFileOf(*unit, defines, name); });
    return answer->second;
  }

  const File &file;
  const Model &model;
  llvm::StringMap<bool> defined;
};

} // namespace

void keepGaps(const File &file, const Model &model, FileModel &known) {
  GapFinder finder(file, model);
  known.warpGaps.clear();
  for (const Use &use : std::exchange(known.uses, {}))
    if (finder.isGap(use))
      (model.tables.hasTopic(use.name, "warp-operation") ? known.warpGaps : known.uses).push_back(use);
}

} // namespace cu2hip
