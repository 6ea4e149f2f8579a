#include "rules/keep_cuda/keep_cuda.h"
#include "base/spelling.h"

#include "fix/merge.h"
#include "mapping/pytorch_renames.h"
#include "rules/keep_cuda/amd_copies.h"

#include "source/layout.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

enum class Fate : uint8_t { Stays, Dropped, Aliased, Copied };

/// The line that gives a CUDA name its meaning on AMD. Empty where one line cannot. If PyTorch renames the macro after
/// all, it renames the line with it.
std::string aliasFor(StringRef cuda, StringRef hip) {
  const auto [cudaFirst, cudaRest] = cuda.split("::");
  const auto [hipFirst, hipRest] = hip.split("::");
  if (cudaRest != hipRest || !llvm::all_of(cudaFirst, isWordCharacter)) return {};
  return cudaRest.empty() ? fmt::format("#define {} {}", cuda, hip)
                          : fmt::format("namespace {0} {{}}\nnamespace {1} = {0};", hipFirst, cudaFirst);
}

class Keeper {
public:
  Keeper(const File &file, const Model &model)
      : file(file), scan(file.scan), model(model), known(model.files[file.id]) {}

  void run(Changes &changes) const {
    Changes full{std::exchange(changes.fixes, {}), {}};
    std::erase_if(full.fixes, [&](const Fix &fix) {
      return fix.rule != rules::supportInclude.name && scan.reachAt(fix.offset()).isAmdOnly();
    });
    std::vector<const Fix *> copied;
    for (const Fix &fix : full.fixes)
      if (fateOf(fix) == Fate::Copied) copied.push_back(&fix);
    const std::vector<AmdCopy> copies = planAmdCopies(scan, copied, changes.findings);

    std::map<std::string, StringRef> aliases;
    for (const Fix &fix : full.fixes) {
      const Fate fate = fateOf(fix);
      if (fate == Fate::Stays) changes.fixes.push_back(fix);
      const auto holdsFix = [&](const AmdCopy &copy) { return copy.holds({&fix.edits.front(), &fix}); };
      if (fate == Fate::Aliased && llvm::none_of(copies, holdsFix))
        aliases.emplace(aliasOf(fix.edits.front()), scan.textOf(fix.edits.front().span));
    }
    const std::vector<EditOfFix> edits = editsWithFixes(full);
    for (const AmdCopy &copy : copies) addAmdCopy(file, copy, edits, changes);
    addAliases(aliases, changes);
    settle(changes);
  }

private:
  const Use *useIn(Span span) const {
    const auto use = llvm::partition_point(known.uses, [&](const Use &other) { return other.span.end <= span.begin; });
    return use != known.uses.end() && use->span.begin < span.end ? &*use : nullptr;
  }

  std::string aliasOf(const Edit &edit) const {
    const Use *use = useIn(edit.span);
    if (!use || use->is(Kind::Field)) return {};
    const std::string written = scan.textOf(edit.span).str();
    // A macro would rename every namespace of that name, such as PyTorch's own at::cuda::cub.
    return use->is(Kind::Namespace) ? aliasFor(written + "::member", edit.text.str() + "::member")
                                    : aliasFor(written, edit.text);
  }

  Fate fateOfRenaming(const Edit &edit) const {
    const StringRef before = scan.textOf(edit.span);
    const Use *use = useIn(edit.span);
    if (use && use->is(Kind::Header))
      return !file.isLayered && pytorchRenamesHeader(scan.textOf(use->span)) ? Fate::Dropped : Fate::Copied;
    // PyTorch renames whole words, and takes the n of a string's \n for part of the next.
    const bool startsWord = edit.span.begin == 0 || !isWordCharacter(scan.text[edit.span.begin - 1]);
    if (!file.isLayered && startsWord && (pytorchRenamesName(before) || pytorchRenamesHeader(before)))
      return Fate::Dropped;
    return aliasOf(edit).empty() ? Fate::Copied : Fate::Aliased;
  }

  Fate fateOf(const Fix &fix) const {
    if (fix.kind == FixKind::ValidCuda || fix.edits.empty()) return Fate::Stays;
    if (fix.kind == FixKind::Renaming) return fateOfRenaming(fix.edits.front());
    return fix.kind == FixKind::HipOnNvidia ? Fate::Dropped : Fate::Copied;
  }

  bool isDeclared(StringRef alias) const {
    const StringRef macro = alias.consume_front("#define ") ? alias.split(' ').first : "";
    if (file.isLayered) return false;
    if (known.declarations.contains({macro.str(), false})) return true;
    const auto declares = [&](FileId id) {
      const Scan &other = model.base.files[id].scan;
      return macro.empty() ? other.text.contains(alias.split('\n').second)
                           : llvm::any_of(model.macros.find(macro),
                                          [&](const MacroDefinition &found) { return found.file->id == id; });
    };
    return llvm::any_of(known.units, [&](const Unit *unit) { return llvm::any_of(unit->closure, declares); });
  }

  /// `aliases` has each line, with the name that it serves.
  void addAliases(std::map<std::string, StringRef> aliases, Changes &changes) const {
    std::erase_if(aliases, [&](const auto &alias) { return isDeclared(alias.first); });
    if (aliases.empty()) return;
    Editor(file, changes, rules::apiName, model.settings)
        .fix()
        .setKind(FixKind::ValidCuda)
        .setMessage(fmt::format("nothing renames '{}' for AMD", llvm::join(llvm::make_second_range(aliases), "', '")),
                    /*isHazard=*/false)
        .addLines(topOfFile(scan),
                  fmt::format("{} // {}\n{}\n#endif", testForAmd(file),
                              file.isLayered ? "The HIP layer lacks these names." : "PyTorch does not rename these.",
                              llvm::join(llvm::make_first_range(aliases), "\n")),
                  LineRank::Setting);
  }

  const File &file;
  const Scan &scan;
  const Model &model;
  const FileModel &known;
};

} // namespace

void leaveAmdCodeAlone(const File &file, const Model &model, FileProgress &progress) {
  for (const Use &use : model.files[file.id].uses)
    if (file.scan.reachAt(use.span.begin).isAmdOnly()) progress.claimed.insert(use.span.begin);
}

void keepCuda(const File &file, const Model &model, Changes &changes) { Keeper(file, model).run(changes); }

} // namespace cu2hip
