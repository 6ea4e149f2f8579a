#include "buildfiles/make/commands.h"

#include <llvm/ADT/STLExtras.h>

#include <set>

namespace cu2hip::make {
namespace {

using Kind = Statement::Kind;

/// Follows a command's arguments into the variables and calls that supply them.
class ArgumentMarker {
public:
  ArgumentMarker(Variables &variables, Roles &roles) : variables(variables), roles(roles) {}

  void mark(llvm::ArrayRef<Word> words, Role role) {
    add(words, role);
    finish();
  }

  void markVariable(StringRef name, Role role) {
    addVariable(name, role);
    finish();
  }

private:
  void add(llvm::ArrayRef<Word> words, Role role) {
    if (!words.empty() && seen.emplace(words.data(), role).second) pending.emplace_back(words, role);
  }

  void addVariable(StringRef name, Role role) {
    if (!seenVariables.emplace(name, role).second) return;
    for (const Words *definition : variables.definitionsOf(name)) add(*definition, role);
  }

  /// The role of the words that `prefix` is put before, if they are still flags or libraries.
  static std::optional<Role> roleAfter(StringRef prefix) {
    if (prefix.starts_with("-Xcompiler") || prefix.starts_with("--compiler-options")) return Role::HostArgument;
    return prefix.rtrim('%') == "-l" ? std::optional(Role::LibraryName) : std::nullopt;
  }

  void follow(const Reference &reference, Role role) {
    const StringRef function = reference.function;
    const llvm::ArrayRef<Words> arguments = reference.arguments;
    if (function.empty()) {
      if (const auto inner = reference.from.empty() ? role : roleAfter(reference.to))
        addVariable(reference.variable, *inner);
    } else if (arguments.empty() || isPorted(reference) || isMessage(reference) || function == "shell") {
      return;
    } else if (function == "call") {
      if (!arguments.front().empty()) addVariable(arguments.front().front().text, role);
    } else if ((function == "addprefix" || function == "patsubst") && arguments.size() > 1) {
      const Words &prefix = arguments[arguments.size() - 2];
      add(prefix, role);
      if (const auto inner = prefix.empty() ? role : roleAfter(prefix.front().text)) add(arguments.back(), *inner);
    } else {
      const bool lastOnly = !llvm::is_contained({"if", "or", "filter", "filter-out"}, function);
      for (const Words &argument : lastOnly ? arguments.take_back() : arguments.drop_front(function == "if"))
        add(argument, role);
    }
  }

  void markFlag(llvm::ArrayRef<Word> words, const NvccFlag &flag, Role role) {
    for (const Word &word : words) roles.add(word, role);
    std::optional<Role> inner = role;
    if (!flag.name.empty()) inner = flag.name == "library" ? Role::LibraryName : roleAfter(words.front().text);
    const bool isOnlyReferences = StringRef(words.front().text).ltrim("\"'@").starts_with("$");
    if (!inner || (flag.name.empty() && !isOnlyReferences)) return;
    for (const Reference &reference : words.back().references) follow(reference, *inner);
  }

  void finish() {
    while (!pending.empty()) {
      const auto [words, role] = pending.back();
      pending.pop_back();
      for (const NvccFlag &flag : flagsOf(words)) markFlag(words.slice(flag.first, flag.count), flag, role);
    }
  }

  Variables &variables;
  Roles &roles;
  std::set<std::pair<const Word *, Role>> seen;
  std::set<std::pair<StringRef, Role>> seenVariables;
  std::vector<std::pair<llvm::ArrayRef<Word>, Role>> pending;
};

class CommandFinder {
public:
  CommandFinder(Project &project, Roles &roles)
      : project(project), variables(project.variables), roles(roles), marker(variables, roles) {}

  std::vector<Command> run() && {
    for (Makefile *file : project.files)
      for (const Statement &statement : file->script.statements) readStatement(*file, statement);
    markBuiltInRules();
    for (const Makefile *file : project.files)
      for (const Statement &statement : file->script.statements)
        forEachList(statement.words, [&](const Words &words, const Reference *) { markInspections(words); });
    return std::move(commands);
  }

private:
  void markProgram(const Program &program) {
    for (const Word *word : llvm::concat<const Word *const>(program.spellings, program.links))
      roles.add(*word, Role::Program);
  }

  /// A variable's value is a command only if it starts with the compiler. A recipe may run nvcc through any launcher.
  std::optional<Command> readCommand(llvm::ArrayRef<Word> words, bool isValue) {
    bool isAtStart = true;
    for (; !words.empty() && (isAtStart || !isValue); words = words.drop_front()) {
      const Word &word = words.front();
      if (isAtStart && prints(word)) {
        for (const Word &printed : words) roles.add(printed, Role::Printed);
        break;
      }
      if (isAtStart && isLookUp(word)) break;
      Program program = programOf(word, variables);
      if (program.mayBeNvcc || (program && isAtStart)) {
        // `COMPILER = nvcc` may only select a branch. It counts once a command runs it.
        if (isValue) program.spellings.clear();
        markProgram(program);
        marker.mark(words, program.mayBeNvcc ? Role::NvccArgument : Role::HostArgument);
        if (program.mayBeNvcc && program.mayBeHost) marker.mark(words, Role::HostArgument);
        return Command{nullptr, words, std::move(program), {}, {}, {}};
      }
      isAtStart &= mayPrecedeProgram(word);
    }
    return std::nullopt;
  }

