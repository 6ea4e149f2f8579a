#include "base/json.h"

namespace cu2hip {
namespace {

/// LLVM's parser recurses, and would overflow the stack.
constexpr int deepestNesting = 100;

bool nestsTooDeeply(StringRef text) {
  int depth = 0;
  bool isInString = false;
  for (size_t at = 0; at < text.size() && depth <= deepestNesting; ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') isInString = !isInString;
    if (!isInString && (c == '[' || c == '{')) ++depth;
    if (!isInString && (c == ']' || c == '}')) --depth;
  }
  return depth > deepestNesting;
}

} // namespace

llvm::Expected<llvm::json::Value> readJson(const fs::path &path) {
  llvm::Expected<std::string> text = readText(path);
  if (!text) return text.takeError();
  const std::string name = shownPath(resolved(path));
  if (nestsTooDeeply(*text)) return failure("{}: nests more than {} levels deep", name, deepestNesting);
  llvm::Expected<llvm::json::Value> json = llvm::json::parse(asUtf8(*text));
  if (json) return json;
  // LLVM words a syntax error as "[line:column, byte=N]: cause".
  const std::string message = llvm::toString(json.takeError());
  const auto [place, cause] = StringRef(message).split("]: ");
  return failure("{}:{}: not valid JSON: {}", name, place.drop_front().split(',').first, cause);
}

} // namespace cu2hip
