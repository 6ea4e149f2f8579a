#include "base/yaml.h"

#include "base/spelling.h"

#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

/// YAML ends a line at a lone CR too, and yaml-cpp does not.
std::string withLineFeeds(std::string text) {
  for (size_t at = 0; at < text.size(); ++at)
    if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
  return text;
}

constexpr size_t maxExpandedBytes = size_t{32} << 20;
constexpr unsigned deepestNesting = 100;

/// Takes what the node weighs, with its aliases written out, from `budget`. An alias can also contain itself.
bool fitsExpanded(const YAML::Node &node, size_t &budget, unsigned depth) {
  constexpr size_t bytesForNode = 64;
  const size_t weight = bytesForNode + (node.IsScalar() ? node.Scalar().size() : 0);
  if (weight > budget || depth > deepestNesting) return false;
  budget -= weight;
  for (const auto &child : node) {
    const bool fits =
        node.IsMap() ? fitsExpanded(child.first, budget, depth + 1) && fitsExpanded(child.second, budget, depth + 1)
                     : fitsExpanded(child, budget, depth + 1);
    if (!fits) return false;
  }
  return true;
}

} // namespace

YamlReader::YamlReader(std::string name, const std::string &text) : name(std::move(name)) {
  try {
    const std::vector<YAML::Node> documents = YAML::LoadAll(withLineFeeds(text));
    if (!documents.empty()) document = documents.front();
    if (documents.size() > 1 && !documents[1].IsNull()) fail(documents[1], "expected one YAML document, found more");
    if (size_t budget = maxExpandedBytes; !fitsExpanded(document, budget, 0)) {
      fail(document,
           fmt::format("with its aliases written out, this is larger than {} MiB or nests more than {} levels deep",
                       maxExpandedBytes >> 20, deepestNesting));
      document.reset();
    }
  } catch (const YAML::Exception &problem) {
    // That is how yaml-cpp words its own limit on nesting.
    fail(problem.mark, problem.msg == YAML::ErrorMsg::BAD_FILE
                           ? fmt::format("this nests more than {} levels deep", deepestNesting)
                           : problem.msg);
  }
}

void YamlReader::fail(const YAML::Mark &mark, const std::string &message) {
  if (mistake.empty())
    mistake = fmt::format("{}:{}:{}: {}", name, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1, message);
}

void YamlReader::fail(const YAML::Node &node, const std::string &message) { fail(node.Mark(), message); }

void YamlReader::failOnKey(const YAML::Node &key, llvm::ArrayRef<StringRef> knownKeys) {
  fail(key, fmt::format("unknown key '{}'{}", key.Scalar(), didYouMean(key.Scalar(), knownKeys)));
}

llvm::Error YamlReader::finish() const { return mistake.empty() ? llvm::Error::success() : failure("{}", mistake); }

void YamlReader::checkFormatVersion() {
  if (!document.IsMap() || !root()["version"]) return fail(document, "expected a map that starts with 'version: 1'");
  const YAML::Node version = root()["version"];
  if (text(version) != "1")
    fail(version, fmt::format("format version '{}' is not known; this cu2hip reads version 1", text(version)));
}

void YamlReader::forEachPair(const YAML::Node &map,
                             llvm::function_ref<void(const YAML::Node &, const YAML::Node &)> visit) {
  if (map.IsNull()) return;
  if (!map.IsMap()) return fail(map, "expected a map of 'key: value' pairs");
  llvm::StringSet<> seen;
  for (const auto &pair : map) {
    const std::string key = text(pair.first);
    if (!seen.insert(key).second) fail(pair.first, fmt::format("'{}' appears twice", key));
    if (!mistake.empty()) return;
    visit(pair.first, pair.second);
  }
}

std::string YamlReader::text(const YAML::Node &node) {
  if (node.IsScalar()) return node.Scalar();
  fail(node, "expected a single value");
  return {};
}

bool YamlReader::flag(const YAML::Node &node) {
  bool value = false;
  if (!YAML::convert<bool>::decode(node, value)) fail(node, "expected true or false");
  return value;
}

unsigned YamlReader::number(const YAML::Node &node) {
  unsigned value = 0;
  if (StringRef(text(node)).getAsInteger(10, value)) fail(node, "expected a whole number");
  return value;
}

std::vector<YAML::Node> YamlReader::items(const YAML::Node &node) {
  if (node.IsNull()) return {};
  if (!node.IsSequence()) return {node};
  std::vector<YAML::Node> all;
  for (const YAML::Node &item : node) all.push_back(item);
  return all;
}

} // namespace cu2hip
