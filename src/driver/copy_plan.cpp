#include "driver/copy_plan.h"

#include "base/sorted_paths.h"
#include "driver/lineage.h"
#include "driver/support_folder.h"
#include "driver/support_use.h"
#include "mapping/support_headers.h"
#include "project/build_products.h"
#include "project/git.h"
#include "project/own_files.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

using Action = Step::Action;
using Kind = Recorded::Kind;

class CopyPlanner {
public:
  CopyPlanner(const Tree &tree, CopyContents contents, const fs::path &destination, bool isFresh,
              std::vector<Notice> &notices)
      : tree(tree), copy(std::move(contents)), destination(destination), isFresh(isFresh), notices(notices),
        products(tree) {}

  llvm::Expected<std::vector<Step>> run() {
    const fs::path recordPath = destination / copyRecordName;
    if (llvm::Error error = readRecord(recordPath).moveInto(earlier)) {
      if (!isFresh) return error;
      llvm::consumeError(std::move(error));
    }
    if (wasEmptied()) earlier.clear();
    assignProject();

    std::set<std::string> gone = findGone();
    keepUsedSupport(gone);
    for (const auto &[name, file] : copy.record)
      if (!earlier.contains(name) && stateAt(name).empty()) added.emplace(name, file);
    for (const std::string &name : gone) retire(name);
    removeEmptiedFolders();
    for (const std::string &name : copy.emptyFolders)
      if (llvm::Error error = makeFolder(name)) return error;
    for (auto &[name, file] : copy.files) {
      if (llvm::Error error = update(name, file)) return error;
      file.bytes.reset(); // A step has them now.
    }

    if (hasKeptProducts)
      notices.push_back({destination, Severity::Note, "what its own build has made or deleted stays as it is"});
    for (const auto &[name, file] : earlier)
      if (!gone.contains(name) && !stateAt(name).empty()) copy.record.emplace(name, file);
    if (const std::string text = recordText(copy.record), state = stateOf(recordPath); state != objectNameOf(text))
      steps.push_back({Action::Write, recordPath, state, text, {}, /*isDurable=*/!state.empty()});
    return std::move(steps);
  }

private:
  /// As it will be after the removals that are planned so far. No symlink to a folder is followed.
  std::string stateAt(const fs::path &name) const {
    if (removed.contains(name)) return "";
    return !name.has_parent_path() || stateAt(name.parent_path()) == folderState ? stateOf(destination / name) : "";
  }

  /// `rm -r DIR/*` leaves the record behind.
  bool wasEmptied() const {
    return llvm::all_of(earlier,
                        [&](const auto &row) { return row.first.starts_with('.') || stateAt(row.first).empty(); });
  }

  bool isUnedited(const std::string &name) const {
    const auto recorded = earlier.find(name);
    if (recorded == earlier.end()) return false;
    const std::string state = stateAt(name);
    if (StringRef target = state; target.consume_front(linkState))
      return recorded->second.kind == Kind::Symlink && recorded->second.objectName == objectNameOf(target);
    if (state == recorded->second.objectName) return true;
    const std::optional<std::string> bytes = llvm::expectedToOptional(readBytes(destination / name));
    return bytes && isAsRecorded(recorded->second, *bytes);
  }

  void assignProject() {
    continued = findContinuedProjects(earlier, copy.record);
    project = continued.empty() ? 1 : *continued.begin();
    if (continued.empty() && readsFolders())
      for (const Recorded &file : llvm::make_second_range(earlier)) project = std::max(project, file.project + 1);
    for (Recorded &file : llvm::make_second_range(copy.record)) file.project = project;
  }

  bool readsFolders() const { return llvm::any_of(tree.inputs, isFolder); }

