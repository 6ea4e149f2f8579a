#include "parse/pass.h"

#include "parse/batches.h"
#include "parse/default_arguments.h"
#include "parse/instance_choice.h"
#include "parse/name_facts.h"
#include "parse/passes.h"
#include "parse/preprocessor_facts.h"
#include "parse/shared_bodies.h"
#include "parse/undeclared_names.h"

#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>
#include <llvm/Support/xxhash.h>

#include <set>

namespace cu2hip {
namespace {

/// What the rules ask of a unit as a whole. Shared code may fare differently in units where this differs.
uint64_t characterOf(const CodeBase &base, const Unit &unit, const UnitFacts &facts) {
  std::set<StringRef> libraries;
  for (const FileId id : unit.closure)
    for (const IncludeTarget &target : base.files[id].targets)
      if (target.toolkitHeader || target.isHipHeader)
        libraries.insert(target.toolkitHeader ? target.toolkitHeader->library->name : "hip");
  return llvm::xxh3_64bits(fmt::format("{} {} {} {} {} {}", static_cast<int>(sourceKindOf(base.files[unit.file].path)),
                                       unit.isLayered, unit.flags.rejectsUnusedResults, hasDevicePass(base, unit),
                                       facts.hasMissingHeader, llvm::join(libraries, " ")));
}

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
        skipper(pass.environment, locator, compiler, pass.tree.coverage, pass.facts) {
    if (pass.readAhead) pass.readAhead->attachTo(compiler.getPreprocessor(), [this] { prepareFork(); });
  }

  bool shouldSkipFunctionBody(clang::Decl *function) override {
    return !locator.isInProject(function->getLocation()) ||
           (pass.skipsBodies && skipper.skips(*function, *pass.tree.task()->unit, pass.tree.size() > 1));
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
        (pass.readAhead && !pass.readAhead->wasRight()) || skipper.skippedTooMuch())
      return;
    gatherOwnDeclarations();
    const ParsedUnit parsed{*task->unit, ast, own, locator, pass.facts, pass.diagnostics.errors};
    ast.setTraversalScope(pass.readAhead ? scopeOf(parsed) : own);
    if (pass.readAhead && !pass.facts.leftToOthers.empty()) noteDeclaredNames(countShared());
    collectNameFacts(pass.environment, parsed, declaredNames);
    pass.diagnostics.report(pass.environment, parsed);
    noteUndeclaredName(pass.environment, parsed);
    pass.batch.analyse(parsed);
    pass.isComplete = true;
    pass.onCompletion();
  }

private:
  std::vector<clang::Decl *> scopeOf(const ParsedUnit &parsed) const {
    std::vector<SharedStretch> stretches = pass.readAhead->stretches();
    const uint64_t character = characterOf(pass.environment.base, parsed.unit, parsed.facts);
    for (SharedStretch &stretch : stretches) stretch.meaning ^= character;
    return chooseAnalysisScope(parsed, explicitInstances, stretches, pass.tree.coverage);
  }

  void gatherOwnDeclarations() {
    own.clear();
    for (clang::Decl *declaration : compiler.getASTContext().getTranslationUnitDecl()->noload_decls())
      if (locator.isInProject(declaration->getLocation())) own.push_back(declaration);
  }

  size_t countShared() const {
    const auto isShared = [&](const clang::Decl *declaration) {
      return locator.sources.getExpansionLoc(declaration->getLocation()).getRawEncoding() <
             pass.readAhead->stretches().back().end;
    };
    return llvm::find_if_not(own, isShared) - own.begin();
  }

  /// A unit needs all that its headers declare, also in the parts that it does not analyse.
  void noteDeclaredNames(size_t count) {
    collectDeclaredNames(pass.environment, locator, llvm::ArrayRef(own).take_front(count), std::exchange(named, count),
                         declaredNames);
  }

  void prepareFork() {
    // A header may leave a namespace open.
    if (!compiler.getSema().CurContext->isTranslationUnit()) return;
    // What the warm-up has asked for would otherwise be done in each process.
    if (pass.readAhead->stretches().size() == 1) compiler.getSema().PerformPendingInstantiations();
    gatherOwnDeclarations();
    noteDeclaredNames(own.size());
  }

  Pass &pass;
  const Locator &locator;
  clang::CompilerInstance &compiler;
  BodySkipper skipper;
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
