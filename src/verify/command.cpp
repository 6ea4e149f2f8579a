#include "verify/command.h"

#include "rules/additive/generated_headers.h"
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <fstream>
#include <map>

namespace cu2hip {
namespace {

constexpr const char *defaultAmd = "gfx90a", *defaultNvidia = "sm_80";

/// Whether a shell and nvcc's splitting at commas both leave the text as it is.
bool isPlain(StringRef text) {
  return llvm::all_of(text, [](char c) { return llvm::isAlnum(c) || StringRef("_./+-=").contains(c); });
}

std::string includeLine(StringRef path) {
  if (path.find_first_of("\"\r\n") == StringRef::npos) return fmt::format("#include \"{}\"\n", path);
  if (path.find_first_of(">\r\n") == StringRef::npos) return fmt::format("#include <{}>\n", path);
  return "#error no include line can name this file\n";
}

/// As in 2017 for "gnu++1z". Zero if it is not a standard of the language.
unsigned yearOf(StringRef standard, Language language) {
  static const llvm::Regex pattern("^(c|gnu)(\\+\\+)?([0-9][0-9a-z])$");
  llvm::SmallVector<StringRef> parts;
  if (!pattern.match(standard, &parts) || parts[2].empty() != (language == Language::C)) return 0;
  if (unsigned year = 0; !parts[3].getAsInteger(10, year)) return year + (year > 80 ? 1900 : 2000);
  const std::map<StringRef, unsigned> drafts{{"0x", 2011}, {"1y", 2014}, {"1z", 2017}, {"2a", 2020}};
  return drafts.contains(parts[3]) ? drafts.at(parts[3]) : 2023;
}

class CommandBuilder {
public:
  CommandBuilder(const Compilation &compilation, const Toolchain &toolchain, const fs::path &folder)
      : compilation(compilation), toolchain(toolchain), choice(toolchain.choice), folder(folder),
        isHip(compilation.language == Language::Hip), year(yearOf(compilation.flags.standard, compilation.language)) {}

  llvm::Expected<std::vector<std::string>> build(Side side) {
    add({choice.compiler, "-c", "-w", "-o", objectName});
    choice.vendor == Vendor::Amd ? addAmdFlags(side) : addNvidiaFlags();
    addFolders();
    addMacrosAndForcedIncludes();
    // The system's own folder is searched anyway, and naming it would break the C++ library's #include_next.
    if (choice.hipRoot != "/usr" && !choice.isPlainCuda) add({"-isystem", plainFolder(choice.hipRoot / "include")});
    llvm::append_range(words, choice.flags);
    const std::string &file = compilation.file.native();
    add({"-x", isHip                                 ? (choice.vendor == Vendor::Amd ? "hip" : "cu")
               : compilation.language == Language::C ? "c"
                                                     : "c++"});
    add({isPlain(file) ? file : write("cu2hip-source", includeLine(file))});
    if (hasFailed) return failure("{}: cannot write in this temporary folder", shownPath(folder));
    return std::move(words);
  }

private:
  void add(std::initializer_list<std::string> more) { llvm::append_range(words, more); }

  void addForHost(const std::string &flag) {
    if (choice.vendor == Vendor::Nvidia) add({"-Xcompiler"});
    add({flag});
  }

  std::string write(const std::string &name, const std::string &text) {
    hasFailed |= !(std::ofstream(folder / name) << text << std::flush);
    return name;
  }

  std::string plainFolder(const fs::path &path) {
    if (isPlain(path.native())) return path.string();
    std::string link = fmt::format("folder-{}", words.size());
    std::error_code error;
    fs::create_directory_symlink(path, folder / link, error);
    hasFailed |= static_cast<bool>(error);
    return link;
  }

  void addAmdFlags(Side side) {
    // Without optimisation, an operand that is constant only after inlining would be an error.
    add({"-O1", "-fno-crash-diagnostics", "-fno-color-diagnostics", "-D__HIP_PLATFORM_AMD__"});
    llvm::append_range(words, compilation.switches.forHost);
    llvm::append_range(words, compilation.switches.forClang);
    // HIP's libraries need C++17.
    if (isHip && year < 2017)
      add({"-std=gnu++17"});
    else if (year != 0)
      add({"-std=" + compilation.flags.standard});
    if (!isHip) return;
    // Debian keeps the device libraries with Clang, which stops looking there once it is told a path.
    if (choice.hipRoot != "/usr") add({"--rocm-path=" + plainFolder(choice.hipRoot)});
    if (!choice.deviceLibraries.empty()) add({"--rocm-device-lib-path=" + plainFolder(choice.deviceLibraries)});
    for (const std::string &name : architecturesOf(compilation, toolchain)) add({"--offload-arch=" + name});
    if (compilation.switches.hasStreamForThread) add({"-fgpu-default-stream=per-thread"});
    if (side == Side::Host) add({"-fgpu-rdc", "--cuda-host-only"});
    if (side == Side::Device) add({"-fgpu-rdc", "--cuda-device-only", "-Xclang", "-emit-obj"});
  }

