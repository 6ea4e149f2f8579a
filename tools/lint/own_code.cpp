// A plugin that keeps clang-tidy's checks to the project's own declarations. Without it, most of the time for each file
// goes into mapping the parents of everything in LLVM's headers.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

struct ScopeSetter : clang::ASTConsumer {
  void HandleTranslationUnit(clang::ASTContext &ast) override {
    std::vector<clang::Decl *> own;
    for (clang::Decl *declaration : ast.getTranslationUnitDecl()->noload_decls())
      if (!ast.getSourceManager().isInSystemHeader(declaration->getLocation())) own.push_back(declaration);
    ast.setTraversalScope(own);
  }
};

struct OwnCode : clang::PluginASTAction {
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &, llvm::StringRef) override {
    return std::make_unique<ScopeSetter>();
  }
  bool ParseArgs(const clang::CompilerInstance &, const std::vector<std::string> &) override { return true; }
  ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<OwnCode> registration("own-code", "Skips the declarations of system headers");

} // namespace
