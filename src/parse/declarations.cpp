#include "parse/declarations.h"

#include "base/spelling.h"
#include "mapping/embedded.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// Copies the text, with each word passed through `rewrite`.
std::string mapWords(StringRef text, llvm::function_ref<StringRef(StringRef)> rewrite) {
  std::string result;
  while (!text.empty()) {
    const StringRef gap = text.take_until(isWordCharacter);
    const StringRef word = text.substr(gap.size()).take_while(isWordCharacter);
    result += gap;
    if (!word.empty()) result += rewrite(word);
    text = text.substr(gap.size() + word.size());
  }
  return result;
}

} // namespace

void Mentions::addWords(const Scan &scan) {
  for (TokenId id = 0; id < scan.tokens.size(); ++id)
    if (scan.isWord(id)) addWords(WordId{vocabulary.find(scan.spelling(id))->id});
}

void Mentions::addWords(llvm::ArrayRef<WordId> more) {
  if (words.empty()) words.resize(vocabulary.words.size());
  for (const WordId word : more) words.set(word);
}

bool Mentions::contains(StringRef spelling) const {
  const Word *word = vocabulary.find(spelling);
  return word && word->id < words.size() && words.test(word->id);
}

void Mentions::addConditions(const Scan &scan) {
  for (const Directive &line : scan.directives)
    for (TokenId id = line.operands().begin; line.hasCondition() && id < line.tokens.end; ++id) {
      if (!scan.isWord(id)) continue;
      tested.insert(scan.spelling(id));
      if (scan.is(id + 1, tok::l_paren)) called.insert(scan.spelling(id));
    }
}

class DeclarationWriter::Output {
public:
  Output(const DeclarationWriter &writer, const Mentions &mentions, bool asHip)
      : writer(writer), mentions(mentions), asHip(asHip) {}

  void declareMentioned(const Library &library) {
    for (const Entry *entry : writer.inCodeBase.lookup(&library))
      if (isMentioned(*entry)) declare(enumOf(*entry) ? *enumOf(*entry) : *entry);
  }

  std::string definitionOfMacro(const Entry &entry) {
    // Defining a macro that the program tests would choose a branch for it.
    if (entry.value.empty() && mentions.tested.contains(entry.name) && !mentions.called.contains(entry.name)) return "";
    if (entry.name.starts_with("__CUDA")) return "";
    if (mentions.called.contains(entry.name))
      return fmt::format("#define {}(...) {}", nameOf(entry), entry.value.empty() ? "1" : entry.value);
    const StringRef value = entry.value.empty() && entry.kind == Kind::Constant ? "1" : entry.value;
    if (entry.type.empty()) return fmt::format("#define {} {}", nameOf(entry), value);
    return fmt::format("#define {} (({}){})", nameOf(entry), typeFor(entry.type), value.empty() ? "0" : value);
  }

  std::string text;

private:
  StringRef nameOf(const Entry &entry) const { return asHip ? entry.hipName() : entry.name; }

  bool isMentioned(const Entry &entry) const {
    return (!asHip || entry.isRenamed()) && mentions.contains(nameOf(entry));
  }

  const Entry *findType(StringRef name) const {
    const Entry *entry = writer.tables.findPlain(name);
    if (!entry) entry = writer.tables.find(name);
    return entry && entry->kind == Kind::Type ? entry : nullptr;
  }

  const Entry *enumOf(const Entry &constant) const {
    const Entry *type = constant.kind == Kind::Constant ? findType(constant.type) : nullptr;
    return type && type->form == "enum" ? type : nullptr;
  }

  /// Declares the types that the spelling names, and returns it in a form that can stand before any name.
  std::string typeFor(StringRef spelling) {
    const std::string type = mapWords(spelling, [&](StringRef word) {
      const Entry *entry = findType(word);
      if (!entry) return word;
      declare(*entry);
      return writer.preludeWords.contains(word) ? word : nameOf(*entry);
    });
    return fmt::format("__typeof__({})", type);
  }

  /// `skipped` is the length of the path that the enclosing members have used up.
  std::string fieldsOf(llvm::ArrayRef<const Entry *> fields, size_t skipped) {
    std::string body;
    while (!fields.empty()) {
      const Entry &field = *fields.front();
      const auto [name, inner] = field.name.substr(skipped).split('.');
      const std::string group = field.name.take_front(skipped + name.size()).str() + ".";
      const auto nested = fields.take_while([&](const Entry *other) { return other->name.starts_with(group); });
      if (!inner.empty())
        body += fmt::format("struct {{ {}}} {}; ", fieldsOf(nested, group.size()), name);
      else if (!field.type.empty())
        body += fmt::format("{} {}; ", typeFor(field.type), asHip && !field.hip.empty() ? field.hip : name);
      fields = fields.drop_front(std::max<size_t>(nested.size(), 1));
    }
    return body;
  }

