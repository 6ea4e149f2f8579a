#include "driver/analysis.h"

#include "base/heap.h"
#include "driver/missing_headers.h"
#include "driver/pytorch_extension.h"
#include "driver/unit_parser.h"
#include "driver/vendored_code.h"
#include "driver/worker_limits.h"
#include "fix/merge.h"
#include "mapping/support_headers.h"
#include "parse/resource_folder.h"
#include "parse/undeclared_names.h"
#include "rules/additive/additive.h"
#include "rules/run.h"
#include "source/reached_files.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

class Analyser {
public:
  Analyser(const Job &job, const Tables &tables, Analysis &result)
      : job(job), base(result.base), changes(result.changes), macros(base),
        conditions(base, macros, tables, job.settings), vocabulary(gatherVocabulary(base, tables)),
        environment(base, tables, vocabulary),
        model{base, job.tree, tables, job.settings, vocabulary, macros, conditions}, wasParsed(base.files.size()) {
    changes.resize(base.files.size());
  }

  bool hasOwnHipBuild() const { return conditions.layer().servesProject; }

  void run(std::vector<std::string> &warnings) {
    parseAll();
    releaseFreeHeap();
    model.conclude(base);
    runFileRules(model, conditions, changes);
    spareVendoredCode(model, changes);
    mergeMissingHeaders(base, changes);
    for (const File &file : base.files) {
      if (!file.refusal.empty())
        changes[file.id].findings.push_back({0, Severity::Error, parseErrorRule.str(),
                                             fmt::format("this file {}, and is not ported", file.refusal),
                                             "change it, or leave it out with --exclude"});
      else if (!file.isPorted && !job.tree.find(file.path) && needsPorting(file))
        warnings.push_back(
            fmt::format("{}: uses CUDA, but is not among the inputs and is not ported", shownPath(file.path)));
    }
  }

  GeneratedHeaders moveFixesToHeaders() { return makeAdditive(model, changes); }

  std::vector<std::vector<Use>> takeUses() {
    std::vector<std::vector<Use>> uses;
    uses.reserve(model.files.size());
    for (FileModel &file : model.files) uses.push_back(std::move(file.uses));
    return uses;
  }

private:
  bool needsPorting(const File &file) const {
    return llvm::any_of(model.files[file.id].uses, [](const Use &use) { return use.entry && use.entry->isRenamed(); });
  }

  /// A header that is included only in inactive branches is parsed by itself, with its includer's flags.
  std::vector<const Unit *> unitsForUnparsedHeaders() {
    std::vector<const Unit *> units;
    for (const Unit &includer : base.units)
      for (const FileId id : filesWithinIncludeLimit(base, includer))
        if (!wasParsed[id] && vocabulary.mayHoldCuda[id] && base.files[id].isPorted) {
          wasParsed[id] = true;
          units.push_back(&headerUnits.emplace_back(Unit{id, includer.flags, true, true, {id}}));
        }
    return units;
  }

  void parseAll() {
    std::vector<const Unit *> units;
    for (const Unit &unit : base.units)
      if (llvm::any_of(unit.closure, [&](FileId id) { return vocabulary.mayHoldCuda[id]; })) units.push_back(&unit);
    const auto learn = [&](const Unit &unit, UnitFacts facts) {
      model.learn(unit, facts);
      for (FileFacts &file : facts.files) {
        wasParsed[file.file] = true;
        decideOnUndeclaredNames(file.changes.findings, job.reportsUndeclaredNames);
        append(changes[file.file], std::move(file.changes));
      }
    };
    UnitParser parser(environment, macros, job);
    parser.parse(units, learn);
    parser.parse(unitsForUnparsedHeaders(), learn);
  }

  const Job &job;
  CodeBase &base;
  std::vector<Changes> &changes;
  const MacroIndex macros;
  Conditions conditions;
  const Vocabulary vocabulary;
  const ParseEnvironment environment;
  Model model;
  std::deque<Unit> headerUnits;
  std::vector<bool> wasParsed;
};

void addFiles(const GeneratedHeaders &generated, std::vector<AddedFile> &added) {
  const auto names = llvm::make_first_range(generated.supportHeaders);
  for (const fs::path &folder : generated.projectFolders) {
    for (const std::string &name : withSiblings({names.begin(), names.end()}))
      added.push_back({folder / supportFolderName.str() / name, supportHeaderText(name).str()});
    for (const auto &[name, header] : generated.files)
      added.push_back({folder / generatedFolder.str() / name, header.text});
  }
}

} // namespace

llvm::Expected<Analysis> analyse(const Job &job, const Tables &tables, std::vector<std::string> &warnings) {
  if (llvm::Error error = checkWorkerLimits()) return error;
  llvm::Expected<CodeBase> base = loadCodeBase(job.tree, job.database.commands, job.settings, tables, warnings);
  if (!base) return base.takeError();
  if (clangResourceFolder().empty()) warnings.push_back(missingResourceFolderWarning());
  Analysis result{std::move(*base), {}};
  if (job.settings.rename)
    if (llvm::Error error = planRenames(job.tree).moveInto(result.renames)) return error;
  Analyser analyser(job, tables, result);
  analyser.run(warnings);
  // The build files are told what a full port of the sources would change, in either style.
  if (!job.settings.skipsBuildFiles && !analyser.hasOwnHipBuild()) {
    const BuildContext context{job.tree, job.settings, tables, result.base, result.changes, result.renames};
    if (llvm::Error error = portBuildFiles(context, warnings).moveInto(result.build)) return error;
  }
  if (job.settings.additive && !analyser.hasOwnHipBuild()) {
    warnOfExtensionUnits(job.tree, result.base, result.changes);
    result.generated = analyser.moveFixesToHeaders();
    addFiles(result.generated, result.build.added);
  }
  result.uses = analyser.takeUses();
  return result;
}

std::vector<Document> Analysis::documents() const {
  std::vector<Document> all;
  for (const File &file : base.files)
    if (file.isPorted) all.push_back({file.path, file.content, changes[file.id], &file});
  for (const BuildFile &file : build.files) all.push_back({file.path, file.content, file.changes, nullptr});
  return all;
}

} // namespace cu2hip
