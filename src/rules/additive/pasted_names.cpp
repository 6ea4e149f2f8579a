#include "rules/additive/pasted_names.h"

#include "model/paste_plan.h"
#include "rules/rule.h"

namespace cu2hip {

void notePastedNames(const Model &model, const File &file, Names &names, std::vector<Finding> &findings) {
  const Scan &scan = file.scan;
  const auto note = [&](const Entry *entry, unsigned offset) {
    if (entry && entry->unsupported.empty() && entry->kind != Kind::Guard && entry->kind != Kind::Header)
      names.noteEntry(*entry, {file.id, offset, rules::tokenPaste.name, entry->name.str()});
  };
  for (const Paste &paste : model.pastes) {
    const auto piece = llvm::find_if(llvm::reverse(paste.pieces), std::mem_fn(&PastedPiece::isInProject));
    if (!paste.isUsersName && piece != paste.pieces.rend() && piece->file == file.id)
      note(entryOf(model.tables, paste), piece->offset);
  }
  // Where no parse has expanded the macro, any word of the project may be the rest of the name.
  for (Finding &finding : findings) {
    if (finding.rule != rules::tokenPaste.name || finding.reason != Reason::NotParsed) continue;
    const StringRef start = scan.spelling(scan.tokenAt(finding.offset));
    for (const StringRef rest : model.vocabulary.words.keys())
      note(model.tables.find((start + rest).str()), finding.offset);
    finding.message = fmt::format("no active code shows which names '{}' is pasted into", start);
    finding.nextStep = "if one is missing on AMD, pass the -D flags that make its code active, and port again";
  }
}

} // namespace cu2hip
