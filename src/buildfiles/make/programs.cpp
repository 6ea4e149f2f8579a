#include "buildfiles/make/programs.h"

#include "buildfiles/make/facts.h"
#include "buildfiles/make/makefile.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

constexpr size_t maxVariables = 128;

bool isHostCompiler(StringRef text) {
  const StringRef name = text.substr(text.find_last_of("/)}") + 1).rtrim("0123456789.-");
  return llvm::is_contained(facts().hostCompilers, name.substr(name.rfind('-') + 1));
}

class Resolver {
public:
  explicit Resolver(const Variables &variables) : variables(variables) {}

  /// `isRun` is false where the word is only the means of finding the program.
  bool resolve(const Word &word, bool isRun) {
    if (spellsNvcc(word)) return foundSpelling(word);
    if (isHostCompiler(word.text)) return program.mayBeHost = true;
    if (word.references.empty()) return false;
    const Reference &last = word.references.back();
    const StringRef before = word.text.take_front(last.span.begin - word.span.begin).ltrim("\"'@").rtrim('$');
    if (!word.text.take_back(word.span.end - last.span.end).ltrim("\"'").empty()) return false;
    if (before.ends_with("/")) {
      // A folder, and a variable for the name: the whole word is the path.
      const Program outer = std::exchange(program, {});
      resolve(last, false);
      const bool isNvcc = std::exchange(program, outer).mayBeNvcc;
      return isNvcc && foundSpelling(word);
    }
    if (!(before.empty() || before.starts_with("$")) || !resolve(last, isRun)) return false;
    if (isRun && !word.text.starts_with("\"")) program.links.push_back(&word);
    return true;
  }

  Program program;

private:
  bool foundSpelling(const Word &word) {
    program.spellings.push_back(&word);
    return program.mayBeNvcc = true;
  }

  bool resolveStart(const Words &words, bool isRun) {
    if (llvm::any_of(words, std::mem_fn(&Word::isOperator))) return false;
    for (const Word &word : words) {
      if (resolve(word, isRun)) return true;
      if (!mayPrecedeProgram(word)) break;
    }
    return false;
  }

  bool resolveVariable(StringRef name, bool isRun) {
    if (name == "HIPCC") return program.mayBeNvcc = true;
    if (variables.isMacro(name) || variables.namingNoProgram.contains(name) || seen.size() >= maxVariables)
      return false;
    // Only the search from the first variable is whole, since the others skip those that it has seen.
    const bool isFirst = seen.empty();
    if (const auto [entry, isNew] = seen.try_emplace(name, false); !isNew) return entry->second;
    bool found = llvm::is_contained(facts().compilerVariables, name) && variables.definitionsOf(name).empty();
    program.mayBeNvcc |= found;
    const llvm::ArrayRef<const Words *> definitions = variables.definitionsOf(name);
    std::vector<const Words *> others;
    std::ranges::copy_if(definitions, std::back_inserter(others),
                         [&](const Words *words) { return !resolveStart(*words, isRun); });
    found |= others.size() < definitions.size();
    program.mayBeOther |=
        found && llvm::any_of(others, [](const Words *words) {
          return !words->empty() && !words->front().text.starts_with("-") && words->front().references.empty();
        });
    if (isFirst && !found && !program) variables.namingNoProgram.insert(name);
    return seen[name] = found;
  }

  bool resolve(const Reference &reference, bool isRun) {
    if (reference.function.empty()) return reference.from.empty() && resolveVariable(reference.variable, isRun);
    if (reference.arguments.empty() || reference.arguments.front().empty()) return false;
    const StringRef function = reference.function;
    const Word &first = reference.arguments.front().front();
    bool found = false;
    if (llvm::is_contained({"if", "or", "strip"}, function)) {
      for (const Words &branch : llvm::drop_begin(reference.arguments, function == "if"))
        found |= resolveStart(branch, isRun);
    } else if (function == "call" && resolveVariable(first.text, isRun)) {
      found = true;
    } else if (function == "shell"
                   ? isLookUp(first)
                   : llvm::is_contained({"call", "wildcard", "firstword", "realpath", "abspath"}, function)) {
      for (const Words &argument : reference.arguments)
        for (const Word &word : argument)
          if (function != "call" || spellsNvcc(word)) found |= resolve(word, false);
    }
    return found;
  }

  const Variables &variables;
  llvm::StringMap<bool> seen;
};

} // namespace

bool spellsNvcc(const Word &word) {
  StringRef text = word.text.trim("\"'").ltrim('@');
  text.consume_back(".exe");
  if (!text.consume_back("nvcc") || text.starts_with("-") || (word.references.empty() && text.contains('=')))
    return false;
  return text.empty() || StringRef("/\\)}").contains(text.back());
}

bool isLookUp(const Word &first) {
  return llvm::is_contained({"which", "command", "type", "hash", "where", "whereis", "find", "ls", "test", "[", "[[",
                             "readlink", "realpath", "dirname"},
                            first.text);
}

bool prints(const Word &first) {
  return first.text.ends_with("echo") || first.text.ends_with("printf") || first.text == "$(ECHO)";
}

Program programOf(const Word &word, const Variables &variables) {
  Resolver resolver(variables);
  resolver.resolve(word, true);
  return std::move(resolver.program);
}

bool mayPrecedeProgram(const Word &word) {
  return word.soleReference() || (word.text.contains('=') && !word.text.starts_with("-")) ||
         llvm::is_contained(facts().launchers, word.text);
}

} // namespace cu2hip::make
