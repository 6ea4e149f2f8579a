#include "buildfiles/nvcc/table.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

namespace cu2hip {
namespace {

constexpr StringRef tablePath = "mappings/tools/nvcc.yaml";

class TableReader {
public:
  NvccTable read() && {
    yaml.checkFormatVersion();
    yaml.forEachPair(yaml.root(), [&](const YAML::Node &section, const YAML::Node &entries) {
      const std::string title = yaml.text(section);
      if (entries.IsSequence()) table.listsByName[title] = words(entries);
      if (title == "version" || entries.IsSequence()) return;
      yaml.forEachPair(entries, [&](const YAML::Node &key, const YAML::Node &entry) {
        if (title == "flags")
          readOption(yaml.text(key), entry);
        else if (title == "libraries")
          readLibrary(yaml.text(key), entry);
        else if (title == "tools")
          table.adviceByTool[yaml.text(key)] = yaml.text(entry);
        else if (title == "answers")
          table.answers[yaml.text(key)] = yaml.text(entry);
        else
          yaml.failOnKey(section, {"flags", "answers", "libraries", "tools"});
      });
    });
    if (llvm::Error error = yaml.finish()) llvm::report_fatal_error(std::move(error));
    return std::move(table);
  }

private:
  std::vector<std::string> words(const YAML::Node &node) {
    std::vector<std::string> all;
    for (const YAML::Node &item : yaml.items(node)) all.push_back(yaml.text(item));
    return all;
  }

  NvccOption::Takes takes(const YAML::Node &node) {
    const std::string text = yaml.text(node);
    if (text == "list") return NvccOption::Takes::List;
    if (text == "options") return NvccOption::Takes::Options;
    if (text != "value") yaml.fail(node, "expected value, list or options");
    return NvccOption::Takes::Value;
  }

  void readOption(const std::string &name, const YAML::Node &entry) {
    NvccOption &option = table.options.emplace_back();
    option.name = name;
    std::string shortName = name;
    yaml.forEachPair(entry, [&](const YAML::Node &key, const YAML::Node &value) {
      const std::string field = yaml.text(key);
      if (field == "short") {
        shortName = yaml.text(value);
      } else if (field == "takes") {
        option.takes = takes(value);
      } else if (field == "amd") {
        option.kind = FlagKind::Translated;
        option.amd = words(value);
      } else if (field == "values") {
        option.kind = FlagKind::Translated;
        yaml.forEachPair(value, [&](auto &item, auto &amd) { option.amdByValue[yaml.text(item)] = words(amd); });
      } else if (field == "architecture" && yaml.flag(value)) {
        option.kind = FlagKind::Architecture;
      } else if (field == "unsupported" || field == "caveat") {
        if (field == "unsupported") option.kind = FlagKind::Untranslatable;
        option.advice = yaml.text(value);
      } else if (field == "joins") {
        option.joins = yaml.flag(value);
      } else if (field == "results") {
        option.changesResults = yaml.flag(value);
      } else if (field == "portable") {
        option.isPortable = yaml.flag(value);
      } else if (field == "distinctive") {
        option.isDistinctive = yaml.flag(value);
      } else {
        yaml.failOnKey(key, {"short", "takes", "amd", "values", "architecture", "unsupported", "caveat", "joins",
                             "results", "portable", "distinctive"});
      }
    });
    for (const std::string &spelling : {"--" + name, "-" + shortName})
      if (!table.optionsBySpelling.try_emplace(spelling, &option).second) yaml.fail(entry, spelling + " is taken");
  }

  void readLibrary(const std::string &name, const YAML::Node &entry) {
    CudaLibrary &library = table.libraries[name];
    library.name = name;
    yaml.forEachPair(entry, [&](const YAML::Node &key, const YAML::Node &value) {
      const std::string field = yaml.text(key);
      if (field == "hip")
        library.amd = library.nvidia = words(value);
      else if (field == "amd")
        library.amd = words(value);
      else if (field == "roc")
        library.roc = words(value);
      else if (field == "unsupported")
        library.advice = yaml.text(value);
      else
        yaml.failOnKey(key, {"hip", "amd", "roc", "unsupported"});
    });
    library.nvidia.push_back(name);
  }

  YamlReader yaml{tablePath.str(), embeddedFile(tablePath).str()};
  NvccTable table;
};

} // namespace

bool NvccTable::lists(const std::string &list, StringRef word) const {
  return std::ranges::any_of(listsByName.at(list), [&](StringRef pattern) {
    return pattern.consume_back("*") ? word.starts_with(pattern) : word == pattern;
  });
}

const NvccTable &nvccTable() {
  static const NvccTable table = TableReader().read();
  return table;
}

} // namespace cu2hip
