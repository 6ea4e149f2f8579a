#include "driver/analysis.h"

#include "base/archive.h"
#include "driver/atomic_write.h"
#include "driver/workers.h"
#include "edit/merge.h"
#include "parse/invocation.h"
#include "parse/resource_folder.h"
#include "rules/run.h"
#include "rules/shared/hip_files.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/xxhash.h>

namespace cu2hip {
namespace {

fs::path checksumPath(const fs::path &file) { return file.string() + ".sum"; }

std::optional<std::string> checksumOf(const fs::path &file) {
  const auto content = llvm::MemoryBuffer::getFile(file.string(), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!content) return std::nullopt;
  return fmt::format("{:016x}\n", llvm::xxh3_64bits((*content)->getBuffer()));
}

/// Clang checks little of a precompiled header, and crashes on one that is damaged.
bool isIntact(const fs::path &header) {
  const std::optional<std::string> checksum = checksumOf(header);
  return checksum && checksum == llvm::expectedToOptional(readBytes(checksumPath(header)));
}

/// Clang leaves its temporary file behind when a write fails.
void removeDrafts(const fs::path &header) {
  std::error_code error, ignored;
  for (fs::directory_iterator file(header.parent_path(), error), end; !error && file != end; file.increment(error))
    if (file->path().extension() == ".tmp" && file->path().filename().native().starts_with(header.stem().native()))
      fs::remove(file->path(), ignored);
}

class Analyser {
public:
  Analyser(const Job &job, const Tables &tables, Analysis &result)
      : job(job), base(result.base), changes(result.changes), vocabulary(gatherVocabulary(base, tables)),
        environment(base, tables, vocabulary), knowledge{base, job.tree, tables, job.settings, vocabulary},
        wasParsed(base.files.size()) {
    changes.resize(base.files.size());
  }

  std::vector<std::vector<Use>> run(std::vector<std::string> &warnings) {
    std::vector<const Unit *> units;
    for (const Unit &unit : base.units)
      if (llvm::any_of(unit.closure, [&](FileId id) { return vocabulary.mayHoldCuda[id]; })) units.push_back(&unit);
    parse(units);
    parse(unitsForUnparsedHeaders());
    knowledge.conclude();
    for (const File &file : base.files) {
      if (file.isPorted)
        changes[file.id] = runFileRules(file, knowledge, std::move(changes[file.id]));
      else if (!job.tree.find(file.path) && needsPorting(file))
        warnings.push_back(
            fmt::format("{}: uses CUDA, but is not among the inputs and is not ported", shownPath(file.path)));
    }
    std::vector<std::vector<Use>> uses;
    uses.reserve(knowledge.files.size());
    for (FileKnowledge &file : knowledge.files) uses.push_back(std::move(file.uses));
    return uses;
  }

private:
  bool needsPorting(const File &file) const {
    return llvm::any_of(knowledge.files[file.id].uses,
                        [](const Use &use) { return use.entry && use.entry->isRenamed(); });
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

  void precompile(llvm::ArrayRef<const Unit *> units) const {
    std::map<fs::path, const Unit *> missing;
    for (const Unit *unit : units) missing.try_emplace(precompiledHeaderPath(*unit), unit);
    std::erase_if(missing, [](const auto &entry) { return isIntact(entry.first); });
    const auto build = [&](size_t task) {
      const auto &[header, unit] = *std::next(missing.begin(), static_cast<ptrdiff_t>(task));
      discardPrecompiledHeader(*unit);
      buildPrecompiledHeader(environment, *unit);
      if (const std::optional<std::string> checksum = checksumOf(header))
        llvm::consumeError(writeAtomically(checksumPath(header), *checksum, {}));
      return std::string();
    };
    runInWorkers(missing.size(), job.workers, build,
                 [](size_t, auto result) { llvm::consumeError(result.takeError()); });
    for (const fs::path &header : llvm::make_first_range(missing))
      if (!isFile(header)) removeDrafts(header);
  }

  void parse(llvm::ArrayRef<const Unit *> units) {
    precompile(units);
    const auto work = [&](size_t task) {
      UnitFacts facts = parseUnit(environment, *units[task],
                                  [&](const ParsedUnit &parsed) { runUnitRules(environment, parsed, job.settings); });
      return archive(facts);
    };
    total += units.size();
    std::vector<UnitFacts> results(units.size());
    runInWorkers(units.size(), job.workers, work, [&](size_t task, llvm::Expected<std::string> bytes) {
      results[task] = bytes ? unarchive<UnitFacts>(*bytes) : factsOfFailure(*units[task], bytes.takeError());
      if (job.showProgress) job.showProgress(++done, total);
    });
    for (const auto &[unit, facts] : llvm::zip(units, results)) {
      knowledge.learn(*unit, facts);
      for (FileFacts &file : facts.files) {
        wasParsed[file.file] = true;
        append(changes[file.file], std::move(file.changes));
      }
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
  const CodeBase &base;
  std::vector<Changes> &changes;
  const Vocabulary vocabulary;
  const ParseEnvironment environment;
  Knowledge knowledge;
  std::deque<Unit> headerUnits;
  std::vector<bool> wasParsed;
  size_t done = 0;
  size_t total = 0;
};

} // namespace

llvm::Expected<Analysis> analyse(const Job &job, const Tables &tables, std::vector<std::string> &warnings) {
  llvm::Expected<CodeBase> base = loadCodeBase(job.tree, job.database.commands, job.settings, tables, warnings);
  if (!base) return base.takeError();
  if (clangResourceFolder().empty()) warnings.push_back(missingResourceFolderWarning());
  markHipFiles(*base, tables);
  Analysis result{std::move(*base), {}};
  if (job.settings.rename)
    if (llvm::Error error = planRenames(job.tree).moveInto(result.renames)) return error;
  result.uses = Analyser(job, tables, result).run(warnings);
  if (job.settings.skipsBuildFiles) return result;
  const BuildContext context{job.tree, job.settings, tables, result.base, result.changes, result.renames};
  if (llvm::Error error = portBuildFiles(context, warnings).moveInto(result.build)) return error;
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
