#include "cli/hipify_statistics.h"

#include "driver/judged_uses.h"
#include "fix/lines.h"
#include "fix/merge.h"
#include "report/csv.h"
#include "report/text.h"

namespace cu2hip {
namespace {

std::string typeOf(const JudgedUse &judged, const HipifyTables &headings) {
  const Use &use = *judged.use;
  if (use.is(Kind::Header)) {
    const auto type = headings.headerTypes.find(use.name.str());
    return type != headings.headerTypes.end() ? type->second : "include";
  }
  if (use.is(Kind::Type) || use.is(Kind::Namespace) || use.is(Kind::Field)) return "type";
  if (use.is(Kind::Constant) || use.is(Kind::Variable)) return "numeric_literal";
  if (use.is(Kind::Macro) || use.is(Kind::Guard)) return "define";
  if (use.name.starts_with("__")) return "device_function";
  const bool isCore = llvm::is_contained(headings.coreLibraries, judged.library->name);
  for (const auto &[part, type] : isCore ? headings.coreTypes : headings.libraryTypes)
    if (StringRef(use.name).contains(part)) return type;
  return isCore ? "device" : "library";
}

void addAll(std::map<std::string, size_t> &sum, const std::map<std::string, size_t> &more) {
  for (const auto &[key, count] : more) sum[key] += count;
}

FileStatistics sumOf(llvm::ArrayRef<FileStatistics> files) {
  using Statistics = FileStatistics;
  Statistics sum{.name = "GLOBAL"};
  for (const Statistics &file : files) {
    for (const auto counts : {&Statistics::converted, &Statistics::unconverted}) {
      (sum.*counts).total += (file.*counts).total;
      for (const auto group : {&ReferenceCounts::byType, &ReferenceCounts::byApi, &ReferenceCounts::byName})
        addAll(sum.*counts.*group, file.*counts.*group);
    }
    addAll(sum.renames, file.renames);
    for (const auto figure : {&Statistics::replacedBytes, &Statistics::bytes, &Statistics::changedLines,
                              &Statistics::lines, &Statistics::warnings})
      sum.*figure += file.*figure;
    sum.seconds += file.seconds;
  }
  return sum;
}

std::string percentage(size_t part, size_t whole) {
  return fmt::format("{:.1f}", whole == 0 ? 0.0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

struct Printer {
  bool isCsv;
  const HipifyTables &headings;
  std::string text;

  void heading(StringRef title) {
    text += isCsv ? csvCell(title.str() + ":") + "\n" : fmt::format("[HIPIFY] info: {}:\n", printable(title));
  }
  void figure(StringRef name, const auto &value) {
    text += isCsv ? fmt::format("{};{}\n", csvCell(name), value) : fmt::format("  {}: {}\n", printable(name), value);
  }
  /// The names that `order` lists come first.
  void section(StringRef title, StringRef column, const std::map<std::string, size_t> &counts,
               llvm::ArrayRef<std::string> order = {}) {
    if (counts.empty()) return;
    if (isCsv)
      text += fmt::format("\n{};Count\n", column);
    else
      heading(title);
    std::vector<std::pair<std::string, size_t>> rows(counts.begin(), counts.end());
    std::ranges::sort(rows, {}, [&](const auto &row) { return std::pair(llvm::find(order, row.first), row.first); });
    for (const auto &[name, count] : rows) figure(name, count);
  }
  void start(const FileStatistics &file) {
    text += '\n';
    heading(fmt::format("file '{}' statistics", file.name));
    figure("CONVERTED refs count", file.converted.total);
  }

  void asPerl(const FileStatistics &file) {
    if (file.converted.total + file.warnings == 0) return;
    start(file);
    figure("TOTAL lines of code", file.lines);
    figure("WARNINGS", file.warnings);
    section("CONVERTED refs by names", "", file.renames);
  }

  void asClang(const FileStatistics &file) {
    start(file);
    figure("UNCONVERTED refs count", file.unconverted.total);
    figure("CONVERSION %", percentage(file.converted.total, file.converted.total + file.unconverted.total));
    figure("REPLACED bytes", file.replacedBytes);
    figure("TOTAL bytes", file.bytes);
    figure("CHANGED lines of code", file.changedLines);
    figure("TOTAL lines of code", file.lines);
    figure("CODE CHANGED (in bytes) %", percentage(file.replacedBytes, file.bytes));
    figure("CODE CHANGED (in lines) %", percentage(file.changedLines, file.lines));
    figure("TIME ELAPSED s", fmt::format("{:.2f}", file.seconds));
    for (const auto &[label, counts] :
         {std::pair("CONVERTED", &file.converted), std::pair("UNCONVERTED", &file.unconverted)}) {
      section(fmt::format("{} refs by type", label), "CUDA ref type", counts->byType, headings.typeOrder);
      section(fmt::format("{} refs by API", label), "CUDA API", counts->byApi, headings.apiOrder);
      section(fmt::format("{} refs by names", label), "CUDA ref name", counts->byName);
    }
  }
};

} // namespace

FileStatistics countReferences(const Analysis &analysis, const File &file, const Tables &tables,
                               const HipifyTables &headings) {
  const StringRef text = file.content.text;
  const LineIndex lines(text);
  FileStatistics statistics{
      .bytes = text.size(), .lines = text.empty() ? 0 : lines.lineOf(text.size() - 1), .isPorted = true};
  for (const JudgedUse &judged : judgeUses(analysis, file, tables)) {
    const Use &use = *judged.use;
    if (!judged.isEdited && judged.effort != Effort::Manual) continue;
    ReferenceCounts &counts = judged.isEdited ? statistics.converted : statistics.unconverted;
    const auto api = headings.apis.find(judged.library->name.str());
    ++counts.total;
    ++counts.byType[typeOf(judged, headings)];
    ++counts.byApi[api != headings.apis.end() ? api->second : judged.library->shownName().str() + " API"];
    ++counts.byName[use.name.str()];
    // AMD's program replaces the quotes around a header too.
    if (judged.isEdited && use.is(Kind::Header)) statistics.replacedBytes += 2;
    if (judged.isEdited) ++statistics.renames[fmt::format("{} => {}", use.name, use.hip)];
  }
  std::set<unsigned> changedLines;
  for (const Edit &edit : editsOf(analysis.changes[file.id])) {
    statistics.replacedBytes += edit.span.size();
    changedLines.insert(lines.lineOf(edit.span.begin));
  }
  statistics.changedLines = changedLines.size();
  return statistics;
}

std::string formatStatistics(llvm::ArrayRef<FileStatistics> files, StatisticsLayout layout,
                             const HipifyTables &headings) {
  Printer printer{layout == StatisticsLayout::ClangCsv, headings, {}};
  const auto print = layout == StatisticsLayout::Perl ? &Printer::asPerl : &Printer::asClang;
  for (const FileStatistics &file : files) (printer.*print)(file);
  if (files.size() < 2) return printer.text;
  (printer.*print)(sumOf(files));
  if (layout == StatisticsLayout::Perl) return printer.text;
  printer.text += '\n';
  printer.heading("TOTAL statistics");
  printer.figure("CONVERTED files", llvm::count_if(files, std::mem_fn(&FileStatistics::isPorted)));
  printer.figure("PROCESSED files", files.size());
  return printer.text;
}

} // namespace cu2hip
