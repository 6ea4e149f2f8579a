#include "emulator/compiler/compiler.h"

#include "driver/cache_folder.h"
#include "emulator/retarget/retarget.h"
#include "emulator/runtime/abi.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using Goal = CommandLine::Goal;
using Input = CommandLine::Input;

/// The runtime library lays out a kernel's implicit arguments for this one.
constexpr const char *codeObjectFlag = "-mcode-object-version=5";

Words operator+(Words first, const Words &second) {
  llvm::append_range(first, second);
  return first;
}

std::string objectNameOf(const Input &source) {
  return fs::path(source.words.front()).filename().replace_extension(".o");
}

class Compiler {
public:
  Compiler(const CommandLine &line, const Installation &installation, RetargetOptions target, Workshop &workshop)
      : line(line), installation(installation), target(std::move(target)), workshop(workshop) {}

  llvm::Error run() {
    switch (line.goal) {
    case Goal::Other:
      return passOn();
    case Goal::Objects:
    case Goal::Module:
      return compileEach();
    default:
      return link();
    }
  }

private:
  Words clang() const { return installation.compiler() + line.flags; }

  Words hipFlags() const {
    return {"--offload-arch=" + target.gpu.name, codeObjectFlag, line.isRelocatable ? "-fgpu-rdc" : "-fno-gpu-rdc"};
  }

  llvm::Error passOn() const {
    Words command = clang() + hipFlags() + line.goalFlags + line.dependencyFlags;
    // CMake asks so where ROCm is.
    if (line.inputs.empty()) command.push_back("--rocm-path=" + installation.folder.string());
    for (const Input &input : line.inputs)
      command = command + Words{"-x", input.language.empty() ? "none" : input.language} + input.words;
    return workshop.run(line.output.empty() ? command : command + Words{"-o", line.output});
  }

  /// As if the step wrote `output` itself.
  Words dependencyFlagsFor(const std::string &output) const {
    Words flags = line.dependencyFlags;
    if (flags.empty()) return flags;
    if (!line.namesDependencyFile) flags = flags + Words{"-MF", fs::path(output).replace_extension(".d")};
    return line.namesDependencyTarget ? flags : flags + Words{"-MQ", output};
  }

  /// Two objects of one source must differ in it, and two builds of one object must not.
  std::string unitIdOf(const Input &source) const {
    return hashOf(llvm::join(line.flags + Words{resolved(source.words.front()), line.output}, "\n")).substr(0, 16);
  }

  /// Clang 19's driver drops its own -cuid where it runs only the host's pass. Clang 22's makes one up if it has none.
  Words unitFlagsOf(const Input &source) const {
    const std::string flag = "-cuid=" + unitIdOf(source);
    return {flag, "-Xclang", flag};
  }

  llvm::Expected<std::string> compileDeviceCode(const Input &source, const Words &moreFlags) {
    const std::string bitcode = workshop.newPath(".bc"), object = workshop.newPath(".o"),
                      dropped = workshop.newPath(".o");
    const Words devicePass =
        line.flags + hipFlags() + moreFlags + unitFlagsOf(source) +
        Words{"--cuda-device-only", "--no-gpu-bundle-output", "-c", "-x", "hip", source.words.front()};
    if (llvm::Error error = workshop.run(installation.compiler() + Words{"-include", installation.deviceServices()} +
                                         devicePass + Words{"-gline-tables-only", "-emit-llvm", "-o", bitcode}))
      return error;

    llvm::Expected<int> backEnd = workshop.start(
        {installation.clang, "--target=amdgcn-amd-amdhsa", "-mcpu=" + target.gpu.name, codeObjectFlag, "-nogpulib",
         "-O1", "-Xclang", "-disable-llvm-passes", "-c", "-x", "ir", bitcode, "-o", dropped},
        /*isSilent=*/true);
    if (!backEnd) return backEnd.takeError();
    RetargetOptions options = target;
    options.unitId = abi::unitIdPrefix + unitIdOf(source);
    llvm::Error error = retarget(bitcode, object, options);
    // From bitcode it cannot name a line, so the plain compile gets the last word.
    if (llvm::errorToBool(Workshop::finish(*backEnd)))
      error = llvm::joinErrors(
          workshop.run(installation.compiler() + devicePass + Words{"-w", "-Xclang", "-emit-obj", "-o", dropped}),
          std::move(error));
    if (error) return error;
    return object;
  }

