#include "rules/additive/generated_headers.h"

#include "mapping/support_headers.h"
#include "rules/additive/header_plan.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

constexpr StringRef enterName = "cu2hip_enter.h", leaveName = "cu2hip_leave.h";
constexpr StringRef insideMacro = "CU2HIP_INSIDE_HIP_HEADER";
constexpr StringRef warpSizeHeader = "cuda_warp_size.h";

StringRef macroOf(Audience audience) { return audience == Audience::Hip ? "__HIP__" : "__cplusplus"; }
std::string openingOf(Audience audience) { return fmt::format("#ifdef {}\n", macroOf(audience)); }
std::string closingOf(Audience audience) { return fmt::format("#endif // {}\n", macroOf(audience)); }

std::string fileNameOf(StringRef part) {
  std::string name = fmt::format("cu2hip_for_{}.h", part);
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string guardOf(StringRef name) {
  std::string guard = name.upper();
  std::ranges::replace_if(guard, [](char c) { return !llvm::isAlnum(c); }, '_');
  return guard;
}

class Writer {
public:
  explicit Writer(HeaderPlan plan) : plan(std::move(plan)) {}

  GeneratedHeaders run() {
    if (plan.headers.empty()) return {};
    const Demand demand = *plan.headers.begin()->second.demand;
    plan.addToCore(Slot::Include, "#include <hip/hip_runtime_api.h>", Audience::C, demand);
    std::set<std::string> parts;
    for (const auto &[path, header] : plan.headers) {
      writeHeader(path, header,
                  header.parts.empty() ? "Nothing here uses what CUDA's header declares."
                                       : fmt::format("Stands for <{}> in the build for AMD.", path));
      parts.insert(header.parts.begin(), header.parts.end());
    }
    for (const auto &[path, header] : plan.entrances) writeHeader(path, header, "For a source's own lines for AMD.");
    if (!plan.shielded.empty())
      for (const auto &[path, header] : plan.shields)
        if (!plan.headers.contains(path)) writeHeader(path, header, "Hides the port's macros from this header.");
    for (const auto &[name, part] : plan.parts)
      if (parts.contains(name)) writePart(name, part);
    writeFences(demand);
    writePrelude(demand);
    return std::move(result);
  }

private:
  void start(StringRef name, StringRef purpose) {
    path = name.str();
    result.files[path].text =
        fmt::format("{} 'cu2hip port --additive' writes it; do not edit.\n// {}\n", generatedMark, purpose);
  }

  void write(StringRef lines) { result.files[path].text += lines.str() + "\n"; }

  /// For lines without which the build fails.
  void write(StringRef lines, const Demand &demand, Audience audience = Audience::C) {
    write(lines);
    result.files[path].pieces.push_back({lines.str(), audience, demand});
  }

  std::string includeOfSupport(StringRef header, const Demand &demand) {
    result.supportHeaders.try_emplace(header.str(), demand);
    std::string up;
    for (size_t depth = StringRef(path).count('/') + 1; depth > 0; --depth) up += "../";
    return fmt::format("#include \"{}{}\"", up, header);
  }

  /// A support header that asks for the width of the hardware must get HIP's `warpSize`, under its new name.
  void writeReadersOfWarpSize(const PlannedHeader &header) {
    std::map<std::string, Demand> readers;
    for (const auto &[key, piece] : header.pieces)
      if (key.first == Slot::Support && plan.warpSizeDemand)
        for (const std::string &name : withSiblings({piece.text}))
          if (supportHeaderText(name).contains("warpSize")) readers.try_emplace(name, piece.demand);
    if (readers.empty()) return;
    write("#if defined(__HIP__)\n#define warpSize cu2hipHardwareWarpSize");
    for (const auto &[name, demand] : readers) write(includeOfSupport(name, demand));
    write("#undef warpSize\n#endif");
  }

  void writeSlots(const PlannedHeader &header, Slot first, Slot last) {
    std::vector<std::pair<Slot, const Piece *>> pieces;
    for (const auto &[key, piece] : header.pieces)
      if (first <= key.first && key.first <= last) pieces.emplace_back(key.first, &piece);
    llvm::sort(pieces, [](const auto &a, const auto &b) {
      return std::tie(a.first, a.second->audience, a.second->text) <
             std::tie(b.first, b.second->audience, b.second->text);
    });
    Audience open = Audience::C;
    const auto address = [&](Audience audience) {
      if (audience == open) return;
      if (open != Audience::C) result.files[path].text += closingOf(open);
      if (audience != Audience::C) result.files[path].text += openingOf(audience);
      open = audience;
    };
    for (const auto &[slot, piece] : pieces) {
      address(piece->audience);
      const bool isSupport = slot != Slot::Declaration && slot != Slot::Macro && !piece->text.starts_with('#');
      write(isSupport ? includeOfSupport(piece->text, piece->demand) : piece->text, piece->demand, piece->audience);
    }
    address(Audience::C);
  }

  void writeBody(const PlannedHeader &header) {
    if (header.pieces.empty()) return;
    write(fmt::format("#include <{}>", enterName));
    // HIP's headers hold templates, and a program may include CUDA's inside extern "C".
    write("#if defined(__cplusplus)\nextern \"C++\" {\n#endif");
    writeReadersOfWarpSize(header);
    writeSlots(header, Slot::Setting, Slot::Declaration);
    write("#if defined(__cplusplus)\n}\n#endif");
    write(fmt::format("#include <{}>", leaveName));
    writeSlots(header, Slot::Macro, Slot::Macro);
  }

  /// It needs no guard: all that it includes has one.
  void writeHeader(StringRef name, const PlannedHeader &header, StringRef purpose) {
    start(name, purpose);
    const auto isExtension = [](const auto &piece) { return piece.second.text.starts_with("#include_next"); };
    if (llvm::any_of(header.pieces, isExtension)) write("#pragma GCC system_header");
    writeBody(header);
    if (header.parts.contains(HeaderPlan::corePart.str())) includePart(HeaderPlan::corePart);
    for (const std::string &part : header.parts)
      if (part != HeaderPlan::corePart) includePart(part);
    result.files[path].pieces.push_back({"", Audience::C, *header.demand});
  }

  void includePart(StringRef name) {
    if (const auto part = plan.parts.find(name.str()); part != plan.parts.end())
      write(fmt::format("#include <{}>", fileNameOf(name)), *part->second.demand);
  }

  void writePart(StringRef name, const PlannedHeader &part) {
    start(fileNameOf(name), "What the names that the project uses mean on AMD.");
    write(fmt::format("#if !defined({0}) && !defined({1})\n#define {0}\n", guardOf(path), insideMacro));
    writeBody(part);
    write("\n#endif");
  }

  void writeFences(const Demand &first) {
    start(enterName, "Comes before HIP's headers, and hides the macros that would change them.");
    write(fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n#define {0}", insideMacro));
    for (const auto &[macro, demand] : plan.shielded)
      write(fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}", macro), demand);
    write(includeOfSupport("cuda_status.h", first), first);
    start(leaveName, fmt::format("Undoes {}.", enterName));
    write(fmt::format("#pragma pop_macro(\"{}\")", insideMacro));
    for (const auto &[macro, demand] : plan.shielded) write(fmt::format("#pragma pop_macro(\"{}\")", macro), demand);
  }

  void writePrelude(const Demand &demand) {
    start(preludeName, "What nvcc gives a .cu file by itself. The build for AMD passes it to HIP's compiler.");
    write(fmt::format("#if defined(__HIP__) && !defined({0})\n#define {0}", guardOf(path)));
    if (plan.warpSizeDemand) write(includeOfSupport(warpSizeHeader, *plan.warpSizeDemand), *plan.warpSizeDemand);
    write("#include <cuda_runtime.h>", demand);
    write("#endif");
  }

  HeaderPlan plan;
  GeneratedHeaders result;
  std::string path;
};

Audience audienceAt(StringRef header, size_t offset) {
  for (const Audience audience : {Audience::Hip, Audience::Cpp}) {
    const size_t opening = header.take_front(offset).rfind(openingOf(audience));
    if (opening != StringRef::npos && header.find(closingOf(audience), opening) >= offset) return audience;
  }
  return Audience::C;
}

} // namespace

GeneratedHeaders writeHeaders(HeaderPlan plan) { return Writer(std::move(plan)).run(); }

std::optional<fs::path> additiveRootOf(const fs::path &path) {
  for (fs::path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
    if (isFile(folder / generatedFolder.str() / preludeName.str())) return folder;
    if (isFolder(folder / ".git") || isFile(folder / ".git")) break;
  }
  return std::nullopt;
}

bool holdsPiece(StringRef header, const Piece &piece) {
  const std::string lines = fmt::format("\n{}\n", piece.text);
  for (size_t at = header.find(lines); at != StringRef::npos; at = header.find(lines, at + 1))
    if (audienceAt(header, at + 1) <= piece.audience) return true;
  return piece.text.empty();
}

} // namespace cu2hip
