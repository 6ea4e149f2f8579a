#pragma once

#include "base/files.h"
#include "mapping/entry.h"
#include "mapping/topic.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Allocator.h>

#include <memory>

namespace cu2hip {

struct TableOptions {
  bool plain = false;      ///< Leave out the support headers' overlays.
  bool nativeWarp = false; ///< Take the overlay for the hardware's warp width.
  std::vector<fs::path> userFiles;
  bool keepCuda = false; ///< Keep every name that a framework renames by itself.
  bool additive = false; ///< NVIDIA builds without HIP.
};

struct PrefixMatch {
  const Library *library;
  const Prefix *prefix;
};

/// The built-in tables, then the support headers' overlays, then the user's files; a later entry wins.
class Tables {
public:
  static llvm::Expected<std::unique_ptr<Tables>> load(const TableOptions &options, std::vector<std::string> &warnings);

  /// Any entry but a header's.
  const Entry *find(StringRef name) const { return names.lookup(name); }
  /// Of the plain entries that are renamed to this, the one that HIP has had longest.
  const Entry *findByHipName(StringRef name) const { return entriesByHipName.lookup(name); }
  /// The built-in entry that an overlay hides.
  const Entry *findPlain(StringRef name) const { return plainEntries.lookup(name); }
  /// The support overlay's entry, even where `--plain` leaves it out.
  const Entry *findSupported(StringRef name) const { return supportedEntries.lookup(name); }
  /// Accepts backslashes and any case, as Windows does. The result may be a `folder/*` entry.
  const Entry *findHeader(StringRef path) const;
  /// The longest library prefix that the name starts with.
  std::optional<PrefixMatch> matchPrefix(StringRef name) const;
  /// Whether an entry has the topic: a label by which a rule knows the API names that concern it.
  bool hasTopic(StringRef name, Topic topic) const;
  /// The facts that only rules read, from the libraries named `rule-*`.
  const Entry *findRuleFacts(StringRef name) const { return ruleEntries.lookup(name); }

  const Library *findLibrary(StringRef name) const;
  const std::vector<Library> &libraries() const { return all; }
  /// The header that nvcc includes by itself.
  const Entry &runtimeHeader() const { return *runtime; }

private:
  void index(Library &library, const TableOptions &options);

  llvm::BumpPtrAllocator memory;
  std::vector<Library> all;
  llvm::StringMap<const Entry *> names, headers, plainEntries, supportedEntries, ruleEntries, entriesByHipName;
  std::vector<PrefixMatch> prefixes;
  const Entry *runtime = nullptr;
};

/// The HIP path for an included path that `header` covers.
std::string hipHeaderPath(const Entry &header, StringRef includedPath);

} // namespace cu2hip
