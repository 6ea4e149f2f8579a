#include "buildfiles/make/edits.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

using Kind = Statement::Kind;

/// Without the quotes, and without the `@` or `$(Q)` that silences a command.
Span spanOfPath(const Word &word, Variables &variables) {
  const StringRef path = word.text.trim("\"'").ltrim('@');
  const unsigned begin = word.span.begin + (path.data() - word.text.data());
  Span span{begin, begin + static_cast<unsigned>(path.size())};
  if (!word.references.empty() && word.references.front().span.begin == span.begin) {
    const Reference &first = word.references.front();
    if (first.variable == "Q" || llvm::is_contained(variables.valuesOf(first.variable), "@"))
      span.begin = first.span.end;
  }
  return span;
}

class CompilerEditor {
public:
  CompilerEditor(const MakefileContext &context, const Statement &statement)
      : context(context), roles(context.roles), statement(statement) {}

  void edit(const Words &words, const Reference *call) {
    bool looksUp = call && llvm::is_contained({"wildcard", "call", "realpath", "which", "command"}, call->function);
    for (const Word &word : words) {
      looksUp |= isLookUp(word);
      const bool isRun = roles.has(word, Role::Program);
      const bool isPathOfVariable = isRun && word.text.contains("/$") &&
                                    llvm::is_contained(programOf(word, context.variables()).spellings, &word);
      if (roles.has(word, Role::Printed) || !(spellsNvcc(word) || isPathOfVariable)) continue;
      const Span span = spanOfPath(word, context.variables());
      const bool isValue = !call && statement.kind == Kind::Assignment;
      if (isRun || looksUp || word.text.contains('/') || (isValue && statement.name.contains_insensitive("nvcc"))) {
        const bool carriesFlags = !call && !looksUp && statement.kind != Kind::Condition &&
                                  statement.kind != Kind::Rule && !roles.has(word, Role::Inspected) &&
                                  span.end == word.span.end;
        if (carriesFlags) roles.add(word, Role::CarriesFlags);
        // A makefile's own search, such as $(call find,nvcc), takes a name and not a path.
        const bool takesName = call && call->function == "call" && !word.text.contains('/');
        context.file.replace(span, carriesFlags ? "$(HIPCC) $(HIP_FLAGS)"
                                   : takesName  ? "$(notdir $(HIPCC))"
                                                : "$(HIPCC)");
      } else if (!isValue && comparesWithCompiler()) {
        const bool byName = llvm::any_of(statement.words, [](const Word &w) { return w.text.contains("notdir"); });
        context.file.replace(span, byName ? "$(notdir $(HIPCC))" : "$(HIPCC)");
      }
    }
  }

private:
  bool comparesWithCompiler() const {
    bool found = false;
    forEachList(statement.words, [&](const Words &words, const Reference *) {
      for (const Word &word : words)
        if (word.soleReference() && word.soleReference()->function.empty())
          found |= llvm::any_of(programOf(word, context.variables()).spellings,
                                [&](const Word *spelling) { return roles.has(*spelling, Role::Program); });
    });
    return found;
  }

  const MakefileContext &context;
  Roles &roles;
  const Statement &statement;
};

} // namespace

void editCompiler(const MakefileContext &context) {
  for (const Statement &statement : context.file.script.statements) {
    CompilerEditor editor(context, statement);
    forEachList(statement.words, [&](const Words &words, const Reference *call) { editor.edit(words, call); });
  }
}

} // namespace cu2hip::make
