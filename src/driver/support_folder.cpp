#include "driver/support_folder.h"

#include "driver/steps.h"
#include "driver/support_use.h"
#include "mapping/support_headers.h"
#include "project/own_files.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// What this port generates for one folder.
struct Contents {
  std::set<std::string> headers;
  std::map<std::string, std::string> others;
};

class FolderRenewer {
public:
  FolderRenewer(const Tree &tree, const fs::path &folder, Contents contents, std::vector<OutputFile> &outputs,
                std::vector<Notice> &notices)
      : tree(tree), folder(folder), generated(std::move(contents.others)), outputs(outputs), notices(notices) {
    for (const std::string &name : contents.headers) addHeader(name);
  }

  llvm::Error run() {
    // A symlink in place of our folder would lead the write out of the tree.
    if (const std::string state = stateOf(folder); !state.empty() && state != folderState) return refuseNonFolder();
    if (const TreeEntry *entry = tree.find(folder); entry && entry->isExcluded) return addOnlyMissing();
    if (generated.empty() && !seesAllUsers()) return llvm::Error::success();
    const fs::path recordPath = folder / supportRecordName;
    if (llvm::Error error = readRecord(recordPath).moveInto(record)) return error;

    for (const std::string &name : findUnused()) retire(name);
    for (const auto &[name, text] : generated)
      if (llvm::Error error = update(name, text)) return error;
    const std::optional<std::string> oldRecord = read(supportRecordName);
    const std::string newRecord = recordText(record);
    if (record.empty() && oldRecord)
      outputs.push_back(wholeFile(recordPath, oldRecord, std::nullopt));
    else if (!record.empty() && (!oldRecord || !isAsRecorded(describeFile(recordPath, newRecord), *oldRecord)))
      outputs.push_back(wholeFile(recordPath, oldRecord, newRecord));
    return llvm::Error::success();
  }

private:
  std::optional<std::string> read(const std::string &name) const {
    return llvm::expectedToOptional(readBytes(folder / name));
  }

  void addHeader(const std::string &header) {
    for (const std::string &name : withSiblings({header})) generated.try_emplace(name, supportHeaderText(name));
  }

  llvm::Error refuseNonFolder() const {
    if (llvm::all_of(generated, [&](const auto &file) { return read(file.first) == file.second; }))
      return llvm::Error::success();
    const bool hasHeaders = llvm::any_of(generated, [](const auto &file) { return file.first.ends_with(".h"); });
    return failure("{}: the support {} go here, but it is not a folder; rename it, or pass {}", shownPath(folder),
                   hasHeaders ? "headers" : "files", hasHeaders ? "--plain" : "--no-build-files");
  }

  llvm::Error addOnlyMissing() {
    for (const auto &[name, text] : generated)
      if (stateOf(folder / name).empty()) outputs.push_back(wholeFile(folder / name, std::nullopt, text));
    return llvm::Error::success();
  }

  bool seesAllUsers() const {
    return llvm::any_of(tree.inputs, [&](const fs::path &input) { return isWithin(folder.parent_path(), input); });
  }

  bool isUnedited(const std::string &name, StringRef bytes) const {
    const auto recorded = record.find(name);
    return (recorded != record.end() && isAsRecorded(recorded->second, bytes)) || isAsReleased(folder / name, bytes) ||
           (!bytes.empty() && bytes == supportHeaderText(name));
  }

  /// The files of earlier ports that this one has not asked for.
  std::set<std::string> findLeftovers() {
    std::erase_if(record,
                  [&](const auto &row) { return !generated.contains(row.first) && !isFile(folder / row.first); });
    std::set<std::string> names;
    for (const std::string &name : llvm::make_first_range(record)) names.insert(name);
    std::error_code error;
    for (fs::directory_iterator file(folder, error); !error && file != fs::directory_iterator(); file.increment(error))
      if (const std::string name = file->path().filename();
          isFile(*file) && (!supportHeaderText(name).empty() || !releasedForms(name).empty()))
        names.insert(name);
    std::erase_if(names, [&](const std::string &name) { return generated.contains(name); });
    return names;
  }

