#include "project/git_ignore.h"

#include "project/git.h"

#include <llvm/ADT/StringExtras.h>

#include <fnmatch.h>

namespace cu2hip {
namespace {

/// `reached[n]` says that the parts so far can take the first n names, so no pattern makes it backtrack.
bool matchesParts(llvm::ArrayRef<std::string> parts, llvm::ArrayRef<std::string> names) {
  std::vector<bool> reached(names.size() + 1);
  reached[0] = true;
  for (const std::string &part : parts) {
    std::vector<bool> next(reached.size());
    const bool isLast = &part == &parts.back();
    bool anyBefore = false;
    for (size_t count = 0; count < reached.size(); ++count) {
      if (part == "**")
        next[count] = anyBefore || (reached[count] && !isLast);
      else
        next[count] = count > 0 && reached[count - 1] && fnmatch(part.c_str(), names[count - 1].c_str(), 0) == 0;
      anyBefore |= reached[count];
    }
    reached = std::move(next);
  }
  return reached.back();
}

} // namespace

GitIgnore::GitIgnore(const fs::path &input) : input(input), top(input) {
  while (top.has_relative_path() && !isFolder(top / ".git") && !isFile(top / ".git")) top = top.parent_path();
  if (!top.has_relative_path()) top = input;
}

const GitIgnore::Patterns &GitIgnore::patternsOf(const fs::path &folder) {
  const auto [known, isNew] = patternsByFolder.try_emplace(folder.native());
  if (!isNew) return known->second;
  std::string text;
  std::vector<fs::path> files;
  if (isFolder(folder / ".git") || isFile(folder / ".git")) files = excludeFilesOf(folder);
  files.push_back(folder / ".gitignore");
  for (const fs::path &file : files)
    if (isFile(file)) text += llvm::expectedToOptional(readText(file)).value_or("") + "\n";
  for (StringRef line : llvm::split(text, '\n')) {
    line.consume_back("\r");
    while (line.ends_with(" ") && !line.ends_with("\\ ")) line = line.drop_back();
    if (line.starts_with("#")) continue;
    Pattern pattern;
    pattern.isNegated = line.consume_front("!");
    pattern.isForFolders = line.consume_back("/");
    if (line.empty()) continue;
    if (!line.contains('/')) pattern.parts.emplace_back("**");
    line.consume_front("/");
    for (const StringRef part : llvm::split(line, '/')) pattern.parts.push_back(part.str());
    known->second.all.push_back(std::move(pattern));
    known->second.index.add(line);
  }
  return known->second;
}

bool GitIgnore::matches(const fs::path &path, bool isFolder) {
  std::vector<std::string> names;
  for (fs::path at = path; at != top && at.has_relative_path(); at = at.parent_path()) {
    names.insert(names.begin(), at.filename().string());
    const Patterns &patterns = patternsOf(at.parent_path());
    const std::vector<size_t> candidates = patterns.index.candidatesFor(path.native());
    for (const size_t candidate : llvm::reverse(candidates))
      if (const Pattern &pattern = patterns.all[candidate];
          (isFolder || !pattern.isForFolders) && matchesParts(pattern.parts, names))
        return !pattern.isNegated;
  }
  return false;
}

bool GitIgnore::isTracked(const fs::path &path) {
  if (!tracked) tracked = indexedObjects(input);
  const auto found = tracked->lower_bound(path);
  return found != tracked->end() && isWithin(found->first, path);
}

bool GitIgnore::ignores(const fs::path &path, bool isFolder) {
  // None of them lies inside another.
  const auto after = enteredFolders.upper_bound(path);
  const bool isInIgnored = after != enteredFolders.begin() && isWithin(path, *std::prev(after));
  if (!isInIgnored && !matches(path, isFolder)) return false;
  if (!isTracked(path)) return true;
  if (isFolder && !isInIgnored) enteredFolders.insert(path);
  return false;
}

} // namespace cu2hip
