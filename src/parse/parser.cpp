#include "parse/parser.h"

#include "base/sort_unique.h"
#include "parse/batches.h"
#include "parse/invocation.h"
#include "parse/pass.h"
#include "parse/toolkit.h"

#include <clang/Frontend/FrontendAction.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

using FileSet = llvm::SetVector<FileId>;

/// A header that is parsed by itself has no closure.
FileSet reachableFiles(const CodeBase &base, const Unit &unit) {
  FileSet files(unit.closure.begin(), unit.closure.end());
  for (size_t next = 0; next < files.size(); ++next)
    for (const IncludeTarget &target : base.files[files[next]].targets)
      if (target.file) files.insert(*target.file);
  return files;
}

class BatchParser {
public:
  BatchParser(const ParseEnvironment &environment, const Batch &batch)
      : environment(environment), base(environment.base), batch(batch), tree(batch) {}

  std::vector<ParseResult> run() {
    const ParseTask &first = *batch.tasks.front();
    usesPrecompiledHeader = first.precompiledHeader != nullptr;
    for (const ParseTask *task : batch.tasks) files.set_union(reachableFiles(base, *task->unit));
    if (batch.tasks.size() > 1 || !first.start.empty()) {
      ReadAhead readAhead(base, tree, describeSetting(environment, first));
      attempt(&readAhead);
    }
    // Of several tasks, this process serves one only if it was forked for it.
    while (!isDone && (batch.tasks.size() == 1 || tree.isForked())) attempt(nullptr);
    return tree.takeResults();
  }

private:
  /// If a short cut turns out to change the result, the next attempt does without.
  void attempt(ReadAhead *readAhead) {
    const ParseTask &task = *tree.task();
    Pass pass{environment, batch, tree, readAhead, usesPrecompiledHeader, skipsBodies, {}, {}, {}, false, {}};
    // A forked process ends in there, and so frees nothing.
    pass.onCompletion = [&] { conclude(pass); };
    const FileSystem api = declareApi(environment.declarations, environment.tables, base, files.getArrayRef());
    const StringRef mainFile = readAhead ? ReadAhead::mainFile : base.files[task.unit->file].path.native();
    runClang(environment, unitArguments(environment, *task.unit, mainFile, task.forDevice, usesPrecompiledHeader),
             makeAction(pass), pass.diagnostics,
             {usesPrecompiledHeader ? task.precompiledHeader : nullptr, api, readAhead ? readAhead->files() : nullptr},
             pathsSeen);
    if (pass.isComplete || !tree.task()) return;
    couldNotLoadPrecompiledHeader |= pass.diagnostics.couldNotLoadPrecompiledHeader();
    if (readAhead) files = reachableFiles(base, *tree.task()->unit);
    const bool tookShortCuts = std::exchange(skipsBodies, false) || readAhead;
    if (tookShortCuts && !pass.diagnostics.blamesPrecompiledHeader()) return;
    if (!std::exchange(usesPrecompiledHeader, false) && !tookShortCuts) conclude(pass);
  }

  void conclude(Pass &pass) {
    if (pass.readAhead) files = reachableFiles(base, *tree.task()->unit);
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
  bool skipsBodies = !wantsFullParse();
  bool usesPrecompiledHeader = false;
  FileSet files; ///< The API is declared for the names in these.
  llvm::StringSet<> pathsSeen;
  bool couldNotLoadPrecompiledHeader = false;
  bool isDone = false;
};

} // namespace

ParseEnvironment::ParseEnvironment(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary)
    : base(base), tables(tables), vocabulary(vocabulary), filesByIdentity(indexByIdentity(base)),
      fileSystem(makeParserFileSystem(base, tables)), declarations(tables, vocabulary) {}

std::string describeSetting(const ParseEnvironment &environment, const ParseTask &task) {
  const Unit &unit = *task.unit;
  std::set<std::string> testedMacros;
  for (const FileId id : reachableFiles(environment.base, unit))
    environment.declarations.addTestedMacros(environment.base.files[id].scan, testedMacros);
  return fmt::format("{}\n{} {} {}", llvm::join(unitArguments(environment, unit, "", task.forDevice, false), "\n"),
                     standardHeadersOf(environment.base, unit), unit.isHeader, llvm::join(testedMacros, " "));
}

std::vector<ParseResult> parseBatch(const ParseEnvironment &environment, const Batch &batch) {
  return BatchParser(environment, batch).run();
}

} // namespace cu2hip
