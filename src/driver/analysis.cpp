#include "driver/analysis.h"

#include "base/archive.h"
#include "driver/missing_headers.h"
#include "driver/precompiled_headers.h"
#include "driver/pytorch_extension.h"
#include "driver/unit_cache.h"
#include "driver/vendored_code.h"
#include "driver/worker_limits.h"
#include "driver/workers.h"
#include "fix/merge.h"
#include "mapping/support_headers.h"

#include "parse/resource_folder.h"
#include "parse/shared_bodies.h"
#include "rules/additive/additive.h"
#include "rules/run.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

class Analyser {
public:
  Analyser(const Job &job, const Tables &tables, Analysis &result)
      : job(job), base(result.base), changes(result.changes), macros(base),
        conditions(base, macros, tables, job.settings), vocabulary(gatherVocabulary(base, tables)),
        environment(base, tables, vocabulary),
        model{base, job.tree, tables, job.settings, vocabulary, macros, conditions}, cache(environment, job.settings),
        precompiledHeaders(environment, job.settings, job.workers), wasParsed(base.files.size()) {
    changes.resize(base.files.size());
  }

  bool hasOwnHipBuild() const { return conditions.layer().servesProject; }

  void run(std::vector<std::string> &warnings) {
    std::vector<const Unit *> units;
    for (const Unit &unit : base.units)
      if (llvm::any_of(unit.closure, [&](FileId id) { return vocabulary.mayHoldCuda[id]; })) units.push_back(&unit);
    parse(units);
    parse(unitsForUnparsedHeaders());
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
      for (const FileId id : includer.closure)
        if (!wasParsed[id] && vocabulary.mayHoldCuda[id] && base.files[id].isPorted) {
          wasParsed[id] = true;
          units.push_back(&headerUnits.emplace_back(Unit{id, includer.flags, true, true, {id}}));
        }
    return units;
  }

  void parse(llvm::ArrayRef<const Unit *> units) {
    std::vector<ParseTask> tasks;
    tasks.reserve(units.size());
    for (const Unit *unit : units) tasks.push_back({unit});
    shareHeaders(base, tasks);
    while (!tasks.empty()) tasks = perform(std::move(tasks));
  }

  /// Returns the units that skipped too much, as tasks that skip nothing.
  std::vector<ParseTask> perform(std::vector<ParseTask> tasks) {
    std::vector<ParseTask> again;
    // Facts are learnt in the units' order, whichever come first, and are not held longer than that takes.
    std::vector<std::optional<UnitFacts>> waiting(tasks.size());
    size_t learnt = 0;
    const auto receive = [&](const ParseTask &task, UnitFacts facts) {
      waiting[&task - tasks.data()] = std::move(facts);
      for (; learnt < tasks.size(); ++learnt) {
        std::optional<UnitFacts> next = std::exchange(waiting[learnt], std::nullopt);
        if (!next) break;
        if (skipAudit.accepts(*next))
          learn(*tasks[learnt].unit, std::move(*next));
        else
          again.push_back({tasks[learnt].unit});
      }
    };
    std::vector<ParseTask *> misses;
    for (ParseTask &task : tasks) {
      if (std::optional<UnitFacts> facts = cache.find(task))
        receive(task, std::move(*facts));
      else
        misses.push_back(&task);
    }
    if (misses.empty()) return again;

    precompiledHeaders.supply(misses);
    for (ParseTask *task : misses) task->isLastOfWorker = misses.size() <= job.workers;
    total += misses.size();
    const auto work = [&](size_t index) {
      ParseResult result = parseUnit(environment, *misses[index], [&](const ParsedUnit &parsed) {
        runUnitRules(environment, parsed, job.settings);
      });
      return archive(result);
    };
    runInWorkers(misses.size(), job.workers, work, [&](size_t index, llvm::Expected<std::string> bytes) {
      const ParseTask &task = *misses[index];
      if (job.showProgress) job.showProgress(++done, total);
      if (!bytes) return receive(task, factsOfFailure(*task.unit, bytes.takeError()));
      auto result = unarchive<ParseResult>(*bytes);
      if (result.couldNotLoadPrecompiledHeader) precompiledHeaders.discard(*task.unit);
      cache.store(task, result);
      receive(task, std::move(result.facts));
    });
    cache.prune();
    return again;
  }

  void learn(const Unit &unit, UnitFacts facts) {
    model.learn(unit, facts);
    for (FileFacts &file : facts.files) {
      wasParsed[file.file] = true;
      append(changes[file.file], std::move(file.changes));
    }
  }

  static UnitFacts factsOfFailure(const Unit &unit, llvm::Error cause) {
    UnitFacts facts;
    facts.hasMissingHeader = true;
    facts.of(unit.file).changes.findings.push_back({0, Severity::Warning, parseErrorRule.str(),
                                                    "the parser " + llvm::toString(std::move(cause)),
                                                    "the file is still ported, but by names alone; check the result"});
    return facts;
  }

  const Job &job;
  CodeBase &base;
  std::vector<Changes> &changes;
  const MacroIndex macros;
  Conditions conditions;
  const Vocabulary vocabulary;
  const ParseEnvironment environment;
  Model model;
  UnitCache cache;
  PrecompiledHeaders precompiledHeaders;
  SkipAudit skipAudit;
  std::deque<Unit> headerUnits;
  std::vector<bool> wasParsed;
  size_t done = 0;
  size_t total = 0;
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
