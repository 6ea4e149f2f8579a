#include "project/git.h"

#include "base/memory_file.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/SHA1.h>

#include <fstream>
#include <unistd.h>

namespace cu2hip {
namespace {

constexpr StringRef nul("\0", 1);

class Git {
public:
  explicit Git(const fs::path &folder) : folder(folder) { override("core.fsmonitor", "false"); }

  void override(StringRef key, StringRef value) { overrides.emplace_back(key, value); }

  /// Standard output, or the first line of git's complaint. `count` is for a command whose exit status counts
  /// something.
  llvm::Expected<std::string> run(llvm::ArrayRef<StringRef> words, int *count = nullptr) const {
    const llvm::ErrorOr<std::string> program = llvm::sys::findProgramByName("git");
    if (!program) return failure("git is not installed");
    const MemoryFile outputFile, complaintFile;
    const std::string output = outputFile.path(), complaint = complaintFile.path();

    std::vector<StringRef> arguments = {"git", "-C", folder.native()};
    llvm::append_range(arguments, words);
    const std::vector<std::string> variables = environment();
    const std::optional<StringRef> redirects[] = {"", output, complaint};
    const int status = llvm::sys::ExecuteAndWait(*program, arguments,
                                                 std::vector<StringRef>(variables.begin(), variables.end()), redirects);
    constexpr int highestCount = 127;
    if (count) *count = status;
    if (status == 0 || (count && status > 0 && status <= highestCount)) return readBytes(output);
    const std::string said = llvm::expectedToOptional(readBytes(complaint)).value_or("");
    return failure("git: {}", StringRef(said).split('\n').first);
  }

  std::string outputOf(llvm::ArrayRef<StringRef> words) const {
    return llvm::expectedToOptional(run(words)).value_or("");
  }

private:
  /// Settings go through the environment, after the user's own, because `-c` cannot take a key that holds '='.
  std::vector<std::string> environment() const {
    std::vector<std::string> variables = {"GIT_NO_LAZY_FETCH=1", "GIT_OPTIONAL_LOCKS=0"};
    size_t count = 0;
    for (char **next = environ; *next; ++next) {
      StringRef variable = *next;
      if (variable.consume_front("GIT_CONFIG_COUNT="))
        variable.getAsInteger(10, count);
      else
        variables.push_back(variable.str());
    }
    for (const auto &[key, value] : overrides) {
      variables.push_back(fmt::format("GIT_CONFIG_KEY_{}={}", count, key));
      variables.push_back(fmt::format("GIT_CONFIG_VALUE_{}={}", count++, value));
    }
    variables.push_back(fmt::format("GIT_CONFIG_COUNT={}", count));
    return variables;
  }