  /// What this project had, and these inputs would show if it still did.
  std::set<std::string> findGone() const {
    std::set<std::string> gone;
    for (const auto &[name, file] : earlier) {
      if (copy.files.contains(name) || !continued.contains(file.project)) continue;
      const fs::path original = tree.root / name;
      std::error_code ignored;
      const bool isMissing = fs::symlink_status(original, ignored).type() == fs::file_type::not_found ||
                             resolved(original.parent_path()) != original.parent_path();
      if (holderOf(tree.inputs, original) && (isMissing || tree.find(original))) gone.insert(name);
    }
    return gone;
  }

  SupportUse readUsersFiles() const {
    SupportUse use;
    std::error_code error;
    for (fs::recursive_directory_iterator file(destination, fs::directory_options::skip_permission_denied, error), end;
         !error && file != end; file.increment(error)) {
      const std::string name = file->path().lexically_relative(destination);
      if (isVersionControl(name)) file.disable_recursion_pending();
      if (!SupportUse::mayUse(name)) continue;
      const bool isOurs =
          isUnedited(name) && (continued.contains(earlier.at(name).project) || !supportFolderOf(name).empty());
      if (!isOurs) use.readProjectFile(llvm::expectedToOptional(readText(*file)).value_or(""));
    }
    return use;
  }

  /// What the user wrote in the copy may need support files that the port itself no longer does.
  void keepUsedSupport(std::set<std::string> &gone) {
    const auto isSupport = [](const std::string &name) { return !supportFolderOf(name).empty(); };
    if (llvm::none_of(gone, isSupport)) return;
    SupportUse use = readUsersFiles();
    const auto keep = [&](const std::string &name) {
      if (!isSupport(name) || !use.isUsed(name)) return false;
      const fs::path path = name;
      const std::string header = path.filename();
      if (supportFolderOf(path) != path.parent_path() || supportHeaderText(header).empty()) {
        use.readSupportFile(path, llvm::expectedToOptional(readText(destination / path)).value_or(""));
        return true;
      }
      for (const std::string &sibling : withSiblings({header})) {
        const std::string place = path.parent_path() / sibling, text = supportHeaderText(sibling).str();
        use.readSupportFile(place, text);
        copy.files.try_emplace(place, CopiedFile{{}, text});
        copy.record.try_emplace(place, describeFile(place, text)).first->second.project = project;
      }
      return true;
    };
    for (size_t kept = 1; kept > 0;) kept = std::erase_if(gone, keep);
  }

  void say(const std::string &name, Severity severity, std::string message, std::string nextStep = "") {
    notices.push_back({destination / name, severity, std::move(message), std::move(nextStep)});
  }

  /// Where both trees have been built, the copy's own results are no edits, and must not give way to CUDA's.
  bool keepsProduct(const std::string &name) {
    const bool isKept = !isFresh && !earlier.empty() && supportFolderOf(name).empty() &&
                        products.contains(tree.root / name, destination / name);
    hasKeptProducts |= isKept;
    return isKept;
  }

  void remove(const std::string &name) {
    steps.push_back({Action::Remove, destination / name, stateAt(name)});
    removed.insert(name);
  }

  void retire(const std::string &name) {
    const std::string state = stateAt(name);
    if (state.empty() || state == folderState) return;
    const bool isRecord = fs::path(name).filename() == supportRecordName, isSupport = !supportFolderOf(name).empty();
    if (isRecord || isUnedited(name)) {
      if (!isRecord)
        say(name, Severity::Note, isSupport ? "no longer used, and is removed" : "gone from the input, and is removed");
      return remove(name);
    }
    if (keepsProduct(name)) return;
    if (isSupport) return say(name, Severity::Note, "no longer used, but kept for your edits");
    const bool canMove = !isFresh && !state.starts_with(linkState);
    if (const auto successor = canMove ? findSuccessor(name, earlier.at(name), added) : std::nullopt) {
      added.erase(*successor);
      formerNames[*successor] = name;
      return;
    }
    // Left in place, it would get into a build that finds its sources by a pattern.
    const fs::path backup = backUp(name);
    say(name, isFresh ? Severity::Warning : Severity::Error,
        fmt::format("you edited this file, but it is gone from the input; it is kept as {}",
                    backup.filename().string()),
        "move your edits to where they now belong, or give the file its name back");
    backupFolders.insert(fs::path(name).parent_path());
    remove(name);
  }

