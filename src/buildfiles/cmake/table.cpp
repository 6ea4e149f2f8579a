#include "buildfiles/cmake/table.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::cmake {
namespace {

constexpr StringRef tablePath = "mappings/tools/cmake.yaml";

Holds readHolds(YamlReader &yaml, const YAML::Node &node) {
  static const std::map<std::string, Holds> byName = {
      {"gpus", Holds::Gpus},          {"nvidia", Holds::Nvidia},   {"flag-string", Holds::FlagString},
      {"flag-list", Holds::FlagList}, {"version", Holds::Version}, {"compiler", Holds::Compiler},
      {"root", Holds::Root}};
  const auto found = byName.find(yaml.text(node));
  if (found != byName.end()) return found->second;
  yaml.fail(node, "unknown kind of value");
  return Holds::Anything;
}

Mapping readMapping(YamlReader &yaml, const YAML::Node &node) {
  Mapping mapping;
  if (node.IsScalar()) {
    mapping.hip = yaml.text(node);
    return mapping;
  }
  const std::map<std::string, std::string *> texts = {{"hip", &mapping.hip},
                                                      {"unsupported", &mapping.unsupported},
                                                      {"caveat", &mapping.caveat},
                                                      {"library", &mapping.library}};
  yaml.forEachPair(node, [&](const YAML::Node &key, const YAML::Node &value) {
    if (const auto found = texts.find(yaml.text(key)); found != texts.end())
      *found->second = yaml.text(value);
    else if (yaml.text(key) == "holds")
      mapping.holds = readHolds(yaml, value);
    else
      yaml.failOnKey(key, {"hip", "holds", "unsupported", "caveat", "library"});
  });
  return mapping;
}

LibraryTarget readTarget(YamlReader &yaml, const YAML::Node &name, const YAML::Node &node) {
  LibraryTarget target;
  target.name = yaml.text(name);
  yaml.forEachPair(node, [&](const YAML::Node &key, const YAML::Node &value) {
    const std::string field = yaml.text(key);
    if (field == "variable" || field == "support")
      (field == "variable" ? target.variable : target.support) = yaml.text(value);
    else if (field == "libraries" || field == "nvidia")
      for (const YAML::Node &item : yaml.items(value))
        (field == "nvidia" ? target.nvidia : target.libraries).push_back(yaml.text(item));
    else if (field == "separate")
      target.isSeparate = yaml.flag(value);
    else
      yaml.failOnKey(key, {"libraries", "variable", "nvidia", "support", "separate"});
  });
  if (target.libraries.empty() || !llvm::all_of(target.libraries, findCudaLibrary))
    yaml.fail(name, "a target needs libraries that nvcc.yaml lists");
  return target;
}

Table readTable() {
  Table result;
  const std::map<std::string, Names *> sections = {
      {"variables", &result.variables},     {"find-cuda-variables", &result.findCudaVariables},
      {"properties", &result.properties},   {"features", &result.features},
      {"expressions", &result.expressions}, {"macros", &result.macros},
      {"commands", &result.commands},       {"packages", &result.packages},
      {"headers", &result.headers},         {"toolkit-targets", &result.toolkitTargets}};
  YamlReader yaml(tablePath.str(), embeddedFile(tablePath).str());
  yaml.checkFormatVersion();
  yaml.forEachPair(yaml.root(), [&](const YAML::Node &key, const YAML::Node &content) {
    const std::string title = yaml.text(key);
    if (title == "version-on-amd")
      result.versionOnAmd = yaml.text(content);
    else if (title != "version")
      yaml.forEachPair(content, [&](const YAML::Node &name, const YAML::Node &entry) {
        if (title == "targets")
          result.targets.push_back(readTarget(yaml, name, entry));
        else if (const auto section = sections.find(title); section != sections.end())
          section->second->byPattern[yaml.text(name)] = readMapping(yaml, entry);
        else
          yaml.fail(key, "unknown section");
      });
  });
  if (llvm::Error error = yaml.finish()) llvm::report_fatal_error(std::move(error));
  return result;
}

} // namespace

std::optional<Mapping> Names::find(StringRef name) const {
  if (const auto exact = byPattern.find(name); exact != byPattern.end()) return exact->second;
  // A pattern sorts before those that extend it.
  for (const auto &[pattern, mapping] : llvm::reverse(byPattern))
    if (StringRef rest = name; pattern.ends_with('*') && rest.consume_front(StringRef(pattern).drop_back())) {
      Mapping result = mapping;
      result.hip = StringRef(mapping.hip).drop_back().str() + rest.str();
      return result;
    }
  return std::nullopt;
}

const LibraryTarget *Table::targetFor(const CudaLibrary &library) const {
  for (const LibraryTarget &target : targets)
    if (llvm::is_contained(target.libraries, library.name)) return &target;
  return nullptr;
}

const CudaLibrary *Table::toolkitLibrary(StringRef name) const {
  const std::optional<Mapping> alias = toolkitTargets.find(name);
  return findCudaLibrary(alias ? StringRef(alias->hip) : name);
}

const Table &table() {
  static const Table read = readTable();
  return read;
}

} // namespace cu2hip::cmake
