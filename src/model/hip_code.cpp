#include "model/hip_code.h"

#include "mapping/support_headers.h"
#include "model/call.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

enum class Dialect : uint8_t { Unknown, Cuda, Hip };

enum class MaskWidth : uint8_t { Unknown, Narrow, Wide };

/// Whether the mask is a number of 32 or of 64 bits, itself or by each macro definition that AMD may see.
MaskWidth writtenWidthOf(const Model &model, const Scan &scan, TokenRange mask, unsigned macrosLeft = 3) {
  while (mask.size() > 1 && llvm::is_contained({tok::tilde, tok::minus, tok::l_paren}, scan[mask.begin].kind))
    ++mask.begin;
  while (mask.size() > 1 && scan.is(mask.end - 1, tok::r_paren)) --mask.end;
  if (mask.size() != 1) return MaskWidth::Unknown;
  const StringRef word = scan.spelling(mask.begin);
  if (uint64_t number = 0; scan.is(mask.begin, tok::numeric_constant) && !word.rtrim("uUlL").getAsInteger(0, number))
    return word.contains_insensitive('l') || !llvm::isUInt<32>(number) ? MaskWidth::Wide : MaskWidth::Narrow;
  const auto ofDefinitions = [&] {
    std::vector<MaskWidth> widths;
    for (const MacroDefinition &macro : model.macros.find(word))
      if (macrosLeft > 0 && !macro.file->scan.isNvidiaOnly(macro.line->lines.begin))
        widths.push_back(writtenWidthOf(model, macro.file->scan, macro.body, macrosLeft - 1));
    return !widths.empty() && llvm::all_equal(widths) ? widths.front() : MaskWidth::Unknown;
  };
  return model.memo.of(ofDefinitions, word, macrosLeft);
}

/// The masks that some code passes to warp functions. HIP refuses one of 32 bits.
struct Masks {
  bool narrow = false, wide = false;

  Dialect dialect() const { return narrow ? Dialect::Cuda : wide ? Dialect::Hip : Dialect::Unknown; }
};

/// What one file shows by itself.
struct Evidence {
  bool hipHeader = false, toolkitHeader = false, ourWarps = false;
  bool hipNames = false, cudaNames = false;
  Masks masks;
  std::map<TokenRange, Masks> masksByFunction;
};

MaskWidth maskOfCallAt(const Model &model, const File &file, TokenId name) {
  const Scan &scan = file.scan;
  const std::optional<Call> call = callOf(scan, model.files[file.id].calls, {name, name + 1});
  if (!call || call->arguments.empty()) return MaskWidth::Unknown;
  const Argument &mask = call->arguments.front();
  // A macro may have another definition on AMD than the parse saw.
  if (const MaskWidth written = writtenWidthOf(model, scan, mask); written != MaskWidth::Unknown) return written;
  // The mask that a warp function gives has the platform's own width.
  const bool isGiven = llvm::any_of(llvm::seq(mask.begin, mask.end),
                                    [&](TokenId id) { return model.tables.hasTopic(scan.spelling(id), "gives-mask"); });
  if (isGiven || mask.type.kind != ArgumentType::Kind::Integer) return MaskWidth::Unknown;
  return mask.type.bits > 32 ? MaskWidth::Wide : MaskWidth::Narrow;
}

Evidence evidenceOf(const Model &model, const File &file) {
  const Scan &scan = file.scan;
  Evidence found;
  for (const auto &[include, target] : llvm::zip(scan.includes, file.targets)) {
    if (scan.isNvidiaOnly(include.pathSpan.begin)) continue;
    found.hipHeader |= target.isHipHeader;
    found.toolkitHeader |= target.toolkitHeader && target.toolkitHeader->isRenamed();
    found.ourWarps |= setsWarpWidth(target.support);
  }
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.isWord(id)) continue;
    const StringRef word = scan.spelling(id);
    const Entry *cuda = model.tables.find(word), *hip = model.tables.findByHipName(word);
    if (!cuda && !hip) continue;
    const Reach &reach = scan.reachAt(scan[id].span.begin);
    if (reach.isNvidiaOnly() || reach.isAmdOnly()) continue;
    found.hipNames |= hip && hip->kind == Kind::Function;
    found.cudaNames |= cuda && cuda->kind == Kind::Function && cuda->takesHipName();
    if (!model.tables.hasTopic(word, "masked")) continue;
    const MaskWidth width = maskOfCallAt(model, file, id);
    for (Masks *masks : {&found.masks, &found.masksByFunction[scan.functionAt(id)]}) {
      masks->narrow |= width == MaskWidth::Narrow;
      masks->wide |= width == MaskWidth::Wide;
    }
  }
  return found;
}

class Marker {
public:
  explicit Marker(const Model &model) : base(model.base) {
    for (const File &file : base.files) evidence.push_back(evidenceOf(model, file));
    isPort = llvm::any_of(model.tree.entries, [](const TreeEntry &entry) {
      return entry.path.parent_path().filename() == supportFolderName.str() &&
             setsWarpWidth(entry.path.filename().native());
    });
  }

