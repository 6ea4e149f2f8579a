#include "source/scan.h"

#include "base/second_bytes.h"
#include "source/branches.h"
#include "source/functions.h"
#include "source/launches.h"

#include "source/brackets.h"
#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>
#include <llvm/TargetParser/Triple.h>

namespace cu2hip {
namespace {

clang::LangOptions cudaLanguage() {
  clang::LangOptions options;
  std::vector<std::string> unusedIncludes;
  clang::LangOptions::setLangDefaults(options, clang::Language::CUDA, llvm::Triple(), unusedIncludes,
                                      clang::LangStandard::lang_gnucxx17);
  return options;
}

std::string withoutSplices(StringRef text) {
  std::string clean;
  for (const char c : text)
    if (!StringRef("\\\r\n \t").contains(c)) clean += c;
  return clean;
}

/// Clang counts a line splice before a token as part of it, which would put the token on the line above.
unsigned afterSplices(StringRef text, unsigned offset) {
  for (;;) {
    StringRef rest = text.substr(offset);
    if (!rest.consume_front("\\")) return offset;
    rest = rest.ltrim(" \t");
    if (!rest.consume_front("\r\n") && !rest.consume_front("\n") && !rest.consume_front("\r")) return offset;
    offset = text.size() - rest.size();
  }
}

/// The offset after the line end that closes a directive whose last token or comment ends at `offset`.
unsigned endOfLogicalLine(StringRef text, size_t offset) {
  for (;;) {
    const size_t lineEnd = text.find_first_of("\r\n", offset);
    if (lineEnd == StringRef::npos) return text.size();
    const bool isSpliced = text.slice(offset, lineEnd).rtrim(" \t").ends_with("\\");
    offset = lineEnd + (text.substr(lineEnd).starts_with("\r\n") ? 2 : 1);
    if (!isSpliced) return offset;
  }
}

/// Each branch of a conditional starts from the same depth, since only one of them is compiled.
class BraceDepth {
public:
  uint16_t atDirective(const Directive &line) {
    if (line.opensConditional()) depthsAtIf.push_back(depth);
    if (!depthsAtIf.empty() && line.name.starts_with("el")) depth = depthsAtIf.back();
    if (!depthsAtIf.empty() && line.name == "endif") depthsAtIf.pop_back();
    return depth;
  }

