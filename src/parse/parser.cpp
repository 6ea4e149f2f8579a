#include "parse/parser.h"

#include "base/sort_unique.h"
#include "fix/merge.h"
#include "parse/diagnostics.h"
#include "parse/invocation.h"
#include "parse/name_facts.h"
#include "parse/passes.h"
#include "parse/preprocessor_facts.h"
#include "parse/shared_bodies.h"
#include "parse/toolkit.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

/// One run of Clang over a unit.
struct Pass {
  const ParseEnvironment &environment;
  const ParseTask &task;
  llvm::function_ref<void(const ParsedUnit &)> analyse;
  UnitFacts facts;
  DiagnosticCollector diagnostics;
  std::optional<Locator> locator;
  bool skippedTooMuch = false;
  bool isComplete = false;
};

class Consumer : public clang::ASTConsumer {
public:
  Consumer(Pass &pass, const Locator &locator, clang::Preprocessor &preprocessor)
      : pass(pass), locator(locator), skipper(pass.environment, pass.task, locator, preprocessor, pass.facts) {}

  bool shouldSkipFunctionBody(clang::Decl *function) override {
    return !locator.isInProject(function->getLocation()) || skipper.skips(*function);
  }

  void HandleTranslationUnit(clang::ASTContext &ast) override {
    if (pass.task.precompiledHeader && pass.diagnostics.blamesPrecompiledHeader()) return;
    pass.skippedTooMuch = skipper.skippedTooMuch();
    if (pass.skippedTooMuch) return;
    std::vector<clang::Decl *> own;
    for (clang::Decl *declaration : ast.getTranslationUnitDecl()->noload_decls())
      if (locator.isInProject(declaration->getLocation())) own.push_back(declaration);
    ast.setTraversalScope(own);

    const ParsedUnit parsed{*pass.task.unit, ast, locator, pass.facts, pass.diagnostics.errors};
    collectNameFacts(pass.environment, parsed);
    pass.diagnostics.report(pass.environment, parsed);
    pass.analyse(parsed);
    pass.isComplete = true;
  }

private:
  Pass &pass;
  const Locator &locator;
  BodySkipper skipper;
};

class Action : public clang::ASTFrontendAction {
public:
  explicit Action(Pass &pass) : pass(pass) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler, StringRef) override {
    // -w leaves on the warnings that are errors by default. As a flag, this would slow the precompiled header's load.
    compiler.getDiagnostics().setSeverityForAll(clang::diag::Flavor::WarningOrError, clang::diag::Severity::Ignored);
    compiler.getFrontendOpts().DisableFree = pass.task.isLastOfWorker;
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    const Locator &locator =
        pass.locator.emplace(compiler.getSourceManager(), compiler.getLangOpts(), pass.environment.filesByIdentity);
    collectPreprocessorFacts(compiler.getPreprocessor(), pass.environment, *pass.task.unit, locator, pass.facts);
    return std::make_unique<Consumer>(pass, locator, compiler.getPreprocessor());
  }

private:
  Pass &pass;
};

/// A header that is parsed by itself has no closure.
llvm::SetVector<FileId> reachableFiles(const CodeBase &base, const Unit &unit) {
  llvm::SetVector<FileId> files(unit.closure.begin(), unit.closure.end());
  for (size_t next = 0; next < files.size(); ++next)
    for (const IncludeTarget &target : base.files[files[next]].targets)
      if (target.file) files.insert(*target.file);
  return files;
}

/// Gives up each short cut that turns out to change the result, for this pass and the next.
UnitFacts runPass(const ParseEnvironment &environment, ParseTask &task, llvm::SetVector<FileId> &files, bool forDevice,
                  llvm::function_ref<void(const ParsedUnit &)> analyse, ParseResult &result) {
  for (;;) {
    Pass pass{environment, task, analyse, {}, {}, {}};
    const bool usesPrecompiledHeader = task.precompiledHeader != nullptr;
    const FileSystem api =
        declareApi(environment.declarations, environment.tables, environment.base, files.getArrayRef());
    const llvm::StringSet<> paths =
        runClang(environment, unitArguments(environment, *task.unit, forDevice, usesPrecompiledHeader),
                 std::make_unique<Action>(pass), pass.diagnostics, {task.precompiledHeader, api});
    for (const StringRef path : paths.keys()) result.pathsSeen.push_back(path.str());
    result.couldNotLoadPrecompiledHeader |= pass.diagnostics.couldNotLoadPrecompiledHeader();
    // Clang can find a header that the scan did not, as through a macro.
    const size_t expected = files.size();
    for (const FileFacts &file : pass.facts.files) files.insert(file.file);
    if (pass.skippedTooMuch)
      task.readElsewhere.clear();
    else if (!pass.isComplete && usesPrecompiledHeader)
      task.precompiledHeader = nullptr;
    else if (files.size() == expected)
      return std::move(pass.facts);
  }
}

void addPass(UnitFacts &all, UnitFacts more) {
  for (FileFacts &file : more.files) {
    FileFacts &known = all.of(file.file);
    llvm::append_range(known.names, file.names);
    llvm::append_range(known.calls, file.calls);
    append(known.changes, std::move(file.changes));
  }
  llvm::append_range(all.declarations, more.declarations);
  llvm::append_range(all.pastes, more.pastes);
  llvm::append_range(all.divergingGuards, more.divergingGuards);
  llvm::append_range(all.bodiesRead, more.bodiesRead);
  llvm::append_range(all.bodiesSkipped, more.bodiesSkipped);
  all.hasMissingHeader |= more.hasMissingHeader;
}

} // namespace

ParseEnvironment::ParseEnvironment(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary)
    : base(base), tables(tables), vocabulary(vocabulary), filesByIdentity(indexByIdentity(base)),
      fileSystem(makeParserFileSystem(base, tables)), declarations(tables, vocabulary) {}

ParseResult parseUnit(const ParseEnvironment &environment, const ParseTask &task,
                      llvm::function_ref<void(const ParsedUnit &)> analyse) {
  ParseTask current = task;
  ParseResult result;
  llvm::SetVector<FileId> files = reachableFiles(environment.base, *task.unit);
  result.facts = runPass(environment, current, files, false, analyse, result);
  if (hasDevicePass(environment.base, *task.unit))
    addPass(result.facts, runPass(environment, current, files, true, analyse, result));
  for (const FileId id : files) result.pathsSeen.push_back(environment.base.files[id].path.native());
  sortUnique(result.pathsSeen);
  for (FileFacts &file : result.facts.files) {
    sortUnique(file.names);
    sortUnique(file.calls);
  }
  sortUnique(result.facts.pastes);
  return result;
}

} // namespace cu2hip
