// Renames the language, and the variables, properties, features and generator expressions that are named after it.
#include "buildfiles/cmake/rewrite.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::cmake {
namespace {

void forEachName(StringRef text, llvm::function_ref<void(unsigned, StringRef)> visit) {
  for (size_t at = 0; (at = text.find_if(isWordCharacter, at)) != StringRef::npos;) {
    const StringRef name = text.substr(at).take_while(isWordCharacter);
    visit(at, name);
    at += name.size();
  }
}

/// Follows the generator expressions through an argument.
class OpenExpressions {
public:
  explicit OpenExpressions(StringRef text) : text(text) {}

  /// The name of the one in which a parameter starts at `offset`. Offsets must rise.
  StringRef withParameterAt(size_t offset) {
    for (; read < offset; ++read) {
      if (text.substr(read).starts_with("$<")) names.push_back(text.substr(read + 2).take_while(isWordCharacter));
      if (text[read] == '>' && !names.empty()) names.pop_back();
    }
    return !names.empty() && StringRef(":,").contains(text[offset - 1]) ? names.back() : "";
  }

private:
  StringRef text;
  size_t read = 0;
  std::vector<StringRef> names;
};

/// What each argument of a command may name.
class ArgumentPlaces {
public:
  explicit ArgumentPlaces(const Command &command)
      : command(command), assignment(assignmentOf(command)), properties(command.find({"PROPERTIES"})),
        firstProperty(command.find({"PROPERTIES", "PROPERTY"})) {}

  bool isProperty(size_t index) const {
    if (command.is({"get_target_property", "get_source_file_property"})) return index + 1 == command.size();
    return index > properties || (index > 0 && command[index - 1] == "PROPERTY");
  }

  /// As opposed to a value that happens to be spelled like a variable, such as a macro's name.
  bool mayBeVariable(size_t index) const {
    if (assignment && !assignment->isDerived) return index == assignment->name;
    return command.name != "message" && !StringRef(command.name).ends_with("definitions") && index <= firstProperty;
  }

private:
  const Command &command;
  const std::optional<Assignment> assignment;
  const size_t properties, firstProperty;
};

bool namesLanguage(const Command &command, size_t index) {
  if (command.is({"if", "elseif", "else", "endif"}))
    return command[index + 1] == "IN_LIST" && command[index + 2].contains_insensitive("lang");
  if (command.name == "list") return command[0] == "FIND" && command[1].contains_insensitive("lang");
  if (index == 0) return StringRef(command.name).starts_with("check_");
  return command[index - 1] == "LANGUAGE" || command[index - 1] == "LINKER_LANGUAGE";
}

void portWholeArgument(const Site &site, const ArgumentPlaces &places, size_t index) {
  const Argument &argument = site.command.arguments[index];
  if (argument.text == "CUDA" && namesLanguage(site.command, index)) return site.replace(argument.inner, "HIP");
  std::optional<Mapping> mapping;
  if (places.isProperty(index)) mapping = table().properties.find(argument.text);
  if (!mapping && places.mayBeVariable(index)) mapping = site.project.variable(argument.text);
  if (!mapping) return;
  const bool isSwitchedOff = llvm::is_contained({"OFF", "FALSE", "0", "NO"}, site.command[index + 1].upper());
  // The one caveat of a property is about other projects.
  if (isSwitchedOff || !site.project.exportsTargets) mapping->caveat.clear();
  if (!isSwitchedOff || !mapping->hip.empty()) site.apply(argument.inner, *mapping);
}

void portMacro(const Site &site, Span span, bool isFlag) {
  if (isFlag) ++span.begin;
  const std::optional<Mapping> macro = table().macros.find(site.textOf(span));
  if (!macro) return;
  const StringRef name = site.command.name;
  const bool defines = name.ends_with("definitions") || name.ends_with("options") || name.starts_with("set_");
  if (defines || (isFlag && site.command.is({"set", "list", "string"}))) site.replaceOnAmd(span, macro->hip);
}

void portInsideArgument(const Site &site, const Argument &argument) {
  const bool isProse = site.command.is({"message", "option"});
  OpenExpressions open(argument.text);
  forEachName(argument.text, [&](unsigned at, StringRef name) {
    const StringRef before = argument.text.take_front(at);
    const Span span{argument.inner.begin + at, static_cast<unsigned>(argument.inner.begin + at + name.size())};
    const StringRef expression = open.withParameterAt(at);
    std::optional<Mapping> mapping;
    if (before.ends_with("${") || before.ends_with("CACHE{") || (name.starts_with("CMAKE_CUDA_") && !isProse))
      mapping = site.project.variable(name);
    else if (before.ends_with("$<"))
      mapping = table().expressions.find(name);
    else if (expression == "TARGET_PROPERTY")
      mapping = table().properties.find(name);
    else if (name == "CUDA" && (expression.starts_with("COMPILE_LANG") || expression.starts_with("LINK_LANG")))
      site.replace(span, "HIP");
    else if (!isProse)
      mapping = table().features.find(name);
    if (mapping) site.apply(span, *mapping);
    if (!before.ends_with("${")) portMacro(site, span, before.ends_with("-") && name.starts_with("D"));
  });
}

} // namespace

void portNames(const Site &site) {
  const ArgumentPlaces places(site.command);
  for (const auto &[index, argument] : llvm::enumerate(site.command.arguments)) {
    if (argument.form == Argument::Form::Bracket) continue;
    if (llvm::all_of(argument.text, isWordCharacter)) portWholeArgument(site, places, index);
    portInsideArgument(site, argument);
  }
  for (const Sink &sink : sinksOf(site.project, site.script, site.command))
    if (sink.role == Role::Languages)
      for (const Word &word : splitWords(site.script.text(), site.command, sink.arguments).all)
        if (word.text == "CUDA" && (word.argument == 0 || site.command[word.argument - 1] != "DESCRIPTION"))
          site.replace(word.span, "HIP");
}

std::string withHipVariables(const Project &project, StringRef text) {
  std::string result;
  size_t copied = 0;
  forEachName(text, [&](unsigned at, StringRef name) {
    const std::optional<Mapping> mapping = project.variable(name);
    if (!mapping || mapping->hip.empty() || !text.take_front(at).ends_with("${")) return;
    result += text.slice(copied, at).str() + mapping->hip;
    copied = at + name.size();
  });
  return result + text.substr(copied).str();
}

} // namespace cu2hip::cmake
