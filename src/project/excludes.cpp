#include "project/excludes.h"

#include "project/settings.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

Excludes::Excludes(const Tree &tree, llvm::ArrayRef<std::string> written) : tree(tree) {
  for (fs::path at = tree.root; settingsFile.empty(); at = at.parent_path()) {
    if (isFile(at / settingsFileName.str())) settingsFile = at / settingsFileName.str();
    for (const char *name : {"cu2hip.yaml", "cu2hip.yml", ".cu2hip.yml"})
      if (isFile(at / name)) misnamedFile = at / name;
    if (!at.has_relative_path() || isFolder(at / ".git") || isFile(at / ".git")) break;
  }
  Settings ofFile;
  if (!written.empty()) llvm::consumeError(applySettingsFile(tree.root, ofFile));
  llvm::sort(ofFile.excludes);
  // The patterns point into the texts.
  globs.reserve(written.size());
  for (const std::string &text : written) {
    Glob &glob = globs.emplace_back(Glob{.written = text, .isFromFile = llvm::binary_search(ofFile.excludes, text)});

    glob.withSlashes =
        fs::path(llvm::sys::path::convert_to_slash(text, llvm::sys::path::Style::windows)).lexically_normal();
    index.add(StringRef(text).contains("..") ? "" : text);
    glob.isAnchored = glob.withSlashes.starts_with('/');
    for (StringRef spelling : {StringRef(glob.written), StringRef(glob.withSlashes)}) {
      spelling.consume_front("./");
      spelling.consume_front("**/");
      if (auto pattern = llvm::expectedToOptional(llvm::GlobPattern::create(spelling.rtrim('/'))))
        glob.spellings.push_back(*pattern);
    }
  }
}

bool Excludes::Glob::fits(StringRef text) const {
  return llvm::any_of(spellings, [&](const llvm::GlobPattern &pattern) { return pattern.match(text); });
}

bool Excludes::Glob::fitsTailOf(StringRef path) const {
  for (StringRef tail = path; !tail.empty(); tail = tail.split('/').second)
    if (fits(tail)) return true;
  return false;
}

/// A leading slash ties the glob to the settings file's folder, as in .gitignore.
bool Excludes::matchesFromSettings(const Glob &glob, const fs::path &path) const {
  const fs::path folder = settingsFile.parent_path();
  if (!glob.isFromFile || path == folder || !isWithin(path, folder)) return false;
  const std::string relative = path.lexically_relative(folder);
  return glob.fitsTailOf(relative) || (glob.isAnchored && (glob.fits("/" + relative) || glob.fits(path.native())));
}

bool Excludes::matches(const fs::path &path) {
  const std::vector<size_t> candidates = index.candidatesFor(path.native());
  if (candidates.empty()) return false;
  const std::string relative = path.lexically_relative(tree.root), shown = shownPath(path);
  bool isExcluded = false;
  for (const size_t candidate : candidates) {
    Glob &glob = globs[candidate];
    const bool fitsBelowRoot =
        path != tree.root &&
        (glob.fitsTailOf(relative) || (!shown.starts_with('/') && glob.fits(shown)) ||
         (glob.isAnchored && (glob.fits(path.native()) || (!glob.isFromFile && glob.fits("/" + relative)))));
    if (fitsBelowRoot || matchesFromSettings(glob, path)) isExcluded = glob.hasMatched = true;
  }
  return isExcluded;
}

bool Excludes::coversFromAbove(const fs::path &input) {
  for (fs::path at = input.parent_path(); at.has_relative_path(); at = at.parent_path())
    if (llvm::any_of(index.candidatesFor(at.native()),
                     [&](size_t glob) { return matchesFromSettings(globs[glob], at); }))
      return true;
  return false;
}

void Excludes::addWarnings(std::vector<std::string> &warnings) const {
  if (!misnamedFile.empty())
    warnings.push_back(
        fmt::format("{}: is not read; the settings file's name is {}", shownPath(misnamedFile), settingsFileName));
  // A part of the project need not hold what a glob is for.
  if (!llvm::is_contained(tree.inputs, settingsFile.parent_path())) return;
  for (const Glob &glob : globs)
    if (glob.isFromFile && !glob.hasMatched)
      warnings.push_back(fmt::format("{}: the exclude '{}' matches nothing", shownPath(settingsFile), glob.written));
}

} // namespace cu2hip
