#include "driver/renewal.h"

#include "base/encoding.h"
#include "project/git.h"
#include "project/tree.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip {
namespace {

constexpr StringRef lf = "\n", crlf = "\r\n";

/// Empty where the text has both kinds or neither, or is no text.
StringRef lineEndOf(StringRef text) {
  const size_t all = text.count(lf), returns = text.count(crlf);
  return all == 0 || text.contains('\0') ? "" : returns == 0 ? lf : returns == all ? crlf : "";
}

std::string withLineEnd(StringRef text, StringRef end) {
  if (end.empty() || text.contains('\0')) return text.str();
  const std::string plain = llvm::join(llvm::split(text, crlf), lf);
  return end == lf ? plain : llvm::join(llvm::split(plain, lf), end);
}

llvm::ArrayRef<Recorded> releasedFormsAt(const fs::path &path) {
  if (path.parent_path().filename() != supportFolderName.str()) return {};
  return releasedForms(path.filename());
}

/// Each line of the base that either side still has is taken from there. Any other line only has to differ from all
/// of theirs, and so does one whose fingerprint fits two.
std::string rebuildBase(StringRef fingerprints, StringRef ours, StringRef theirs) {
  llvm::StringMap<StringRef> lines;
  for (const StringRef text : {ours, theirs})
    for (const StringRef line : linesOf(text))
      if (StringRef &known = lines.try_emplace(fingerprintOf(line), line).first->second;
          known.rtrim(crlf) != line.rtrim(crlf))
        known = "";
  std::string base;
  for (StringRef rest = fingerprints; !rest.empty();) {
    const StringRef fingerprint = rest.take_front(fingerprintSize), line = lines.lookup(fingerprint);
    rest = rest.drop_front(fingerprintSize);
    const bool fits = line.ends_with(lf) || (!line.empty() && rest.empty());
    base += fits ? line.str() : fmt::format("\x01{}{}", fingerprint, lineEndOf(ours) == crlf ? crlf : lf);
  }
  return base;
}

llvm::Expected<MergedText> merge(const Recorded &base, StringRef present, StringRef generated) {
  const std::optional<DecodedText> ours = decode(present), theirs = decode(generated);
  if (!base.fingerprints || !ours || !theirs) return failure("it is not text, or is too large");
  const std::string theirText = withLineEnd(theirs->text, lineEndOf(ours->text));
  llvm::Expected<MergedText> merged = mergeTexts(rebuildBase(*base.fingerprints, ours->text, theirText), ours->text,
                                                 theirText, conflictMarker.split(' ').second, "ported again");
  if (merged) merged->text = byteOrderMarkOf(ours->encoding).str() + encode(merged->text, ours->encoding);
  return merged;
}

std::string textOf(StringRef bytes) { return decode(bytes).value_or(DecodedText()).text; }

Renewal edited(const fs::path &path, StringRef bytes, StringRef message) {
  return {.bytes = bytes.str(), .isEdited = true, .notice = Notice{path, Severity::Note, message.str()}};
}

Renewal conflicting(const fs::path &path, StringRef bytes, StringRef message, StringRef nextStep) {
  return {.bytes = bytes.str(),
          .isEdited = true,
          .notice = Notice{path, Severity::Error, message.str(), nextStep.str(), textOf(bytes)}};
}

constexpr StringRef mergedMessage = "your edits are merged with the new port";

Renewal renewUnrecorded(const fs::path &path, StringRef present, StringRef generated) {
  for (const Recorded &released : releasedFormsAt(path))
    if (isAsRecorded(released, present)) return {withLineEnd(generated, lineEndOf(present))};
  if (withLineEnd(generated, lineEndOf(present)) == present) return {present.str()};
  for (const Recorded &released : releasedFormsAt(path))
    if (const auto merged = llvm::expectedToOptional(merge(released, present, generated));
        merged && !merged->hasConflicts)
      return edited(path, merged->text, mergedMessage);
  return displace(path, generated, Severity::Warning, "differs from the port, and no record says what you changed");
}

} // namespace

bool isAsRecorded(const Recorded &recorded, StringRef bytes) {
  if (objectNameOf(bytes) == recorded.objectName) return true;
  const StringRef end = lineEndOf(bytes);
  return !end.empty() && objectNameOf(withLineEnd(bytes, end == lf ? crlf : lf)) == recorded.objectName;
}

bool isAsReleased(const fs::path &path, StringRef bytes) {
  return llvm::any_of(releasedFormsAt(path), [&](const Recorded &form) { return isAsRecorded(form, bytes); });
}

Renewal renew(const fs::path &path, StringRef present, StringRef generated, const Recorded *base) {
  if (present == generated) return {generated.str()};
  if (!base) return renewUnrecorded(path, present, generated);
  if (objectNameOf(present) == base->objectName) return {generated.str()};
  const std::string converted = withLineEnd(generated, lineEndOf(present));
  // An older cu2hip may have been run since.
  if (converted == present || isAsRecorded(*base, present) || isAsReleased(path, present)) return {converted};

  if (StringRef(textOf(present)).contains(conflictMarker)) {
    Renewal waiting = conflicting(path, present, "this file still has the conflict that an earlier port marked",
                                  "resolve it, and port again; until then the file takes no changes");
    waiting.keepsRecord = true;
    return waiting;
  }
  if (isAsRecorded(*base, generated)) return edited(path, present, "your edits are kept");
  llvm::Expected<MergedText> merged = merge(*base, present, generated);
  if (!merged)
    return displace(path, generated, Severity::Error,
                    fmt::format("you and the new port have both changed this file, and it cannot be merged: {}",
                                llvm::toString(merged.takeError())));
  if (!merged->hasConflicts) return edited(path, merged->text, mergedMessage);
  return conflicting(path, merged->text, "you and the new port have both changed these lines",
                     "both versions stand between the markers, here and at any later '<<<<<<<'; keep what is right");
}

Renewal displace(const fs::path &path, StringRef generated, Severity severity, StringRef cause) {
  return {.bytes = generated.str(),
          .isEdited = true,
          .needsBackup = true,
          .notice = Notice{path, severity, cause.str(), "copy what you need from the backup"}};
}

void nameBackup(Renewal &renewal, const fs::path &backup) {
  if (renewal.notice)
    renewal.notice->message += fmt::format("; what it held is kept as {}", backup.filename().string());
}

} // namespace cu2hip
