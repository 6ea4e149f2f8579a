#include "mapping/tables.h"

#include "base/archive.h"
#include "mapping/embedded.h"
#include "mapping/loader.h"
#include "mapping/pytorch_renames.h"
#include "mapping/support_headers.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

std::string withSlashes(StringRef path) {
  std::string result;
  for (const char c : path)
    if (c != '\\' && c != '/')
      result += c;
    else if (!result.ends_with('/'))
      result += '/';
  return result;
}

bool servesWarpMode(const Library &overlay, bool nativeWarp) {
  if (overlay.name.starts_with("native-warp")) return nativeWarp;
  return !nativeWarp || !overlay.name.starts_with("warp");
}

/// An override changes what a name becomes, not what it is in CUDA.
void inheritCudaFacts(Entry &entry, const Entry &known) {
  for (StringRef Entry::*fact : {&Entry::type, &Entry::value, &Entry::form})
    if ((entry.*fact).empty()) entry.*fact = known.*fact;
  if (entry.defines.empty()) entry.defines = known.defines;
  // An overlay that only makes the same HIP name available still needs its arguments adapted.
  if (!entry.library->support.empty() && entry.hip == known.hip)
    for (std::vector<Numbered> Entry::*adaptation : {&Entry::args, &Entry::overloads, &Entry::defaults, &Entry::casts})
      if ((entry.*adaptation).empty()) entry.*adaptation = known.*adaptation;
}

/// Where NVIDIA builds without HIP, what HIP lacks there does not matter.
void leaveNvidiaToCuda(Library &library) {
  for (Entry &entry : library.entries) {
    if (entry.platforms == Platforms::Amd) entry.platforms = Platforms::Both;
    entry.nvidiaSince = {};
    entry.nvidiaHeader = {};
  }
}

/// Source that stays CUDA needs no support for HIP's names on NVIDIA, and cannot use a support header whose
/// definitions PyTorch would rename.
void keepWhatServesCuda(Library &library) {
  if (library.support.empty()) return;
  const auto clashes = [](const Entry &entry) {
    return entry.kind != Kind::Header && !entry.isRenamed() && pytorchRenamesName(entry.name);
  };
  if (llvm::any_of(library.entries, clashes)) library.entries.clear();
  if (std::erase_if(library.entries, std::mem_fn(&Entry::takesHipName)) > 0)
    std::erase_if(library.entries, [](const Entry &entry) { return entry.kind == Kind::Header; });
}

} // namespace

llvm::Expected<std::unique_ptr<Tables>> Tables::load(const TableOptions &options, std::vector<std::string> &warnings) {
  auto tables = std::make_unique<Tables>();
  tables->all = unarchive<std::vector<Library>>(embeddedFile(embeddedTablesPath));
  llvm::sort(tables->all, [](const Library &a, const Library &b) {
    return std::tie(a.support, a.name) < std::tie(b.support, b.name);
  });
  llvm::StringSaver strings(tables->memory);
  for (const fs::path &path : options.userFiles) {
    llvm::Expected<Library> library = loadLibrary(path, strings, warnings);
    if (!library) return library.takeError();
    if (!library->support.empty() && supportHeaderText(library->support).empty())
      return failure("{}: cu2hip has no support header '{}'", shownPath(path), library->support);
    for (Entry &entry : library->entries) entry.proven = Platforms::None;
    tables->all.push_back(std::move(*library));
  }
  for (Library &library : tables->all) tables->index(library, options);
  llvm::sort(tables->prefixes, [](const PrefixMatch &a, const PrefixMatch &b) {
    return std::pair(a.prefix->cuda.size(), a.library) > std::pair(b.prefix->cuda.size(), b.library);
  });
  return tables;
}

void Tables::index(Library &library, const TableOptions &options) {
  if (options.keepCuda || options.additive) leaveNvidiaToCuda(library);
  if (options.keepCuda) keepWhatServesCuda(library);
  const bool isOverlay = !library.support.empty();
  for (const Prefix &prefix : library.prefixes) prefixes.push_back({&library, &prefix});
  for (Entry &entry : library.entries) {
    entry.library = &library;
    if (library.holdsRuleFacts()) {
      ruleEntries[entry.name] = &entry;
      continue;
    }
    if (!isOverlay && entry.isRenamed())
      if (const Entry *&oldest = entriesByHipName[entry.hip]; !oldest || entry.since < oldest->since) oldest = &entry;
    if (isOverlay && !servesWarpMode(library, options.nativeWarp)) continue;
    if (isOverlay) supportedEntries[entry.name] = &entry;
    if (isOverlay && options.plain) continue;
    const Entry *&known = entry.kind == Kind::Header ? headers[entry.name.lower()] : names[entry.name];
    if (known) {
      inheritCudaFacts(entry, *known);
      plainEntries.try_emplace(entry.name, known);
    }
    known = &entry;
    if (entry.runtime) runtime = &entry;
  }
}

const Entry *Tables::findHeader(StringRef path) const {
  const std::string key = withSlashes(path.lower());
  if (const Entry *exact = headers.lookup(key)) return exact;
  for (StringRef folder = key; folder.contains('/');) {
    folder = folder.rsplit('/').first;
    if (const Entry *family = headers.lookup(folder.str() + "/*")) return family;
  }
  return nullptr;
}

std::optional<PrefixMatch> Tables::matchPrefix(StringRef name) const {
  // Our own names happen to have the driver's prefix.
  if (name.starts_with("cu2hip")) return std::nullopt;
  for (const PrefixMatch &match : prefixes) {
    StringRef rest = name;
    if (!rest.consume_front(match.prefix->cuda) || rest.empty()) continue;
    if (!llvm::isLower(match.prefix->cuda.back())) return match;
    // CMake names the macros that it generates after the project, as in cuSearch_EXPORT.
    const StringRef ending = rest.rsplit('_').second;
    const bool isProjectMacro = ending.size() > 2 && llvm::all_of(ending, llvm::isUpper);
    if (!isProjectMacro && (llvm::isUpper(rest.front()) || llvm::isDigit(rest.front()))) return match;
  }
  return std::nullopt;
}

bool Tables::hasTopic(StringRef name, Topic topic) const {
  const Entry *facts = findRuleFacts(name);
  return facts && llvm::is_contained(facts->topics, StringRef(topic.name));
}

const Library *Tables::findLibrary(StringRef name) const {
  const auto found = llvm::find_if(all, [&](const Library &library) { return library.name == name; });
  return found == all.end() ? nullptr : &*found;
}

std::string hipHeaderPath(const Entry &header, StringRef includedPath) {
  const auto [before, after] = header.hipName().split('*');
  if (!header.hipName().contains('*')) return before.str();
  return before.str() + withSlashes(includedPath).substr(header.name.size() - 1) + after.str();
}

} // namespace cu2hip
