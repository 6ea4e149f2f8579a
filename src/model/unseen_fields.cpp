#include "model/unseen_fields.h"

#include "source/syntax.h"

namespace cu2hip {
namespace {

/// The names that follow the type somewhere in the file.
llvm::StringSet<> variablesOf(const Scan &scan, StringRef type) {
  llvm::StringSet<> names;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (!scan.is(id, type)) continue;
    TokenId name = id + 1;
    while (isAnyOf(scan, name, {tok::star, tok::amp}) || scan.is(name, "const")) ++name;
    if (scan.isWord(name)) names.insert(scan.spelling(name));
  }
  return names;
}

bool isSeen(const FileModel &known, unsigned offset) {
  const auto fact =
      llvm::partition_point(known.names, [&](const ParsedName &before) { return before.offset < offset; });
  return fact != known.names.end() && fact->offset == offset;
}

} // namespace

std::vector<UnseenField> findUnseenFields(const Model &model, const File &file, Topic topic) {
  const Scan &scan = file.scan;
  std::vector<UnseenField> found;
  if (!model.vocabulary.mayHoldCuda[file.id]) return found;
  for (const Entry &field : model.tables.findLibrary("rule-topics")->entries) {
    const auto [type, member] = field.name.split('.');
    if (field.kind != Kind::Field || !model.tables.hasTopic(field.name, topic) ||
        !model.vocabulary.words.contains(type) || !scan.text.contains(member))
      continue;
    const llvm::StringSet<> variables = variablesOf(scan, type);
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      if (!isAnyOf(scan, id - 1, {tok::period, tok::arrow}) || !scan.is(id, member) ||
          isAnyOf(scan, id + 1, {tok::equal, tok::l_paren}) || isSeen(model.files[file.id], scan[id].span.begin) ||
          file.isHipAt(scan[id].span.begin))
        continue;
      const TokenId object = id - 2;
      if (scan.is(object - 1, tok::l_paren) &&
          (scan.spelling(object - 2).starts_with("CU2HIP_") || scan.is(object - 4, "cu2hip")))
        continue;
      const bool isTyped = variables.contains(scan.spelling(object)) &&
                           !isAnyOf(scan, object - 1, {tok::period, tok::arrow, tok::coloncolon, tok::amp});
      found.push_back({id, isTyped ? TokenRange{object, id + 1} : TokenRange{}});
    }
  }
  return found;
}

} // namespace cu2hip
