// Finds the arguments and variables that hold nvcc's flags, link libraries or languages.
#include "buildfiles/cmake/project.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::cmake {
namespace {

void addCommandLines(const Project &project, const Command &command, std::vector<Sink> &sinks) {
  for (size_t at = command.find({"COMMAND"}); at < command.size(); at = command.find({"COMMAND"}, at + 1)) {
    if (!project.isCompiler(command[at + 1])) continue;
    const size_t end = command.find({"COMMAND", "DEPENDS", "MAIN_DEPENDENCY", "BYPRODUCTS", "IMPLICIT_DEPENDS",
                                     "OUTPUT", "WORKING_DIRECTORY", "COMMENT", "DEPFILE", "VERBATIM", "APPEND",
                                     "SOURCES", "USES_TERMINAL", "COMMAND_EXPAND_LISTS", "JOB_POOL"},
                                    at + 1);
    sinks.push_back({Role::CommandLine, {at + 2, end}});
  }
}

/// What follows `-Xcompiler` is for another compiler, and so is not among these.
std::vector<StringRef> variablesIn(const Words &words, bool needsCudaCondition) {
  std::vector<std::string> texts;
  texts.reserve(words.all.size());
  for (const Word &word : words.all) texts.push_back(word.text.str());
  std::vector<StringRef> names;
  for (const NvccFlag &flag : classifyNvccFlags(texts)) {
    const Word &word = words.all[flag.first];
    const StringRef name = referencedVariable(word.text);
    if (!name.empty() && !name.starts_with("CMAKE_") && (!needsCudaCondition || limitsOf(words, word).isForCuda))
      names.push_back(name);
  }
  return names;
}

void giveRoles(const Project &project, const CMakeFile &script, const Command &command,
               llvm::function_ref<void(StringRef, Role)> give) {
  for (const Sink &sink : sinksOf(project, script, command)) {
    for (const StringRef name : variablesIn(splitWords(script.text(), command, sink.arguments), false))
      give(name, sink.role);
    if (command.name == "list" && command[0] == "JOIN") give(command[1], sink.role);
    if (command.name == "foreach" && command[2] == "LISTS") give(command[3], sink.role);
  }
  const StringRef text = script.text().slice(command.span.begin, command.span.end);
  if (text.contains(":CUDA") || text.contains("$<CUDA_COMPILER_ID"))
    for (const StringRef name : variablesIn(splitWords(script.text(), command, {0, command.size()}), true))
      give(name, Role::Options);
}

} // namespace

std::vector<Sink> sinksOf(const Project &project, const CMakeFile &script, const Command &command) {
  const size_t size = command.size();
  std::vector<Sink> sinks;
  if (const std::optional<Assignment> assignment = assignmentOf(command)) {
    // Variables are told apart only by name, and `flags` means something else in each corner of a large project.
    const StringRef name = command[assignment->name];
    if (const Role role = project.roleOf(name); role != Role::None && (script.mentionsCuda || role == Role::Libraries))
      if (!project.ownTargets.contains(name)) sinks.push_back({role, assignment->values});
  } else if (command.is({"target_link_libraries", "link_libraries"})) {
    sinks.push_back({Role::Libraries, {command.name != "link_libraries", size}});
  } else if (command.is({"project", "enable_language"})) {
    sinks.push_back({Role::Languages, {command.name == "project", size}});
  } else if (command.is({"add_custom_command", "add_custom_target"})) {
    addCommandLines(project, command, sinks);
  } else if (command.has("OPTIONS") && project.command(command)) {
    sinks.push_back({Role::FlagList, {command.find({"OPTIONS"}) + 1, size}});
  } else if (const size_t at = command.find({"INTERFACE_LINK_LIBRARIES", "LINK_LIBRARIES"}); at + 1 < size) {
    if (command.is({"set_property", "set_target_properties"}))
      sinks.push_back({Role::Libraries, {at + 1, command.name == "set_property" ? size : at + 2}});
  }
  return sinks;
}

Limits limitsOf(const Words &words, const Word &word) {
  Limits limits;
  for (std::optional<size_t> at = word.conditional; at; at = words.conditionals[*at].parent) {
    const StringRef condition = words.conditionals[*at].condition;
    const bool isPlain = !condition.contains("$<OR:") && !condition.contains("NOT:$<COMPILE_LANG");
    const bool namesCuda = condition.contains("COMPILE_LANGUAGE:CUDA>") || condition.contains("_AND_ID:CUDA,") ||
                           condition.contains("CUDA_COMPILER_ID");
    limits.isForCuda |= isPlain && namesCuda;
    limits.isForNvcc |= (condition.contains(",NVIDIA>") || condition.contains("_COMPILER_ID:NVIDIA>")) &&
                        !condition.contains("$<OR:") && !condition.starts_with("$<NOT:");
    limits.isForOtherLanguages |= isPlain && condition.contains("COMPILE_LANG") && !condition.contains("CUDA");
  }
  return limits;
}

void traceRoles(Project &project) {
  std::vector<std::pair<const CMakeFile *, const Command *>> commands;
  llvm::StringMap<std::vector<size_t>> assignments;
  for (const CMakeFile &script : project.scripts)
    for (const auto &[command, reach] : llvm::zip(script.syntax.commands, script.reach)) {
      if (reach == Reach::Untouched) continue;
      if (const std::optional<Assignment> assignment = assignmentOf(command))
        assignments[command[assignment->name]].push_back(commands.size());
      commands.emplace_back(&script, &command);
    }

  // A variable keeps its first role. The commands are read in rounds, and again only if their variable has got one.
  std::set<size_t> due;
  for (size_t index = 0; index < commands.size(); ++index) due.insert(due.end(), index);
  const auto give = [&](StringRef name, Role role) {
    if (project.roles.try_emplace(name, role).second) due.insert(assignments[name].begin(), assignments[name].end());
  };
  for (size_t next = 0; !due.empty(); ++next) {
    const auto later = due.lower_bound(next);
    next = due.extract(later == due.end() ? due.begin() : later).value();
    giveRoles(project, *commands[next].first, *commands[next].second, give);
  }
}

} // namespace cu2hip::cmake
