#include "driver/journal.h"

#include "driver/atomic_write.h"
#include "project/own_files.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr StringRef title = "cu2hip-journal 1\n", ending = "end\n";

void addField(std::string &text, StringRef field) { text += fmt::format("{} {}\n", field.size(), field); }

bool readField(StringRef &rest, StringRef &field) {
  size_t size = 0;
  if (rest.consumeInteger(10, size) || !rest.consume_front(" ") || size > rest.size()) return false;
  field = rest.take_front(size);
  rest = rest.drop_front(size);
  return rest.consume_front("\n");
}

} // namespace

llvm::Error writeJournal(const fs::path &journal, llvm::ArrayRef<Step> steps) {
  const auto relative = [&](const fs::path &path) { return path.lexically_relative(journal.parent_path()).string(); };
  std::string text = title.str();
  for (const Step &step : steps) {
    addField(text, std::to_string(static_cast<unsigned>(step.action)));
    addField(text, relative(step.path));
    addField(text, step.before);
    addField(text, step.content);
    addField(text, relative(step.source));
  }
  return writeAtomically(journal, text + ending.str(), {.isDurable = true, .isPrivate = true});
}

llvm::Expected<std::vector<Step>> readJournal(const fs::path &journal, const fs::path &limit) {
  llvm::Expected<std::string> text = readBytes(journal);
  if (!text) return text.takeError();
  const auto refuse = [&](StringRef cause) {
    return failure("{}: a port was cut short here, and its journal {}; to go on without it, delete it",
                   shownPath(journal), cause);
  };
  const auto absolute = [&](StringRef path) {
    return path.empty() ? fs::path() : (journal.parent_path() / path.str()).lexically_normal();
  };
  const auto mayChange = [&](const fs::path &path) {
    return isWithin(path, limit) && llvm::none_of(path.lexically_relative(limit), isVersionControl);
  };
  StringRef rest = *text;
  if (!rest.consume_front(title)) return refuse("is damaged, or is another version's");
  std::vector<Step> steps;
  while (rest != ending) {
    std::array<StringRef, 5> fields;
    const auto &[action, path, before, content, source] = fields;
    unsigned number = 0;
    if (!llvm::all_of(fields, [&](StringRef &field) { return readField(rest, field); }) ||
        action.getAsInteger(10, number) || number > static_cast<unsigned>(Step::Action::MakeFolder))
      return refuse("is damaged");
    const Step &step = steps.emplace_back(Step{static_cast<Step::Action>(number), absolute(path), before.str(),
                                               content.str(), absolute(source), /*isDurable=*/true});
    const bool movesFromElsewhere =
        step.action == Step::Action::Move && step.source.parent_path() != step.path.parent_path();
    if (!mayChange(step.path) || movesFromElsewhere)
      return refuse("has files outside these inputs, so run the same command again");
  }
  return steps;
}

} // namespace cu2hip
