#include "driver/missing_headers.h"

#include "parse/parser.h"

#include <llvm/ADT/STLExtras.h>

#include <map>
#include <set>

namespace cu2hip {
namespace {

/// `opencv2/` for `opencv2/core/mat.hpp`. A path that starts at a folder of the includer's stands for itself.
std::string libraryOf(const Scan &scan, const Finding &finding) {
  const StringRef path = scan.text.substr(finding.offset).take_until([](char c) { return c == '"' || c == '>'; });
  const size_t slash = path.find('/');
  return (slash == StringRef::npos || slash == 0 || path.starts_with(".") ? path : path.take_front(slash + 1)).str();
}

struct Includes {
  const File *firstFile = nullptr;
  unsigned firstOffset = 0;
  std::set<std::string> messages; ///< One for each header.
};

} // namespace

void mergeMissingHeaders(const CodeBase &base, std::vector<Changes> &changes) {
  std::map<std::string, Includes> libraries;
  for (const File &file : base.files)
    for (const Finding &finding : changes[file.id].findings) {
      if (finding.rule != missingHeaderRule || !file.isPorted) continue;
      Includes &known = libraries[libraryOf(file.scan, finding)];
      known.messages.insert(finding.message);
      if (known.firstFile && std::tie(known.firstFile->path, known.firstOffset) < std::tie(file.path, finding.offset))
        continue;
      known.firstFile = &file;
      known.firstOffset = finding.offset;
    }
  for (const File &file : base.files) {
    if (!file.isPorted) continue;
    std::vector<Finding> kept;
    for (Finding &finding : changes[file.id].findings) {
      if (finding.rule == missingHeaderRule) {
        const std::string library = libraryOf(file.scan, finding);
        const Includes &all = libraries[library];
        if (all.firstFile != &file || all.firstOffset != finding.offset) continue;
        if (all.messages.size() > 1)
          finding.message += fmt::format(", one of {} headers in '{}'", all.messages.size(), library);
      }
      kept.push_back(std::move(finding));
    }
    changes[file.id].findings = std::move(kept);
  }
}

} // namespace cu2hip