  void readRule(const Statement &rule, Command &command) {
    const llvm::ArrayRef<Word> inputs = llvm::ArrayRef(rule.words).take_until(std::mem_fn(&Word::isOperator));
    command.targets = variables.valuesOf(rule.targets);
    command.prerequisites = inputs;
    if (!inputs.empty() || rule.targets.size() != 1 || !rule.targets.front().text.starts_with(".")) return;
    const auto [source, target] = rule.targets.front().text.drop_front().split('.'); // A suffix rule, such as `.cu.o`.
    command.targets = {"%." + target.str()};
    command.sourceOfSuffixRule = "%." + source.str();
  }

  void readStatement(Makefile &file, const Statement &statement) {
    if (statement.kind == Kind::Assignment && statement.name.contains_insensitive("nvcc"))
      marker.mark(statement.words, Role::NvccArgument);
    forEachList(statement.words, [&](const Words &all, const Reference *call) {
      const bool isRecipe = !call && (statement.kind == Kind::Recipe || statement.kind == Kind::Expression);
      const bool isValue = call ? call->function != "shell" : statement.kind == Kind::Assignment;
      if (!isRecipe && (call ? isValue && statement.kind != Kind::Recipe : !isValue)) return;
      if (call && isValue && call->function != "foreach" && call->function != "if") return;
      for (llvm::ArrayRef<Word> rest = all; !rest.empty();) {
        const llvm::ArrayRef<Word> words = rest.take_until(std::mem_fn(&Word::isOperator));
        rest = rest.drop_front(std::min(words.size() + 1, rest.size()));
        std::optional<Command> command = readCommand(words, isValue && !call);
        if (!command || !isRecipe) continue;
        command->file = &file;
        if (statement.rule) readRule(file.script.statements[*statement.rule], *command);
        commands.push_back(std::move(*command));
      }
    });
  }

  void markBuiltInRules() {
    for (const auto &[compiler, flags] : {std::pair("CC", "CFLAGS"), std::pair("CXX", "CXXFLAGS")})
      for (const Words *definition : variables.definitionsOf(compiler))
        for (const Word &word : *definition)
          if (const Program program = programOf(word, variables); program.mayBeNvcc) {
            markProgram(program);
            for (const StringRef name : {flags, "CPPFLAGS", "LDFLAGS", "LDLIBS"})
              marker.markVariable(name, Role::NvccArgument);
          }
    for (const StringRef name : {"LDFLAGS", "LDLIBS"}) marker.markVariable(name, Role::HostArgument);
  }

  void markInspections(const Words &words) {
    for (const Word &word : words)
      if (!roles.has(word, Role::Program) && !roles.has(word, Role::Printed))
        for (const Reference &reference : word.references) markInspected(reference.variable);
  }

  void markInspected(StringRef variable) {
    if (!inspected.insert(variable).second) return;
    for (const Words *definition : variables.definitionsOf(variable))
      for (const Word &value : llvm::ArrayRef(*definition).take_front(2))
        for (const Word *spelling : programOf(value, variables).spellings) roles.add(*spelling, Role::Inspected);
  }

  Project &project;
  Variables &variables;
  Roles &roles;
  ArgumentMarker marker;
  std::vector<Command> commands;
  llvm::StringSet<> inspected;
};

} // namespace

Values Command::valuesOf(llvm::ArrayRef<Word> some, Variables &variables) const {
  Values values;
  for (std::string &value : variables.valuesOf(some)) {
    const auto valuesOfInputs = [&](llvm::ArrayRef<Word> inputs) {
      return sourceOfSuffixRule.empty() ? variables.valuesOf(inputs) : Values{sourceOfSuffixRule};
    };
    Values inputs;
    if (value == "$(<)")
      inputs = valuesOfInputs(prerequisites.take_front());
    else if (llvm::is_contained({"$(^)", "$(+)", "$(?)"}, value))
      inputs = valuesOfInputs(prerequisites);
    if (!inputs.empty())
      llvm::append_range(values, inputs);
    else if (value != "$(<)" || valuesOfInputs(prerequisites).empty())
      values.push_back(std::move(value));
  }
  return values;
}

std::vector<Command> findCommands(Project &project, Roles &roles) { return CommandFinder(project, roles).run(); }

std::vector<NvccFlag> flagsOf(llvm::ArrayRef<Word> words) {
  std::vector<std::string> texts;
  for (const Word &word : words) texts.push_back(word.unquoted());
  return classifyNvccFlags(texts);
}

} // namespace cu2hip::make
