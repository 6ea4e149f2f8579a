#include "mapping/loader.h"

#include "base/spelling.h"
#include "base/yaml.h"
#include "mapping/topic.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <map>

namespace cu2hip {
namespace {

template <typename Value> using ByKey = std::map<StringRef, Value>;

const ByKey<Kind> sections = {{"headers", Kind::Header},     {"guards", Kind::Guard}, {"namespaces", Kind::Namespace},
                              {"functions", Kind::Function}, {"types", Kind::Type},   {"constants", Kind::Constant},
                              {"variables", Kind::Variable}, {"macros", Kind::Macro}, {"fields", Kind::Field}};
const ByKey<StringRef Library::*> libraryTexts = {
    {"library", &Library::name},    {"title", &Library::title},          {"alternative", &Library::alternative},
    {"returns", &Library::returns}, {"roc_prefix", &Library::rocPrefix}, {"support", &Library::support}};
const ByKey<StringRef Entry::*> entryTexts = {{"hip", &Entry::hip},
                                              {"unsupported", &Entry::unsupported},
                                              {"roc", &Entry::roc},
                                              {"note", &Entry::note},
                                              {"warning", &Entry::warning},
                                              {"adapter", &Entry::adapter},
                                              {"cuda_removed", &Entry::cudaRemoved},
                                              {"nvidia", &Entry::nvidiaHeader},
                                              {"tested_with", &Entry::testedWith},
                                              {"type", &Entry::type},
                                              {"form", &Entry::form},
                                              {"value", &Entry::value},
                                              {"hip_value", &Entry::hipValue}};
const ByKey<HipVersion Entry::*> entryVersions = {{"since", &Entry::since}, {"nvidia_since", &Entry::nvidiaSince}};
const ByKey<bool Entry::*> entryFlags = {{"tagless", &Entry::tagless}, {"runtime", &Entry::runtime}};
const ByKey<std::vector<Numbered> Entry::*> entryMaps = {
    {"args", &Entry::args}, {"overloads", &Entry::overloads}, {"defaults", &Entry::defaults}, {"casts", &Entry::casts}};
const ByKey<std::vector<StringRef> Entry::*> entryLists = {{"defines", &Entry::defines},
                                                           {"enable", &Entry::enable},
                                                           {"after", &Entry::after},
                                                           {"declares", &Entry::declares},
                                                           {"topics", &Entry::topics}};
const ByKey<Platforms> platformNames = {{"amd", Platforms::Amd}, {"nvidia", Platforms::Nvidia}};
const ByKey<Platforms> proofNames = {
    {"none", Platforms::None}, {"amd", Platforms::Amd}, {"nvidia", Platforms::Nvidia}, {"both", Platforms::Both}};
constexpr StringRef argumentRoles[] = {"symbol", "kernel", "void-out", "mutable", "device-pointer", "drop"};
constexpr StringRef typeForms[] = {"struct", "union", "enum"};

template <typename... Maps> std::vector<StringRef> keysOf(std::vector<StringRef> keys, const Maps &...maps) {
  (llvm::append_range(keys, llvm::make_first_range(maps)), ...);
  return keys;
}

bool isName(StringRef text) {
  return !text.empty() && !llvm::isDigit(text.front()) &&
         llvm::all_of(text, [](char c) { return llvm::isAlnum(c) || c == '_' || c == ':' || c == '.'; });
}

class LibraryReader {
public:
  LibraryReader(YamlReader &yaml, llvm::StringSaver &strings, std::vector<std::string> &warnings)
      : yaml(yaml), strings(strings), warnings(warnings) {}

  Library read() {
    yaml.checkFormatVersion();
    // The settings come first wherever they stand, because they are the entries' defaults.
    yaml.forEachPair(yaml.root(), [&](const YAML::Node &key, const YAML::Node &value) { readSetting(key, value); });
    if (library.name.empty()) yaml.fail(yaml.root(), "the key 'library' is missing");
    yaml.forEachPair(yaml.root(), [&](const YAML::Node &key, const YAML::Node &section) {
      if (auto kind = sections.find(key.Scalar()); kind != sections.end())
        yaml.forEachPair(section, [&](const auto &name, const auto &value) { readEntry(kind->second, name, value); });
    });
    return std::move(library);
  }

private:
  StringRef text(const YAML::Node &node) { return strings.save(yaml.text(node)); }

  std::vector<StringRef> texts(const YAML::Node &node) {
    std::vector<StringRef> all;
    for (const YAML::Node &item : yaml.items(node)) all.push_back(text(item));
    return all;
  }

  bool isOneOf(const YAML::Node &node, llvm::ArrayRef<StringRef> choices) {
    if (llvm::is_contained(choices, yaml.text(node))) return true;
    yaml.fail(node, fmt::format("'{}' is not one of: {}", yaml.text(node), llvm::join(choices, ", ")));
    return false;
  }

