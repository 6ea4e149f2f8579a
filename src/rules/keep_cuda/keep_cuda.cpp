#include "rules/keep_cuda/keep_cuda.h"
#include "base/spelling.h"

#include "fix/merge.h"
#include "mapping/pytorch_renames.h"
#include "rules/keep_cuda/amd_branches.h"
#include "rules/keep_cuda/amd_copies.h"
#include "rules/preprocessor/tests_of_macros.h"
#include "source/layout.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

enum class Fate : uint8_t { Stays, Dropped, Aliased, Copied };

constexpr StringRef aliasRule = "api-name";

/// Whether the new text has a word of HIP's that the old text lacks.
bool bringsHipName(StringRef before, StringRef after) {
  while (!(after = after.drop_until(isWordCharacter)).empty()) {
    const StringRef word = after.take_while(isWordCharacter);
    after = after.drop_front(word.size());
    const bool isHip = word.contains_insensitive("hip") || word.starts_with_insensitive("roc") ||
                       word.starts_with_insensitive("miopen");
    if (isHip && !word.starts_with_insensitive("cu2hip") && !before.contains(word)) return true;
  }
  return false;
}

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
    const std::vector<Span> amdCode = findAmdOnlyCode(scan, model.settings);
    std::vector<Edit> full = std::exchange(changes.edits, {});
    std::erase_if(
        full, [&](const Edit &edit) { return edit.rule != "support-include" && isInside(amdCode, edit.span.begin); });
    std::vector<Fate> fates;
    std::vector<const Edit *> copied;
    for (const Edit &edit : full)
      if (fates.emplace_back(fateOf(edit)) == Fate::Copied) copied.push_back(&edit);
    const std::vector<AmdCopy> copies = planAmdCopies(scan, copied, changes.findings);

    std::set<std::string> aliases;
    for (const auto &[edit, fate] : llvm::zip(full, fates)) {
      const auto copy = llvm::find_if(copies, [&](const AmdCopy &other) { return other.holds(edit); });
      const bool isCopied = copy != copies.end();
      // A rule's edits in one statement belong together, as the two halves of a cast do.
      if (fate == Fate::Stays && !(isCopied && copy->rules.contains(edit.rule) && !isRenaming(edit)))
        changes.edits.push_back(edit);
      if (fate == Fate::Aliased && !isCopied) aliases.insert(aliasOf(edit));
    }
    for (const AmdCopy &copy : copies) addAmdCopy(scan, copy, full, changes.edits);
    addAliases(aliases, changes);
    settle(changes);
  }

private:
  static bool isRenaming(const Edit &edit) {
    return edit.role == Edit::Role::Replace && llvm::is_contained({"api-name", "header", "cuda-string"}, edit.rule);
  }

  const Use *useIn(Span span) const {
    const auto use = llvm::partition_point(known.uses, [&](const Use &other) { return other.span.end <= span.begin; });
    return use != known.uses.end() && use->span.begin < span.end ? &*use : nullptr;
  }

  std::string aliasOf(const Edit &edit) const {
    const Use *use = useIn(edit.span);
    if (!use || use->is(Kind::Field)) return {};
    const std::string written = scan.textOf(edit.span).str();
    // A macro would rename every namespace of that name, such as PyTorch's own at::cuda::cub.
    return use->is(Kind::Namespace) ? aliasFor(written + "::member", edit.text + "::member")
                                    : aliasFor(written, edit.text);
  }

  Fate fateOfRenaming(const Edit &edit) const {
    const StringRef before = scan.textOf(edit.span);
    const Use *use = useIn(edit.span);
    if (use && !use->library->support.empty()) return Fate::Stays;
    if (edit.rule == "header" && !use) return Fate::Stays;
    if (use && use->is(Kind::Header))
      return pytorchRenamesHeader(scan.textOf(use->span)) ? Fate::Dropped : Fate::Copied;
    // PyTorch renames whole words, and takes the n of a string's \n for part of the next.
    const bool startsWord = edit.span.begin == 0 || !isWordCharacter(scan.text[edit.span.begin - 1]);
    if (startsWord && (pytorchRenamesName(before) || pytorchRenamesHeader(before))) return Fate::Dropped;
    return aliasOf(edit).empty() ? Fate::Copied : Fate::Aliased;
  }

  Fate fateOf(const Edit &edit) const {
    if (isRenaming(edit)) return fateOfRenaming(edit);
    // These name HIP only in tests of its macros, or in code for AMD alone.
    if (llvm::is_contained({"platform-macro", "header-guard", "inline-ptx", "support-include"}, edit.rule) ||
        StringRef(edit.text).contains("__HIP_PLATFORM_"))
      return Fate::Stays;
    // HIP_SYMBOL does nothing on AMD.
    if (edit.rule == "symbol-argument") return Fate::Dropped;
    const bool removes = edit.role == Edit::Role::Replace && edit.text.empty();
    const bool suitsHipAlone = llvm::is_contained({"argument-type", "token-paste"}, edit.rule);
    return removes || suitsHipAlone || bringsHipName(scan.textOf(edit.span), edit.text) ? Fate::Copied : Fate::Stays;
  }

  bool isDeclared(StringRef alias) const {
    const StringRef macro = alias.consume_front("#define ") ? alias.split(' ').first : "";
    if (known.declarations.contains({macro.str(), false})) return true;
    const auto declares = [&](FileId id) {
      const Scan &other = model.base.files[id].scan;
      return macro.empty() ? other.text.contains(alias.split('\n').second) : definesMacro(other, macro);
    };
    return llvm::any_of(known.units, [&](const Unit *unit) { return llvm::any_of(unit->closure, declares); });
  }

  void addAliases(std::set<std::string> aliases, Changes &changes) const {
    std::erase_if(aliases, [&](StringRef alias) { return isDeclared(alias); });
    if (aliases.empty()) return;
    Editor(file, changes, aliasRule, model.settings)
        .addLines(
            topOfFile(scan),
            fmt::format("#ifdef {} // PyTorch does not rename these.\n{}\n#endif", amdMacro, llvm::join(aliases, "\n")),
            LineRank::Setting);
  }

  const File &file;
  const Scan &scan;
  const Model &model;
  const FileModel &known;
};

} // namespace

void leaveAmdCodeAlone(const File &file, const Model &model, FileProgress &progress) {
  const std::vector<Span> code = findAmdOnlyCode(file.scan, model.settings);
  for (const Use &use : model.files[file.id].uses)
    if (isInside(code, use.span.begin)) progress.claimed.insert(use.span.begin);
}

void keepCuda(const File &file, const Model &model, Changes &changes) { Keeper(file, model).run(changes); }

} // namespace cu2hip
