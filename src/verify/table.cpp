#include "verify/table.h"

#include "report/text.h"

#include <array>
#include <map>

namespace cu2hip {
namespace {

enum class Outcome : uint8_t { Compiles, IsLate, Fails };

/// By vendor.
using Row = std::array<Outcome, 2>;

std::map<fs::path, Row> rowsOf(llvm::ArrayRef<Verdict> verdicts) {
  std::map<fs::path, Row> rows;
  for (const Verdict &verdict : verdicts) {
    Outcome &cell = rows[verdict.file][static_cast<size_t>(verdict.vendor)];
    if (!verdict.errors.empty()) cell = std::max(cell, verdict.result.isLate ? Outcome::IsLate : Outcome::Fails);
  }
  return rows;
}

Outcome cellOf(const Row &row, const Toolchain &toolchain) { return row[static_cast<size_t>(toolchain.choice.vendor)]; }

} // namespace

std::string tableOf(llvm::ArrayRef<Verdict> verdicts, llvm::ArrayRef<Toolchain> toolchains) {
  constexpr StringRef words[] = {"ok", "TIMEOUT", "FAILED"};
  std::string text;
  for (const Toolchain &toolchain : toolchains) text += fmt::format("{:9}", nameOf(toolchain.choice.vendor));
  text += "File\n";
  for (const auto &[file, row] : rowsOf(verdicts)) {
    for (const Toolchain &toolchain : toolchains)
      text += fmt::format("{:9}", words[static_cast<size_t>(cellOf(row, toolchain))]);
    text += printable(shownPath(file)) + "\n";
  }
  return text;
}

std::string tallyOf(llvm::ArrayRef<Verdict> verdicts, llvm::ArrayRef<Toolchain> toolchains) {
  const std::map<fs::path, Row> rows = rowsOf(verdicts);
  std::string text;
  for (const Toolchain &toolchain : toolchains) {
    const size_t count =
        llvm::count_if(rows, [&](auto &row) { return cellOf(row.second, toolchain) == Outcome::Compiles; });
    text += text.empty()
                ? fmt::format("{} of {} {}", count, rows.size(), rows.size() == 1 ? "file compiles" : "files compile")
                : fmt::format(", {}", count);
    text += fmt::format(" for {}", nameOf(toolchain.choice.vendor));
  }
  if (toolchains.size() > 1) text += fmt::format(", {} for both", llvm::count(llvm::make_second_range(rows), Row{}));
  return text;
}

} // namespace cu2hip
