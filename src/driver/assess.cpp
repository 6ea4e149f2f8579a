#include "driver/assess.h"

#include "base/yaml.h"
#include "driver/judged_uses.h"
#include "fix/lines.h"
#include "fix/merge.h"
#include "mapping/embedded.h"
#include "mapping/support_headers.h"
#include "report/cuda_lines.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

struct Counterparts {
  std::map<std::string, std::string> hip, roc; ///< By the library's name.
};

llvm::Expected<Counterparts> loadCounterparts() {
  constexpr StringRef path = "mappings/tools/counterparts.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  Counterparts counterparts;
  for (const auto &[key, names] : {std::pair("hip", &counterparts.hip), std::pair("roc", &counterparts.roc)})
    for (const auto &pair : yaml.root()[key]) (*names)[yaml.text(pair.first)] = yaml.text(pair.second);
  if (llvm::Error error = yaml.finish()) return error;
  return counterparts;
}

void require(VersionNeed &need, HipVersion version, StringRef name) {
  if (version > need.version) need = {version, {}};
  if (version == need.version && version > oldestHip) need.names.insert(name.str());
}

class Assessor {
public:
  Assessor(const Job &job, const Analysis &analysis, const Tables &tables, Counterparts counterparts)
      : job(job), analysis(analysis), tables(tables), counterparts(std::move(counterparts)) {}

  Assessment run() {
    const bool isOneFile = job.tree.inputs.size() == 1 && isFile(job.tree.inputs.front());
    result.project = (isOneFile ? job.tree.inputs.front() : job.tree.root).filename().string();
    if (result.project.empty()) result.project = job.tree.root.string();
    result.target = job.settings.hipVersion;
    for (const Document &document : analysis.documents()) add(document);
    llvm::sort(result.files, [](const AssessedFile &a, const AssessedFile &b) {
      return std::tie(b.lines.manual, b.lines.review, b.lines.automatic, a.path) <
             std::tie(a.lines.manual, a.lines.review, a.lines.automatic, b.path);
    });
    result.causes = rankCauses(result.files);
    llvm::append_range(result.libraries, llvm::make_second_range(libraries));
    llvm::sort(result.libraries, [](const AssessedLibrary &a, const AssessedLibrary &b) {
      return std::pair(b.uses.total(), a.title) < std::pair(a.uses.total(), b.title);
    });
    for (const std::string &header : withSiblings(supportHeaders))
      result.addedFiles.push_back(fmt::format("{}/{}", supportFolderName, header));
    for (const AddedFile &file : analysis.build.added) result.addedFiles.push_back(relative(file.path));
    return std::move(result);
  }

private:
  std::string relative(const fs::path &path) const { return path.lexically_relative(job.tree.root).string(); }

  void add(const Document &document) {
    ++result.filesRead;
    const Changes &changes = document.changes;
    const LineIndex lines(document.content.text);
    AssessedFile file{.path = relative(document.path), .isBuildFile = !document.source};
    if (const auto renamed = analysis.renames.find(document.path); renamed != analysis.renames.end())
      file.newPath = relative(renamed->second);
    std::map<unsigned, Effort> efforts;
    const auto note = [&](unsigned offset, Effort effort) {
      Effort &worst = efforts[lines.lineOf(offset)];
      worst = std::max(worst, effort);
    };

    const std::vector<JudgedUse> uses =
        document.source ? judgeUses(analysis, *document.source, tables) : std::vector<JudgedUse>();
    std::set<unsigned> cudaLines = linesThatMentionCuda(document.content.text, tables);
    for (const JudgedUse &judged : uses) {
      const unsigned line = lines.lineOf(judged.use->span.begin);
      cudaLines.insert(line);
      addUse(judged, line, file);
      if (judged.effort != Effort::Automatic) note(judged.use->span.begin, judged.effort);
    }
    const std::vector<Edit> edits = editsOf(changes);
    for (const Edit &edit : edits) note(edit.span.begin, Effort::Automatic);
    std::vector<unsigned> shownLines;
    for (const Finding &finding : changes.findings) {
      if (finding.severity != Severity::Note) note(finding.offset, effortOf(finding.severity));
      const unsigned line = shownLines.emplace_back(lines.lineOf(finding.offset));
      const auto at =
          llvm::partition_point(uses, [&](const JudgedUse &judged) { return judged.use->span.end <= finding.offset; });
      const bool isAtUse = at != uses.end() && at->use->span.contains(finding.offset);
      file.findings.push_back({finding, line, finding.offset - lines.spanOf(line).begin + 1,
                               isAtUse ? at->library->shownName().str() : ""});
      if (isAtUse && finding.rule == noLibraryRule)
        file.findings.back().places = llvm::count_if(uses, [&](const JudgedUse &judged) {
          return judged.library == at->library && judged.effort == Effort::Manual;
        });
    }
    for (const auto &[line, effort] : efforts) {
      file.lines.add(effort);
      result.lines.add(effort);
      if (effort != Effort::Automatic) shownLines.push_back(line);
    }
    if (document.source) {
      for (const SupportNeed &need : changes.needs()) supportHeaders.insert(need.header);
      requireHipNames(document.source->scan, changes.findings);
    }
    file.diff = diffRows(document.content.text, edits, shownLines, cudaLines);
    for (DiffRow &row : file.diff) row.needsPerson = efforts[row.oldLine] == Effort::Manual;
    result.files.push_back(std::move(file));
  }

