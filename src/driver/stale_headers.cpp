#include "driver/stale_headers.h"

#include "mapping/support_headers.h"

namespace cu2hip {
namespace {

class FolderCheck {
public:
  FolderCheck(const GeneratedHeaders &wanted, fs::path project) : wanted(wanted), project(std::move(project)) {}

  /// By file and offset.
  std::map<std::pair<FileId, unsigned>, Finding> run() {
    const Demand &first = wanted.files.at(preludeName.str()).pieces.back().demand;
    const std::optional<std::string> prelude = read(preludeName);
    if (!prelude) {
      report(first, fmt::format("the build for AMD needs generated headers, and {} has none", shownPath(folder())));
    } else if (!prelude->starts_with(generatedMark)) {
      report(first, fmt::format("another version of cu2hip wrote the headers in {}", shownPath(folder())));
    } else {
      checkPieces();
      checkSupportHeaders();
    }
    return std::move(findings);
  }

private:
  fs::path folder() const { return project / generatedFolder.str(); }

  /// Git may have changed the line ends.
  std::optional<std::string> read(StringRef name) const {
    std::optional<std::string> text = llvm::expectedToOptional(readText(folder() / name.str()));
    if (text) std::erase(*text, '\r');
    return text;
  }

  void report(const Demand &demand, std::string message) {
    findings.try_emplace({demand.file, demand.offset},
                         Finding{demand.offset, Severity::Error, demand.rule.str(), std::move(message),
                                 fmt::format("run 'cu2hip port --additive --in-place {}', and commit what it writes",
                                             shownPath(project))});
  }

  void checkPieces() {
    for (const auto &[name, header] : wanted.files) {
      const std::optional<std::string> text = read(name);
      for (const Piece &piece : header.pieces)
        if (!text || !holdsPiece(*text, piece))
          report(piece.demand, fmt::format("the generated headers lack what '{}' needs on AMD", piece.demand.subject));
    }
  }

  /// The user may edit these, so only their absence counts.
  void checkSupportHeaders() {
    for (const auto &[needed, demand] : wanted.supportHeaders)
      for (const std::string &name : withSiblings({needed}))
        if (const fs::path path = project / supportFolderName.str() / name; !isFile(path))
          report(demand, fmt::format("'{}' needs {} on AMD, which is missing", demand.subject, shownPath(path)));
  }

  const GeneratedHeaders &wanted;
  fs::path project;
  std::map<std::pair<FileId, unsigned>, Finding> findings;
};

} // namespace

std::vector<LocatedFinding> findStaleHeaders(const Analysis &analysis) {
  std::map<FileId, std::vector<Finding>> byFile;
  for (const fs::path &project : analysis.generated.projectFolders)
    for (auto &[place, finding] : FolderCheck(analysis.generated, project).run())
      byFile[place.first].push_back(std::move(finding));
  std::vector<LocatedFinding> all;
  for (const auto &[id, findings] : byFile)
    llvm::append_range(all, locate(analysis.base.files[id].path, analysis.base.files[id].content.text, findings));
  return all;
}

} // namespace cu2hip
