#include "buildfiles/make/additive.h"

#include "base/spelling.h"
#include "buildfiles/common/toolkit.h"
#include "buildfiles/make/commands.h"
#include "buildfiles/make/facts.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

constexpr StringRef rule = "makefile";
constexpr StringRef toolkitOr = "$(or $(HIP_TOOLKIT),";

using WordVisitor = llvm::function_ref<void(const Word &, const Statement &, const Reference *call)>;

void forEachWord(const Makefile &file, WordVisitor visit) {
  for (const Statement &statement : file.script.statements)
    forEachList(statement.words, [&](const Words &words, const Reference *call) {
      bool isPrinted = false;
      for (const Word &word : words) {
        isPrinted = !word.isOperator() && (isPrinted || prints(word));
        if (!isPrinted) visit(word, statement, call);
      }
    });
}

bool mayBuildCuda(Project &project) {
  Roles roles;
  const std::vector<Command> commands = findCommands(project, roles);
  bool found = llvm::any_of(commands, [&](const Command &command) {
    return command.program.mayBeNvcc ||
           llvm::any_of(command.valuesOf(command.words, project.variables), [&](StringRef value) {
             return (value.starts_with("-l") && findCudaLibrary(value.drop_front(2))) ||
                    (value.starts_with("-I") && toolkitRest(value.drop_front(2)) &&
                     !project.sources->hostFiles.empty());
           });
  });
  for (const Makefile *file : project.files)
    forEachWord(*file, [&](const Word &word, const Statement &statement, const Reference *) {
      found |= spellsNvcc(word) || word.text.starts_with("-lcudart") ||
               (statement.kind == Statement::Kind::Rule && word.text.ends_with(".cu"));
    });
  return found;
}

/// Each variable that is defined or read, and whether every makefile means the toolkit's folder by it.
using Meanings = std::map<std::string, bool>;

void learnMeaning(Project &project, StringRef name, Meanings &meanings) {
  const bool isUsualName = llvm::is_contained(facts().toolkitVariables, name);
  const Values values = project.variables.definitionsOf(name).empty() ? Values() : project.variables.valuesOf(name);
  const auto isToolkit = [](StringRef value) { return toolkitRest(value.trim('"')) == StringRef(); };
  const auto mayBeToolkit = [&](StringRef value) {
    return isToolkit(value) || value == "/usr" || value.starts_with("$") || value.contains(':');
  };
  // CUDA alone is more often a switch.
  const bool means = llvm::all_of(values, mayBeToolkit) &&
                     (llvm::any_of(values, isToolkit) ? isUsualName || llvm::all_of(values, isToolkit)
                                                      : isUsualName && name != "CUDA" && values.empty());
  meanings.try_emplace(name.str(), true).first->second &= means;
}

void learn(Project &project, BuildSwitch &buildSwitch, Meanings &meanings) {
  std::set<StringRef> names;
  for (const Makefile *file : project.files) {
    for (const Statement &statement : file->script.statements) names.insert(statement.name);
    forEachWord(*file, [&](const Word &word, const Statement &, const Reference *) {
      for (const Reference &reference : word.references) names.insert(reference.variable);
    });
  }
  buildSwitch.isNameTaken |= names.contains(usualSwitch);
  for (const StringRef name : names)
    if (!name.empty() && llvm::all_of(name, isWordCharacter) &&
        (name.contains_insensitive("cuda") || name.contains_insensitive("toolkit")))
      learnMeaning(project, name, meanings);
}

/// Make itself looks at these paths, so no shell can redirect them.
void redirectPaths(Makefile &file, Project &project, const BuildSwitch &buildSwitch) {
  forEachWord(file, [&](const Word &word, const Statement &statement, const Reference *call) {
    const bool isSought =
        call ? call->function == "wildcard" || call->function == "realpath" : statement.kind == Statement::Kind::Rule;
    if (!isSought || word.text.starts_with(toolkitOr)) return;
    unsigned length = 0;
    if (const std::optional<StringRef> rest = toolkitRest(word.text)) {
      length = rest->empty() ? word.text.rtrim('/').size() : rest->data() - word.text.data();
    } else if (!word.references.empty() && word.references.front().span.begin == word.span.begin) {
      const Reference &first = word.references.front();
      if (first.function.empty() && !buildSwitch.toolkitVariables.contains(first.variable) &&
          project.variables.inToolkit(Word{first.span, file.textOf(first.span), {first}}) == "")
        length = first.span.end - first.span.begin;
    }
    if (length > 0)
      file.file.fix(rule, "this looks for CUDA in the build for AMD too")
          .wrap({word.span.begin, word.span.begin + length}, toolkitOr, ")");
  });
}

void reportWhatLacks(Makefile &file) {
  llvm::StringSet<> reported;
  forEachWord(file, [&](const Word &word, const Statement &statement, const Reference *) {
    if (statement.kind != Statement::Kind::Rule && reported.insert(word.text).second)
      reportIfToolkitLacks(file.file, rule, word.span.begin, word.text);
  });
}

bool includesSwitch(const Makefile &file, const BuildSwitch &buildSwitch) {
  return llvm::any_of(file.script.statements, [&](const Statement &statement) {
    return statement.kind == Statement::Kind::Include && !statement.words.empty() &&
           namesSwitchFile(statement.words.back().text, buildSwitch);
  });
}

} // namespace

void addSwitch(const BuildContext &context, std::deque<Makefile> &files, std::vector<AddedFile> &added) {
  std::deque<Project> projects = findProjects(context, files);
  std::erase_if(projects, [](Project &project) { return !mayBuildCuda(project); });

  BuildSwitch buildSwitch{switchFileName, false, {}, {}, {}};
  Meanings meanings;
  for (Project &project : projects) learn(project, buildSwitch, meanings);
  for (const auto &[name, meansToolkit] : meanings)
    if (meansToolkit) buildSwitch.toolkitVariables.insert(name);

  std::set<const Makefile *> done;
  for (Project &project : projects) {
    Makefile &first = *project.files.front();
    // A subfolder may be copied or packaged by itself.
    const char *option = isWithin(generatedFolderOf(context, first.file), project.folder) ? "" : "-";
    if (!includesSwitch(first, buildSwitch))
      first.file.fix(rule, "this makefile has no switch to build it for AMD")
          .insert(placeOfInclude(first), option + includeLine(context, first, switchFileName) + "\n");
    addSwitchFiles(context, buildSwitch, first.file, rule, added);
    for (Makefile *file : project.files)
      if (done.insert(file).second) {
        redirectPaths(*file, project, buildSwitch);
        reportWhatLacks(*file);
      }
  }
}

} // namespace cu2hip::make
