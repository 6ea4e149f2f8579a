#include "rules/preprocessor/tests_of_macros.h"

namespace cu2hip {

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
