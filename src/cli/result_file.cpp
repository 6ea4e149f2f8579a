#include "cli/result_file.h"

#include "cli/console.h"
#include "driver/named_output.h"
#include "driver/steps.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// By the start of each format.
bool isEarlierResult(StringRef text) {
  constexpr size_t headSize = 2000;
  const StringRef head = text.take_front(headSize).trim(), firstLine = head.split('\n').first;
  const auto startsIt = [&](StringRef sign) { return head.starts_with(sign); };
  const auto isInFirstLine = [&](StringRef sign) { return firstLine.contains(sign); };
  const auto isInHead = [&](StringRef sign) { return head.contains(sign); };
  return head.empty() || head == "[]" || llvm::any_of(std::array{"# Porting report", "version,record,"}, startsIt) ||
         llvm::any_of(std::array{": error: ", ": warning: ", ": note: ", "title=cu2hip"}, isInFirstLine) ||
         llvm::any_of(std::array{R"("name": "cu2hip")", R"("check_name")", R"(content="cu2hip)"}, isInHead);
}

} // namespace

llvm::Error writeResultFile(const fs::path &path, StringRef bytes) {
  const fs::path file = resolved(path);
  if (!namesDescriptor(path) && isFile(file) &&
      !isEarlierResult(llvm::expectedToOptional(readBytes(file)).value_or(""))) {
    std::vector<Step> steps;
    const fs::path backup = planBackup(file, steps);
    if (llvm::Error error = perform(steps, file.parent_path())) return error;
    printMessage("warning",
                 fmt::format("{}: held something else, which is kept as {}", path.string(), shownPath(backup)));
  }
  return writeNamedOutput(path, bytes);
}

} // namespace cu2hip
