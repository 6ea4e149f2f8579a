#include "emulator/ported_view.h"

#include "emulator/compiler/installation.h"
#include "fix/hunks.h"
#include "fix/merge.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace cu2hip {
namespace {

bool mayHoldDirective(const Scan &scan, unsigned lineStart) {
  const auto cuts = [&](Span span) { return span.begin < lineStart && lineStart < span.end; };
  const TokenId next = scan.tokenAt(lineStart);
  const Directive *const before = scan.directiveOf(next - 1);
  return !cuts(scan[next].span) && !(before && cuts(before->lines)) && !anyContains(scan.comments, lineStart);
}

/// The ported text, with a #line wherever the count of lines could be off.
std::string withOriginalLines(const File &file, llvm::ArrayRef<Edit> edits) {
  const StringRef text = file.content.text;
  const LineIndex lines(text);
  const std::vector<Hunk> hunks = findHunks(text, edits, anyLineEnd);
  std::string result;
  auto hunk = hunks.begin();
  bool hasShifted = false, isOff = false;
  for (unsigned line = 1; line <= lines.lineCount() || hunk != hunks.end();) {
    if (isOff && mayHoldDirective(file.scan, lines.startOf(line)) && StringRef(result).ends_with("\n")) {
      result += fmt::format("#line {}\n", line);
      isOff = false;
    }
    const bool isEdited = hunk != hunks.end() && hunk->first <= line;
    if (isEdited) {
      for (const MarkedLine &added : hunk->added) result += llvm::join(added, "");
      isOff |= hunk->added.size() != hunk->removed.size();
      line += hunk++->removed.size();
    } else {
      result += lines.withEnd(line++);
    }
    hasShifted |= isOff;
    // The last #line may stand in a branch that is skipped.
    const Directive *const ended = file.scan.directiveOf(file.scan.tokenAt(lines.startOf(line)) - 1);
    isOff |= hasShifted && ended && (ended->continuesChain() || ended->name == "endif");
  }
  return result;
}

} // namespace

llvm::Expected<Words> showPortToCompiler(const Analysis &analysis, const Tree &tree, Workshop &workshop) {
  llvm::Expected<std::vector<OutputFile>> outputs = gatherOutputs(analysis, tree);
  if (!outputs) return outputs.takeError();
  std::map<fs::path, std::string> texts;
  for (const OutputFile &output : *outputs)
    if (output.isSupportHeader) texts[output.path] = output.newBytes();
  for (const Document &document : analysis.documents())
    if (document.source && document.changes.hasEdits())
      texts[document.path] = withOriginalLines(*document.source, editsOf(document.changes));

  llvm::vfs::YAMLVFSWriter overlay;
  overlay.setUseExternalNames(false);
  for (const auto &[path, text] : texts) {
    const std::string copy = workshop.newPath(".ported");
    if (llvm::Error error = writeFile(copy, text)) return error;
    overlay.addFileMapping(path.native(), copy);
  }
  std::string description;
  llvm::raw_string_ostream out(description);
  overlay.write(out);
  const std::string path = workshop.newPath(".yaml");
  if (llvm::Error error = writeFile(path, description)) return error;
  return Words{"-ivfsoverlay", path};
}

} // namespace cu2hip
