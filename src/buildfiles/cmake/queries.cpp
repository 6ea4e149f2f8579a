// Gives AMD an answer where a build asks about nvcc or NVIDIA's GPUs: the levels that its sources see.
#include "buildfiles/cmake/rewrite.h"

#include "buildfiles/nvcc/table.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/VersionTuple.h>

namespace cu2hip::cmake {
namespace {

constexpr StringRef gpuVariable = "CMAKE_CUDA_ARCHITECTURES";

void answerProcess(const Site &site, size_t first) {
  const Command &command = site.command;
  const StringRef program = llvm::sys::path::filename(command[first]);
  const bool isNvcc = site.project.isCompiler(command[first]);
  if (!isNvcc && adviceOnCudaTool(program).empty()) return;
  std::string answer = nvccTable().answers.lookup(program);
  size_t end = first + 1;
  for (; command[end].starts_with("-"); ++end) {
    if (answer.empty() && (isNvcc || command[end].starts_with("--query")))
      answer = nvccTable().answers.lookup(command[end]);
    if (command[end] == "--format=csv" && !answer.empty()) answer.insert(0, "compute_cap\\n");
  }
  if (answer.empty()) return;
  site.replaceOnAmd({command.arguments[first].span.begin, command.arguments[end - 1].span.end},
                    fmt::format("${{CMAKE_COMMAND}} -E echo \"{}\"", answer));
  site.rewrite.isAnswered = true;
}

bool isCompared(const Command &test, size_t at) {
  const StringRef relation = test[at + 1];
  return test[at].contains(gpuVariable) &&
         ((at > 0 && test[at - 1] == "IN_LIST") || relation.contains("LESS") || relation.contains("GREATER") ||
          (relation.ends_with("EQUAL") && relation != "STREQUAL"));
}

/// Whether the argument takes the build's GPUs for numbers.
bool readsCapabilities(const Command &command, size_t at) {
  if (command.is({"if", "elseif"})) return isCompared(command, at);
  if (command.name == "list") return command[0] == "GET" && at == 1 && command[at] == gpuVariable;
  const bool isValue = command[at].contains(fmt::format("${{{}}}", gpuVariable));
  if (command.name == "foreach") return isValue || command[at] == gpuVariable;
  return isValue && (command.name == "math" || StringRef(command.name).ends_with("definitions"));
}

bool readsCapabilities(const Command &command) {
  return llvm::any_of(llvm::seq(command.size()), [&](size_t at) { return readsCapabilities(command, at); });
}

/// Nothing can stand before an `elseif`, so it depends on its `if`.
const Command &startOfChain(const Site &site) {
  const Command *command = &site.command;
  for (int depth = 1; depth > 0 && command != site.script.syntax.commands.data();) {
    --command;
    depth += static_cast<int>(command->name == "endif") - static_cast<int>(command->name == "if");
  }
  return *command;
}

void answerCapabilities(const Site &site) {
  const Command &command = site.command;
  if (!readsCapabilities(command) || (command.name == "elseif" && !readsCapabilities(startOfChain(site)))) return;
  for (const auto &[at, argument] : llvm::enumerate(command.arguments))
    if (readsCapabilities(command, at)) {
      const unsigned begin = argument.inner.begin + argument.text.find(gpuVariable);
      site.replace({begin, static_cast<unsigned>(begin + gpuVariable.size())}, "HIP_CAPABILITIES");
    }
  if (command.name != "elseif") site.rewrite.before.emplace_back("cu2hip_capabilities(HIP_CAPABILITIES)");
  site.rewrite.needsModule = site.rewrite.isAnswered = true;
}

/// A test that only stops the build for an older CUDA says nothing about ROCm.
void keepVersionCheckToNvidia(const Site &site) {
  const Command &test = site.command;
  const llvm::ArrayRef<Command> rest =
      llvm::ArrayRef(site.script.syntax.commands).drop_front(&test - site.script.syntax.commands.data() + 1);
  if (test.name != "if" || test.size() != 3 || rest.size() < 2 || rest[0].name != "message" ||
      rest[0][0] != "FATAL_ERROR" || rest[1].name != "endif" || !test[1].ends_with("LESS"))
    return;
  const StringRef name = referencedVariable(test[0]).empty() ? test[0] : referencedVariable(test[0]);
  llvm::VersionTuple asked, given;
  if (site.project.holds(name) != Holds::Version || given.tryParse(table().versionOnAmd) ||
      (!asked.tryParse(test[2]) && asked <= given))
    return;
  const unsigned close = test.span.end - 1;
  site.replace({close, close + 1}, " AND CMAKE_HIP_PLATFORM STREQUAL \"nvidia\")");
  site.rewrite.isAnswered = true;
}

} // namespace

void portQueries(const Site &site) {
  const Command &command = site.command;
  keepVersionCheckToNvidia(site);
  answerCapabilities(site);
  if (command.name == "execute_process")
    for (size_t at = command.find({"COMMAND"}); at + 1 < command.size(); at = command.find({"COMMAND"}, at + 1))
      answerProcess(site, at + 1);
  if (command.name == "find_program" && site.project.foundCompilers.contains(command[0]) &&
      !site.project.variable(command[0])) {
    site.replaceOnAmd(command.span,
                      fmt::format("find_program({} hipcc HINTS ENV ROCM_PATH PATHS /opt/rocm PATH_SUFFIXES bin{})",
                                  command[0], command.has("REQUIRED") ? " REQUIRED" : ""));
    site.rewrite.isAnswered = true;
  }
}

} // namespace cu2hip::cmake
