#include "base/spelling.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void reportIgnoreComments(FileContext &context) {
  const Ignores &ignores = context.scan.ignores;
  for (const Finding &mistake : ignores.mistakes) context.warning(mistake.offset, mistake.message, mistake.nextStep);
  std::vector<StringRef> known;
  for (const Rule &rule : allRules()) known.push_back(rule.name);
  for (const Ignores::Mention &mention : ignores.mentions)
    if (!llvm::is_contained(known, mention.rule))
      context.warning(mention.offset,
                      fmt::format("there is no rule '{}'{}", mention.rule, didYouMean(mention.rule, known)),
                      "name the rule that the finding shows in brackets");
}

} // namespace

const Rule rules::ignoreComment{
    .name = "ignore-comment", .family = Family::Preprocessor, .readFile = reportIgnoreComments, .concernsNvidia = true};

} // namespace cu2hip