  const fs::path &folder;
  std::vector<std::pair<std::string, std::string>> overrides;
};

/// git lists a file whose time alone has changed, and a checkout may have given it other line ends.
bool hasContent(const fs::path &path, StringRef objectName) {
  const std::optional<std::string> bytes = llvm::expectedToOptional(readBytes(path));
  return bytes && (objectNameOf(*bytes) == objectName ||
                   objectNameOf(llvm::join(llvm::split(*bytes, "\r\n"), "\n")) == objectName);
}

} // namespace

std::map<fs::path, std::string> indexedObjects(const fs::path &folder) {
  std::map<fs::path, std::string> objects;
  const std::string records = Git(folder).outputOf({"ls-files", "--stage", "-z"});
  for (const StringRef record : llvm::split(records, nul)) {
    const auto [description, path] = record.split('\t');
    if (description.ends_with(" 0"))
      objects[folder / path.str()] = description.split(' ').second.split(' ').first.str();
  }
  return objects;
}

std::vector<fs::path> excludeFilesOf(const fs::path &top) {
  const Git git(top);
  const auto pathFrom = [&](llvm::ArrayRef<StringRef> words) {
    return top / StringRef(git.outputOf(words)).rtrim('\n').str();
  };
  llvm::SmallString<0> usual;
  if (llvm::sys::path::user_config_directory(usual)) usual += "/git/ignore";
  // In a worktree or a submodule, .git is a file that names the folder.
  return {pathFrom({"config", "--path", "--default", usual, "core.excludesFile"}),
          isFolder(top / ".git") ? top / ".git/info/exclude" : pathFrom({"rev-parse", "--git-path", "info/exclude"})};
}

std::string objectNameOf(StringRef bytes) {
  llvm::SHA1 hash;
  hash.update(fmt::format("blob {}{}", bytes.size(), '\0'));
  hash.update(bytes);
  return llvm::toHex(hash.final(), /*LowerCase=*/true);
}

llvm::Expected<MergedText> mergeTexts(StringRef base, StringRef ours, StringRef theirs, StringRef ourLabel,
                                      StringRef theirLabel) {
  const MemoryFile baseFile(/*isInherited=*/true), ourFile(/*isInherited=*/true), theirFile(/*isInherited=*/true);
  for (const auto &[file, text] : {std::pair{&baseFile, base}, {&ourFile, ours}, {&theirFile, theirs}})
    if (!(std::ofstream(file->path(), std::ios::binary) << std::string_view(text) << std::flush))
      return failure("cannot hand the texts to git");
  const fs::path noRepository = "/";
  Git git(noRepository);
  git.override("merge.conflictStyle", "merge");
  int conflicts = 0;
  llvm::Expected<std::string> text = git.run({"merge-file", "--stdout", "-L", ourLabel, "-L", "", "-L", theirLabel,
                                              ourFile.path(), baseFile.path(), theirFile.path()},
                                             &conflicts);
  if (!text) return text.takeError();
  // A git that could not start also gives a small status, and an empty text.
  if (conflicts > 0 && !StringRef(*text).contains(ourLabel)) return failure("git did not run");
  return MergedText{std::move(*text), conflicts > 0};
}

llvm::Expected<std::vector<fs::path>> changedSince(const fs::path &folder, StringRef revision) {
  Git git(folder);
  llvm::Expected<std::string> untracked = git.run({"ls-files", "--others", "--exclude-standard", "-z"});
  if (!untracked) return untracked.takeError();
  const std::string commit =
      StringRef(git.outputOf({"rev-parse", "--verify", "--end-of-options", revision.str() + "^{commit}"})).trim().str();
  if (commit.empty()) return failure("git knows no commit '{}'; in a shallow clone, fetch it first", revision);
  // A shallow clone may lack the fork point. The commit itself then gives more files, and never fewer.
  const std::string fork = StringRef(git.outputOf({"merge-base", commit, "HEAD"})).trim().str();

  const std::string filters = git.outputOf({"config", "-z", "--name-only", "--get-regexp", "^filter\\."});
  for (const StringRef key : llvm::split(filters, nul))
    if (!key.empty()) git.override(key, "");
  llvm::Expected<std::string> differences =
      git.run({"diff-index", "-z", "--raw", "--no-abbrev", "--no-renames", "--relative", "--ignore-submodules=dirty",
               fork.empty() ? commit : fork, "--"});
  if (!differences) return differences.takeError();

  std::vector<fs::path> changed;
  for (const StringRef path : llvm::split(*untracked, nul))
    if (!path.empty()) changed.push_back(folder / path.rtrim('/').str());
  for (StringRef rest = *differences; !rest.empty();) {
    // ":old-mode new-mode old-object new-object status", then the path.
    llvm::SmallVector<StringRef> fields;
    rest.split('\0').first.split(fields, ' ');
    const auto [path, next] = rest.split('\0').second.split('\0');
    if (fields.size() < 3 || !hasContent(folder / path.str(), fields[2])) changed.push_back(folder / path.str());
    rest = next;
  }
  return changed;
}

} // namespace cu2hip