  uint16_t atToken(tok::TokenKind kind, bool isCode) {
    if (isCode && kind == tok::r_brace && depth > 0) --depth;
    return isCode && kind == tok::l_brace ? depth++ : depth;
  }

private:
  uint16_t depth = 0;
  std::vector<uint16_t> depthsAtIf;
};

void lex(Scan &scan) {
  const std::string readable = withoutFalseBackslashes(scan.text);
  const StringRef text = readable;
  static const clang::LangOptions language = cudaLanguage();
  clang::Lexer lexer(clang::SourceLocation(), language, text.begin(), text.begin(), text.end());
  lexer.SetCommentRetentionState(true);
  BraceDepth depth;
  int directive = none;
  bool startsLine = true;
  for (clang::Token token; lexer.LexFromRawLexer(token), token.isNot(tok::eof);) {
    const unsigned end = lexer.getBufferLocation() - text.begin();
    Span span{end - token.getLength(), end};
    if (token.needsCleaning()) span.begin = afterSplices(text, span.begin);
    startsLine |= token.isAtStartOfLine();
    if (startsLine) directive = none;
    if (startsLine && token.is(tok::hash)) {
      const unsigned lineStart = text.take_front(span.begin).rtrim(" \t").size();
      directive = static_cast<int>(scan.directives.size());
      scan.directives.push_back({"", {static_cast<TokenId>(scan.tokens.size()), 0}, {lineStart, 0}});
    }
    if (token.is(tok::comment)) {
      scan.comments.push_back(span);
    } else {
      if (token.needsCleaning() && token.is(tok::raw_identifier))
        scan.splicedSpellings[scan.tokens.size()] = withoutSplices(scan.textOf(span));
      if (directive != none && scan.directives.back().tokens.begin + 1 == scan.tokens.size()) {
        Directive &line = scan.directives.back();
        line.name = scan.textOf(span);
        scan.tokens.setBraceDepth(line.tokens.begin, depth.atDirective(line));
      }
      scan.tokens.add({span, token.getKind(), depth.atToken(token.getKind(), directive == none), directive});
      startsLine = false;
    }
    if (directive != none) {
      scan.directives.back().tokens.end = scan.tokens.size();
      scan.directives.back().lines.end = end;
    }
  }
  for (Directive &found : scan.directives) found.lines.end = endOfLogicalLine(text, found.lines.end);
  scan.tokens.finish();
  scan.directives.shrink_to_fit();
  scan.comments.shrink_to_fit();
}

void findIncludes(Scan &scan) {
  for (const auto &[index, directive] : llvm::enumerate(scan.directives)) {
    if (!directive.isInclude() || directive.operands().empty()) continue;
    const unsigned open = scan[directive.operands().begin].span.begin;
    const bool isAngled = scan.text[open] == '<';
    const size_t close = scan.text.take_front(directive.lines.end).find(isAngled ? '>' : '"', open + 1);
    if ((isAngled || scan.text[open] == '"') && close != StringRef::npos)
      scan.includes.push_back({static_cast<int>(index), {open + 1, static_cast<unsigned>(close)}, isAngled});
  }
}

} // namespace

StringRef Scan::spelling(TokenId id) const {
  if (!splicedSpellings.empty() && id < tokens.size())
    if (const auto spliced = splicedSpellings.find(id); spliced != splicedSpellings.end()) return spliced->second;
  return textOf((*this)[id].span);
}

TokenId Scan::tokenAt(unsigned offset) const {
  return llvm::partition_point(tokens, [&](const Token &token) { return token.span.end <= offset; }) - tokens.begin();
}

TokenRange Scan::tokensIn(Span span) const {
  const TokenId first = tokenAt(span.begin);
  if (first < tokens.size() && tokens[first].span == span) return {first, first + 1};
  const auto end = llvm::partition_point(tokens, [&](const Token &token) { return token.span.begin < span.end; });
  return {first, static_cast<TokenId>(end - tokens.begin())};
}

const Branch *Scan::parentOf(const Branch &branch) const {
  return branch.parent == none || branches[branch.parent].isIncludeGuard ? nullptr : &branches[branch.parent];
}

const Branch *Scan::branchAt(unsigned offset) const {
  const auto after = llvm::partition_point(branches, [&](const Branch &branch) { return branch.body.begin <= offset; });
  const Branch *branch = after == branches.begin() ? nullptr : &*std::prev(after);
  while (branch && !branch->body.contains(offset)) branch = parentOf(*branch);
  return branch && !branch->isIncludeGuard ? branch : nullptr;
}

const Branch *Scan::branchOf(int directive) const {
  const auto found =
      llvm::partition_point(branches, [&](const Branch &branch) { return branch.directive < directive; });
  return found != branches.end() && found->directive == directive ? &*found : nullptr;
}

std::vector<const Branch *> Scan::chainOf(const Branch &branch) const {
  std::vector<const Branch *> chain;
  for (int index = branch.first; index != none; index = branches[index].next) chain.push_back(&branches[index]);
  return chain;
}

TokenRange Scan::functionAt(TokenId id) const {
  const auto found = llvm::partition_point(functions, [&](TokenRange function) { return function.end <= id; });
  return found != functions.end() && found->contains(id) ? *found : TokenRange{};
}

const Reach &Scan::reachAt(unsigned offset) const {
  const Branch *branch = branchAt(offset);
  return branch ? branch->reach : reach;
}

Scan scanText(StringRef text) {
  Scan scan;
  scan.text = text;
  lex(scan);
  pairBrackets(scan);
  findIncludes(scan);
  scan.branches = findBranches(scan);
  scan.functions = findFunctions(scan);
  scan.launches = findLaunches(scan);
  scan.ignores = Ignores(text, scan.comments);
  scan.branches.shrink_to_fit();
  scan.functions.shrink_to_fit();
  scan.launches.shrink_to_fit();
  return scan;
}

} // namespace cu2hip
