#include "base/spelling.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "mapping/embedded.h"
#include "report/entry_text.h"
#include "rules/rule.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// The entry for a CUDA name, or else the entries that a HIP or roc name comes from.
std::vector<const Entry *> entriesFor(StringRef name, const Tables &tables) {
  if (const Entry *entry = tables.find(name)) return {entry};
  if (const Entry *header = tables.findHeader(name)) return {header};
  std::vector<const Entry *> sources;
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries) {
      const bool matches =
          entry.hip == name || entry.roc == name ||
          llvm::any_of(entry.overloads, [&](const Numbered &overload) { return overload.text == name; });
      if (matches && !library.holdsRuleFacts() &&
          (entry.kind == Kind::Header ? tables.findHeader(entry.name) : tables.find(entry.name)) == &entry)
        sources.push_back(&entry);
    }
  return sources;
}

std::string suggestionsFor(StringRef name, const Tables &tables) {
  constexpr size_t limit = 5;
  std::vector<StringRef> known;
  for (const Rule &rule : allRules()) known.push_back(rule.name);
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries) known.insert(known.end(), {entry.name, entry.hipName()});
  const std::vector<StringRef> near = nearWords(name, known, limit);
  return near.empty() ? "" : fmt::format("; did you mean {}?", llvm::join(near, ", "));
}

std::string explanationOf(StringRef name, const Tables &tables) {
  if (const StringRef page = embeddedFile(fmt::format("docs/rules/{}.md", name)); !page.empty()) return page.str();
  std::vector<std::string> parts;
  for (const Entry *entry : entriesFor(name, tables)) parts.push_back(describeEntry(*entry, tables));
  const std::optional<PrefixMatch> match = tables.matchPrefix(name);
  if (parts.empty() && match && !match->library->alternative.empty())
    return fmt::format("{} belongs to {}, which has no counterpart in HIP: {}\n", name, match->library->shownName(),
                       match->library->alternative);
  return llvm::join(parts, "\n");
}

llvm::Expected<ExitStatus> explain(const Arguments &arguments) {
  if (arguments.operands.size() != 1)
    return failure("explain takes one name: a CUDA name, a HIP name, a header or a rule");
  std::vector<std::string> warnings;
  llvm::Expected<Settings> settings = settingsFor(resolved("."), arguments, warnings);
  if (!settings) return settings.takeError();
  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(*settings);
  if (!tables) return tables.takeError();

  const StringRef name = StringRef(arguments.operands.front()).trim(" <>\"()[]");
  const std::string explanation = name.empty() ? "" : explanationOf(name, **tables);
  if (explanation.empty()) {
    printMessage("", fmt::format("no table or rule knows '{}'{}", name, suggestionsFor(name, **tables)));
    return ExitStatus::NeedsPerson;
  }
  if (llvm::Error error = writeStandardOutput(explanation)) return error;
  return ExitStatus::Clean;
}

} // namespace

Command explainCommand() {
  return {"explain",
          "NAME",
          "Say what becomes of a CUDA name, where a HIP name comes from, or what a rule does.",
          {},
          explain};
}

} // namespace cu2hip
