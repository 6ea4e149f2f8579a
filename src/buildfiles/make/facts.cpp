#include "buildfiles/make/facts.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

#include <map>

namespace cu2hip::make {

const Facts &facts() {
  static const Facts table = [] {
    constexpr StringRef path = "mappings/tools/make.yaml";
    Facts read;
    const std::map<std::string, Facts::List *> lists = {{"toolkit-variables", &read.toolkitVariables},
                                                        {"compiler-variables", &read.compilerVariables},
                                                        {"host-compilers", &read.hostCompilers},
                                                        {"launchers", &read.launchers},
                                                        {"hip-marks", &read.hipMarks},
                                                        {"helper-variables", &read.helperVariables},
                                                        {"copiers", &read.copiers},
                                                        {"support-libraries", &read.supportLibraries},
                                                        {"indirect-libraries", &read.indirectLibraries}};
    YamlReader yaml(path.str(), embeddedFile(path).str());
    yaml.checkFormatVersion();
    yaml.forEachPair(yaml.root(), [&](const YAML::Node &key, const YAML::Node &items) {
      if (const auto list = lists.find(yaml.text(key)); list != lists.end())
        for (const YAML::Node &item : yaml.items(items)) list->second->push_back(yaml.text(item));
      else if (yaml.text(key) != "version")
        yaml.fail(key, "unknown list");
    });
    if (llvm::Error error = yaml.finish()) llvm::report_fatal_error(std::move(error));
    return read;
  }();
  return table;
}

} // namespace cu2hip::make