  /// Code that is partly ported has HIP's names already.
  void requireHipNames(const Scan &scan, llvm::ArrayRef<Finding> findings) {
    std::set<unsigned> tooNew;
    for (const Finding &finding : findings)
      if (finding.rule == hipVersionRule) tooNew.insert(finding.offset);
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      const Entry *entry = scan.isWord(id) ? tables.findByHipName(scan.spelling(id)) : nullptr;
      if (!entry || entry->kind == Kind::Field || entry->kind == Kind::Guard) continue;
      if (entry->since > result.target && !tooNew.contains(scan[id].span.begin)) continue;
      for (VersionNeed *need : {&result.onAmd, &result.onNvidia}) require(*need, entry->since, scan.spelling(id));
    }
  }

  void addUse(const JudgedUse &judged, unsigned line, AssessedFile &file) {
    const Use &use = *judged.use;
    const auto [known, isNew] = libraries.try_emplace(judged.library->shownName());
    AssessedLibrary &library = known->second;
    if (isNew) library = describe(*judged.library);
    library.uses.add(judged.effort);
    library.files += file.libraries.insert(library.title).second;
    file.uses.push_back({use.name.str(), library.title, line});
    if (!use.entry || use.isUnsupported()) return;
    if (const auto roc = counterparts.roc.find(judged.library->name.str());
        roc != counterparts.roc.end() && use.hip == use.entry->roc && use.hip != use.entry->hip)
      library.counterpart = roc->second;
    // A newer name with no error stands where AMD does not compile it, or where the user has vouched for it.
    const HipVersion onNvidia = std::max(use.entry->since, use.entry->nvidiaSince);
    if (use.is(Kind::Guard) || (onNvidia > result.target && judged.effort != Effort::Manual)) return;
    require(result.onAmd, use.entry->since, use.name);
    require(result.onNvidia, onNvidia, use.name);
  }

  AssessedLibrary describe(const Library &library) const {
    AssessedLibrary described{.title = library.shownName().str(), .advice = library.alternative.str()};
    if (!library.alternative.empty()) return described;
    const auto named = counterparts.hip.find(library.name.str());
    described.counterpart = named != counterparts.hip.end() ? named->second : "As its mapping file says";
    return described;
  }

  const Job &job;
  const Analysis &analysis;
  const Tables &tables;
  const Counterparts counterparts;
  Assessment result;
  std::map<StringRef, AssessedLibrary> libraries;
  std::set<std::string> supportHeaders;
};

} // namespace

llvm::Expected<Assessment> assess(const Job &job, const Analysis &analysis, const Tables &tables) {
  llvm::Expected<Counterparts> counterparts = loadCounterparts();
  if (!counterparts) return counterparts.takeError();
  return Assessor(job, analysis, tables, std::move(*counterparts)).run();
}

} // namespace cu2hip
