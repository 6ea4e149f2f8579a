#include "buildfiles/nvcc/compile_database.h"

#include "base/json.h"
#include "base/sorted_paths.h"
#include "buildfiles/nvcc/flags.h"
#include "buildfiles/nvcc/toolkit_path.h"
#include "project/nvcc_list.h"
#include "project/options_files.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Words = std::vector<std::string>;

/// Any GPU serves an editor. HIP 6's headers read the macro, which Clang 22 no longer defines.
constexpr const char *architecture = "--offload-arch=gfx90a", *waveSize = "-D__AMDGCN_WAVEFRONT_SIZE=64";

/// Flags of Clang and GCC whose value is a path.
constexpr StringRef folderFlags[] = {"-I", "-isystem", "-iquote", "-idirafter", "-L", "/I"};
constexpr StringRef fileFlags[] = {"-include", "-imacros"};
constexpr StringRef outputFlags[] = {"-o", "-MF"};

std::string programName(StringRef word) { return llvm::sys::path::stem(word, llvm::sys::path::Style::windows).lower(); }

class EntryTranslator {
public:
  EntryTranslator(const DatabaseEntry &entry, const Tree &tree, const Renames &renames, const DatabaseTarget &target)
      : entry(entry), tree(tree), renames(renames), target(target) {}

  /// Paths outside the inputs stay.
  std::string moved(const fs::path &path) const {
    if (path == tree.root) return target.root.string();
    const bool isCopied = isWithin(path, tree.root) &&
                          (holderOf(tree.inputs, path) || !itemsWithin(llvm::ArrayRef(tree.inputs), path).empty());
    const auto renamed = renames.find(path);
    return isCopied ? target.root / (renamed == renames.end() ? path : renamed->second).lexically_relative(tree.root)
                    : path;
  }

  /// A build folder outside the inputs stays the original's own.
  std::string directory() const { return tree.find(entry.directory) ? moved(entry.directory) : target.root.string(); }

  Words arguments() {
    llvm::ArrayRef<std::string> words = entry.words;
    const auto programs = words.take_until(
        [&](StringRef word) { return word.starts_with("-") || word.starts_with("@") || pathOf(word) == entry.file; });
    const auto *nvcc = llvm::find_if(programs, [](StringRef word) { return programName(word) == "nvcc"; });
    const bool isNvcc = nvcc != programs.end();
    const size_t start = isNvcc ? nvcc - words.begin() + 1 : std::min<size_t>(1, words.size());
    const bool isCuda =
        sourceKindOf(entry.file) == SourceKind::Cuda || (isNvcc && sourceKindOf(entry.file) != SourceKind::C);
    isHip = isCuda;
    translatesNvcc = isNvcc && !target.keepsCuda;
    add(words.drop_front(start));

    Words command = words.take_front(start).vec();
    if (!target.keepsCuda) {
      // An entry that an earlier port wrote has these already.
      const std::string platform = "-D__HIP_PLATFORM_AMD__", headers = "-I" + (target.rocm / "include").string();
      const std::string rocm = "--rocm-path=" + target.rocm.string();
      std::erase_if(flags, [&](const std::string &flag) {
        return flag == platform || flag == headers ||
               (isHip && (flag == architecture || flag == waveSize || flag == rocm));
      });
      if (isNvcc || isHip) command = {target.rocm / "llvm/bin" / (isHip ? "clang++" : "clang")};
      if (isHip) command.insert(command.end(), {"-x", "hip", architecture, waveSize, rocm});
      flags.insert(flags.end(), {platform, headers});
      // As in the port itself. HIP's template libraries need that much.
      for (std::string &flag : flags)
        if (isHip && flag.starts_with("-std=") &&
            llvm::is_contained({"98", "03", "11", "14"}, StringRef(flag).take_back(2)))
          flag = "-std=c++17";
      if (!isHip && isNvcc) std::erase_if(flags, [](StringRef flag) { return flag.starts_with("-std=c++"); });
    }
    llvm::append_range(command, flags);
    command.push_back(moved(entry.file));
    return command;
  }

private:
  fs::path pathOf(StringRef value) const {
    return resolved(entry.directory /
                    llvm::sys::path::convert_to_slash(value.trim('"'), llvm::sys::path::Style::windows));
  }

