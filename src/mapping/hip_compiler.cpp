#include "mapping/hip_compiler.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

bool needsHipCompiler(StringRef header) {
  static const auto patterns =
      YAML::Load(embeddedFile("mappings/tools/nvcc.yaml").str())["hip-compiler-headers"].as<std::vector<std::string>>();
  return llvm::any_of(patterns, [&](StringRef pattern) {
    return pattern.consume_back("*") ? header.starts_with(pattern) : header == pattern;
  });
}

} // namespace cu2hip
