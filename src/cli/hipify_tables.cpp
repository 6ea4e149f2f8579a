#include "cli/hipify_tables.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

namespace cu2hip {

llvm::Expected<HipifyTables> HipifyTables::load() {
  constexpr StringRef path = "mappings/tools/hipify.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  const auto listOf = [&](const char *key) {
    std::vector<std::string> items;
    for (const YAML::Node &item : yaml.items(yaml.root()[key])) items.push_back(yaml.text(item));
    return items;
  };
  const auto headingsOf = [&](const char *key) {
    std::vector<std::pair<std::string, std::string>> byItem;
    for (const auto &heading : yaml.root()[key])
      for (const YAML::Node &item : yaml.items(heading.second))
        byItem.emplace_back(yaml.text(item), yaml.text(heading.first));
    return byItem;
  };
  HipifyTables tables{.otherLanguages = listOf("other-languages"),
                      .typeOrder = listOf("type-order"),
                      .coreLibraries = listOf("core-libraries"),
                      .coreTypes = headingsOf("core-types"),
                      .libraryTypes = headingsOf("library-types")};
  for (const auto &[library, api] : headingsOf("apis")) tables.apiOrder.push_back(tables.apis[library] = api);
  for (const auto &[header, type] : headingsOf("header-types")) tables.headerTypes[header] = type;
  if (llvm::Error error = yaml.finish()) return error;
  return tables;
}

} // namespace cu2hip
