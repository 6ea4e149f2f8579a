// Stands in for AMD's hipify-clang and hipify-perl: the same flags, outputs and exit statuses, over our analysis.
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/hipify_files.h"
#include "cli/hipify_names.h"
#include "cli/hipify_statistics.h"
#include "cli/setup.h"
#include "driver/skipped_code.h"
#include "fix/apply.h"
#include "fix/merge.h"
#include "parse/parser.h"
#include "source/hip_layer.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <chrono>
#include <numeric>

namespace cu2hip {
namespace {

llvm::Error checkCombination(const Arguments &arguments) {
  if (arguments.operands.empty()) return failure("no input: name at least one source file");
  if (arguments.has("o") && arguments.operands.size() > 1)
    return failure("-o names one file, but there are {} inputs; use --o-dir", arguments.operands.size());
  for (const StringRef other : {"o", "o-dir"})
    if (arguments.has("inplace") && arguments.has(other))
      return failure("'inplace' and '{}' exclude each other", other);
  return llvm::Error::success();
}

/// As Clang's tools do, hipify-clang looks above its first file, unless `--` gives the flags.
std::optional<fs::path> nearestDatabase(const fs::path &file) {
  for (fs::path folder = file; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (isFile(folder / "compile_commands.json")) return folder;
  }
  return std::nullopt;
}

llvm::Expected<Job> jobFor(HipifyTool tool, Arguments arguments, llvm::ArrayRef<HipifySource> sources,
                           std::vector<std::string> &warnings) {
  arguments.operands.clear();
  for (const HipifySource &source : sources) arguments.operands.push_back(source.path);
  llvm::Expected<Job> job = prepareJob(arguments, {}, warnings);
  if (!job) return job;
  if (tool == HipifyTool::Clang && !arguments.has("database") && !arguments.hasSeparator)
    if (const std::optional<fs::path> folder = nearestDatabase(sources.front().path))
      if (llvm::Error error = loadDatabase(*folder, warnings).moveInto(job->database))
        printMessage("warning", llvm::toString(std::move(error)) + "; going on without this database");
  Settings &settings = job->settings;
  settings.plain = settings.skipsBuildFiles = true;
  // HIPIFY renames everything, whatever else serves AMD.
  settings.disabledRules.push_back(hipLayerRule.str());
  settings.keepCuda = settings.additive = settings.rename = false;
  settings.flags.forcesCuda |= tool == HipifyTool::Clang;
  job->reportsUndeclaredNames = tool == HipifyTool::Clang;
  return job;
}

/// AMD's tools only warn about code, and nobody here has asked for `--plain`.
std::vector<Finding> asWarnings(llvm::ArrayRef<Finding> findings, bool withNotes) {
  std::vector<Finding> warnings;
  std::set<unsigned> explained;
  for (const Finding &finding : findings)
    if (!finding.wantsSupportHeader && finding.severity != Severity::Note) explained.insert(finding.offset);
  for (Finding finding : findings) {
    if (finding.severity == Severity::Note && !withNotes) continue;
    if (finding.wantsSupportHeader) {
      if (!explained.insert(finding.offset).second) continue;
      finding.message = "without a support header, this code may fail to build or differ on AMD";
      finding.nextStep = "port it with 'cu2hip port', which writes the header, or rewrite it by hand";
    }
    constexpr StringRef advice = "without --plain";
    if (const size_t at = finding.nextStep.find(advice); at != std::string::npos)
      finding.nextStep.replace(at, advice.size(), "with 'cu2hip port'");
    finding.severity = std::max(finding.severity, Severity::Warning);
    warnings.push_back(std::move(finding));
  }
  return warnings;
}

/// Returns the number of warnings.
size_t warnAbout(HipifyTool tool, const Arguments &arguments, const Analysis &analysis, const File &file) {
  std::vector<Finding> findings = asWarnings(analysis.changes[file.id].findings, arguments.has("v"));
  const std::vector<std::string> waived = itemsOf(arguments, "whitelist");
  std::erase_if(findings, [&](const Finding &finding) {
    // hipify-perl takes fragments, and has no way to be told where headers are.
    if (tool == HipifyTool::Perl && (finding.rule == missingHeaderRule || finding.rule == parseErrorRule)) return true;
    const StringRef rest = StringRef(file.content.text).substr(finding.offset);
    return llvm::is_contained(waived, rest.take_while([](char c) { return llvm::isAlnum(c) || c == '_'; }));
  });
  if (arguments.has("quiet-warnings")) return 0;
  printFindings(locate(file.path, file.content.text, findings));
  return findings.size();
}

void printRaw(StringRef text) {
  llvm::errs() << text;
  llvm::errs().clear_error();
}

llvm::Error deliverStatistics(HipifyTool tool, const Arguments &arguments, const HipifyFiles &files,
                              llvm::ArrayRef<FileStatistics> statistics, const HipifyTables &headings) {
  const StatisticsLayout layout = tool == HipifyTool::Perl ? StatisticsLayout::Perl : StatisticsLayout::Clang;
  if (arguments.has("print-stats")) printRaw(formatStatistics(statistics, layout, headings));
  const std::optional<std::string> named = arguments.value("o-stats");
  if (!named && !arguments.has("print-stats-csv")) return llvm::Error::success();
  const fs::path stem = arguments.operands.size() == 1 ? fs::path(arguments.operands.front()).filename() : "sum_stat";
  llvm::Expected<fs::path> path = named ? files.outputPath(*named, "") : files.outputPath(stem, ".csv");
  if (!path) return path.takeError();
  return files.write(*path, formatStatistics(statistics, StatisticsLayout::ClangCsv, headings));
}

/// Takes the sources that are not C or C++ out of the parser's way, and returns those that the settings let through.
std::vector<const HipifySource *> setAsideOtherLanguages(Tree &tree, llvm::ArrayRef<HipifySource> sources,
                                                         const HipifyTables &hipifyTables) {
  std::map<fs::path, const HipifySource *> byPath;
  for (const HipifySource &source : sources)
    if (isInOtherLanguage(source, hipifyTables)) byPath[source.path] = &source;
  std::vector<const HipifySource *> texts;
  for (TreeEntry &entry : tree.entries)
    if (const auto found = byPath.find(entry.path); found != byPath.end()) {
      entry.isSource = false;
      if (!entry.isExcluded) texts.push_back(found->second);
    }
  return texts;
}

llvm::Expected<Analysis> analyseSources(HipifyTool tool, const Arguments &arguments, Job &job, const Tables &tables,
                                        llvm::ArrayRef<const HipifySource *> texts,
                                        std::vector<std::string> &warnings) {
  llvm::Expected<Analysis> analysis = analyse(job, tables, warnings);
  // These say that other files are not ported, which is no news where a build ports each file by itself.
  if (arguments.has("v")) printWarnings(std::move(warnings));
  if (!analysis) return analysis;
  for (const File &file : analysis->base.files)
    if (file.isPorted) completeFragment(*analysis, file, tables, job.settings);
  if (arguments.has("default-preprocessor") && !arguments.has("amap")) leaveSkippedCode(*analysis, job, tables);
  for (const HipifySource *source : texts) {
    addRenamedText(*analysis, *source, tables, job.settings);
    if (tool == HipifyTool::Clang)
      printMessage("warning", source->name + ": is not C or C++, so only its CUDA names are changed");
  }
  const auto usesCudnn = [](llvm::ArrayRef<Use> uses) {
    return llvm::any_of(uses, [](const Use &use) { return use.library->name == "cudnn"; });
  };
  if (arguments.has("hipdnn") && llvm::any_of(analysis->uses, usesCudnn))
    printMessage("warning", "--hipdnn: ROCm no longer has that hipDNN, so cuDNN becomes MIOpen");
  return analysis;
}

llvm::Error translate(HipifyTool tool, const Arguments &arguments, HipifyFiles &files) {
  const auto start = std::chrono::steady_clock::now();
  std::vector<std::string> warnings;
  llvm::Expected<Job> job = jobFor(tool, arguments, files.sources, warnings);
  if (!job) return job.takeError();
  llvm::Expected<std::unique_ptr<Tables>> tables = loadTables(job->settings);
  if (!tables) return tables.takeError();
  llvm::Expected<HipifyTables> hipifyTables = HipifyTables::load();
  if (!hipifyTables) return hipifyTables.takeError();
  const std::vector<const HipifySource *> texts = setAsideOtherLanguages(job->tree, files.sources, *hipifyTables);
  llvm::Expected<Analysis> analysis = analyseSources(tool, arguments, *job, **tables, texts, warnings);
  if (!analysis) return analysis.takeError();
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  std::map<fs::path, const File *> ported;
  for (const File &file : analysis->base.files)
    if (file.isPorted) ported[file.path] = &file;
  std::vector<FileStatistics> statistics;
  for (HipifySource &source : files.sources) {
    FileStatistics figures;
    if (const File *file = ported[source.path]) {
      if (originalBytes(file->content) != source.bytes)
        return failure("{}: changed while it was being ported; run again", source.name);
      source.result = applyEdits(source.bytes, toByteEdits(file->content, editsOf(analysis->changes[file->id])));
      figures = countReferences(*analysis, *file, **tables, *hipifyTables);
      figures.warnings = warnAbout(tool, arguments, *analysis, *file);
    } else {
      printMessage("warning", source.name + ": is not text, or the settings exclude it, so it stays as it is");
    }
    figures.name = source.name;
    figures.seconds = elapsed.count() / static_cast<double>(files.sources.size());
    if (!source.isLocalHeader) statistics.push_back(std::move(figures));
    if (llvm::Error error = files.writeResult(source)) return error;
  }
  return deliverStatistics(tool, arguments, files, statistics, *hipifyTables);
}

void tellOfOriginals(llvm::ArrayRef<fs::path> copies) {
  if (copies.empty()) return;
  if (copies.size() == 1) return printMessage("", "the original is kept as " + shownPath(copies.front()));
  const fs::path folder = std::accumulate(copies.begin(), copies.end(), copies.front(), commonAncestor);
  printMessage("", fmt::format("{} originals are kept under {}", copies.size(), shownPath(folder)));
}

llvm::Error showAbout(HipifyTool tool, StringRef name, const Arguments &arguments) {
  const std::string text =
      arguments.has("help")
          ? fmt::format("Usage: {} [OPTIONS] FILE...{}\n\ncu2hip, with the command line of AMD's tool. An option takes "
                        "one dash or two.\n\n{}",
                        name, tool == HipifyTool::Clang ? " [-- COMPILER-FLAGS]" : "", describeHipifyFlags(tool))
          : fmt::format("HIP version {}.0\ncu2hip " CU2HIP_VERSION ", in place of {}\n", newestHip.text(), name);
  if (tool == HipifyTool::Clang) return writeStandardOutput(text);
  printRaw(text);
  return llvm::Error::success();
}

llvm::Error hipify(HipifyTool tool, StringRef name, llvm::ArrayRef<StringRef> words) {
  std::vector<std::string> warnings;
  llvm::Expected<Arguments> arguments = parseHipifyFlags(tool, words, warnings);
  printWarnings(std::move(warnings));
  if (!arguments) return arguments.takeError();
  if (arguments->has("versions"))
    printRaw(fmt::format("[HIPIFY] Supports ROCm HIP from {}.0 up to {}.0\n", oldestHip.text(), newestHip.text()));
  // After these, hipify-perl goes on to its files, and so does hipify-clang after --versions.
  if (arguments->has("help") || arguments->has("version") ||
      (arguments->has("versions") && arguments->operands.empty()))
    if (llvm::Error error = showAbout(tool, name, *arguments); error || tool == HipifyTool::Clang) return error;
  if (tool == HipifyTool::Clang)
    if (llvm::Error error = checkCombination(*arguments)) return error;

  // One file that cannot be read does not hold up the others.
  HipifyFiles files(tool, *arguments);
  llvm::Error errors = llvm::Error::success();
  for (const std::string &operand : arguments->operands)
    errors = llvm::joinErrors(std::move(errors), files.add(operand));
  if (files.sources.empty()) return errors;
  if (const bool isRecursive = arguments->has("local-headers-recursive");
      isRecursive || arguments->has("local-headers"))
    errors = llvm::joinErrors(std::move(errors), files.addLocalHeaders(isRecursive));
  errors = llvm::joinErrors(std::move(errors), translate(tool, *arguments, files));
  tellOfOriginals(files.keptOriginals);
  return errors;
}

} // namespace

llvm::Expected<ExitStatus> runAsHipify(StringRef tool, llvm::ArrayRef<StringRef> words) {
  const HipifyTool kind = tool == "hipify-perl" ? HipifyTool::Perl : HipifyTool::Clang;
  ExitStatus status = ExitStatus::Clean;
  llvm::handleAllErrors(hipify(kind, tool, words), [&](const llvm::ErrorInfoBase &error) {
    printMessage("error", error.message());
    // hipify-clang fails with 1, and hipify-perl with 2.
    status = kind == HipifyTool::Clang ? ExitStatus::NeedsPerson : ExitStatus::Failed;
  });
  return status;
}

} // namespace cu2hip
