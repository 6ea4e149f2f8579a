#include "project/included_names.h"

namespace cu2hip {

std::vector<std::string> includedNames(StringRef text) {
  std::vector<std::string> names;
  for (size_t at = 0; (at = text.find('#', at)) != StringRef::npos;) {
    StringRef rest = text.substr(++at).ltrim(" \t");
    if (!rest.consume_front("include") && !rest.consume_front("import")) continue;
    rest.consume_front("_next");
    rest = rest.ltrim(" \t").substr(1).take_until([](char c) { return c == '"' || c == '>' || c == '\n'; });
    names.push_back(rest.substr(rest.find_last_of("/\\") + 1).lower());
  }
  return names;
}

} // namespace cu2hip
