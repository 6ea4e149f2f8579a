#include "source/lexicon.h"

#include "source/syntax.h"

namespace cu2hip {
namespace {

constexpr unsigned deepestMacro = 50;

constexpr StringRef clangKeywords[] = {
#define KEYWORD(name, flags) #name,
#include <clang/Basic/TokenKinds.def>
};

} // namespace

std::optional<TokenId> braceOfGroupAt(const Scan &scan, TokenId id) {
  if (scan.is(id, "extern") && scan.is(id + 1, tok::string_literal)) {
    id += 2;
  } else {
    id += scan.is(id, "inline");
    if (!scan.is(id, "namespace")) return std::nullopt;
    while (scan.isWord(id) || scan.is(id, tok::coloncolon)) ++id;
  }
  return scan.is(id, tok::l_brace) ? std::optional(id) : std::nullopt;
}

Lexicon::Lexicon(const Vocabulary &vocabulary, const MacroIndex &macros)
    : vocabulary(vocabulary), macros(macros), keywords(vocabulary.words.size()), macroNames(vocabulary.words.size()) {
  for (const StringRef name : macros.names())
    if (const Word *word = vocabulary.find(name)) macroNames[word->id] = true;
  for (const StringRef keyword : clangKeywords)
    if (const Word *word = vocabulary.find(keyword)) keywords[word->id] = !isMacro(*word) && !word->isCudas;
}

Lexicon::Shape Lexicon::shapeOf(StringRef macro, unsigned depth) {
  if (macros.find(macro).empty() || depth == deepestMacro) return {};
  if (const auto [known, isNew] = shapes.try_emplace(macro); !isNew) return known->second;
  Shape shape;
  for (const MacroDefinition &definition : macros.find(macro)) {
    const Scan &scan = definition.file->scan;
    int braces = 0;
    for (TokenId id = definition.body.begin; id < definition.body.end; ++id) {
      const std::optional<TokenId> group = braceOfGroupAt(scan, id);
      const Shape inner = scan.isWord(id) ? shapeOf(scan.spelling(id), depth + 1) : Shape();
      shape.endsDeclarations |=
          group || inner.endsDeclarations || isAnyOf(scan, id, {tok::semi, tok::l_brace, tok::r_brace});
      braces += inner.braces + scan.is(id, tok::l_brace) - scan.is(id, tok::r_brace);
      id = group.value_or(id);
    }
    if (braces != 0) shape.braces = braces;
  }
  return shapes[macro] = shape;
}

Lexicon::Instantiation Lexicon::instantiationAt(const Scan &scan, TokenId id) const {
  const Scan *text = &scan;
  bool isExtern = false;
  for (unsigned depth = 0; depth < deepestMacro; ++depth) {
    isExtern |= text->is(id, "extern");
    id += text->is(id, "extern");
    const auto definitions = llvm::to_vector(llvm::make_filter_range(
        macros.find(text->spelling(id)), [](const MacroDefinition &one) { return !one.body.empty(); }));
    if (definitions.size() != 1) break;
    text = &definitions.front().file->scan;
    id = definitions.front().body.begin;
  }
  if (!text->is(id, "template") || text->is(id + 1, tok::less)) return Instantiation::None;
  return isExtern ? Instantiation::Extern : Instantiation::Definition;
}

} // namespace cu2hip