  llvm::Error compile(const Input &source, const std::string &object, const Words &dependencyFlags) {
    const Words file{"-c", "-x", source.language, source.words.front(), "-o"};
    if (source.language != "hip") return workshop.run(clang() + dependencyFlags + file + Words{object});
    llvm::Expected<std::string> device = compileDeviceCode(source, {});
    if (!device) return device.takeError();
    const std::string fatBinary = workshop.newPath(".id"), host = workshop.newPath(".o");
    if (llvm::Error error = writeFile(fatBinary, abi::unitIdPrefix + unitIdOf(source) + '\0')) return error;
    const Words hostPass{"--cuda-host-only", "-Xclang", "-fcuda-include-gpubinary", "-Xclang", fatBinary};
    if (llvm::Error error =
            workshop.run(clang() + hipFlags() + dependencyFlags + unitFlagsOf(source) + hostPass + file + Words{host}))
      return error;
    return workshop.run({installation.clang, "-Qunused-arguments", "-r", "-nostdlib", host, *device, "-o", object});
  }

  llvm::Error compileModule(const Input &source, const std::string &module) {
    llvm::Expected<std::string> device = compileDeviceCode(source, dependencyFlagsFor(module));
    if (!device) return device.takeError();
    return workshop.run(
        {installation.clang, "-Qunused-arguments", "-shared", *device, installation.runtimeLibrary(), "-o", module});
  }

  llvm::Error compileEach() {
    const auto isSource = [](const Input &input) { return !input.language.empty(); };
    if (!line.output.empty() && llvm::count_if(line.inputs, isSource) > 1)
      return failure("-o names one file, but there are several sources");
    for (const Input &source : llvm::make_filter_range(line.inputs, isSource)) {
      const std::string output = line.output.empty() ? objectNameOf(source) : line.output;
      if (llvm::Error error = line.goal == Goal::Module ? compileModule(source, output)
                                                        : compile(source, output, dependencyFlagsFor(output)))
        return error;
    }
    return llvm::Error::success();
  }

  llvm::Error link() {
    const std::string output = line.output.empty() ? "a.out" : line.output;
    Words inputs;
    for (const Input &input : line.inputs) {
      if (input.language.empty()) {
        if (line.goal == Goal::Link || StringRef(input.words.front()).ends_with(".o")) inputs = inputs + input.words;
        continue;
      }
      inputs.push_back(workshop.newPath(".o"));
      if (llvm::Error error = compile(input, inputs.back(), dependencyFlagsFor(output))) return error;
    }
    // In an archive, it stands where Clang puts the linked device code.
    inputs.push_back(workshop.newPath(".o"));
    if (llvm::Error error = writeEmptyUnit(inputs.back(), target)) return error;
    // AMD's device linker finds code in an archive wherever that stands.
    if (line.goal == Goal::Link && line.isRelocatable)
      inputs = Words{"-Wl,--start-group"} + inputs + Words{"-Wl,--end-group"};
    if (line.goal == Goal::Link)
      return workshop.run(clang() + inputs + Words{installation.runtimeLibrary(), "-lm", "-pthread", "-o", output});
    std::error_code ignored;
    fs::remove(output, ignored);
    return workshop.run(Words{"ar", "qcs", "--", output} + inputs);
  }

  const CommandLine &line;
  const Installation &installation;
  const RetargetOptions target;
  Workshop &workshop;
};

} // namespace

llvm::Error compileForEmulator(const CommandLine &line, const Installation &installation,
                               const CompilerOptions &options, Workshop &workshop) {
  const bool namesGpu = !line.gpus.empty() && line.gpus.front() != "native";
  llvm::Expected<GpuModel> gpu = gpuNamed(!options.gpu.empty() ? options.gpu
                                          : namesGpu           ? line.gpus.front()
                                                               : defaultGpu);
  if (!gpu) return gpu.takeError();
  if (line.hasWideWaves) gpu->lanes = 64;
  // They would lead the real compiler to the emulator's installation.
  for (const char *variable : {"ROCM_PATH", "HIP_PATH"}) unsetenv(variable);
  const std::vector<fs::path> libraries{resolved(installation.hipRoot / "include"), installation.clangHeaders,
                                        resolved(installation.folder), "/usr/include"};
  return Compiler(line, installation, {"", *gpu, line.isRelocatable, options.isLockstep, libraries}, workshop).run();
}

} // namespace cu2hip