  /// Version 1 of the format takes any word here, so an unknown one is no error.
  void checkWord(const YAML::Node &node, StringRef what, llvm::ArrayRef<std::string_view> known) {
    const std::string word = yaml.text(node);
    if (!llvm::is_contained(known, word))
      warnings.push_back(fmt::format("{}: there is no {} '{}'{}", yaml.placeOf(node), what, word,
                                     didYouMean(word, std::vector<StringRef>(known.begin(), known.end()))));
  }

  Platforms platforms(const YAML::Node &node, const ByKey<Platforms> &names) {
    unsigned bits = 0;
    for (const YAML::Node &item : yaml.items(node))
      if (isOneOf(item, keysOf({}, names))) bits |= static_cast<unsigned>(names.at(item.Scalar()));
    return static_cast<Platforms>(bits);
  }

  bool readPlatformKey(const std::string &key, const YAML::Node &value, Entry &entry) {
    if (key == "platforms") entry.platforms = platforms(value, platformNames);
    if (key == "proof") entry.proven = platforms(value, proofNames);
    return key == "platforms" || key == "proof";
  }

  void readSetting(const YAML::Node &keyNode, const YAML::Node &value) {
    const std::string &key = keyNode.Scalar();
    if (key == "version" || sections.contains(key) || readPlatformKey(key, value, defaults)) return;
    if (libraryTexts.contains(key))
      library.*libraryTexts.at(key) = text(value);
    else if (key == "framework")
      library.isFramework = yaml.flag(value);
    else if (key == "needs")
      library.needs = texts(value);
    else if (key == "prefixes")
      yaml.forEachPair(value, [&](auto &cuda, auto &hip) { library.prefixes.push_back({text(cuda), text(hip)}); });
    else
      yaml.failOnKey(
          keyNode, keysOf({"version", "framework", "needs", "prefixes", "platforms", "proof"}, sections, libraryTexts));
  }

  void readEntryKey(const YAML::Node &keyNode, const YAML::Node &value, Entry &entry) {
    const std::string &key = keyNode.Scalar();
    if (readPlatformKey(key, value, entry)) return;
    if (entryTexts.contains(key)) {
      entry.*entryTexts.at(key) = text(value);
      if (key == "form") isOneOf(value, typeForms);
      if (key == "adapter") checkWord(value, "adapter", adapterNames);
      if (key == "unsupported" && entry.unsupported.empty()) yaml.fail(value, "say what to do instead");
    } else if (entryFlags.contains(key)) {
      entry.*entryFlags.at(key) = yaml.flag(value);
    } else if (entryLists.contains(key)) {
      entry.*entryLists.at(key) = texts(value);
      if (key == "topics")
        for (const YAML::Node &item : yaml.items(value)) checkWord(item, "topic", topicNames);
    } else if (entryVersions.contains(key)) {
      const std::optional<HipVersion> version = HipVersion::parse(yaml.text(value));
      if (!version) yaml.fail(value, "expected a HIP version, such as \"6.2\"");
      entry.*entryVersions.at(key) = version.value_or(HipVersion{});
    } else if (entryMaps.contains(key)) {
      yaml.forEachPair(value, [&](const YAML::Node &number, const YAML::Node &item) {
        if (key == "args") isOneOf(item, argumentRoles);
        (entry.*entryMaps.at(key)).push_back({yaml.number(number), text(item)});
      });
    } else {
      yaml.failOnKey(keyNode,
                     keysOf({"platforms", "proof"}, entryTexts, entryFlags, entryLists, entryVersions, entryMaps));
    }
  }

  void readEntry(Kind kind, const YAML::Node &name, const YAML::Node &value) {
    Entry entry = defaults;
    entry.kind = kind;
    entry.name = text(name);
    if (value.IsNull())
      yaml.fail(name, fmt::format("'{}' needs a HIP name, or {{}} where the name is the same", entry.name));
    else if (value.IsMap())
      yaml.forEachPair(value, [&](const auto &key, const auto &item) { readEntryKey(key, item, entry); });
    else
      entry.hip = text(value);

    if (!entry.hip.empty() && !entry.unsupported.empty())
      yaml.fail(name, fmt::format("'{}' has both 'hip' and 'unsupported'", entry.name));
    if (kind != Kind::Header && !isName(entry.name)) yaml.fail(name, fmt::format("'{}' is not a name", entry.name));
    if (kind != Kind::Header && !isName(entry.hipName()))
      yaml.fail(value, fmt::format("'{}' is not a name", entry.hip));
    if (!names.insert(entry.name).second) yaml.fail(name, fmt::format("'{}' appears twice", entry.name));
    library.entries.push_back(std::move(entry));
  }

  YamlReader &yaml;
  llvm::StringSaver &strings;
  std::vector<std::string> &warnings;
  Library library;
  Entry defaults;
  llvm::StringSet<> names;
};

} // namespace

llvm::Expected<Library> loadLibrary(const fs::path &path, llvm::StringSaver &strings,
                                    std::vector<std::string> &warnings) {
  llvm::Expected<std::string> text = readText(path);
  if (!text) return text.takeError();
  YamlReader yaml(shownPath(path), *text);
  Library library = LibraryReader(yaml, strings, warnings).read();
  if (llvm::Error mistake = yaml.finish()) return mistake;
  return library;
}

} // namespace cu2hip
