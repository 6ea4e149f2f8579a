#include "mapping/pytorch_renames.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

struct Renames {
  llvm::StringSet<> headers, names;
};

Renames readRenames() {
  constexpr StringRef path = "mappings/tools/pytorch-renames.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  Renames renames;
  for (const YAML::Node &header : yaml.items(yaml.root()["headers"])) renames.headers.insert(yaml.text(header));
  for (const YAML::Node &name : yaml.items(yaml.root()["names"])) renames.names.insert(yaml.text(name));
  // Only a mistake in the program's own source can cause this.
  if (llvm::Error mistake = yaml.finish()) llvm::report_fatal_error(std::move(mistake), /*gen_crash_diag=*/false);
  return renames;
}

const Renames &builtInRenames() {
  static const Renames renames = readRenames();
  return renames;
}

} // namespace

bool pytorchRenamesName(StringRef name) {
  if (builtInRenames().names.contains(name)) return true;
  return name.contains("::") && pytorchRenamesName(name.rsplit("::").first);
}

bool pytorchRenamesHeader(StringRef path) {
  const llvm::StringSet<> &headers = builtInRenames().headers;
  if (headers.contains(path)) return true;
  while (path.contains('/')) {
    path = path.rsplit('/').first;
    if (headers.contains(path.str() + "/*")) return true;
  }
  return false;
}

} // namespace cu2hip