  void removeEmptiedFolders() {
    std::set<fs::path> folders;
    for (const fs::path &name : removed)
      for (fs::path folder = name.parent_path(); !folder.empty(); folder = folder.parent_path()) folders.insert(folder);
    for (const fs::path &folder : llvm::reverse(folders)) {
      std::error_code error;
      const auto isRemoved = [&](const fs::path &path) { return removed.contains(folder / path.filename()); };
      if (!backupFolders.contains(folder) &&
          std::all_of(fs::directory_iterator(destination / folder, error), {}, isRemoved) && !error)
        remove(folder);
    }
  }

  llvm::Error makeFolder(const fs::path &name) {
    if (name.empty() || !folders.insert(name).second) return llvm::Error::success();
    if (llvm::Error error = makeFolder(name.parent_path())) return error;
    const std::string state = stateAt(name);
    if (state.empty()) steps.push_back({Action::MakeFolder, destination / name, "", "", tree.root / name});
    if (state.empty() || state == folderState) return llvm::Error::success();
    return failure("{}: cannot write: it is a {} where the input has a folder", shownPath(destination / name),
                   state.starts_with(linkState) ? "symlink" : "file");
  }

  /// Writes the file as a first port would.
  llvm::Error write(const std::string &name, const CopiedFile &file, const std::string &state) {
    if (llvm::Error error = makeFolder(fs::path(name).parent_path())) return error;
    const Recorded &described = copy.record.at(name);
    const Action action = described.kind == Kind::Symlink ? Action::Link : file.bytes ? Action::Write : Action::Copy;
    steps.push_back({action, destination / name, state, file.bytes.value_or(described.objectName), file.original});
    return llvm::Error::success();
  }

  llvm::Error update(const std::string &name, const CopiedFile &file) {
    if (const auto former = formerNames.find(name); former != formerNames.end())
      return merge(name, file, former->second);
    const std::string state = stateAt(name);
    if (state == folderState)
      return failure("{}: cannot write: it is a folder where the input has a file", shownPath(destination / name));
    if (state.empty()) return staysDeleted(name) ? llvm::Error::success() : write(name, file, state);
    const Recorded &described = copy.record.at(name);
    if (described.kind == Kind::Symlink || state.starts_with(linkState)) return updateLink(name, file, state);
    if (state == described.objectName) {
      std::error_code ignored;
      const bool hasItsMode =
          !isFile(file.original) || hasUsersMode(name) ||
          fs::status(file.original, ignored).permissions() == fs::status(destination / name, ignored).permissions();
      return hasItsMode ? llvm::Error::success() : write(name, file, state);
    }
    if (fs::path(name).filename() == supportRecordName) return write(name, file, state);
    return !isUnedited(name) && keepsProduct(name) ? llvm::Error::success() : merge(name, file, name);
  }

  bool hasUsersMode(const std::string &name) const {
    const auto base = earlier.find(name);
    return !isFresh && base != earlier.end() &&
           isExecutable(destination / name) != (base->second.kind == Kind::Executable);
  }

  /// A support file comes back, since the port needs it.
  bool staysDeleted(const std::string &name) {
    const auto base = earlier.find(name);
    if (base == earlier.end() || isFresh || !supportFolderOf(name).empty()) return false;
    if (keepsProduct(name)) return true;
    const Recorded &described = copy.record.at(name);
    const bool isUnchanged = base->second.objectName == described.objectName ||
                             (described.fingerprints && base->second.fingerprints == described.fingerprints);
    if (isUnchanged)
      say(name, Severity::Note, "you deleted it, so it stays out; --fresh brings it back");
    else
      say(name, Severity::Error, "you deleted this file, but it has changed in the input, so it is back",
          "delete it again if you still do not want it");
    return isUnchanged;
  }

