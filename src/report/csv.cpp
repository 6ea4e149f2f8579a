#include "report/csv.h"

#include "report/text.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

bool startsFormula(StringRef text) {
  // Spreadsheets for East Asian languages take the full-width signs too.
  static constexpr StringRef signs[] = {"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
  return llvm::any_of(signs, [&](StringRef sign) { return text.ltrim(" \"").starts_with(sign); });
}

} // namespace

std::string csvCell(StringRef text) {
  const std::string shown = printable(text);
  std::string cell;
  for (size_t at = 0; at < shown.size(); ++at) {
    const bool mayStartCell = at == 0 || shown[at - 1] == ';' || shown[at - 1] == ',';
    if (mayStartCell && startsFormula(StringRef(shown).substr(at))) cell += '\'';
    cell.append(shown[at] == '"' ? 2 : 1, shown[at]);
  }
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace cu2hip
