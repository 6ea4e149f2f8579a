#include "rules/shared/editor.h"

#include "source/layout.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

FixBuilder Editor::fix() const {
  return {file.scan.text, emptyFix(), [editor = *this](Fix done) { editor.accept(std::move(done)); }};
}

/// A line that is added beside ignored code, such as an include, serves other code.
bool Editor::isIgnored(const Fix &fix) const {
  const auto covers = [&](unsigned offset) { return file.scan.ignores.covers(offset, rule.name); };
  if (fix.edits.empty()) return covers(fix.offset());
  return llvm::any_of(fix.edits, [&](const Edit &edit) {
    const bool isAboutLine =
        edit.role != Edit::Role::Line || edit.rank == static_cast<unsigned>(LineRank::StartOfGuard);
    return isAboutLine && covers(edit.subject().begin);
  });
}

void Editor::accept(Fix fix) const {
  if (!file.isPorted || file.isLeftAlone(fix.offset()) || isIgnored(fix)) return;
  if (file.isLayered && !file.scan.amdMayCompile(fix.offset())) return;
  // A layered project has run on AMD as it is, so how it behaves there is for its authors to change.
  if (file.isLayered && fix.isHazard)
    return warning(
        fix.offset(), fix.message,
        fmt::format("the project has a HIP layer, so this stays; 'cu2hip explain {}' shows the change", fix.rule));
  if (!settings.plain || fix.needs.empty()) return changes.fixes.push_back(std::move(fix));
  const SupportNeed &need = fix.needs.front();
  report({need.offset, Severity::Error, fix.rule.str(),
          fmt::format("this code needs the support header '{}', which --plain forbids", need.header),
          "port without --plain, or rewrite it by hand", /*wantsSupportHeader=*/true});
}

void Editor::hideFromAmd(Span span, StringRef reason) const {
  fix()
      .addLines(startOfLineIfFirst(file.scan, span.begin), fmt::format("#ifndef __HIP_PLATFORM_AMD__ // {}", reason),
                LineRank::StartOfGuard)
      .addLines(endOfLineIfLast(file.scan, span.end), "#endif", LineRank::EndOfGuard);
}

void Editor::report(Finding finding) const {
  if (file.isPorted && !file.scan.isNvidiaOnly(finding.offset) && !file.scan.ignores.covers(finding.offset, rule.name))
    changes.findings.push_back(std::move(finding));
}

void Editor::error(unsigned offset, StringRef message, StringRef nextStep, Reason reason) const {
  report(
      {offset, Severity::Error, rule.name.str(), message.str(), nextStep.str(), /*wantsSupportHeader=*/false, reason});
}

void Editor::warning(unsigned offset, StringRef message, StringRef nextStep, Reason reason) const {
  report({offset, Severity::Warning, rule.name.str(), message.str(), nextStep.str(), /*wantsSupportHeader=*/false,
          reason});
}

void Editor::note(unsigned offset, StringRef message, StringRef nextStep) const {
  report({offset, Severity::Note, rule.name.str(), message.str(), nextStep.str()});
}

} // namespace cu2hip