  /// The input may have backups of its own, which are copied like any file.
  fs::path backUp(const std::string &name) {
    return planBackup(destination / name, steps, [&](const fs::path &backup) {
      const std::string place = backup.lexically_relative(destination);
      return copy.files.contains(place) || earlier.contains(place);
    });
  }

  llvm::Error updateLink(const std::string &name, const CopiedFile &file, const std::string &state) {
    const Recorded &described = copy.record.at(name);
    if (described.kind == Kind::Symlink && state == linkState.str() + file.bytes.value_or(""))
      return llvm::Error::success();
    if (isUnedited(name)) return write(name, file, state);
    const auto base = isFresh ? earlier.end() : earlier.find(name);
    if (base != earlier.end() && base->second.objectName == described.objectName) {
      say(name, Severity::Note, "your edits are kept");
      return llvm::Error::success();
    }
    say(name, base == earlier.end() ? Severity::Warning : Severity::Error,
        fmt::format("differs from the port, and a symlink cannot be merged; what it was is kept as {}",
                    backUp(name).filename().string()),
        "copy what you need from the backup");
    return write(name, file, state);
  }

  Renewal renewalOf(const std::string &name, const std::string &former, StringRef present, StringRef generated) const {
    const fs::path path = destination / name;
    const auto base = earlier.find(former);
    if (isFresh && (isUnedited(name) || isAsReleased(path, present))) return {generated.str()};
    if (isFresh) return displace(path, generated, Severity::Warning, "differs from the port");
    if (base != earlier.end()) return renew(path, present, generated, &base->second);
    Renewal renewal = renew(path, present, generated, nullptr);
    if (!renewal.needsBackup || continued.empty() || !readsFolders()) return renewal;
    return displace(path, generated, Severity::Error, "you and the new port have both added this file");
  }

  /// `former` is where the copy has the file now, which differs from `name` if upstream has renamed it.
  llvm::Error merge(const std::string &name, const CopiedFile &file, const std::string &former) {
    std::string present, generated = file.bytes.value_or("");
    if (llvm::Error error = readBytes(destination / former).moveInto(present)) return error;
    if (!file.bytes)
      if (llvm::Error error = readBytes(file.original).moveInto(generated)) return error;
    if (llvm::Error error = makeFolder(fs::path(name).parent_path())) return error;
    Renewal renewal = renewalOf(name, former, present, generated);
    if (renewal.needsBackup) nameBackup(renewal, backUp(former));
    if (renewal.keepsRecord) copy.record[name] = earlier.at(former);
    const bool isRenamed = former != name;
    if (isRenamed || renewal.bytes != present)
      steps.push_back({Action::Write, destination / name, isRenamed ? "" : objectNameOf(present), renewal.bytes,
                       hasUsersMode(former) ? destination / former : file.original, renewal.isEdited});
    if (isRenamed) {
      remove(former);
      say(former, Severity::Note, fmt::format("renamed in the input, and is now {}", shownPath(destination / name)));
    }
    if (renewal.notice) notices.push_back(std::move(*renewal.notice));
    return llvm::Error::success();
  }

  const Tree &tree;
  CopyContents copy;
  const fs::path &destination;
  const bool isFresh;
  std::vector<Notice> &notices;

  BuildProducts products;
  bool hasKeptProducts = false;
  Record earlier;
  Record added; ///< The new files that may be old ones under another name.
  std::set<unsigned> continued;
  unsigned project = 1;
  std::map<std::string, std::string> formerNames;
  std::set<fs::path> removed, folders, backupFolders;
  std::vector<Step> steps;
};

} // namespace

llvm::Expected<std::vector<Step>> planCopy(const Tree &tree, CopyContents contents, const fs::path &destination,
                                           bool isFresh, std::vector<Notice> &notices) {
  return CopyPlanner(tree, std::move(contents), destination, isFresh, notices).run();
}

} // namespace cu2hip
