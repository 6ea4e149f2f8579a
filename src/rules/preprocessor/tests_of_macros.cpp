#include "rules/preprocessor/tests_of_macros.h"

namespace cu2hip {
namespace {

/// With its `!`, if it has one.
TokenRange termOf(const Scan &scan, TokenId word) {
  const TokenRange test =
      scan.is(word - 1, tok::l_paren) ? TokenRange{word - 2, word + 2} : TokenRange{word - 1, word + 1};
  return {scan.is(test.begin - 1, tok::exclaim) ? test.begin - 1 : test.begin, test.end};
}

} // namespace

TestRun runOfTests(const Scan &scan, TokenId word, llvm::function_ref<bool(TokenId)> isAlike) {
  const TokenRange condition = scan.directiveOf(word)->operands(), own = termOf(scan, word);
  const bool isNegated = scan.is(own.begin, tok::exclaim);
  // Each test reads the whole condition, so those of a generated one are ported one by one.
  constexpr unsigned longestCondition = 1000;
  if (condition.size() > longestCondition) return {own, {word}, isNegated, ""};
  for (const StringRef joiner : {"||", "&&"}) {
    // Nothing beside the term may bind more tightly than the joiner does.
    const auto isLoose = [&](TokenId id, tok::TokenKind bracket) {
      return !condition.contains(id) || scan.is(id, bracket) || scan.is(id, "||") || scan.is(id, joiner);
    };
    TestRun run;
    for (TokenId id = condition.begin; id < condition.end; ++id) {
      if (!scan.isWord(id) || !isDefinedTest(scan, id) || scan.directiveOf(id)->name.ends_with("def")) continue;
      const TokenRange term = termOf(scan, id);
      if (scan.is(term.begin, tok::exclaim) != isNegated || !isLoose(term.begin - 1, tok::l_paren) ||
          !isLoose(term.end, tok::r_paren) || !isAlike(id))
        continue;
      if (run.words.empty() || term.begin != run.tokens.end + 1 || !scan.is(run.tokens.end, joiner)) {
        if (id > word) break;
        run = {term, {}, isNegated, joiner};
      }
      run.tokens.end = term.end;
      run.words.push_back(id);
    }
    if (run.words.size() > 1 && llvm::is_contained(run.words, word)) return run;
  }
  return {own, {word}, isNegated, ""};
}

bool isDefinedTest(const Scan &scan, TokenId word) {
  const Directive *line = scan.directiveOf(word);
  if (!line || !line->hasCondition()) return false;
  return line->name.ends_with("def") || scan.is(scan.is(word - 1, tok::l_paren) ? word - 2 : word - 1, "defined");
}

void replaceDefinedTest(FileContext &context, TokenId word, StringRef condition) {
  const Scan &scan = context.scan;
  const Directive &line = *scan.directiveOf(word);
  if (line.name.ends_with("def")) {
    const bool isNegated = line.name.ends_with("ndef");
    const StringRef keyword = line.name.drop_back(isNegated ? 4 : 3);
    context.fix().replace(scan.spanOf({word - 1, word + 1}), isNegated ? fmt::format("{} !({})", keyword, condition)
                                                                       : fmt::format("{} {}", keyword, condition));
    return;
  }
  const TokenRange test =
      scan.is(word - 1, tok::l_paren) ? TokenRange{word - 2, word + 2} : TokenRange{word - 1, word + 1};
  const bool isAlone = test.size() == line.operands().size();
  context.fix().replace(scan.spanOf(test), isAlone ? condition.str() : fmt::format("({})", condition));
}

} // namespace cu2hip
