#include "report/rule_help.h"

#include "mapping/embedded.h"

#include <llvm/Support/Regex.h>

#include <algorithm>

namespace cu2hip {

RuleHelp helpFor(StringRef rule) {
  RuleHelp help;
  help.markdown = embeddedFile(fmt::format("docs/rules/{}.md", rule)).split("\n\n").second.str();
  const llvm::Regex link(R"(\[([^]]+)\]\([^):]*\.md[^)]*\))");
  while (link.match(help.markdown)) help.markdown = link.sub("\\1", help.markdown);

  for (StringRef rest = StringRef(help.markdown).split("\n\n").first.trim(); !rest.empty();) {
    if (rest.consume_front("**") || rest.consume_front("`")) continue;
    help.paragraph += rest.front() == '\n' ? ' ' : rest.front();
    rest = rest.drop_front();
  }
  help.summary = help.paragraph.substr(0, std::min(help.paragraph.find(". "), help.paragraph.size()) + 1);
  return help;
}

} // namespace cu2hip