  SupportUse readProject(const std::set<std::string> &leftovers) const {
    SupportUse use;
    for (const OutputFile &output : outputs)
      if (!output.isSupportHeader) use.readProjectFile(decode(output.newBytes()).value_or(DecodedText()).text);
    for (const TreeEntry &entry : tree.entries) {
      if (entry.type != TreeEntry::Type::File || (!entry.isSource && !SupportUse::mayUse(entry.path))) continue;
      const std::string name = entry.path.lexically_relative(folder);
      if (!leftovers.contains(name) && !generated.contains(name))
        use.readProjectFile(llvm::expectedToOptional(readText(entry.path)).value_or(""));
    }
    // The user's edits may include more.
    for (const auto &[name, text] : generated) {
      use.readSupportFile(name, text);
      if (const auto present = read(name); present && !isUnedited(name, *present)) use.readSupportFile(name, *present);
    }
    return use;
  }

  /// A header that is still in use is generated too, so that the folder does not mix versions.
  std::set<std::string> findUnused() {
    std::set<std::string> unused = findLeftovers();
    if (unused.empty()) return unused;
    SupportUse use = seesAllUsers() ? readProject(unused) : SupportUse();
    const auto isInSubfolder = [](const std::string &name) { return name.find('/') != std::string::npos; };
    // Only an additive port knows which headers of CUDA's names its build needs.
    const bool isAdditive = llvm::any_of(llvm::make_first_range(generated), isInSubfolder);
    const auto keep = [&](const std::string &name) {
      const std::string present = read(name).value_or("");
      const bool isUsed = !seesAllUsers() || use.isUsed(name) || (isInSubfolder(name) && !isAdditive);
      if (!isUsed && isUnedited(name, present)) return false;
      const StringRef current = supportHeaderText(name);
      if (isUsed && !current.empty()) addHeader(name);
      if (!isUsed) notices.push_back({folder / name, Severity::Note, "no longer used, but kept for your edits"});
      if (isUsed) use.readSupportFile(name, current);
      if (current.empty() || !isUnedited(name, present)) use.readSupportFile(name, present);
      return true;
    };
    for (size_t kept = 1; kept > 0;) kept = std::erase_if(unused, keep);
    std::erase_if(unused, [&](const std::string &name) { return generated.contains(name); });
    return unused;
  }

  void retire(const std::string &name) {
    outputs.push_back(wholeFile(folder / name, read(name), std::nullopt));
    notices.push_back({folder / name, Severity::Note, "no longer used, and is removed"});
    record.erase(name);
  }

  llvm::Error update(const std::string &name, const std::string &text) {
    const fs::path path = folder / name;
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
      outputs.push_back(wholeFile(path, std::nullopt, text));
      record[name] = describeFile(path, text);
      return llvm::Error::success();
    }
    llvm::Expected<std::string> present = readBytes(path);
    if (!present) return present.takeError();
    const auto base = record.find(name);
    Renewal renewal = renew(path, *present, text, base == record.end() ? nullptr : &base->second);
    if (renewal.needsBackup) {
      const fs::path backup = backupPathFor(path);
      if (!isFile(backup)) outputs.push_back(wholeFile(backup, std::nullopt, *present));
      nameBackup(renewal, backup);
    }
    if (renewal.bytes != *present) {
      outputs.push_back(wholeFile(path, *present, renewal.bytes));
      outputs.back().needsBackup = renewal.isEdited && !renewal.needsBackup;
    }
    if (renewal.notice) notices.push_back(std::move(*renewal.notice));
    if (!renewal.keepsRecord) record[name] = describeFile(path, text);
    return llvm::Error::success();
  }

  const Tree &tree;
  const fs::path &folder;
  std::map<std::string, std::string> generated;
  Record record;
  std::vector<OutputFile> &outputs;
  std::vector<Notice> &notices;
};

