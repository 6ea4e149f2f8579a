#include "source/code_base.h"

#include "source/header_search.h"
#include "source/language.h"
#include "source/macro_scopes.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetOperations.h>

#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

constexpr uintmax_t maxSourceBytes = uintmax_t{256} << 20;
constexpr int deepestNesting = 2000;

/// The rules match brackets and conditionals by walking, which takes quadratic time in the depth.
bool nestsTooDeeply(const Scan &scan) {
  int brackets = 0;
  std::vector<int> bracketsAtIf;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const tok::TokenKind kind = scan[id].kind;
    if (kind == tok::l_paren || kind == tok::l_square || kind == tok::l_brace) ++brackets;
    if (brackets > 0 && (kind == tok::r_paren || kind == tok::r_square || kind == tok::r_brace)) --brackets;
    if (const Directive *line = scan.directiveOf(id); line && line->tokens.begin == id) {
      if (line->opensConditional()) bracketsAtIf.push_back(brackets);
      if (!bracketsAtIf.empty() && line->name.starts_with("el")) brackets = bracketsAtIf.back();
      if (!bracketsAtIf.empty() && line->name == "endif") bracketsAtIf.pop_back();
    }
    if (brackets > deepestNesting || bracketsAtIf.size() > deepestNesting) return true;
  }
  return false;
}

class Loader {
public:
  Loader(const Tree &tree, const Settings &settings, const Tables &tables, std::vector<std::string> &warnings)
      : tree(tree), settings(settings), search(tree, tables), warnings(warnings) {}

  llvm::Expected<CodeBase> load(llvm::ArrayRef<CompileCommand> commands) {
    for (const TreeEntry &entry : tree.entries)
      if (entry.isSource && search.nameInToolkit(entry.path).empty())
        if (llvm::Error error = read(entry.path).takeError()) return error;

    for (const CompileCommand &command : commands)
      if (const auto known = ids.find(command.file.native());
          known != ids.end() && known->second && isPorted(*known->second))
        base.units.push_back(completed(explore(*known->second, command.flags, /*isListed=*/true)));
    addUnlistedUnits({SourceKind::Cuda, SourceKind::Hip, SourceKind::Cpp, SourceKind::C});
    leaveOutOtherLanguages();
    addUnlistedUnits({SourceKind::CudaHeader, SourceKind::Header, SourceKind::None});
    countScopesOfMacros(base);
    return std::move(base);
  }

private:
  bool isPorted(FileId id) const { return base.files[id].isPorted; }

  /// Nothing for a file that is not text.
  llvm::Expected<std::optional<FileId>> read(const fs::path &path) {
    if (const auto known = ids.find(path.native()); known != ids.end()) return known->second;
    std::optional<FileId> &id = ids[path.native()];
    std::error_code error;
    const bool isTooLarge = fs::file_size(path, error) > maxSourceBytes && !error;
    llvm::Expected<std::string> bytes = isTooLarge ? std::string() : readBytes(path);
    if (!bytes) return bytes.takeError();
    std::optional<DecodedText> content = decode(*bytes);
    // A stray NUL must not let a source pass for ported.
    const bool isDamaged = !content && StringRef(*bytes).contains("#include");
    if (isDamaged) content.emplace();
    if (!content) {
      warnings.push_back(fmt::format("{}: not a text file, and is not ported", shownPath(path)));
      return id;
    }
    id = base.files.size();
    const TreeEntry *entry = tree.find(path);
    File &file = base.files.emplace_back(File{*id, path, std::move(*content), entry && !entry->isExcluded, Scan(), {}});
    file.scan = scanText(file.content.text);
    if (isDamaged) file.refusal = "has NUL bytes among its text";
    if (isTooLarge) file.refusal = fmt::format("is larger than {} MiB", maxSourceBytes >> 20);
    if (nestsTooDeeply(file.scan)) {
      file.refusal = fmt::format("nests brackets or conditionals more than {} deep", deepestNesting);
      file.content.text.clear();
      file.scan = scanText(file.content.text);
    }
    return id;
  }

  FoundHeader find(const File &file, size_t index, CompileFlags &flags) {
    const Include &include = file.scan.includes[index];
    return search.find(file.scan.textOf(include.pathSpan), include.isAngled, file.path, flags);
  }

  /// A file's includes are resolved once, with the flags of the first unit that reaches it.
  void resolveIncludes(File &file, CompileFlags &flags) {
    if (file.targets.size() == file.scan.includes.size()) return addGuessedFolders(file, flags);
    for (const auto &[index, include] : llvm::enumerate(file.scan.includes)) {
      FoundHeader found = find(file, index, flags);
      // Only quoted headers are followed out of the tree, to keep large dependencies out.
      if (!found.path.empty() && (!include.isAngled || tree.find(found.path)))
        found.target.file = llvm::expectedToOptional(read(found.path)).value_or(std::nullopt);
      file.targets.push_back(std::move(found.target));
    }
  }

