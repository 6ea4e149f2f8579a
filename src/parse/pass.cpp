#include "parse/pass.h"

#include "parse/analysis_scope.h"
#include "parse/default_arguments.h"
#include "parse/instance_choice.h"
#include "parse/name_facts.h"
#include "parse/preprocessor_facts.h"
#include "parse/pruner.h"
#include "parse/shared_bodies.h"
#include "parse/task_planner.h"
#include "parse/undeclared_names.h"

#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>

#include <set>

namespace cu2hip {
namespace {

bool isExplicitInstance(const clang::Decl &declaration) {
  const auto *function = dyn_cast<clang::FunctionDecl>(&declaration);
  const auto *variable = dyn_cast<clang::VarDecl>(&declaration);
  return (function && function->getTemplateSpecializationKind() == clang::TSK_ExplicitInstantiationDefinition) ||
         (variable && variable->getTemplateSpecializationKind() == clang::TSK_ExplicitInstantiationDefinition);
}

class Consumer : public clang::SemaConsumer {
public:
  Consumer(Pass &pass, const Locator &locator, clang::CompilerInstance &compiler)
      : pass(pass), locator(locator), compiler(compiler),
        skipper(pass.environment, locator, compiler, pass.tree.coverage, pass.facts),
        pruner(pass.environment, pass.tree) {
    if (pass.leavesWorkToOthers) pruner.attachTo(compiler.getPreprocessor());
    if (pass.readAhead) pass.readAhead->attachTo(compiler, [this] { prepareFork(); });
  }

  bool shouldSkipFunctionBody(clang::Decl *function) override {
    return !locator.isInProject(function->getLocation()) ||
           (pass.leavesWorkToOthers && skipper.skips(*function, *pass.tree.task()->unit));
  }

  void InitializeSema(clang::Sema &sema) override {
    if (!wantsFullParse()) chooseInstances(sema, locator, pass.tree, pass.facts);
  }

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (clang::Decl *declaration : group) {
      if (isExplicitInstance(*declaration)) explicitInstances.push_back(declaration);
      if (!pass.diagnostics.errors.empty() && locator.isInProject(declaration->getLocation()))
        keepFunctionsWithRefusedDefaults(*declaration);
    }
    return true;
  }

  void HandleTranslationUnit(clang::ASTContext &ast) override {
    const ParseTask *task = pass.tree.task();
    if (!task || (pass.usesPrecompiledHeader && pass.diagnostics.blamesPrecompiledHeader()) ||
        (pass.readAhead && (!pass.readAhead->wasRight() || hasErrorInOneOfSeveralUnits())) ||
        (pass.leavesWorkToOthers && !wasForecastRight(*task)))
      return;
    gatherOwnDeclarations();
    const ParsedUnit parsed{*task->unit, task->side, ast, own, locator, pass.facts, pass.diagnostics.errors};
    ast.setTraversalScope(pass.leavesWorkToOthers ? shareAnalysis(*task, parsed) : own);
    collectNameFacts(pass.environment, parsed, declaredNames);
    pass.diagnostics.report(pass.environment, parsed);
    noteUndeclaredName(pass.environment, parsed);
    pass.batch.analyse(parsed);
    pass.isComplete = true;
    pass.onCompletion();
  }

private:
  /// Units that are parsed as one may clash.
  bool hasErrorInOneOfSeveralUnits() const {
    const llvm::ArrayRef<ParseTask *> tasks = pass.tree.tasks();
    return tasks.size() > 1 && llvm::any_of(pass.diagnostics.errors, [&](const ClangError &error) {
             const File *file = locator.fileOf(locator.sources.getExpansionLoc(error.location));
             return file && llvm::any_of(tasks, [&](const ParseTask *task) { return task->unit->file == file->id; });
           });
  }

  bool wasForecastRight(const ParseTask &task) const {
    llvm::DenseSet<FileId> foreseen;
    for (const ParseTask *each : pass.tree.tasks()) foreseen.insert(each->unit->file);
    for (const HeaderReading &header : task.headers) foreseen.insert(header.file);
    return llvm::all_of(pass.facts.files, [&](const FileFacts &file) { return foreseen.contains(file.file); }) &&
           !pruner.removedTooMuch(pass.facts, pass.diagnostics.errors);
  }

  std::vector<clang::Decl *> shareAnalysis(const ParseTask &task, const ParsedUnit &parsed) {
    llvm::append_range(pass.facts.leftToOthers, pruner.leftToOthers());
    std::vector<clang::Decl *> scope = chooseAnalysisScope(parsed, explicitInstances, task.headers, pass.tree.coverage);
    noteNamesOutside(scope);
    return scope;
  }

  void gatherOwnDeclarations() {
    own.clear();
    for (clang::Decl *declaration : compiler.getASTContext().getTranslationUnitDecl()->noload_decls())
      if (locator.isInProject(declaration->getLocation())) own.push_back(declaration);
  }

  /// A unit needs all that its headers declare, also in the parts that it does not analyse.
  void noteNamesOutside(llvm::ArrayRef<clang::Decl *> scope) {
    const llvm::DenseSet<const clang::Decl *> analysed(scope.begin(), scope.end());
    std::vector<clang::Decl *> fresh;
    for (; named < own.size(); ++named)
      if (!analysed.contains(own[named])) fresh.push_back(own[named]);
    collectDeclaredNames(pass.environment, locator, own, fresh, declaredNames);
  }

  void prepareFork() {
    // A header may leave a namespace open.
    if (!compiler.getSema().CurContext->isTranslationUnit()) return;
    // What the warm-up has asked for would otherwise be done in each process.
    if (!std::exchange(hasForked, true)) compiler.getSema().PerformPendingInstantiations();
    gatherOwnDeclarations();
    noteNamesOutside({});
  }

  Pass &pass;
  const Locator &locator;
  clang::CompilerInstance &compiler;
  BodySkipper skipper;
  Pruner pruner;
  bool hasForked = false;
  std::vector<clang::Decl *> own, explicitInstances;
  size_t named = 0; ///< How many of `own` have their names in `declaredNames`.
  std::set<Declaration> declaredNames;
};

class Action : public clang::ASTFrontendAction {
public:
  explicit Action(Pass &pass) : pass(pass) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler, StringRef) override {
    // -w leaves on the warnings that are errors by default. As a flag, this would slow the precompiled header's load.
    compiler.getDiagnostics().setSeverityForAll(clang::diag::Flavor::WarningOrError, clang::diag::Severity::Ignored);
    compiler.getFrontendOpts().DisableFree = pass.batch.isLastOfWorker;
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    const Locator &locator =
        pass.locator.emplace(compiler.getSourceManager(), compiler.getLangOpts(), pass.environment.filesByIdentity);
    collectPreprocessorFacts(compiler.getPreprocessor(), pass.environment, *pass.tree.task()->unit, locator,
                             pass.facts);
    return std::make_unique<Consumer>(pass, locator, compiler);
  }

private:
  Pass &pass;
};

} // namespace

std::unique_ptr<clang::FrontendAction> makeAction(Pass &pass) { return std::make_unique<Action>(pass); }

} // namespace cu2hip
