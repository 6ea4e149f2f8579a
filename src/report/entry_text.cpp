#include "report/entry_text.h"

#include "report/text.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

StringRef nameOf(Kind kind) {
  static constexpr StringRef names[] = {"header",   "guard macro", "namespace", "function", "type",
                                        "constant", "variable",    "macro",     "field"};
  return names[static_cast<size_t>(kind)];
}

std::string sinceText(HipVersion version) {
  return version > oldestHip ? "HIP " + version.text() + " and later" : "HIP " + oldestHip.text() + " and later";
}

std::string platformsOf(const Entry &entry) {
  const std::string amd = fmt::format("AMD ({})", sinceText(entry.since));
  const std::string nvidia = fmt::format("NVIDIA ({})", sinceText(std::max(entry.since, entry.nvidiaSince)));
  if (entry.platforms == Platforms::Both) return amd + ", " + nvidia;
  return (entry.platforms == Platforms::Amd ? amd : nvidia) + " only";
}

StringRef proofOf(const Entry &entry) {
  if (entry.proven == Platforms::None) return "not proven: no packaged SDK has it";
  if (entry.proven == Platforms::Both || entry.proven == entry.platforms) return "checked against the SDKs' headers";
  return entry.proven == Platforms::Amd ? "checked on AMD; not proven on NVIDIA"
                                        : "checked on NVIDIA; not proven on AMD";
}

std::string headerOf(const Entry &entry) {
  if (!entry.library->support.empty()) return "cu2hip/" + entry.library->support.str() + ", a support header";
  const auto header = llvm::find_if(entry.library->entries,
                                    [](const Entry &other) { return other.kind == Kind::Header && other.isRenamed(); });
  return entry.kind == Kind::Header || header == entry.library->entries.end() ? "" : header->hip.str();
}

} // namespace

std::string describeEntry(const Entry &entry, const Tables &tables) {
  const Entry *plain = tables.findPlain(entry.name);
  const Library &library = *(plain ? *plain : entry).library;
  std::string text =
      fmt::format("{}: {} of {}\n", printable(entry.name), nameOf(entry.kind), printable(library.shownName()));
  const auto add = [&](StringRef label, StringRef value) {
    if (!value.empty()) text += fmt::format("  {:<11}{}\n", label.str() + ":", printable(value));
  };
  const StringRef instead = entry.unsupported.empty() && !entry.isRenamed() ? library.alternative : entry.unsupported;
  if (!instead.empty()) {
    add("HIP", "no counterpart");
    add("Instead", instead);
  } else {
    add("HIP", entry.isRenamed() ? entry.hip : "the same name");
    add("Header", headerOf(entry));
    add("Platforms", platformsOf(entry));
    add("--roc", entry.roc);
    for (const Numbered &overload : entry.overloads)
      add("Overload", fmt::format("with {} arguments, {}", overload.number, overload.text));
    for (const Numbered &role : entry.args)
      add("Argument", fmt::format("number {} is adapted as '{}'", role.number + 1, role.text));
    for (const Numbered &cast : entry.casts)
      add("Argument", fmt::format("number {} is cast to {}", cast.number + 1, cast.text));
    for (const Numbered &value : entry.defaults)
      add("Argument", fmt::format("number {} is {} where it is left out", value.number + 1, value.text));
    if (!entry.hipValue.empty()) add("Value", fmt::format("{} in CUDA, {} on AMD", entry.value, entry.hipValue));
    add("Proof", proofOf(entry));
  }
  add("Caveat", entry.warning);
  add("Note", entry.note);
  if (!entry.cudaRemoved.empty()) add("Removed", "in CUDA " + entry.cudaRemoved.str());
  return text;
}

} // namespace cu2hip