  void addGuessedFolders(const File &file, CompileFlags &flags) {
    const auto [guessed, isNew] = guessedIncludes.try_emplace(file.id);
    for (size_t index = 0; isNew && index < file.scan.includes.size(); ++index) {
      CompileFlags noFlags;
      find(file, index, noFlags);
      if (noFlags != CompileFlags()) guessed->second.push_back(index);
    }
    for (const size_t index : guessed->second) find(file, index, flags);
  }

  /// The unit's files. `enter` hears of each, and says whether to follow its includes.
  std::vector<FileId> filesOf(const Unit &unit, llvm::function_ref<bool(File &)> enter) {
    std::vector<FileId> files{unit.file};
    for (const fs::path &forced : unit.flags.forcedIncludes)
      if (const std::optional<FileId> id = ids.lookup(forced.native())) files.push_back(*id);
    llvm::DenseSet<FileId> seen(files.begin(), files.end());
    for (size_t next = 0; next < files.size(); ++next)
      if (File &file = base.files[files[next]]; enter(file))
        for (const IncludeTarget &target : file.targets)
          if (target.file && seen.insert(*target.file).second) files.push_back(*target.file);
    return files;
  }

  /// Resolves all that the file includes, and gives a unit that has only its flags.
  Unit explore(FileId main, CompileFlags flags, bool isListed) {
    flags.append(settings.flags);
    Unit unit{main, flags, false, false, {}};
    const std::vector<FileId> files = filesOf(unit, [&](File &file) {
      if (!isListed && settled.contains(file.id)) return false;
      resolveIncludes(file, unit.flags);
      return true;
    });
    reached.insert(files.begin(), files.end());
    if (!isListed && unit.flags == flags) settled.insert(files.begin(), files.end());
    return unit;
  }

  Unit completed(Unit unit) {
    unit.closure = filesOf(unit, [](File &) { return true; });
    const File &main = base.files[unit.file];
    const SourceKind kind = sourceKindOf(main.path);
    unit.isHeader = kind == SourceKind::Header || kind == SourceKind::CudaHeader;
    unit.isCuda = unit.flags.forcesCuda || kind == SourceKind::Cuda || kind == SourceKind::CudaHeader ||
                  kind == SourceKind::Hip || looksLikeCuda(main.scan);
    return unit;
  }

  /// Assemblers, Fortran and Make use a header's suffixes too.
  void leaveOutOtherLanguages() {
    llvm::StringSet<> includedNames;
    for (const File &file : base.files)
      for (const Include &include : file.scan.includes)
        includedNames.insert(llvm::sys::path::filename(file.scan.textOf(include.pathSpan)));
    for (File &file : base.files) {
      if (!file.isPorted || reached.contains(file.id) || sourceKindOf(file.path) != SourceKind::Header ||
          llvm::is_contained(tree.inputs, file.path) || includedNames.contains(file.path.filename().native()) ||
          looksLikeC(file.scan))
        continue;
      file.isPorted = false;
      if (file.scan.text.contains("cuda"))
        warnings.push_back(fmt::format("{}: no source includes it, and it is not C or C++, so it is not ported",
                                       shownPath(file.path)));
    }
  }

  /// Adds the files that no unit reaches, apart from those that another of them includes.
  void addUnlistedUnits(llvm::ArrayRef<SourceKind> kinds) {
    std::vector<Unit> explored, kept;
    for (FileId id = 0; id < base.files.size(); ++id)
      if (isPorted(id) && !reached.contains(id) && llvm::is_contained(kinds, sourceKindOf(base.files[id].path)))
        explored.push_back(explore(id, {}, /*isListed=*/false));

    llvm::DenseSet<FileId> includedByLater;
    for (Unit &unit : llvm::reverse(explored))
      if (!includedByLater.contains(unit.file))
        llvm::set_union(includedByLater, kept.emplace_back(completed(std::move(unit))).closure);
    std::move(kept.rbegin(), kept.rend(), std::back_inserter(base.units));
  }

  const Tree &tree;
  const Settings &settings;
  HeaderSearch search;
  std::vector<std::string> &warnings;
  CodeBase base;
  llvm::StringMap<std::optional<FileId>> ids;
  /// By file, the includes that are found only by a guess, for which a unit's flags need a further folder.
  llvm::DenseMap<FileId, std::vector<size_t>> guessedIncludes;
  llvm::DenseSet<FileId> reached;
  llvm::DenseSet<FileId> settled; ///< With the settings' flags, neither they nor what they include need a guess.
};

} // namespace

llvm::Expected<CodeBase> loadCodeBase(const Tree &tree, llvm::ArrayRef<CompileCommand> commands,
                                      const Settings &settings, const Tables &tables,
                                      std::vector<std::string> &warnings) {
  return Loader(tree, settings, tables, warnings).load(commands);
}

} // namespace cu2hip
