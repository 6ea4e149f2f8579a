#include "verify/explanation.h"

#include "fix/lines.h"

#include <map>

namespace cu2hip {
namespace {

/// A compiler's place, in one of the project's files.
struct Spot {
  const File *file;
  Span lineSpan;
  unsigned offset;
};

/// Where the statement or directive at `offset` ends. A compiler may blame any of its lines.
unsigned statementEnd(const Scan &scan, unsigned offset) {
  TokenId id = scan.tokenAt(offset);
  const Directive *directive = scan.directiveOf(id);
  for (; id + 1 < scan.tokens.size() && scan.directiveOf(id + 1) == directive; ++id)
    if (scan.is(id, tok::semi) || scan.is(id, tok::l_brace) || scan.is(id, tok::r_brace)) break;
  return std::max(offset, scan[id].span.begin);
}

class Explainer {
public:
  Explainer(const CodeBase &base, llvm::ArrayRef<Changes> changes) : changes(changes) {
    for (const File &file : base.files)
      if (file.isPorted) files.emplace(file.path, &file);
  }

  /// Also returns whether a finding of ours explains it.
  std::pair<LocatedFinding, bool> explain(const CompilerError &error, const Verdict &verdict) {
    LocatedFinding located{{0, Severity::Error, "", error.message, ""}, verdict.file};
    const std::vector<Spot> spots = spotsOf(error);
    if (!error.places.empty() && !files.contains(error.places.front().path))
      located.finding.message +=
          fmt::format(" (at {}:{})", shownPath(error.places.front().path), error.places.front().line);
    if (spots.empty()) return {located, false};

    const Spot &first = spots.front();
    located.finding.offset = first.offset;
    located = locate(first.file->path, first.file->content.text, {located.finding}).front();
    for (const Spot &spot : spots)
      if (const Finding *finding = findingAt(spot)) {
        const unsigned findingLine = linesOf(*spot.file).lineOf(finding->offset);
        located.finding.nextStep =
            fmt::format("cu2hip's {} at {}:{}: {} [{}]; {}", nameOf(finding->severity), shownPath(spot.file->path),
                        findingLine, finding->message, finding->rule, finding->nextStep);
        return {located, true};
      }
    located.finding.nextStep = guessAt(first, error.message, verdict.vendor);
    return {located, false};
  }

private:
  const LineIndex &linesOf(const File &file) { return lines.try_emplace(file.id, file.content.text).first->second; }

  std::vector<Spot> spotsOf(const CompilerError &error) {
    std::vector<Spot> spots;
    for (const CompilerPlace &place : error.places) {
      const auto known = files.find(place.path);
      if (known == files.end()) continue;
      const File &file = *known->second;
      const Span span = linesOf(file).spanOf(place.line);
      const size_t indent = span.size() - file.scan.textOf(span).ltrim().size();
      const unsigned column = std::min<size_t>(place.column > 0 ? place.column - 1 : indent, span.size());
      spots.push_back({&file, span, span.begin + column});
    }
    return spots;
  }

  /// The nearest error in the statement, or else the nearest warning.
  const Finding *findingAt(const Spot &spot) const {
    const auto rank = [&](const Finding &finding) {
      return std::pair(finding.severity, std::max(finding.offset, spot.offset) - std::min(finding.offset, spot.offset));
    };
    const Scan &scan = spot.file->scan;
    const unsigned end = std::max(spot.lineSpan.end, statementEnd(scan, spot.offset));
    const Finding *best = nullptr;
    for (const Finding &finding : changes[spot.file->id].findings)
      if (finding.severity != Severity::Note && finding.offset <= end && (!best || rank(finding) < rank(*best)) &&
          statementEnd(scan, finding.offset) >= spot.lineSpan.begin)
        best = &finding;
    return best;
  }

  std::string guessAt(const Spot &spot, StringRef message, Vendor vendor) const {
    const bool isMissingFile = message.contains("file not found") || message.contains("No such file");
    for (const auto &[include, target] : llvm::zip(spot.file->scan.includes, spot.file->targets))
      if (isMissingFile && target.isHipHeader && spot.lineSpan.contains(include.pathSpan))
        return fmt::format("your HIP for {} lacks this header; install its library's development package",
                           nameOf(vendor));
    const auto isOnLine = [&](const Edit &edit) { return spot.lineSpan.contains(edit.span.begin); };
    return llvm::any_of(changes[spot.file->id].fixes, [&](const Fix &fix) { return llvm::any_of(fix.edits, isOnLine); })
               ? "this line is not ported yet; 'cu2hip port' changes it"
               : "cu2hip has no finding here";
  }

  llvm::ArrayRef<Changes> changes;
  std::map<fs::path, const File *> files;
  std::map<FileId, LineIndex> lines;
};

} // namespace

ExplainedErrors explainErrors(llvm::ArrayRef<Verdict> verdicts, const CodeBase &base, llvm::ArrayRef<Changes> changes,
                              size_t mostForVerdict) {
  Explainer explainer(base, changes);
  ExplainedErrors result;
  constexpr size_t hidden = SIZE_MAX;
  std::map<std::tuple<fs::path, unsigned, std::string>, size_t> indices;
  for (const Verdict &verdict : verdicts) {
    const std::string vendor = nameOf(verdict.vendor).str();
    size_t added = 0;
    for (const CompilerError &error : verdict.errors) {
      auto [located, isExplained] = explainer.explain(error, verdict);
      size_t &index = indices.try_emplace({located.path, located.line, located.finding.message}, hidden).first->second;
      if (index == hidden && added++ < mostForVerdict) {
        index = result.errors.size();
        result.errors.push_back(std::move(located));
        result.explained += isExplained;
      }
      if (index == hidden) continue;
      std::string &vendors = result.errors[index].finding.rule;
      if (!StringRef(vendors).contains(vendor)) vendors += (vendors.empty() ? "" : ", ") + vendor;
    }
  }
  result.leftOut = indices.size() - result.errors.size();
  return result;
}

} // namespace cu2hip
