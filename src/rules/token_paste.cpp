#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Spellings = std::vector<std::string>;
using Position = std::pair<FileId, unsigned>;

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

std::string withHipPrefix(const Tables &tables, StringRef piece) {
  const std::optional<PrefixMatch> match = tables.matchPrefix(piece.str() + "A");
  if (!match || match->prefix->hip.empty() || piece.size() < match->prefix->cuda.size()) return piece.str();
  return (match->prefix->hip + piece.substr(match->prefix->cuda.size())).str();
}

const Entry *entryOf(const Tables &tables, const Paste &paste) {
  return paste.isUsersName ? nullptr : tables.find(paste.name());
}

/// How the pieces must read for this expansion to give the HIP name. Empty where no change does.
Spellings wantedSpellings(const Knowledge &knowledge, const Paste &paste) {
  Spellings pieces = spellingsOf(paste);
  const Entry *entry = entryOf(knowledge.tables, paste);
  if (!entry || !entry->isRenamed()) return pieces;
  const std::string wanted = knowledge.hipNameOf(*entry);
  Spellings prefixed = pieces;
  prefixed.front() = withHipPrefix(knowledge.tables, prefixed.front());
  if (StringRef(wanted).starts_with(prefixed.front())) pieces = prefixed;
  return llvm::join(pieces, "") == wanted || changeOnePiece(pieces, wanted) ? pieces : Spellings{};
}

/// A piece of a macro's body serves every expansion, so it changes only if they all agree.
class PastePlan {
public:
  explicit PastePlan(const Knowledge &knowledge) : knowledge(knowledge) {
    for (const Paste &paste : knowledge.pastes) {
      const Entry *entry = entryOf(knowledge.tables, paste);
      if (!paste.isUsersName &&
          (entry ? !entry->unsupported.empty() : knowledge.tables.matchPrefix(paste.name()).has_value()))
        continue;
      for (const auto &[piece, spelling] : llvm::zip(paste.pieces, wantedSpellings(knowledge, paste)))
        if (piece.isInProject) wishes[{piece.file, piece.offset}].insert(spelling);
    }
  }

  bool succeeds(const Paste &paste) const {
    const Spellings wanted = wantedSpellings(knowledge, paste);
    return !wanted.empty() && llvm::all_of(llvm::zip(paste.pieces, wanted), [&](const auto &pair) {
      const auto &[piece, spelling] = pair;
      const auto wish = wishes.find({piece.file, piece.offset});
      return spelling == piece.text || (piece.isInProject && wish != wishes.end() && wish->second.size() == 1);
    });
  }

private:
  const Knowledge &knowledge;
  std::map<Position, std::set<std::string>> wishes;
};

void portExpansion(FileContext &context, const PastePlan &plan, const Paste &paste) {
  const auto isHere = [&](const PastedPiece &piece) { return piece.isInProject && piece.file == context.file.id; };
  const Entry *entry = entryOf(context.tables, paste);
  if (paste.isUsersName || llvm::none_of(paste.pieces, isHere)) return;
  const bool succeeds = entry && entry->unsupported.empty() && plan.succeeds(paste);
  if (succeeds)
    for (const auto &[piece, spelling] : llvm::zip(paste.pieces, wantedSpellings(context.knowledge, paste)))
      if (isHere(piece)) context.replace(context.scan[context.scan.tokenAt(piece.offset)].span, spelling);

  // The piece furthest down is the one that the macro's user wrote.
  const PastedPiece &shown = *std::ranges::max_element(paste.pieces, {}, [&](const PastedPiece &piece) {
    const bool isArgument =
        piece.isInProject && !context.knowledge.base.files[piece.file].scan.directiveOf(
                                 context.knowledge.base.files[piece.file].scan.tokenAt(piece.offset));
    return std::pair(isArgument, piece.isInProject);
  });
  if (!isHere(shown)) return;
  const std::string name = paste.name();
  if (!entry) {
    if (context.tables.matchPrefix(name))
      context.warning(shown.offset, fmt::format("the pasted name '{}' is in no table", name),
                      "if it is CUDA's, port it by hand");
  } else if (!entry->unsupported.empty()) {
    context.error(shown.offset, fmt::format("the pasted name '{}' has no counterpart in HIP", name),
                  entry->unsupported);
  } else if (!succeeds) {
    context.error(shown.offset,
                  fmt::format("the pasted name '{}' cannot become '{}' without breaking the macro's other uses", name,
                              entry->hipName()),
                  "write this name out in full");
  } else if (!entry->library->support.empty()) {
    context.need(shown.offset, entry->library->support);
  } else if (!entry->args.empty() || !entry->casts.empty() || !entry->overloads.empty() || !entry->defaults.empty()) {
    context.warning(shown.offset, fmt::format("the arguments of the pasted name '{}' are not adapted to HIP", name),
                    "if the call does not compile, write the name out in full and port again");
  }
}

/// A macro that no parse expanded shows only its first piece.
void portUnexpanded(FileContext &context) {
  const Scan &scan = context.scan;
  std::set<unsigned> expanded;
  for (const Paste &paste : context.knowledge.pastes)
    for (const PastedPiece &piece : paste.pieces)
      if (piece.file == context.file.id) expanded.insert(piece.offset);
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.is(id + 1, tok::hashhash) || !scan.isWord(id) || scan.is(id - 1, tok::hashhash) ||
        expanded.contains(scan[id].span.begin) || isMacroParameter(scan, id))
      continue;
    const StringRef piece = scan.spelling(id);
    const std::string hip = withHipPrefix(context.tables, piece);
    const std::optional<PrefixMatch> match = context.tables.matchPrefix(piece.str() + "A");
    if (hip == piece || !match || llvm::none_of(match->library->entries, [&](const Entry &entry) {
          return entry.name.starts_with(piece) && entry.hip.starts_with(hip);
        }))
      continue;
    context.replace(scan[id].span, hip);
    context.warning(scan[id].span.begin,
                    fmt::format("'{}' became '{}', but no active code shows which names it is pasted into", piece, hip),
                    "check that each is a HIP name; 'cu2hip explain NAME' tells");
  }
}

} // namespace

void portPastedNames(FileContext &context) {
  const auto touchesFile = [&](const Paste &paste) {
    return llvm::any_of(paste.pieces, [&](const PastedPiece &piece) { return piece.file == context.file.id; });
  };
  if (llvm::any_of(context.knowledge.pastes, touchesFile)) {
    const PastePlan plan(context.knowledge);
    for (const Paste &paste : context.knowledge.pastes) portExpansion(context, plan, paste);
  }
  portUnexpanded(context);
}

} // namespace cu2hip
