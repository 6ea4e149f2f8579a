#include "buildfiles/make/edits.h"
#include "buildfiles/make/facts.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::make {
namespace {

constexpr StringRef chooseByPlatform = "keep it to NVIDIA with ifndef HIP_AMD, or give AMD its own answer";

StringRef fileNameOf(StringRef path) { return path.trim("\"'").substr(path.trim("\"'").find_last_of("/)") + 1); }

const CudaLibrary *libraryFileOf(const Word &word) {
  const StringRef name = fileNameOf(word.text).rtrim('*');
  return name.starts_with("lib") && name.contains('.') ? findCudaLibrary(name) : nullptr;
}

class ProbeEditor {
public:
  explicit ProbeEditor(const MakefileContext &context)
      : context(context), file(context.file), variables(context.variables()) {}

  void edit(const Statement &statement) {
    if (statement.kind == Statement::Kind::Condition) {
      provideToolkit(statement.name);
      for (const Word &word : statement.words)
        if (const Reference *tested = word.soleReference()) provideToolkit(tested->variable);
    }
    forEachList(statement.words, [&](const Words &words, const Reference *call) {
      const bool isShell = call && call->function == "shell";
      if (isShell) reportQueries(words);
      if (call && (isShell || call->function == "wildcard") && !editSearch(words, *call))
        for (const Word &word : words) editTestedPath(word, !isShell || words.front().text != "echo");
      for (const auto &[index, word] : llvm::enumerate(words)) {
        if (context.roles.has(word, Role::Printed) || context.roles.has(word, Role::Answered)) continue;
        if (word.text.contains("rpath") || (index > 1 && words[index - 2].text.ends_with("-rpath"))) editRunPath(word);
        reportLeftover(word, statement);
      }
    });
  }

private:
  /// A machine with only ROCm does not set the variable, and the makefile would stop, or go on without the GPU.
  void provideToolkit(StringRef name) {
    if (llvm::is_contained(facts().toolkitVariables, name) && name != "CUDA" && variables.definitionsOf(name).empty())
      file.addSetting(fmt::format("ifdef HIP_AMD\n{} ?= $(ROCM_PATH)\nendif", name));
  }

  void chooseInLibraryFolder(Span span, StringRef rest) {
    file.choose(span, "$(HIP_LIB_DIR)" + rest.str());
    file.namesHipLibraries = true;
  }

  /// A search whose result is the path of a CUDA library.
  bool editSearch(const Words &words, const Reference &call) {
    if (words.empty() || (call.function == "shell" && words.front().text != "find" && words.front().text != "ls"))
      return false;
    for (const Word &word : words)
      if (const CudaLibrary *library = libraryFileOf(word)) {
        file.choose(call.span, library->amd.empty() ? "" : fmt::format("$(call hip_library,{})", library->amd.front()));
        return true;
      }
    return false;
  }

  /// A makefile that misses the toolkit often goes on without the GPU, so the same test must find ROCm.
  void editTestedPath(const Word &word, bool isTested) {
    const bool isCall = word.soleReference() && !word.soleReference()->function.empty();
    const std::optional<std::string> rest = isTested && !isCall ? variables.inToolkit(word) : std::nullopt;
    if (!rest || spellsNvcc(word) || programOf(word, variables)) return;
    StringRef header = *rest;
    const Entry *entry = header.consume_front("/include/") ? context.build.tables.findHeader(header) : nullptr;
    const CudaLibrary *library = libraryFileOf(word);
    if (llvm::is_contained({"", "/include", "/bin"}, *rest))
      file.choose(word.span, "$(ROCM_PATH)" + *rest);
    else if (entry && entry->unsupported.empty() && !entry->hipName().starts_with(supportFolderName))
      file.choose(word.span, "$(ROCM_PATH)/include/" + hipHeaderPath(*entry, header));
    else if (library && !library->amd.empty())
      chooseInLibraryFolder(word.span, fmt::format("/lib{}.so", library->amd.front()));
    else if (StringRef(*rest).substr(rest->rfind('/')).contains('.'))
      file.report(word.span.begin, Severity::Warning, "this reads a file of the CUDA toolkit, which ROCm does not have",
                  chooseByPlatform);
  }

  void editRunPath(const Word &word) {
    const size_t start = word.text.find_last_of(",=", word.text.find_first_of("$/")) + 1;
    const std::optional<std::string> rest = variables.inToolkit(word, word.text.take_front(start));
    if (rest && (*rest == "/lib" || *rest == "/lib64") && word.text.find_first_of("\"'") == StringRef::npos &&
        !word.text.substr(start).contains(','))
      chooseInLibraryFolder({word.span.begin + static_cast<unsigned>(start), word.span.end}, "");
  }

  void reportQueries(const Words &words) {
    const auto has = [&](auto test) { return llvm::any_of(words, [&](const Word &word) { return test(word.text); }); };
    bool asksForHelp = has([](StringRef text) { return text == "--help" || text == "-h"; });
    for (const Word &word : words) {
      if (asksForHelp && programOf(word, variables).mayBeNvcc && has([](StringRef text) { return text == "|"; })) {
        asksForHelp = false;
        file.report(word.span.begin, Severity::Warning,
                    "this reads what nvcc prints, and AMD's compiler prints other text", chooseByPlatform);
      }
      if (spellsNvcc(word) && (words.front().text.ends_with(".sh") || words.front().text.ends_with(".py")))
        file.report(word.span.begin, Severity::Warning, "this script gets HIP's compiler, and is not ported",
                    "check that it gives the same answer on AMD");
      if (word.text.ends_with("pkg-config") &&
          has([](StringRef text) { return findCudaLibrary(text.rtrim("-.0123456789")) != nullptr; }))
        file.report(word.span.begin, Severity::Error, "this asks pkg-config for CUDA",
                    "use $(HIP_CPPFLAGS) and $(HIP_LIBS) from cu2hip/hip.mk");
    }
  }

  void reportLeftover(const Word &word, const Statement &statement) {
    const StringRef name = fileNameOf(word.text);
    const bool isNvccArgument = context.roles.has(word, Role::NvccArgument);
    const StringRef advice = statement.kind == Statement::Kind::Rule ? "" : adviceOnCudaTool(name);
    if (!advice.empty() && !isNvccArgument && reportedTools.insert(name).second)
      file.report(word.span.begin, Severity::Warning, fmt::format("'{}' serves only NVIDIA", name), advice);
    const auto [key, setting] = word.text.split('=');
    const StringRef value = key.contains('$') ? "" : setting.trim("\"'");
    if (word.text.starts_with("--cuda-gpu-arch=sm_") || word.text.starts_with("--offload-arch=sm_"))
      file.report(word.span.begin, Severity::Error, "this has Clang compile CUDA, and is not ported",
                  "compile with $(HIPCC) $(HIP_FLAGS) from cu2hip/hip.mk");
    else if (!isNvccArgument && !spellsNvcc(word) &&
             (fileNameOf(value) == "nvcc" || value.contains("-gencode") || value.contains("-arch=sm_") ||
              value.contains("-lcudart")))
      file.report(word.span.begin, Severity::Warning,
                  "this hands nvcc or its flags to another program, and is not ported",
                  "pass $(HIPCC), $(HIP_FLAGS) or $(HIP_LIBS) from cu2hip/hip.mk");
  }

  const MakefileContext &context;
  Makefile &file;
  Variables &variables;
  llvm::StringSet<> reportedTools;
};

} // namespace

void editProbes(const MakefileContext &context) {
  ProbeEditor editor(context);
  for (const Statement &statement : context.file.script.statements) editor.edit(statement);
}

} // namespace cu2hip::make
