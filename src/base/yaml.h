#pragma once

#include "base/files.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <yaml-cpp/yaml.h>

namespace cu2hip {

/// Reads one YAML document strictly. It keeps the first mistake, with its line and column, and after one its
/// accessors return empty values, so a caller reads on and asks `finish` once.
class YamlReader {
public:
  YamlReader(std::string name, const std::string &text);

  const YAML::Node &root() const { return document; }
  /// As "file:line:column".
  std::string placeOf(const YAML::Node &node) const {
    return fmt::format("{}:{}:{}", name, node.Mark().line + 1, node.Mark().column + 1);
  }
  void fail(const YAML::Node &node, const std::string &message);
  void failOnKey(const YAML::Node &key, llvm::ArrayRef<StringRef> knownKeys);
  llvm::Error finish() const;

  /// Requires `version: 1` at the top.
  void checkFormatVersion();
  /// Visits a map's pairs in order, and rejects a key that appears twice.
  void forEachPair(const YAML::Node &map, llvm::function_ref<void(const YAML::Node &, const YAML::Node &)> visit);
  std::string text(const YAML::Node &node);
  bool flag(const YAML::Node &node);
  unsigned number(const YAML::Node &node);
  /// The items of a list. A single value counts as a list of one.
  std::vector<YAML::Node> items(const YAML::Node &node);

private:
  void fail(const YAML::Mark &mark, const std::string &message);

  std::string name;
  YAML::Node document;
  std::string mistake;
};

} // namespace cu2hip
