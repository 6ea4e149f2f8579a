#include "source/macro_scopes.h"

#include "source/code_base.h"
#include "source/syntax.h"

namespace cu2hip {
namespace {

/// How many braces each macro leaves open. That of a closing one is negative.
llvm::StringMap<int> findUnbalancedMacros(const CodeBase &base) {
  llvm::StringMap<int> opened;
  for (const File &file : base.files)
    for (const Directive &line : file.scan.directives) {
      if (line.name != "define") continue;
      int braces = 0;
      for (TokenId id = line.tokens.begin; id < line.tokens.end; ++id)
        braces += file.scan.is(id, tok::l_brace) - file.scan.is(id, tok::r_brace);
      if (braces != 0) opened.try_emplace(file.scan.spelling(line.operands().begin), braces);
    }
  return opened;
}

} // namespace

void countScopesOfMacros(CodeBase &base) {
  const llvm::StringMap<int> opened = findUnbalancedMacros(base);
  if (opened.empty()) return;
  for (File &file : base.files) {
    Scan &scan = file.scan;
    int depth = 0;
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      if (const Directive *line = scan.directiveOf(id)) {
        scan.tokens.setBraceDepth(id, scan[id].braceDepth + depth);
        id = line->tokens.end - 1;
      } else if (scan.isWord(id) && scan[id].braceDepth == 0) {
        depth = std::max(0, depth + opened.lookup(scan.spelling(id)));
      } else if (scan.is(id, tok::r_brace) && scan[id].braceDepth == 0 && depth > 0 && !openerOf(scan, id)) {
        --depth;
      }
    }
  }
}

} // namespace cu2hip
