// How the pieces that `##` joins must change. A piece of a macro's body serves every expansion, so it changes only if
// they all agree.
#pragma once

#include "model/model.h"

namespace cu2hip {

using Spellings = std::vector<std::string>;

std::string withHipPrefix(const Tables &tables, StringRef piece);
const Entry *entryOf(const Tables &tables, const Paste &paste);
/// How the pieces must read for this expansion to give the HIP name. Empty where no change does.
Spellings wantedSpellings(const Model &model, const Paste &paste);

PasteWishes gatherPasteWishes(const Model &model);
/// Whether the other expansions let this one have its wanted spellings.
bool canPortPaste(const Model &model, const Paste &paste);

} // namespace cu2hip