  /// A file is HIP only if it is in every unit that includes it.
  std::vector<Dialect> dialectsOfFiles() {
    std::vector<Dialect> dialects(base.files.size());
    mayBeHip.resize(base.files.size());
    for (const Unit &unit : base.units) {
      const auto shows = [&](bool Evidence::*sign) {
        return llvm::any_of(unit.closure, [&](FileId id) { return evidence[id].*sign; });
      };
      const bool hasHip = shows(&Evidence::hipHeader) || sourceKindOf(base.files[unit.file].path) == SourceKind::Hip;
      Dialect ofUnit = ownDialect(base.files[unit.file]);
      if (ofUnit == Dialect::Unknown)
        ofUnit = shows(&Evidence::toolkitHeader) || shows(&Evidence::ourWarps) ? Dialect::Cuda : Dialect::Hip;
      for (const FileId id : unit.closure) {
        Dialect dialect = hasHip ? ownDialect(base.files[id]) : Dialect::Cuda;
        if (dialect == Dialect::Unknown) dialect = ofUnit;
        // A header that a port has given HIP's runtime is still CUDA's to a unit that is.
        if (ofUnit == Dialect::Cuda && !evidence[id].masks.wide) dialect = Dialect::Cuda;
        if (dialects[id] != Dialect::Cuda) dialects[id] = dialect;
        if (hasHip && !evidence[id].toolkitHeader) mayBeHip[id] = true;
      }
    }
    return dialects;
  }

  std::vector<Span> hipCodeOf(const File &file, Dialect dialect) const {
    const Scan &scan = file.scan;
    const Span whole{0, static_cast<unsigned>(scan.text.size()) + 1};
    if (file.isLayered) return {whole};
    std::vector<Span> code;
    unsigned next = 0;
    for (const auto &[function, masks] : evidence[file.id].masksByFunction) {
      if (function.empty() || !mayBeHip[file.id] || masks.dialect() == Dialect::Unknown) continue;
      const Span span = scan.spanOf(function);
      if (dialect == Dialect::Hip) code.push_back({next, span.begin});
      if (masks.dialect() == Dialect::Hip) code.push_back(span);
      next = span.end;
    }
    if (dialect == Dialect::Hip) code.push_back({next, whole.end});
    for (const Branch &branch : scan.branches)
      if (branch.reach.isAmdOnly()) code.push_back(branch.body);
    return scan.reach.isAmdOnly() ? std::vector{whole} : joined(std::move(code));
  }

private:
  static std::vector<Span> joined(std::vector<Span> spans) {
    llvm::sort(spans);
    std::vector<Span> result;
    for (const Span span : spans)
      if (result.empty() || span.begin > result.back().end)
        result.push_back(span);
      else
        result.back().end = std::max(result.back().end, span.end);
    return result;
  }

  Dialect ownDialect(const File &file) const {
    const Evidence &own = evidence[file.id];
    const SourceKind kind = sourceKindOf(file.path);
    const bool hasCudaSuffix = kind == SourceKind::Cuda || kind == SourceKind::CudaHeader;
    if (own.ourWarps || own.toolkitHeader) return Dialect::Cuda;
    if (kind == SourceKind::Hip && (own.masks.wide || !own.masks.narrow)) return Dialect::Hip;
    if (own.masks.narrow) return Dialect::Cuda;
    if ((own.cudaNames && (hasCudaSuffix || !own.hipHeader)) || (isPort && hasCudaSuffix && !own.masks.wide))
      return Dialect::Cuda;
    if (own.hipHeader || own.hipNames || own.masks.wide) return Dialect::Hip;
    return kind == SourceKind::Cuda ? Dialect::Cuda : Dialect::Unknown;
  }

  const CodeBase &base;
  std::vector<Evidence> evidence;
  std::vector<bool> mayBeHip; ///< By file: a 64-bit mask in it is no slip in CUDA code.
  bool isPort = false;        ///< An earlier port has set the width of this tree's warps.
};

} // namespace

bool setsWarpWidth(StringRef supportHeader) {
  return !supportHeader.empty() && withSiblings({supportHeader.str()}).contains("warp_hardware.h");
}

bool passesNarrowMask(const Model &model, const Scan &scan, const Use &use) {
  const std::optional<Call> call =
      model.tables.hasTopic(use.name, "masked") ? callOf(scan, {}, use.tokens) : std::nullopt;
  return call && !call->arguments.empty() && writtenWidthOf(model, scan, call->arguments.front()) == MaskWidth::Narrow;
}

void markHipCode(CodeBase &base, const Model &model) {
  const bool showsHip = llvm::any_of(base.files, [](const File &file) {
    return sourceKindOf(file.path) == SourceKind::Hip ||
           llvm::any_of(file.targets, std::mem_fn(&IncludeTarget::isHipHeader)) ||
           llvm::any_of(file.scan.branches, [](const Branch &branch) { return branch.reach.isAmdOnly(); });
  });
  if (!showsHip) return;
  Marker marker(model);
  const std::vector<Dialect> dialects = marker.dialectsOfFiles();
  for (File &file : base.files) file.hipCode = marker.hipCodeOf(file, dialects[file.id]);
}

} // namespace cu2hip