  void addNvidiaFlags() {
    // Older HIP libraries test the macro's older name.
    if (!choice.isPlainCuda) add({"-D__HIP_PLATFORM_NVIDIA__", "-D__HIP_PLATFORM_NVCC__"});
    for (const std::string &flag : compilation.switches.forHost) addForHost(flag);
    if (!isHip && year != 0) addForHost("-std=" + compilation.flags.standard);
    if (!isHip) return;
    if (year != 0) add({fmt::format("-std=c++{}", std::clamp(year, 2011U, 2020U) % 100)});
    // Clang always allows what these two allow, so a database for AMD cannot say whether they are needed.
    add({"--extended-lambda", "--expt-relaxed-constexpr"});
    for (const std::string &name : architecturesOf(compilation, toolchain))
      add({fmt::format("-gencode=arch=compute_{0},code=sm_{0}", StringRef(name).split('_').second)});
    if (compilation.switches.hasStreamForThread) add({"--default-stream=per-thread"});
    if (compilation.switches.isRelocatable) add({"-rdc=true"});
  }

  void addFolders() {
    if (choice.vendor == Vendor::Amd && !compilation.generatedHeaders.empty()) {
      const std::string generated = plainFolder(compilation.generatedHeaders);
      add({"-I" + generated});
      if (isHip) add({"-include", fmt::format("{}/{}", generated, preludeName)});
    }
    for (const fs::path &path : compilation.flags.quoteFolders) addForHost("-iquote" + plainFolder(path));
    for (const fs::path &path : compilation.flags.includeFolders) add({"-I" + plainFolder(path)});
    for (const fs::path &path : compilation.flags.systemFolders) add({"-isystem", plainFolder(path)});
  }

  void addMacrosAndForcedIncludes() {
    const auto nameIn = [](StringRef macro) {
      return macro.substr(2).take_until([](char c) { return c == '=' || c == '('; });
    };
    std::map<StringRef, StringRef> lastWords;
    for (const std::string &macro : compilation.flags.macros) lastWords[nameIn(macro)] = macro;
    // After a first declaration, GCC loads no precompiled header that lies in the tree.
    std::string header = "struct cu2hip_verify;\n";
    for (const auto &[name, macro] : lastWords) {
      const StringRef line = macro.substr(2).take_until([](char c) { return c == '\n' || c == '\r'; });
      if (isPlain(macro) && !name.empty())
        add({macro.str()});
      else if (macro.starts_with("-D"))
        header +=
            fmt::format("#define {} {}\n\n", line.split('=').first, line.contains('=') ? line.split('=').second : "1");
    }
    for (const fs::path &forced : compilation.flags.forcedIncludes) header += includeLine(forced.native());
    add({"-include", "./" + write("cu2hip-flags.h", header)});
  }

  const Compilation &compilation;
  const Toolchain &toolchain;
  const ToolchainChoice &choice;
  const fs::path &folder;
  bool isHip;
  unsigned year;
  std::vector<std::string> words;
  bool hasFailed = false;
};

} // namespace

std::vector<Side> sidesOf(const Compilation &compilation, Vendor vendor) {
  if (vendor == Vendor::Amd && compilation.language == Language::Hip && compilation.switches.isRelocatable)
    return {Side::Host, Side::Device};
  return {Side::Both};
}

std::vector<std::string> architecturesOf(const Compilation &compilation, const Toolchain &toolchain) {
  if (compilation.language != Language::Hip) return {};
  if (!toolchain.choice.architectures.empty()) return toolchain.choice.architectures;
  const std::vector<std::string> &listed = compilation.switches.architectures;
  if (toolchain.choice.vendor == Vendor::Amd) {
    const auto first = llvm::find_if(listed, isAmdArchitecture);
    return {first != listed.end() ? *first : defaultAmd};
  }
  // The newest one enables the most code. nvcc does not list variants such as sm_90a.
  StringRef newest;
  for (const StringRef name : listed)
    if (llvm::is_contained(toolchain.knownArchitectures, name.rtrim("af")) && name.compare_numeric(newest) > 0)
      newest = name;
  return {newest.empty() ? defaultNvidia : newest.str()};
}

llvm::Expected<std::vector<std::string>> prepareCommand(const Compilation &compilation, Side side,
                                                        const Toolchain &toolchain, const fs::path &folder) {
  return CommandBuilder(compilation, toolchain, folder).build(side);
}

} // namespace cu2hip
