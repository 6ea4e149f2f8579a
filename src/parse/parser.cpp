#include "parse/parser.h"

#include "edit/merge.h"
#include "parse/diagnostics.h"
#include "parse/invocation.h"
#include "parse/name_facts.h"
#include "parse/preprocessor_facts.h"
#include "parse/toolkit.h"
#include "scan/syntax.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>

namespace cu2hip {
namespace {

/// One run of Clang over a unit.
struct Pass {
  const ParseEnvironment &environment;
  const Unit &unit;
  llvm::function_ref<void(const ParsedUnit &)> analyse;
  bool usesPrecompiledHeader;
  UnitFacts facts;
  DiagnosticCollector diagnostics;
  std::optional<Locator> locator;
  bool isComplete = false;
};

class Consumer : public clang::ASTConsumer {
public:
  Consumer(Pass &pass, const Locator &locator) : pass(pass), locator(locator) {}

  bool shouldSkipFunctionBody(clang::Decl *function) override { return !locator.isInProject(function->getLocation()); }

  void HandleTranslationUnit(clang::ASTContext &ast) override {
    if (pass.usesPrecompiledHeader && pass.diagnostics.blamesPrecompiledHeader()) return;
    std::vector<clang::Decl *> own;
    for (clang::Decl *declaration : ast.getTranslationUnitDecl()->noload_decls())
      if (locator.isInProject(declaration->getLocation())) own.push_back(declaration);
    ast.setTraversalScope(own);

    const ParsedUnit parsed{pass.unit, ast, locator, pass.facts};
    collectNameFacts(pass.environment, parsed);
    pass.diagnostics.report(pass.environment, parsed);
    pass.analyse(parsed);
    pass.isComplete = true;
  }

private:
  Pass &pass;
  const Locator &locator;
};

class Action : public clang::ASTFrontendAction {
public:
  explicit Action(Pass &pass) : pass(pass) {}

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &compiler, StringRef) override {
    // The worker is about to exit, so nothing is worth freeing.
    compiler.getFrontendOpts().DisableFree = true;
    compiler.getFrontendOpts().SkipFunctionBodies = true;
    const Locator &locator =
        pass.locator.emplace(compiler.getSourceManager(), compiler.getLangOpts(), pass.environment.filesByIdentity);
    collectPreprocessorFacts(compiler.getPreprocessor(), pass.environment, pass.unit, locator, pass.facts);
    return std::make_unique<Consumer>(pass, locator);
  }

private:
  Pass &pass;
};

UnitFacts runPass(const ParseEnvironment &environment, const Unit &unit, bool forDevice,
                  llvm::function_ref<void(const ParsedUnit &)> analyse) {
  for (bool usesPrecompiledHeader = isFile(precompiledHeaderPath(unit));; usesPrecompiledHeader = false) {
    Pass pass{environment, unit, analyse, usesPrecompiledHeader, {}, {}, {}};
    runClang(environment, unitArguments(environment, unit, forDevice, usesPrecompiledHeader),
             std::make_unique<Action>(pass), pass.diagnostics);
    if (pass.isComplete || !usesPrecompiledHeader) return std::move(pass.facts);
    if (pass.diagnostics.couldNotLoadPrecompiledHeader()) discardPrecompiledHeader(unit);
  }
}

bool testsArchitecture(const CodeBase &base, const Unit &unit) {
  return unit.isCuda && llvm::any_of(unit.closure, [&](FileId id) {
           const Scan &scan = base.files[id].scan;
           return llvm::any_of(scan.directives,
                               [&](const Directive &line) { return findWord(scan, line.tokens, "__CUDA_ARCH__"); });
         });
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
  all.hasMissingHeader |= more.hasMissingHeader;
}

} // namespace

ParseEnvironment::ParseEnvironment(const CodeBase &base, const Tables &tables, const Vocabulary &vocabulary)
    : base(base), tables(tables), vocabulary(vocabulary), filesByIdentity(indexByIdentity(base)),
      fileSystem(makeParserFileSystem(base, tables, vocabulary)) {}

UnitFacts parseUnit(const ParseEnvironment &environment, const Unit &unit,
                    llvm::function_ref<void(const ParsedUnit &)> analyse) {
  UnitFacts facts = runPass(environment, unit, false, analyse);
  if (testsArchitecture(environment.base, unit)) addPass(facts, runPass(environment, unit, true, analyse));
  return facts;
}

} // namespace cu2hip
