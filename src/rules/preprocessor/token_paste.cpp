#include "model/paste_plan.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

namespace cu2hip {
namespace {

void portExpansion(FileContext &context, const Paste &paste) {
  const auto isHere = [&](const PastedPiece &piece) { return piece.isInProject && piece.file == context.file.id; };
  if (paste.isUsersName || llvm::none_of(paste.pieces, isHere)) return;
  const Entry *entry = entryOf(context.tables, paste);
  const bool succeeds = entry && entry->unsupported.empty() && canPortPaste(context.model, paste);
  if (succeeds)
    for (const auto &[piece, spelling] : llvm::zip(paste.pieces, wantedSpellings(context.model, paste)))
      if (isHere(piece)) context.fix().replace(context.scan[context.scan.tokenAt(piece.offset)].span, spelling);

  // The piece furthest down is the one that the macro's user wrote.
  const PastedPiece &shown = *std::ranges::max_element(paste.pieces, {}, [&](const PastedPiece &piece) {
    const bool isArgument = piece.isInProject && !context.model.base.files[piece.file].scan.directiveOf(
                                                     context.model.base.files[piece.file].scan.tokenAt(piece.offset));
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
                  "write this name out in full", Reason::CannotEdit);
  } else if (!entry->library->support.empty()) {
    context.fix().need(shown.offset, entry->library->support);
  } else if (!entry->args.empty() || !entry->casts.empty() || !entry->overloads.empty() || !entry->defaults.empty()) {
    context.warning(shown.offset, fmt::format("the arguments of the pasted name '{}' are not adapted to HIP", name),
                    "if the call does not compile, write the name out in full and port again");
  }
}

/// A macro that no parse expanded shows only its first piece.
void portUnexpanded(FileContext &context) {
  const Scan &scan = context.scan;
  std::set<unsigned> expanded;
  for (const Paste &paste : context.model.pastes)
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
          // A support header may keep CUDA's name.
          const Entry *used = entry.name.starts_with(piece) ? context.tables.find(entry.name) : nullptr;
          return used && used->hip.starts_with(hip);
        }))
      continue;
    context.fix().replace(scan[id].span, hip);
    context.warning(scan[id].span.begin,
                    fmt::format("'{}' became '{}', but no active code shows which names it is pasted into", piece, hip),
                    "check that each is a HIP name; 'cu2hip explain NAME' tells", Reason::NotParsed);
  }
}

/// `LOAD(cuInit)` may both call the function and declare `p_cuInit`. The argument is renamed, so that name must be too.
void followRenamedPieces(FileContext &context) {
  llvm::StringMap<std::string> renamed;
  for (const Paste &paste : context.model.pastes) {
    if (entryOf(context.tables, paste) || !context.model.vocabulary.words.contains(paste.name())) continue;
    std::string name;
    for (const PastedPiece &piece : paste.pieces) {
      const llvm::ArrayRef<Use> uses =
          piece.isInProject ? llvm::ArrayRef(context.model.files[piece.file].uses) : llvm::ArrayRef<Use>();
      const Use *use = llvm::partition_point(uses, [&](const Use &before) { return before.span.begin < piece.offset; });
      const bool isRenamed = use != uses.end() && use->span.begin == piece.offset && use->entry &&
                             use->entry->takesHipName() && use->certainty == Use::Certainty::Cuda;
      name += isRenamed ? use->hip.str() : piece.text;
    }
    if (name != paste.name()) renamed[paste.name()] = name;
  }
  for (TokenId id = 0; !renamed.empty() && id < context.scan.tokens.size(); ++id)
    if (const auto name = renamed.find(context.scan.spelling(id)); name != renamed.end())
      context.fix().setKind(FixKind::Renaming).replace(context.scan[id].span, name->second);
}

void portPastedNames(FileContext &context) {
  if (!context.settings.keepCuda) followRenamedPieces(context);
  for (const Paste &paste : context.model.pastes) portExpansion(context, paste);
  portUnexpanded(context);
}

} // namespace

const Rule rules::tokenPaste{.name = "token-paste",
                             .family = Family::Preprocessor,
                             .readFile = portPastedNames,
                             .kind = FixKind::HipOnly,
                             .message = "a macro builds a CUDA name from this",
                             .concernsNvidia = true};

} // namespace cu2hip