  std::string definitionOfType(const Entry &entry) {
    const StringRef name = nameOf(entry);
    const std::vector<const Entry *> members = writer.members.lookup(entry.name);
    if (entry.form.empty()) return entry.type.empty() ? "" : fmt::format("typedef {} {};", typeFor(entry.type), name);
    if (entry.form == "enum") {
      std::string body;
      for (const Entry *constant : members)
        if (isMentioned(*constant))
          body += fmt::format("{}{}{}, ", nameOf(*constant), constant->value.empty() ? "" : " = ", constant->value);
      return fmt::format("enum {} {{ {}}};", name, body);
    }
    text += fmt::format("{} {};\n", entry.form, name);
    return members.empty() ? ""
                           : fmt::format("{} {} {{ {}}};", entry.form, name, fieldsOf(members, entry.name.size() + 1));
  }

  std::string definitionOf(const Entry &entry) {
    const StringRef type = entry.type.empty() && entry.kind == Kind::Function ? entry.library->returns : entry.type;
    switch (entry.kind) {
    case Kind::Type:
      return definitionOfType(entry);
    case Kind::Constant:
    case Kind::Macro:
      return definitionOfMacro(entry);
    case Kind::Function:
      return type.empty() ? "" : fmt::format("{} {}(...);", typeFor(type), nameOf(entry));
    case Kind::Variable:
      return type.empty() ? "" : fmt::format("extern {} {};", typeFor(type), nameOf(entry));
    default:
      return "";
    }
  }

  /// Each declaration has its own guard, because libraries share types.
  void declare(const Entry &entry) {
    if (!declared.insert(&entry).second || writer.preludeWords.contains(entry.name) || nameOf(entry).contains(':'))
      return;
    const std::string definition = definitionOf(entry);
    if (!definition.empty())
      text += fmt::format("#if !defined({0}) && !defined(CU2HIP_HAS_{0})\n#define CU2HIP_HAS_{0}\n{1}\n#endif\n",
                          nameOf(entry), definition);
  }

  const DeclarationWriter &writer;
  const Mentions &mentions;
  bool asHip;
  llvm::DenseSet<const Entry *> declared;
};

DeclarationWriter::DeclarationWriter(const Tables &tables, const Vocabulary &vocabulary)
    : tables(tables), vocabulary(vocabulary) {
  for (const EmbeddedFile &file : embeddedFiles())
    if (file.path.starts_with("src/parse/prelude/"))
      mapWords(file.content, [&](StringRef word) { return preludeWords.insert(word).first->getKey(); });
  for (const Library &library : tables.libraries())
    for (const Entry &entry : library.entries) {
      if (!library.holdsRuleFacts() &&
          (vocabulary.words.contains(entry.name) || vocabulary.words.contains(entry.hipName())))
        inCodeBase[&library].push_back(&entry);
      if (entry.type.empty() || (tables.findPlain(entry.name) && tables.findPlain(entry.name) != &entry)) continue;
      if (entry.kind == Kind::Field) members[entry.name.split('.').first].push_back(&entry);
      if (entry.kind == Kind::Constant) members[entry.type].push_back(&entry);
    }
}

std::string DeclarationWriter::cudaDeclarations(const Library &library, const Mentions &mentions) const {
  Output output(*this, mentions, false);
  output.declareMentioned(library);
  return output.text;
}

std::vector<std::string> DeclarationWriter::testedMacrosOf(const Scan &scan) const {
  Mentions tests(vocabulary);
  tests.addConditions(scan);
  std::vector<std::string> names;
  for (const StringRef name : tests.tested) {
    const Entry *entry = tables.find(name);
    if (!entry || (entry->kind != Kind::Macro && entry->kind != Kind::Constant) || preludeWords.contains(name))
      continue;
    const std::string definition = Output(*this, tests, false).definitionOfMacro(*entry);
    if (definition != Output(*this, Mentions(vocabulary), false).definitionOfMacro(*entry))
      names.push_back(definition.empty() ? name.str() : definition);
  }
  return names;
}

std::string DeclarationWriter::hipDeclarations(const Mentions &mentions) const {
  Output output(*this, mentions, true);
  for (const Library &library : tables.libraries()) output.declareMentioned(library);
  return output.text;
}

} // namespace cu2hip
