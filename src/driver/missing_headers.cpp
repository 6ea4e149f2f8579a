#include "driver/missing_headers.h"

#include "parse/parser.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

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
  size_t count = 0;
};

} // namespace

void mergeMissingHeaders(const CodeBase &base, std::vector<Changes> &changes) {
  std::map<std::string, Includes> libraries;
  for (const File &file : base.files)
    for (const Finding &finding : changes[file.id].findings) {
      if (finding.rule != missingHeaderRule || !file.isPorted) continue;
      Includes &known = libraries[libraryOf(file.scan, finding)];
      if (known.count++ == 0 ||
          std::tie(file.path, finding.offset) < std::tie(known.firstFile->path, known.firstOffset))
        known = {&file, finding.offset, known.count};
    }
  for (const File &file : base.files) {
    if (!file.isPorted) continue;
    std::vector<Finding> kept;
    for (Finding &finding : changes[file.id].findings) {
      if (finding.rule == missingHeaderRule) {
        const std::string library = libraryOf(file.scan, finding);
        const Includes &all = libraries[library];
        if (all.firstFile != &file || all.firstOffset != finding.offset) continue;
        if (all.count > 1 && library.ends_with('/'))
          finding.message += fmt::format(", the first of {} includes of '{}'", all.count, library);
      }
      kept.push_back(std::move(finding));
    }
    changes[file.id].findings = std::move(kept);
  }
}

} // namespace cu2hip
