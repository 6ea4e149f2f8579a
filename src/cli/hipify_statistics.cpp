#include "cli/hipify_statistics.h"

#include "base/yaml.h"
#include "driver/judged_uses.h"
#include "fix/lines.h"
#include "fix/merge.h"
#include "mapping/embedded.h"
#include "report/csv.h"
#include "report/text.h"

namespace cu2hip {
namespace {

std::string typeOf(const JudgedUse &judged, const HipifyCategories &categories) {
  const Use &use = *judged.use;
  const bool isCore = categories.apis.contains(judged.library->name.str());
  if (use.is(Kind::Header)) return isCore ? "include_cuda_main_header" : "include";
  if (use.is(Kind::Type) || use.is(Kind::Namespace) || use.is(Kind::Field)) return "type";
  if (use.is(Kind::Constant) || use.is(Kind::Variable)) return "numeric_literal";
  if (use.is(Kind::Macro) || use.is(Kind::Guard)) return "define";
  if (use.name.starts_with("__")) return "device_function";
  if (!isCore) return "library";
  for (const auto &[part, type] : categories.types)
    if (StringRef(use.name).contains(part)) return type;
  return "other";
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
  std::string text;

  void heading(StringRef title) {
    text += isCsv ? csvCell(title.str() + ":") + "\n" : fmt::format("[HIPIFY] info: {}:\n", printable(title));
  }
  void figure(StringRef name, const auto &value) {
    text += isCsv ? fmt::format("{};{}\n", csvCell(name), value) : fmt::format("  {}: {}\n", printable(name), value);
  }
  void section(StringRef title, const std::map<std::string, size_t> &counts) {
    if (!counts.empty()) heading(title);
    for (const auto &[name, count] : counts) figure(name, count);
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
    section("CONVERTED refs by names", file.renames);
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
      section(fmt::format("{} refs by type", label), counts->byType);
      section(fmt::format("{} refs by API", label), counts->byApi);
      section(fmt::format("{} refs by names", label), counts->byName);
    }
  }
};

} // namespace

llvm::Expected<HipifyCategories> HipifyCategories::load() {
  constexpr StringRef path = "mappings/tools/hipify.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  HipifyCategories categories;
  for (const auto &api : yaml.root()["apis"]) categories.apis[yaml.text(api.first)] = yaml.text(api.second);
  for (const auto &type : yaml.root()["types"])
    for (const YAML::Node &part : yaml.items(type.second))
      categories.types.emplace_back(yaml.text(part), yaml.text(type.first));
  if (llvm::Error error = yaml.finish()) return error;
  return categories;
}

FileStatistics countReferences(const Analysis &analysis, const File &file, const Tables &tables,
                               const HipifyCategories &categories) {
  const StringRef text = file.content.text;
  const LineIndex lines(text);
  FileStatistics statistics{.bytes = text.size(), .lines = text.empty() ? 0 : lines.lineOf(text.size() - 1)};
  for (const JudgedUse &judged : judgeUses(analysis, file, tables)) {
    const Use &use = *judged.use;
    if (!judged.isEdited && judged.effort != Effort::Manual) continue;
    ReferenceCounts &counts = judged.isEdited ? statistics.converted : statistics.unconverted;
    const auto api = categories.apis.find(judged.library->name.str());
    ++counts.total;
    ++counts.byType[typeOf(judged, categories)];
    ++counts.byApi[api != categories.apis.end() ? api->second : judged.library->shownName().str() + " API"];
    ++counts.byName[use.name.str()];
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

std::string formatStatistics(llvm::ArrayRef<FileStatistics> files, StatisticsLayout layout) {
  Printer printer{layout == StatisticsLayout::ClangCsv, {}};
  const auto print = layout == StatisticsLayout::Perl ? &Printer::asPerl : &Printer::asClang;
  for (const FileStatistics &file : files) (printer.*print)(file);
  if (files.size() < 2) return printer.text;
  (printer.*print)(sumOf(files));
  if (layout == StatisticsLayout::Perl) return printer.text;
  printer.text += '\n';
  printer.heading("TOTAL statistics");
  printer.figure("CONVERTED files", llvm::count_if(files, [](const auto &file) { return file.changedLines > 0; }));
  printer.figure("PROCESSED files", files.size());
  return printer.text;
}

} // namespace cu2hip
