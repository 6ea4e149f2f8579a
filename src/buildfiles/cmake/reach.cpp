// Finds the commands that an AMD build never runs, and the files that were written for HIP.
#include "buildfiles/cmake/compiler_id.h"

#include "buildfiles/common/sources.h"
#include "fix/ignores.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::cmake {
namespace {

/// Ordered so that AND is the minimum, and OR the maximum.
enum class OnAmd : uint8_t { False, Unknown, True };

OnAmd opposite(OnAmd value) { return static_cast<OnAmd>(2 - static_cast<int>(value)); }

bool hasPart(StringRef name, std::initializer_list<StringRef> parts) {
  const std::string upper = name.trim("${}").upper();
  return llvm::any_of(llvm::split(upper, '_'), [&](StringRef part) { return llvm::is_contained(parts, part); });
}

/// Whether the port makes HIP of the sources that a script's CUDA build compiles. Then that build must follow, even
/// where the project has another for HIP.
using BecomesHip = llvm::function_ref<bool(const CMakeFile &)>;

class Conditions {
public:
  Conditions(const CMakeFile &script, const Settings &settings, BecomesHip becomesHip)
      : script(script), settings(settings) {
    for (const Command &command : script.syntax.commands)
      if (command.is({"if", "elseif"}))
        for (size_t at = 0; at < command.size(); ++at) offersHip |= choosesHip(command, at);
    portsCudaBranch = offersHip && becomesHip(script);
  }

  OnAmd valueOf(const Command &command) const {
    size_t at = 0;
    return readCondition(command, at, 0);
  }

private:
  /// A switch of the project's own, as in `USE_HIP` or `BACKEND STREQUAL "ROCm"`.
  bool choosesHip(const Command &command, size_t at) const {
    const StringRef word = command[at].trim("${}");
    if (command[at + 1] == "STREQUAL" || command[at + 1] == "MATCHES")
      return !word.contains("HIP_") && (hasPart(command[at + 2], {"HIP", "ROCM"}) ||
                                        (hasPart(command[at + 2], {"AMD"}) && hasPart(word, {"GPU", "BACKEND"})));
    const bool isOurs = word.starts_with("HIP_") || word.starts_with("CMAKE_") || word == "HIP";
    return llvm::is_contained(settings.amdMacros, word) ||
           (!isOurs && llvm::all_of(word, isWordCharacter) && hasPart(word, {"HIP", "ROCM"}) &&
            !hasPart(word, {"PATH", "ROOT", "DIR", "NO", "DISABLE"}));
  }

  OnAmd valueOfTest(const Command &command, size_t at, size_t end) const {
    const bool compares = end == at + 3 && (command[at + 1] == "STREQUAL" || command[at + 1] == "MATCHES");
    if (end != at + 1 && !compares) return OnAmd::Unknown;
    if (choosesHip(command, at)) return portsCudaBranch ? OnAmd::False : OnAmd::True;
    if (testsForNvcc(command, at) && !script.servesOtherCompilers) return OnAmd::Unknown;
    const StringRef subject = command[at];
    if (compares && (subject.contains("HIP_PLATFORM") || subject.contains("HIP_COMPILER") ||
                     subject.contains("CUDA_COMPILER_ID"))) {
      const std::string value = command[at + 2].lower();
      const auto names = [&](StringRef word) { return StringRef(value).contains(word); };
      const bool isNvidia = names("nvidia") || names("nvcc"), isAmd = names("amd") || names("hcc") || names("clang");
      return isNvidia == isAmd ? OnAmd::Unknown : isAmd ? OnAmd::True : OnAmd::False;
    }
    const bool choosesCuda = hasPart(command[end - 1], {"CUDA", "NVIDIA"}) && !hasPart(subject, {"NO", "DISABLE"});
    return offersHip && !portsCudaBranch && choosesCuda ? OnAmd::False : OnAmd::Unknown;
  }

  OnAmd readOperand(const Command &command, size_t &at, unsigned depth) const {
    bool isNegated = false;
    for (; command[at] == "NOT"; ++at) isNegated = !isNegated;
    OnAmd value = OnAmd::Unknown;
    if (command[at] == "(" && depth < 64) {
      value = readCondition(command, ++at, depth + 1);
      ++at;
    } else {
      const size_t first = std::exchange(at, command.find({"AND", "OR", ")"}, at));
      value = valueOfTest(command, first, at);
    }
    return isNegated ? opposite(value) : value;
  }

  /// CMake gives AND and OR the same precedence.
  OnAmd readCondition(const Command &command, size_t &at, unsigned depth) const {
    OnAmd value = readOperand(command, at, depth);
    while (command[at] == "AND" || command[at] == "OR") {
      const bool isAnd = command[at++] == "AND";
      const OnAmd next = readOperand(command, at, depth);
      value = isAnd ? std::min(value, next) : std::max(value, next);
    }
    return value;
  }

