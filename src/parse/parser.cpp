#include "parse/parser.h"

#include "base/sort_unique.h"
#include "parse/invocation.h"
#include "parse/pass.h"
#include "parse/task_planner.h"
#include "parse/toolkit.h"
#include "source/reached_files.h"

#include <clang/Frontend/FrontendAction.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

class BatchParser {
public:
  BatchParser(const ParseEnvironment &environment, const Batch &batch)
      : environment(environment), base(environment.base), batch(batch), tree(batch), mentions(environment.vocabulary) {}

  std::vector<ParseResult> run() {
    const ParseTask &first = *batch.tasks.front();
    usesPrecompiledHeader = first.precompiledHeader != nullptr;
    expectFilesOfServedTasks();
    for (const FileId id : files) mentions.addConditions(base.files[id].scan);
    if (batch.tasks.size() > 1) {
      ReadAhead readAhead(environment, tree);
      attempt(&readAhead);
    }
    // Of several tasks, this process serves one only if it was forked for it.
    while (!isDone && (batch.tasks.size() == 1 || tree.isForked())) attempt(nullptr);
    return tree.takeResults();
  }

private:
  /// A header that is parsed by itself has no closure.
  void expectFilesOfServedTasks() {
    files.clear();
    for (const ParseTask *task : tree.tasks()) files.set_union(filesReachedFrom(base, task->unit->closure));
  }

  const Mentions &mentionsOfServedTasks() {
    if (std::exchange(tasksOfMentions, tree.tasks().size()) == tree.tasks().size()) return mentions;
    mentions.words.reset();
    llvm::DenseSet<const Outline *> headers;
    for (const ParseTask *task : tree.tasks()) {
      mentions.addWords(task->words);
      for (const HeaderReading &header : task->headers)
        if (headers.insert(header.outline).second) mentions.addWords(header.outline->words);
    }
    return mentions;
  }

  /// If a short cut turns out to change the result, the next attempt does without.
  void attempt(ReadAhead *readAhead) {
    const ParseTask &task = *tree.task();
    Pass pass{environment, batch, tree, readAhead, usesPrecompiledHeader, leavesWorkToOthers, {}, {}, {}, false, {}};
    // A forked process ends in there, and so frees nothing.
    pass.onCompletion = [&] { conclude(pass); };
    const FileSystem api = leavesWorkToOthers
                               ? declareApi(environment.declarations, environment.tables,
                                            [this]() -> const Mentions & { return mentionsOfServedTasks(); })
                               : declareApi(environment.declarations, environment.tables, environment.vocabulary, base,
                                            files.getArrayRef());
    std::vector<std::string> arguments = readAhead
                                             ? sharedArguments(*task.unit, usesPrecompiledHeader)
                                             : unitArguments(environment, *task.unit, task.side, usesPrecompiledHeader);
    if (readAhead) arguments.push_back(ReadAhead::mainFile.str());
    runClang(environment, std::move(arguments), makeAction(pass), pass.diagnostics,
             {usesPrecompiledHeader ? task.precompiledHeader : nullptr, api, readAhead ? readAhead->files() : nullptr},
             &pathsSeen);
    if (pass.isComplete || !tree.task()) return;
    couldNotLoadPrecompiledHeader |= pass.diagnostics.couldNotLoadPrecompiledHeader();
    tree.serveOnlyOne();
    if (readAhead) expectFilesOfServedTasks();
    const bool tookShortCuts = std::exchange(leavesWorkToOthers, false) || readAhead;
    if (tookShortCuts && !pass.diagnostics.blamesPrecompiledHeader()) return;
    if (!std::exchange(usesPrecompiledHeader, false) && !tookShortCuts) conclude(pass);
  }

  void conclude(Pass &pass) {
    if (pass.readAhead) expectFilesOfServedTasks();
    // Clang can find a header that the scan did not, as through a macro. The API must then be declared for it too.
    const size_t expected = files.size();
    for (const FileFacts &file : pass.facts.files) files.insert(file.file);
    if (files.size() > expected) return;

    ParseResult result{0, std::move(pass.facts), {}, couldNotLoadPrecompiledHeader};
    for (const StringRef path : pathsSeen.keys()) result.pathsSeen.push_back(path.str());
    for (const FileId id : files) result.pathsSeen.push_back(base.files[id].path.native());
    sortUnique(result.pathsSeen);
    for (FileFacts &file : result.facts.files) {
      sortUnique(file.names);
      sortUnique(file.calls);
    }
    sortUnique(result.facts.pastes);
    isDone = true;
    tree.finish(std::move(result));
  }

  const ParseEnvironment &environment;
  const CodeBase &base;
  const Batch &batch;
  TaskTree tree;
  Mentions mentions;
  size_t tasksOfMentions = 0;
  bool leavesWorkToOthers = !wantsFullParse();
  bool usesPrecompiledHeader = false;
  llvm::SetVector<FileId> files; ///< The API is declared for the names in these.
  llvm::StringSet<> pathsSeen;
  bool couldNotLoadPrecompiledHeader = false;
  bool isDone = false;
};

} // namespace

ParseEnvironment::ParseEnvironment(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary)
    : base(base), tables(tables), vocabulary(vocabulary), filesByIdentity(indexByIdentity(base)),
      fileSystem(makeParserFileSystem(base, tables)), declarations(tables, vocabulary) {}

std::vector<ParseResult> parseBatch(const ParseEnvironment &environment, const Batch &batch) {
  return BatchParser(environment, batch).run();
}

} // namespace cu2hip
