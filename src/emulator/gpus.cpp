#include "emulator/gpus.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {

llvm::Expected<GpuModel> gpuNamed(StringRef name) {
  constexpr StringRef path = "mappings/tools/gpus.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  std::vector<std::string> known;
  GpuModel gpu;
  yaml.forEachPair(yaml.root()["gpus"], [&](const YAML::Node &key, const YAML::Node &row) {
    if (known.emplace_back(yaml.text(key)) != name.split(':').first) return;
    gpu = {known.back(), yaml.number(row["lanes"]), yaml.number(row["shared"]) * 1024, yaml.number(row["units"])};
    gpu.hasTextures = !row["textures"] || yaml.flag(row["textures"]);
    gpu.interpolatesFloats = !row["float-filter"] || yaml.flag(row["float-filter"]);
    gpu.hasOcpFp8 = row["ocp-fp8"] && yaml.flag(row["ocp-fp8"]);
  });
  if (llvm::Error mistake = yaml.finish()) return mistake;
  if (gpu.name.empty()) return failure("'{}' is not a GPU that the emulator knows: {}", name, llvm::join(known, ", "));
  return gpu;
}

} // namespace cu2hip
