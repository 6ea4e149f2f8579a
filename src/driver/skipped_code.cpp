#include "driver/skipped_code.h"

#include "base/archive.h"
#include "driver/workers.h"
#include "parse/invocation.h"
#include "parse/toolkit.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendActions.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

class SkipRecorder : public clang::PPCallbacks {
public:
  SkipRecorder(const clang::SourceManager &sources, std::vector<Span> &skipped) : sources(sources), skipped(skipped) {}

  bool FileNotFound(StringRef) override { return true; }
  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation) override {
    if (sources.isWrittenInMainFile(range.getBegin()))
      skipped.push_back({sources.getFileOffset(range.getBegin()), sources.getFileOffset(range.getEnd())});
  }

private:
  const clang::SourceManager &sources;
  std::vector<Span> &skipped;
};

class SkipAction : public clang::PreprocessOnlyAction {
public:
  explicit SkipAction(std::vector<Span> &skipped) : skipped(skipped) {}

  bool BeginSourceFileAction(clang::CompilerInstance &compiler) override {
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<SkipRecorder>(compiler.getSourceManager(), skipped));
    return true;
  }

private:
  std::vector<Span> &skipped;
};

bool holds(llvm::ArrayRef<Span> spans, unsigned offset) {
  return llvm::any_of(spans, [&](Span span) { return span.contains(offset); });
}

std::vector<Span> skippedBodies(const ParseEnvironment &environment, const Unit &unit) {
  std::vector<Span> bodies;
  for (const Branch &branch : environment.base.files[unit.file].scan.branches) bodies.push_back(branch.body);
  const FileSystem api =
      declareApi(environment.declarations, environment.tables, environment.vocabulary, environment.base, unit.closure);
  for (const PassSide side : {PassSide::Host, PassSide::Device}) {
    std::vector<Span> skipped;
    clang::DiagnosticConsumer silent;
    runClang(environment, unitArguments(environment, unit, side, false), std::make_unique<SkipAction>(skipped), silent,
             api);
    std::erase_if(bodies, [&](Span body) { return !holds(skipped, body.begin); });
  }
  return bodies;
}

} // namespace

void leaveSkippedCode(Analysis &analysis, const Job &job, const Tables &tables) {
  // A file is read with its own flags if it is a unit, and else with those of its first includer.
  std::map<FileId, Unit> byFile;
  for (const Unit &unit : analysis.base.units) byFile.try_emplace(unit.file, unit);
  for (const Unit &unit : analysis.base.units)
    for (const FileId id : unit.closure) byFile.try_emplace(id, unit).first->second.file = id;
  std::vector<const Unit *> units;
  for (const auto &[id, unit] : byFile)
    if (const File &file = analysis.base.files[id]; file.isPorted && !file.scan.branches.empty())
      units.push_back(&unit);

  const Vocabulary vocabulary = gatherVocabulary(analysis.base, tables);
  const ParseEnvironment environment(analysis.base, tables, vocabulary);
  const auto work = [&](size_t task) {
    std::vector<Span> bodies = skippedBodies(environment, *units[task]);
    return archive(bodies);
  };
  runInWorkers(units.size(), job.workers, work, [&](size_t task, llvm::Expected<std::string> bytes) {
    const FileId id = units[task]->file;
    Changes &changes = analysis.changes[id];
    if (!bytes) {
      changes.findings.push_back({0, Severity::Warning, parseErrorRule.str(),
                                  "the preprocessor " + llvm::toString(bytes.takeError()),
                                  "all branches of this file are ported; check the result"});
      return;
    }
    const auto bodies = unarchive<std::vector<Span>>(*bytes);
    std::erase_if(changes.fixes, [&](const Fix &fix) { return holds(bodies, fix.offset()); });
    std::erase_if(changes.findings, [&](const Finding &finding) { return holds(bodies, finding.offset); });
    std::erase_if(analysis.uses[id], [&](const Use &use) { return holds(bodies, use.span.begin); });
  });
}

} // namespace cu2hip