  const CMakeFile &script;
  const Settings &settings;
  bool offersHip = false, portsCudaBranch = false;
};

void markBranches(CMakeFile &script, const Settings &settings, BecomesHip becomesHip) {
  struct Chain {
    Reach outside = Reach::BothPlatforms;
    Reach rest = Reach::BothPlatforms; ///< Of the branches still to come.
  };
  const Conditions conditions(script, settings, becomesHip);
  const Ignores ignores(script.text(), script.syntax.comments);
  std::vector<Chain> chains;
  Reach current = Reach::BothPlatforms;
  for (const Command &command : script.syntax.commands) {
    if (command.name == "if") chains.push_back({current, current});
    const bool branches = !chains.empty() && command.is({"if", "elseif", "else", "endif"});
    if (branches) current = command.name == "endif" ? chains.back().outside : chains.back().rest;
    script.reach.push_back(ignores.covers(command.span.begin, rule) ? Reach::Untouched
                           : branches && command.name == "else"     ? chains.back().outside
                                                                    : current);
    if (branches && command.name == "endif") chains.pop_back();
    if (!branches || !command.is({"if", "elseif"})) continue;

    const bool asksCompiler = script.text().slice(command.span.begin, command.span.end).contains("CUDA_COMPILER_ID");
    const Reach offAmd = std::max(current, asksCompiler ? Reach::Nvcc : Reach::Untouched);
    const OnAmd value = conditions.valueOf(command);
    if (value == OnAmd::False) current = offAmd;
    if (value == OnAmd::True) chains.back().rest = offAmd;
  }
}

/// A port writes these targets too, so under a ported file they show nothing.
bool namesHipTarget(const Command &command) {
  return llvm::any_of(command.arguments, [](const Argument &argument) {
    return argument.text.starts_with("hip::") || argument.text.starts_with("roc::");
  });
}

bool setsUpCuda(const Command &command) {
  return enables(command, "CUDA") || StringRef(command.name).starts_with("cuda_add_") ||
         packageOf(command).starts_with("CUDA");
}

/// A file is left alone if every command that loads it is.
void followUntouchedCommands(std::vector<CMakeFile> &scripts, const FileGraph &graph) {
  using Entrance = FileGraph::Entrance;
  llvm::DenseMap<const Entrance *, size_t> untouchedCalls;
  std::vector<const CMakeFile *> unjudged;
  const auto leaveAlone = [&](const CMakeFile &from, const Command &command) {
    const Entrance *entrance = graph.entranceOf(from, command);
    if (entrance && ++untouchedCalls[entrance] == entrance->calls.size()) llvm::append_range(unjudged, entrance->files);
  };
  for (const CMakeFile &script : scripts)
    for (const auto &[command, reach] : llvm::zip(script.syntax.commands, script.reach))
      if (reach == Reach::Untouched) leaveAlone(script, command);

  const auto isClosed = [&](const Entrance *entrance) {
    return untouchedCalls.lookup(entrance) == entrance->calls.size();
  };
  while (!unjudged.empty()) {
    CMakeFile &script = scripts[unjudged.back() - scripts.data()];
    unjudged.pop_back();
    if (!llvm::all_of(graph.entrancesOf(script), isClosed)) continue;
    for (auto &&[command, reach] : llvm::zip(script.syntax.commands, script.reach))
      if (std::exchange(reach, Reach::Untouched) != Reach::Untouched) leaveAlone(script, command);
  }
}

} // namespace

bool setsUpHip(const Command &command) {
  const std::string package = packageOf(command).lower();
  return enables(command, "HIP") || StringRef(command.name).starts_with("hip_add_") || package == "hip" ||
         package == "rocm" || command.has("hip::device");
}

void markReach(Project &project) {
  std::vector<CMakeFile> &scripts = project.scripts;
  const BuildContext &context = project.context;
  const FileGraph &graph = project.graph;
  const auto becomesHip = [&](const CMakeFile &script) {
    const CMakeFile *top = graph.projectOf(script);
    return Sources::in(context, (top ? *top : script).folder()).becomeHip();
  };
  const std::set<const CMakeFile *> buildingCuda = graph.filesOver(setsUpCuda);
  std::set<const CMakeFile *> ported, written;
  for (const CMakeFile &script : scripts)
    if (script.includesModule) ported.insert(&script);
  for (CMakeFile &script : scripts) {
    const bool isOurs = script.includesModule || llvm::any_of(script.syntax.commands, [](const Command &command) {
                          return StringRef(command.name).starts_with("cu2hip_") && command.name != "cu2hip_port";
                        });
    script.isWrittenForHip =
        !isOurs && (llvm::any_of(script.syntax.commands, setsUpHip) ||
                    (llvm::any_of(script.syntax.commands, namesHipTarget) && !graph.isUnder(ported, script)));
    if (script.isWrittenForHip && buildingCuda.contains(&script) && becomesHip(script)) script.isWrittenForHip = false;
    if (script.isWrittenForHip) written.insert(&script);
  }
  for (CMakeFile &script : scripts) {
    script.servesOtherCompilers = servesOtherCompilers(script);
    markBranches(script, context.settings, becomesHip);
    if (script.syntax.mistake || graph.isUnder(written, script))
      script.reach.assign(script.reach.size(), Reach::Untouched);
  }
  followUntouchedCommands(scripts, graph);
}

} // namespace cu2hip::cmake
