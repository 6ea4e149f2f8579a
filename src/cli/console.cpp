#include "cli/console.h"

#include "base/sort_unique.h"
#include "report/causes.h"
#include "report/text.h"

#include <llvm/ADT/STLExtras.h>

#include <unistd.h>

namespace cu2hip {

void showProgress(size_t done, size_t total) {
  if (!llvm::errs().is_displayed()) return;
  constexpr size_t width = 30;
  const size_t filled = width * done / total;
  llvm::errs() << (done == total ? "\r\x1b[K"
                                 : fmt::format("\r[{}{}] {}/{}", std::string(filled, '#'),
                                               std::string(width - filled, '.'), done, total));
}

void printMessage(StringRef label, StringRef message) {
  llvm::errs() << fmt::format("cu2hip: {}{}{}\n", label, label.empty() ? "" : ": ", printable(message));
  // LLVM would turn a message that cannot be written into a failure at exit.
  llvm::errs().clear_error();
}

void printWarnings(std::vector<std::string> warnings) {
  sortUnique(warnings);
  for (const std::string &warning : warnings) printMessage("warning", warning);
}

bool showsColors(const llvm::raw_ostream &out) { return out.has_colors() && !std::getenv("NO_COLOR"); }

void printFindings(llvm::ArrayRef<LocatedFinding> findings) {
  llvm::raw_fd_ostream out(STDERR_FILENO, /*shouldClose=*/false);
  out.enable_colors(showsColors(out));
  for (const LocatedFinding &finding : findings) printAsText(finding, out);
  out.flush();
  out.clear_error();
}

void printCauses(llvm::ArrayRef<LocatedFinding> findings) {
  constexpr size_t fitOnScreen = 4;
  if (findings.size() <= fitOnScreen) return;
  llvm::errs() << summariseCauses(findings);
  llvm::errs().clear_error();
}

llvm::Error writeStandardOutput(StringRef bytes) {
  llvm::outs() << bytes;
  llvm::outs().flush();
  const std::error_code error = llvm::outs().error();
  llvm::outs().clear_error();
  return error ? failure("standard output: cannot write: {}", error.message()) : llvm::Error::success();
}

std::string counted(size_t count, StringRef noun) { return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"); }

size_t countOf(llvm::ArrayRef<LocatedFinding> findings, Severity severity) {
  return llvm::count_if(findings, [&](const LocatedFinding &located) { return located.finding.severity == severity; });
}

} // namespace cu2hip
