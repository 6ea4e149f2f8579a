#include "parse/pruner.h"

#include "base/spelling.h"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Lex/Preprocessor.h>

namespace cu2hip {
namespace {

/// Line ends stay, and with them the numbers of the later lines.
void blankOut(std::string &text, Span span) {
  for (unsigned offset = span.begin; offset < span.end; ++offset)
    if (text[offset] != '\n' && text[offset] != '\r') text[offset] = ' ';
}

/// Its conditionals stay, since they may tell something of the unit.
void blankOut(std::string &text, const Scan &scan, TokenRange declaration) {
  Span rest = scan.spanOf(declaration);
  const auto startsBefore = [&](const Directive &line) { return line.tokens.begin < declaration.begin; };
  for (auto line = llvm::partition_point(scan.directives, startsBefore);
       line != scan.directives.end() && line->tokens.begin < declaration.end; ++line) {
    blankOut(text, {rest.begin, scan[line->tokens.begin - 1].span.end});
    if (line->name == "pragma") blankOut(text, scan.spanOf(line->tokens));
    rest.begin = scan[line->tokens.end].span.begin;
  }
  blankOut(text, rest);
}

} // namespace

class Pruner::Watcher : public clang::PPCallbacks {
public:
  Watcher(Pruner &owner, clang::SourceManager &sources) : owner(owner), sources(sources) {}

  void InclusionDirective(clang::SourceLocation, const clang::Token &, StringRef, bool, clang::CharSourceRange,
                          clang::OptionalFileEntryRef entry, StringRef, StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    if (!entry) return;
    if (const File *file = owner.environment.filesByIdentity.lookup(entry->getUniqueID()))
      if (const std::optional<std::string> text = owner.prunedText(*file))
        sources.overrideFileContents(*entry, llvm::MemoryBuffer::getMemBufferCopy(*text, entry->getName()));
  }

private:
  Pruner &owner;
  clang::SourceManager &sources;
};

void Pruner::attachTo(clang::Preprocessor &preprocessor) {
  preprocessor.addPPCallbacks(std::make_unique<Watcher>(*this, preprocessor.getSourceManager()));
}

/// Each later choice is for fewer tasks and with more coverage, so it needs nothing that an earlier one has removed.
void Pruner::chooseForServedTasks() {
  kept.clear();
  std::vector<WordId> words;
  llvm::DenseSet<std::pair<const PartKey *, llvm::BitVector>> seen;
  for (const ParseTask *task : tree.tasks()) {
    llvm::append_range(words, task->words);
    for (const HeaderReading &header : task->headers) {
      PartChoice &choice = kept[header.file];
      if (!choice.outline) choice = PartChoice::notPlain(*header.outline);
      if (header.keys.empty()) choice.declarations.set();
      if (header.keys.empty() || !seen.insert({header.keys.data(), header.excused}).second) continue;
      for (const auto &[index, key] : llvm::enumerate(header.keys))
        if (!header.excused.test(index) && !tree.coverage.contains(key)) choice.declarations.set(index);
    }
  }
  std::vector<PartChoice *> choices;
  for (auto &[file, choice] : kept) choices.push_back(&choice);
  usedParts.complete(choices, std::move(words));
}

std::optional<std::string> Pruner::prunedText(const File &file) {
  if (!tree.task() || !removed.try_emplace(file.id).second || file.id == tree.task()->unit->file) return std::nullopt;
  if (std::exchange(tasksAtChoice, tree.tasks().size()) != tree.tasks().size()) chooseForServedTasks();
  const auto choice = kept.find(file.id);
  if (choice == kept.end()) return std::nullopt;
  const Outline &outline = *choice->second.outline;
  Removal &removal = removed[file.id];
  for (size_t index = 0; index < outline.declarations.size(); ++index) {
    const size_t before = removal.parts.size();
    if (!choice->second.declarations.test(index)) {
      removal.parts.push_back(&outline.declarations[index]);
    } else if (const auto thinned = outline.classes.find(index); thinned != outline.classes.end()) {
      for (size_t member = thinned->second.firstMember; member < thinned->second.endOfMembers; ++member)
        if (!choice->second.members.test(member)) removal.parts.push_back(&outline.members[member]);
    }
    if (removal.parts.size() > before) removal.declarations.push_back(index);
  }
  if (removal.parts.empty()) return std::nullopt;
  std::string text = textForClang(file);
  for (const Part *part : removal.parts) blankOut(text, file.scan, part->tokens);
  return text;
}

bool Pruner::removedTooMuch(const UnitFacts &facts, llvm::ArrayRef<ClangError> errors) const {
  llvm::DenseSet<WordId> missed;
  const auto miss = [&](StringRef name) {
    if (const Word *word = environment.vocabulary.find(name)) missed.insert(word->id);
  };
  for (const Paste &paste : facts.pastes) miss(paste.name());
  bool hasStrayBrace = false;
  for (const ClangError &error : errors) {
    miss(StringRef(error.message).split('\'').second.take_while(isWordCharacter));
    hasStrayBrace |= error.id == clang::diag::err_extraneous_closing_brace;
  }
  if (missed.empty() && !hasStrayBrace) return false;
  for (const auto &[file, removal] : removed)
    for (const Part *part : removal.parts)
      if (hasStrayBrace || llvm::any_of(part->names, [&](WordId name) { return missed.contains(name); })) return true;
  return false;
}

std::vector<PartKey> Pruner::leftToOthers() const {
  std::vector<PartKey> keys;
  for (const HeaderReading &header : tree.task()->headers)
    if (const auto removal = removed.find(header.file); removal != removed.end())
      for (const size_t index : removal->second.declarations)
        if (!header.excused.test(index)) keys.push_back(header.keys[index]);
  return keys;
}

} // namespace cu2hip
