#include "report/baseline.h"

#include "base/json.h"
#include "report/json_text.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr int64_t formatVersion = 1;

} // namespace

llvm::Expected<Baseline> Baseline::load(const fs::path &file) {
  llvm::Expected<llvm::json::Value> json = readJson(file);
  if (!json) return json.takeError();
  const std::string name = shownPath(resolved(file));
  const llvm::json::Object *top = json->getAsObject();
  const std::optional<int64_t> version = top ? top->getInteger("version") : std::nullopt;
  if (version > formatVersion)
    return failure("{}: its format is version {}, and this cu2hip reads {}; upgrade cu2hip", name, *version,
                   formatVersion);
  const llvm::json::Array *entries = version == formatVersion ? top->getArray("baseline") : nullptr;
  if (!entries) return failure("{}: not a baseline; --write-baseline makes one", name);

  Baseline baseline(file);
  for (const auto &[index, entry] : llvm::enumerate(*entries)) {
    llvm::json::Path::Root root;
    llvm::json::ObjectMapper fields(entry, root);
    Key key;
    uint64_t count = 0;
    if (!fields || !fields.map("path", key.path) || !fields.map("rule", key.rule) || !fields.map("name", key.subject) ||
        !fields.map("code", key.context) || !fields.map("count", count))
      return failure("{}: entry {}: it needs the strings 'path', 'rule', 'name' and 'code', and a number 'count'", name,
                     index + 1);
    baseline.counts[key] += count;
  }
  return baseline;
}

Baseline::Key Baseline::keyOf(const LocatedFinding &located) const {
  return {asUtf8(located.path.lexically_relative(folder).native()), located.finding.rule, located.subject,
          asUtf8(located.context)};
}

/// A stored entry may spell a line that is not UTF-8 in any way after its first such byte.
size_t &Baseline::countOf(const LocatedFinding &located) {
  Key key = keyOf(located);
  if (counts.contains(key) || llvm::json::isUTF8(located.context)) return counts[key];
  key.context = StringRef(located.context).take_while([](char c) { return llvm::isASCII(c); }).str();
  for (auto entry = counts.lower_bound(key); entry != counts.end(); ++entry) {
    Key start = entry->first;
    start.context.resize(key.context.size());
    if (start != key) break;
    if (entry->second > 0) return entry->second;
  }
  return counts[keyOf(located)];
}

void Baseline::add(llvm::ArrayRef<LocatedFinding> findings) {
  for (const LocatedFinding &located : findings) counts[keyOf(located)] += located.occurrences;
}

size_t Baseline::forget(llvm::function_ref<bool(const fs::path &)> isChosen) {
  size_t forgotten = 0;
  std::erase_if(counts, [&](const auto &entry) {
    const bool isForgotten = isChosen((folder / entry.first.path).lexically_normal());
    if (isForgotten) forgotten += entry.second;
    return isForgotten;
  });
  return forgotten;
}

void Baseline::cancel(std::vector<LocatedFinding> &findings) {
  std::vector<LocatedFinding> fresh;
  for (LocatedFinding &located : findings) {
    size_t &left = countOf(located);
    const size_t occurrences = located.occurrences;
    if (left < occurrences) fresh.push_back(std::move(located));
    left -= std::min(left, occurrences);
  }
  findings = std::move(fresh);
}

std::string Baseline::text() const {
  // One entry to a line, so that it reads and merges well under version control.
  std::string entries;
  for (const auto &[key, count] : counts) {
    const auto quoted = [](StringRef value) {
      return StringRef(jsonText([&](llvm::json::OStream &json) { json.value(value); })).rtrim().str();
    };
    entries += fmt::format(R"({}    {{"path": {}, "rule": {}, "name": {}, "code": {}, "count": {}}})",
                           entries.empty() ? "\n" : ",\n", quoted(key.path), quoted(key.rule), quoted(key.subject),
                           quoted(key.context), count);
  }
  return fmt::format("{{\n  \"version\": {},\n  \"baseline\": [{}\n  ]\n}}\n", formatVersion, entries);
}

} // namespace cu2hip
