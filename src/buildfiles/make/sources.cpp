#include "buildfiles/make/sources.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {

Sources::Sources(const BuildContext &context, const fs::path &folder) {
  const CodeBase &base = context.base;
  const auto holdsSources = [&](const fs::path &place) {
    return llvm::any_of(base.units, [&](const Unit &unit) { return isWithin(base.files[unit.file].path, place); });
  };
  const fs::path place = holdsSources(folder) ? folder : folder.parent_path();
  for (const Unit &unit : base.units) {
    const fs::path &path = base.files[unit.file].path;
    if (unit.isHeader || !isWithin(path, place)) continue;
    bool reachesHip = false;
    for (const FileId id : unit.closure) {
      reachesHip |= llvm::any_of(context.sourceChanges[id].fixes, std::mem_fn(&Fix::includesHip));
      for (const IncludeTarget &target : base.files[id].targets) {
        reachesHip |= target.toolkitHeader || target.isHipHeader || !target.support.empty();
        headers.insert(target.path);
      }
    }
    if (reachesHip && llvm::is_contained({SourceKind::C, SourceKind::Cpp}, sourceKindOf(path)))
      hostFiles.push_back(path);
  }
}

bool Sources::needsHip(StringRef name) const {
  const size_t open = name.find_last_of("%*?)");
  const StringRef fileName = name.substr(name.rfind('/') + 1);
  const bool isPattern = open != StringRef::npos && name.size() - open <= fileName.size();
  return llvm::any_of(hostFiles, [&](const fs::path &path) {
    return isPattern ? path.native().ends_with(name.substr(open + 1)) : path.filename() == fileName.str();
  });
}

bool Sources::includes(StringRef startOfHeader) const {
  const auto next = headers.lower_bound(startOfHeader);
  return next != headers.end() && next->starts_with(startOfHeader);
}

} // namespace cu2hip::make
