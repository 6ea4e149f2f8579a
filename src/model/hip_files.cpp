#include "model/hip_files.h"

#include "mapping/support_headers.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

enum Sign : uint8_t {
  HipHeader = 1,
  UnconditionalHipHeader = 2,
  ToolkitHeader = 4,
  OurWarps = 8,
  RenamedName = 16,
  MaskedCall = 32,
  WideMask = 64,
};

unsigned signsOfIncludes(const File &file) {
  unsigned signs = sourceKindOf(file.path) == SourceKind::Hip ? HipHeader | UnconditionalHipHeader : 0;
  for (const auto &[include, target] : llvm::zip(file.scan.includes, file.targets)) {
    const unsigned offset = include.pathSpan.begin;
    if (target.isHipHeader) signs |= HipHeader | (file.scan.branchAt(offset) ? 0 : UnconditionalHipHeader);
    if (target.toolkitHeader && target.toolkitHeader->isRenamed() && !file.scan.isNvidiaOnly(offset))
      signs |= ToolkitHeader;
    if (setsWarpWidth(target.support)) signs |= OurWarps;
  }
  return signs;
}

bool isFullWideMask(const Scan &scan, TokenId id) {
  const StringRef number = scan.spelling(id);
  return number.starts_with_insensitive("0xffffffffffffffff") ||
         (scan.is(id - 1, tok::tilde) && number.starts_with_insensitive("0ul"));
}

unsigned signsOfWords(const Scan &scan, const Tables &tables) {
  unsigned signs = 0;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (scan.is(id, tok::numeric_constant) && isFullWideMask(scan, id)) signs |= WideMask;
    const Entry *entry = scan.isWord(id) ? tables.find(scan.spelling(id)) : nullptr;
    if (!entry || scan.isNvidiaOnly(scan[id].span.begin)) continue;
    if (tables.hasTopic(entry->name, "masked")) signs |= MaskedCall;
    if (entry->kind == Kind::Function && entry->isRenamed() && entry->library->support.empty()) signs |= RenamedName;
  }
  return signs;
}

} // namespace

bool setsWarpWidth(StringRef supportHeader) {
  return !supportHeader.empty() && withSiblings({supportHeader.str()}).contains("warp_hardware.h");
}

void markHipFiles(CodeBase &base, const Tables &tables) {
  std::vector<unsigned> ofIncludes;
  ofIncludes.reserve(base.files.size());
  for (const File &file : base.files) ofIncludes.push_back(signsOfIncludes(file));
  std::vector<std::optional<unsigned>> ofWords(base.files.size());

  const auto isHip = [&](const Unit &unit) {
    unsigned signs = 0;
    for (const FileId id : unit.closure) signs |= ofIncludes[id];
    if (!(signs & HipHeader) || (signs & (ToolkitHeader | OurWarps))) return false;
    for (const FileId id : unit.closure) {
      std::optional<unsigned> &known = ofWords[id];
      if (!known) known = signsOfWords(base.files[id].scan, tables);
      signs |= *known;
    }
    return ((signs & UnconditionalHipHeader) || !(signs & RenamedName)) &&
           ((signs & WideMask) || !(signs & MaskedCall));
  };
  std::vector<bool> isInCudaUnit(base.files.size());
  for (const Unit &unit : base.units) {
    const bool isHipUnit = isHip(unit);
    for (const FileId id : unit.closure) {
      if (!isHipUnit) isInCudaUnit[id] = true;
      base.files[id].isHip = !isInCudaUnit[id];
    }
  }
}

} // namespace cu2hip
