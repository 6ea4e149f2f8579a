// Reports what is renamed or left, but will not do on AMD what it did.
#include "buildfiles/cmake/rewrite.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/VersionTuple.h>

namespace cu2hip::cmake {
namespace {

Holds holdsOf(const Site &site, StringRef word) {
  const StringRef name = referencedVariable(word);
  return site.project.holds(name.empty() ? word : name);
}

void checkCondition(const Site &site) {
  const Command &command = site.command;
  for (size_t at = 0; at + 2 < command.size(); ++at) {
    const StringRef test = command[at + 1];
    if (!test.contains("LESS") && !test.contains("GREATER") && !test.ends_with("EQUAL") && test != "IN_LIST") continue;
    const unsigned offset = command.arguments[at].span.begin;
    const bool asksGpu = test == "IN_LIST" ? holdsOf(site, command[at + 2]) == Holds::Gpus
                                           : holdsOf(site, command[at]) == Holds::Gpus && test != "STREQUAL";
    if (asksGpu && !site.rewrite.isAnswered)
      site.report(offset, Severity::Warning, "this tests for a compute capability, and is false on AMD",
                  "AMD's GPUs have names such as gfx90a; check that AMD takes the right branch");
    llvm::VersionTuple asked, given;
    if (!site.rewrite.isAnswered && holdsOf(site, command[at]) == Holds::Version && !asked.tryParse(command[at + 2]) &&
        !given.tryParse(table().versionOnAmd) && asked > given)
      site.report(offset, Severity::Warning,
                  fmt::format("on AMD, this compares {} with {}", table().versionOnAmd, command[at + 2]),
                  "check that AMD takes the right branch");
  }
}

void checkPrograms(const Site &site) {
  const Command &command = site.command;
  for (size_t at = 1; at < command.size(); ++at) {
    const bool isSought = command.name == "find_program" && (at == 1 || command[at - 1] == "NAMES");
    if (!isSought && command[at - 1] != "COMMAND") continue;
    const unsigned offset = command.arguments[at].span.begin;
    const StringRef name = llvm::sys::path::filename(command[at]);
    if (const StringRef advice = adviceOnCudaTool(name); !advice.empty())
      site.report(offset, isSought ? Severity::Warning : Severity::Error, fmt::format("'{}' is NVIDIA's program", name),
                  advice);
    else if (command.is({"execute_process", "find_program", "add_test"}) && site.project.isCompiler(command[at]))
      site.report(offset, Severity::Warning, "this expects the compiler to be nvcc",
                  "on AMD it is Clang; keep this to NVIDIA, or use cu2hip_compile_command");
  }
}

void checkPaths(const Site &site) {
  for (const Argument &argument : site.command.arguments) {
    const auto [head, rest] = argument.text.split("}/");
    if (rest.empty() || !head.starts_with("${")) continue;
    const StringRef variable = head.drop_front(2), folder = rest.split('/').first;
    const bool isOtherPart =
        site.project.holds(variable) == Holds::Root && !llvm::is_contained({"include", "lib", "lib64", "bin"}, folder);
    const Entry *header = variable.contains("INCLUDE") ? site.project.context.tables.findHeader(rest) : nullptr;
    if (isOtherPart || (header && header->isRenamed()))
      site.report(argument.span.begin, Severity::Warning, fmt::format("'{}' is a part of the CUDA toolkit", rest),
                  header ? fmt::format("on AMD there is '{}'", header->hip) : "ROCm does not have it");
  }
}

void checkSources(const Site &site) {
  const Command &command = site.command;
  const auto source = llvm::find_if(command.arguments, [](const Argument &each) { return each.text.ends_with(".cu"); });
  if (source == command.arguments.end()) return;
  if (!site.project.enablesLanguage && command.is({"add_executable", "add_library", "target_sources"}))
    site.report(source->span.begin, Severity::Warning,
                "no CMake file among the inputs enables a language for this file",
                "port the whole project; or enable HIP, and give each .cu file the property LANGUAGE HIP");
}

} // namespace

void checkUses(const Site &site) {
  if (site.rewrite.isNvidiaOnly || site.command.name == "message") return;
  if (site.command.is({"if", "elseif"})) checkCondition(site);
  if (!site.rewrite.isAnswered) checkPrograms(site);
  checkPaths(site);
  checkSources(site);
}

} // namespace cu2hip::cmake