  bool isToolkitFolder(const fs::path &folder) const {
    const fs::path header = folder / "cuda_runtime.h";
    return !target.keepsCuda && !tree.find(folder) &&
           (toolkitRest(folder.native()) || (isFile(header) && isToolkitCopy(header) && folder != "/usr/include"));
  }

  /// Their paths would lead to the original, so their flags are taken in.
  void addOptionsFile(StringRef name) {
    optionsFiles.read(pathOf(name), [&](llvm::ArrayRef<std::string> words) { add(words); });
  }

  void add(llvm::ArrayRef<std::string> words) {
    if (!translatesNvcc) return addClangWords(words);
    Words translated;
    for (const NvccFlag &flag : classifyNvccFlags(words)) {
      if (flag.name != "options-file") {
        llvm::append_range(translated, flag.amd);
        continue;
      }
      for (const std::string &name : splitNvccList(flag.value)) translated.push_back("@" + name);
    }
    addClangWords(translated);
  }

  void addPath(StringRef flag, StringRef value) {
    const fs::path path = pathOf(value);
    if (llvm::is_contained(folderFlags, flag) && isToolkitFolder(path)) return;
    std::string text = moved(path);
    if (llvm::is_contained(fileFlags, flag) && !isFile(path)) text = value;
    if (llvm::is_contained(outputFlags, flag) && !isWithin(text, target.root)) text = path.filename();
    if (flag.size() == 2 && flag != "-o")
      flags.push_back(flag.str() + text);
    else
      flags.insert(flags.end(), {flag.str(), text});
  }

  /// Whether the word is one of Clang's own flags for CUDA.
  bool skipsCudaFlag(StringRef word) const {
    return !target.keepsCuda && (word.starts_with("--cuda-gpu-arch") || word.starts_with("--cuda-path") ||
                                 word.starts_with("--offload-arch=sm_") || word.starts_with("--no-cuda-"));
  }

  void addClangWords(llvm::ArrayRef<std::string> words) {
    for (size_t at = 0; at < words.size(); ++at) {
      StringRef word = words[at];
      const StringRef next = at + 1 < words.size() ? StringRef(words[at + 1]) : "";
      const auto *folderFlag = llvm::find_if(folderFlags, [&](StringRef flag) { return word.starts_with(flag); });
      const bool takesPath = llvm::is_contained(folderFlags, word) || llvm::is_contained(fileFlags, word) ||
                             llvm::is_contained(outputFlags, word);
      const StringRef language = word == "-x" ? next : word.starts_with("-x") ? word.drop_front(2) : "";
      if (word.consume_front("@")) {
        addOptionsFile(word);
      } else if (word == "--" || skipsCudaFlag(word) || (!word.starts_with("-") && pathOf(word) == entry.file)) {
        continue;
      } else if (!target.keepsCuda && (language == "hip" || language == "cuda")) {
        isHip = true;
        at += word == "-x";
      } else if (takesPath && !next.empty()) {
        addPath(word, words[++at]);
      } else if (folderFlag != std::end(folderFlags)) {
        addPath(*folderFlag, word.drop_front(folderFlag->size()).ltrim('='));
      } else if (word.starts_with("-") || sourceKindOf(word.str()) == SourceKind::None || !isFile(pathOf(word))) {
        flags.push_back(word.str()); // The other sources of a command have entries of their own.
      }
    }
  }

  const DatabaseEntry &entry;
  const Tree &tree;
  const Renames &renames;
  const DatabaseTarget &target;
  bool isHip = false, translatesNvcc = false;
  Words flags;
  Words repeatedWarnings; ///< Loading the database has given them already.
  OptionsFiles optionsFiles{repeatedWarnings};
};

} // namespace

std::string translateDatabase(const Database &database, const Tree &tree, const Renames &renames,
                              const DatabaseTarget &target) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream json(stream, 2);
  json.array([&] {
    for (const DatabaseEntry &entry : database.entries) {
      const TreeEntry *source = tree.find(entry.file);
      if (!source || source->isExcluded) continue;
      EntryTranslator translator(entry, tree, renames, target);
      json.object([&] {
        json.attribute("directory", asUtf8(translator.directory()));
        json.attribute("file", asUtf8(translator.moved(entry.file)));
        json.attributeArray("arguments", [&] {
          for (const std::string &word : translator.arguments()) json.value(asUtf8(word));
        });
      });
    }
  });
  return text + "\n";
}

} // namespace cu2hip
