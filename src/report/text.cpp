#include "report/text.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>

namespace cu2hip {
namespace {

constexpr size_t shownBefore = 100;
constexpr size_t shownAfter = 100;

llvm::raw_ostream::Colors colorOf(Severity severity) {
  if (severity == Severity::Error) return llvm::raw_ostream::RED;
  return severity == Severity::Warning ? llvm::raw_ostream::MAGENTA : llvm::raw_ostream::CYAN;
}

} // namespace

bool startsLogCommand(StringRef text) { return text.starts_with("##[") || text.starts_with("##vso["); }

std::string printablePath(const fs::path &path) {
  const std::string shown = printable(shownPath(path));
  // GitHub takes a line that starts with "::" for a command, after trimming any white space.
  return StringRef(shown).contains("::") && !shown.starts_with('/') ? "./" + shown : shown;
}

std::string printable(StringRef text) {
  std::string result;
  while (!text.empty()) {
    const auto *next = text.bytes_begin();
    llvm::UTF32 character = 0;
    const bool isValid =
        llvm::convertUTF8Sequence(&next, text.bytes_end(), &character, llvm::strictConversion) == llvm::conversionOK;
    const size_t size = isValid ? next - text.bytes_begin() : 1;
    if (!isValid)
      result += fmt::format("<{:02X}>", *text.bytes_begin());
    else if (character == '\t')
      result += "    ";
    else if (llvm::sys::unicode::isPrintable(static_cast<int>(character)) && !startsLogCommand(text))
      result += text.take_front(size);
    else
      result += fmt::format("<U+{:04X}>", character);
    text = text.drop_front(size);
  }
  return result;
}

void printAsText(const LocatedFinding &located, llvm::raw_ostream &out) {
  const Finding &finding = located.finding;
  out << fmt::format("{}:{}:{}: ", printablePath(located.path), located.line, located.column);
  out.changeColor(colorOf(finding.severity), /*Bold=*/true) << nameOf(finding.severity) << ": ";
  out.resetColor() << printable(finding.message) << " [" << finding.rule << "]\n";

  const StringRef line = located.lineText;
  const std::string before =
      printable(line.take_front(located.columnInText - 1).take_back(shownBefore).drop_while(continuesCharacter));
  size_t end = std::min(located.columnInText - 1 + shownAfter, line.size());
  while (end < line.size() && continuesCharacter(line[end])) ++end;
  const auto indent = static_cast<size_t>(std::max(llvm::sys::unicode::columnWidthUTF8(before), 0));
  out << fmt::format("{:5} | {}{}\n      | {}^\n      = {}\n", located.line, before,
                     printable(line.slice(located.columnInText - 1, end)), std::string(indent, ' '),
                     printable(finding.nextStep));
}

} // namespace cu2hip
