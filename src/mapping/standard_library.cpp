#include "mapping/standard_library.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

namespace cu2hip {
namespace {

StandardLibrary load() {
  constexpr StringRef path = "mappings/tools/standard-library.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  const auto listOf = [&](const YAML::Node &node) {
    return node ? node.as<std::vector<std::string>>() : std::vector<std::string>();
  };
  const auto setOf = [&](const YAML::Node &node) {
    llvm::StringSet<> words;
    for (const std::string &word : listOf(node)) words.insert(word);
    return words;
  };
  const auto headersOf = [&](const YAML::Node &node) {
    std::vector<ImplicitHeader> headers;
    yaml.forEachPair(node, [&](const YAML::Node &header, const YAML::Node &facts) {
      headers.push_back({yaml.text(header), listOf(facts["with"]), listOf(facts["also"]), setOf(facts["names"]),
                         facts["only_in"].IsDefined()});
    });
    return headers;
  };
  StandardLibrary library{headersOf(yaml.root()["implicit_headers"]), headersOf(yaml.root()["macro_prone_headers"]),
                          setOf(yaml.root()["host_compiler_macros"]), setOf(yaml.root()["device_functions"]),
                          setOf(yaml.root()["host_functions"]),       setOf(yaml.root()["added_types"]),
                          setOf(yaml.root()["added_functions"]),      setOf(yaml.root()["leaked_macros"])};
  llvm::cantFail(yaml.finish());
  return library;
}

} // namespace

const StandardLibrary &standardLibrary() {
  static const StandardLibrary library = load();
  return library;
}

} // namespace cu2hip