fs::path includedFolder(const File &file, const IncludeTarget &target) {
  return (file.path.parent_path() / target.path).lexically_normal().parent_path();
}

/// After a port of a larger tree, the file may have the header from a folder further up.
bool includesFromElsewhere(const File &file, const std::string &header, const fs::path &folder) {
  return llvm::any_of(file.targets, [&](const IncludeTarget &target) {
    return !target.support.empty() && includedFolder(file, target) != folder &&
           isFile(includedFolder(file, target) / header) && withSiblings({target.support}).contains(header);
  });
}

} // namespace

llvm::Error renewSupportFolders(const Analysis &analysis, const Tree &tree, std::vector<OutputFile> &outputs,
                                std::vector<Notice> &notices) {
  std::map<fs::path, Contents> folders;
  for (const TreeEntry &entry : tree.entries)
    if (entry.type == TreeEntry::Type::Folder && !entry.isExcluded && entry.path.filename() == supportFolderName.str())
      folders[entry.path];
  for (const File &file : analysis.base.files) {
    if (!file.isPorted) continue;
    const fs::path own = tree.inputFolderOf(file.path) / supportFolderName.str();
    for (const SupportNeed &need : analysis.changes[file.id].needs())
      if (!includesFromElsewhere(file, need.header, own)) folders[own].headers.insert(need.header);
    for (const IncludeTarget &target : file.targets) {
      if (target.support.empty()) continue;
      const fs::path folder = includedFolder(file, target);
      if (folders.contains(folder) || (folder == own && stateOf(own) == folderState))
        folders[folder].headers.insert(target.support);
    }
  }
  for (const AddedFile &file : analysis.build.added) {
    const fs::path place = supportFolderOf(file.path.lexically_relative(tree.root)), folder = tree.root / place;
    // A database has this machine's paths, so it has no place in a record that is committed.
    if (!place.empty() && file.path.extension() != ".json") {
      folders[folder].others[file.path.lexically_relative(folder)] = file.bytes;
    } else if (const auto present = llvm::expectedToOptional(readBytes(file.path)); present != file.bytes) {
      outputs.push_back(wholeFile(file.path, present, file.bytes));
      outputs.back().needsBackup = true;
    }
  }
  for (auto &[folder, contents] : folders)
    if (llvm::Error error = FolderRenewer(tree, folder, std::move(contents), outputs, notices).run()) return error;
  return llvm::Error::success();
}

llvm::Error checkServesWholeProject(const Tree &tree, llvm::ArrayRef<OutputFile> outputs) {
  const auto *replaced = llvm::find_if(outputs, [&](const OutputFile &output) {
    const fs::path folder = supportFolderOf(output.path.lexically_relative(tree.root));
    return !output.isNew() && !folder.empty() && tree.root / folder != output.path.parent_path() &&
           !tree.find((tree.root / folder).parent_path());
  });
  if (replaced == outputs.end()) return llvm::Error::success();
  const fs::path project = (tree.root / supportFolderOf(replaced->path.lexically_relative(tree.root))).parent_path();
  std::error_code error;
  for (fs::recursive_directory_iterator file(project, fs::directory_options::skip_permission_denied, error), end;
       !error && file != end; file.increment(error))
    if (sourceKindOf(*file) != SourceKind::None && !tree.find(*file) &&
        supportFolderOf(file->path().lexically_relative(project)).empty())
      return failure("{}: would lose what other sources need, such as {}; name the folder {} as the input",
                     shownPath(replaced->path), shownPath(*file), shownPath(project));
  return llvm::Error::success();
}

fs::path supportFolderOf(const fs::path &file) {
  fs::path folder;
  for (auto part = file.begin(); part != file.end() && std::next(part) != file.end(); ++part) {
    folder /= *part;
    const bool holdsIt = *std::next(part) == "include" || folder == file.parent_path();
    if (*part == supportFolderName.str() && holdsIt) return folder;
  }
  return {};
}

} // namespace cu2hip
