#include "rules/language/host_stubs.h"

#include "parse/all_units.h"
#include "rules/shared/ast.h"
#include "source/declarations.h"
#include "source/syntax.h"

#include <llvm/ADT/MapVector.h>

namespace cu2hip {
namespace {

using namespace clang;

bool isDefinition(const Scan &scan, TokenId name) {
  const std::optional<TokenId> close = scan.is(name + 1, tok::l_paren) ? closerOf(scan, name + 1) : std::nullopt;
  return scan.is(name - 1, "define") || (close && scan.is(*close + 1, tok::l_brace));
}

bool isCall(const Scan &scan, TokenId name) {
  return scan.is(name + 1, tok::l_paren) && !scan.directiveOf(name) && !looksDeclared(scan, name) &&
         !isAnyOf(scan, name - 1, {tok::period, tok::arrow, tok::coloncolon}) &&
         scan.reachAt(scan[name].span.begin)[Target::AmdHost] == Truth::Yes;
}

/// Only with C's linkage does the name alone show which function another source calls.
class HostStubs {
public:
  explicit HostStubs(UnitContext &context) : context(context) {}

  void add(const FunctionDecl &function) {
    if (function.getIdentifier() && !function.isInlined() && !runsOnHost(&function) &&
        !function.hasAttr<CUDAGlobalAttr>())
      functions[function.getName()].definition = &function;
  }

  void report() {
    if (functions.empty()) return;
    llvm::DenseSet<FileId> seen;
    for (const Unit &unit : allUnits(context.base, context.locator.sources))
      if (!unit.isCuda && !unit.isHeader)
        for (const FileId id : unit.closure)
          if (seen.insert(id).second) read(context.base.files[id]);
    for (const auto &[name, function] : functions)
      if (function.caller && !function.hasHostTwin)
        context.warning(function.definition->getLocation(),
                        fmt::format("{} calls this device function on the host, which links only with nvcc",
                                    function.caller->path.filename().string()),
                        "on NVIDIA that call ends the program; remove it, or give the function __host__ too");
  }

private:
  struct Function {
    const FunctionDecl *definition = nullptr;
    const File *caller = nullptr;
    bool hasHostTwin = false;
  };

  /// A header's call may stand in an inline function that the host never uses.
  void read(const File &file) {
    const Scan &scan = file.scan;
    const SourceKind kind = sourceKindOf(file.path);
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      auto *const found = scan.isWord(id) ? functions.find(scan.spelling(id)) : functions.end();
      if (found == functions.end()) continue;
      if (isDefinition(scan, id))
        found->second.hasHostTwin = true;
      else if ((kind == SourceKind::C || kind == SourceKind::Cpp) && isCall(scan, id))
        found->second.caller = &file;
    }
  }

  UnitContext &context;
  llvm::MapVector<StringRef, Function> functions;
};

} // namespace

void matchHostStubs(UnitContext &context) {
  const auto stubs = std::make_shared<HostStubs>(context);
  context.on<FunctionDecl>(match::functionDecl(match::isDefinition(), match::isExternC()),
                           [stubs](const FunctionDecl &function) { stubs->add(function); });
  context.afterMatching([stubs] { stubs->report(); });
}

} // namespace cu2hip
