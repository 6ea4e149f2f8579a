#include "model/paste_plan.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

Spellings spellingsOf(const Paste &paste) {
  Spellings spellings;
  for (const PastedPiece &piece : paste.pieces) spellings.push_back(piece.text);
  return spellings;
}

/// Changes one piece so that the pieces join to `wanted`.
bool changeOnePiece(Spellings &pieces, StringRef wanted) {
  for (size_t changed = 0; changed < pieces.size(); ++changed) {
    StringRef rest = wanted;
    if (rest.consume_front(llvm::join(llvm::ArrayRef(pieces).take_front(changed), "")) &&
        rest.consume_back(llvm::join(llvm::ArrayRef(pieces).drop_front(changed + 1), "")) && !rest.empty()) {
      pieces[changed] = rest.str();
      return true;
    }
  }
  return false;
}

} // namespace

std::string withHipPrefix(const Tables &tables, StringRef piece) {
  const std::optional<PrefixMatch> match = tables.matchPrefix(piece.str() + "A");
  if (!match || match->prefix->hip.empty() || piece.size() < match->prefix->cuda.size()) return piece.str();
  return (match->prefix->hip + piece.substr(match->prefix->cuda.size())).str();
}

const Entry *entryOf(const Tables &tables, const Paste &paste) {
  return paste.isUsersName ? nullptr : tables.find(paste.name());
}

Spellings wantedSpellings(const Model &model, const Paste &paste) {
  Spellings pieces = spellingsOf(paste);
  const Entry *entry = entryOf(model.tables, paste);
  if (!entry || !entry->isRenamed()) return pieces;
  const std::string wanted = model.hipNameOf(*entry);
  Spellings prefixed = pieces;
  prefixed.front() = withHipPrefix(model.tables, prefixed.front());
  if (StringRef(wanted).starts_with(prefixed.front())) pieces = prefixed;
  return llvm::join(pieces, "") == wanted || changeOnePiece(pieces, wanted) ? pieces : Spellings{};
}

PasteWishes gatherPasteWishes(const Model &model) {
  PasteWishes wishes;
  for (const Paste &paste : model.pastes) {
    const Entry *entry = entryOf(model.tables, paste);
    if (!paste.isUsersName &&
        (entry ? !entry->unsupported.empty() : model.tables.matchPrefix(paste.name()).has_value()))
      continue;
    for (const auto &[piece, spelling] : llvm::zip(paste.pieces, wantedSpellings(model, paste)))
      if (piece.isInProject) wishes[{piece.file, piece.offset}].insert(spelling);
  }
  return wishes;
}

bool canPortPaste(const Model &model, const Paste &paste) {
  const PasteWishes &wishes = model.pasteWishes;
  const Spellings wanted = wantedSpellings(model, paste);
  return !wanted.empty() && llvm::all_of(llvm::zip(paste.pieces, wanted), [&](const auto &pair) {
    const auto &[piece, spelling] = pair;
    const auto wish = wishes.find({piece.file, piece.offset});
    return spelling == piece.text || (piece.isInProject && wish != wishes.end() && wish->second.size() == 1);
  });
}

} // namespace cu2hip
