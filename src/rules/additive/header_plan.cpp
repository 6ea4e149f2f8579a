#include "rules/additive/header_plan.h"

#include "mapping/support_headers.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

std::string includeOf(StringRef path) { return fmt::format("#include <{}>", path); }

} // namespace

void PlannedHeader::add(Slot slot, std::string text, Audience audience, const Demand &reason) {
  Piece &piece = pieces.try_emplace({slot, text}, Piece{text, audience, reason}).first->second;
  if (audience < piece.audience) piece = {std::move(text), audience, reason};
  if (!demand) demand = reason;
}

HeaderPlan::HeaderPlan(const Model &model) : model(model) {
  const auto forEachPlainHeader = [&](auto visit) {
    for (const Library &library : model.tables.libraries())
      for (const Entry &entry : library.entries)
        if (entry.kind == Kind::Header && entry.isRenamed() && !library.isFramework && library.support.empty() &&
            !library.holdsRuleFacts())
          visit(entry);
  };
  forEachPlainHeader([&](const Entry &header) {
    // The driver's names come with the same header of HIP's, but a program that does not include it may have its own.
    if (header.hip != model.tables.runtimeHeader().hip) return;
    if (header.library->needs.empty())
      coreLibraries.insert(header.library);
    else
      driverPart = header.library->name;
  });
  forEachPlainHeader([&](const Entry &header) {
    if (header.library->name == driverPart) return;
    partsByHipHeader.try_emplace(header.hip, partOf(*header.library));
    if (!header.hip.starts_with("hip/"))
      partsByHipHeader.try_emplace(header.hip.split('/').first, header.library->name);
  });
  for (const Unit &unit : model.base.units) {
    std::set<StringRef> &seen = partsByUnit[&unit];
    if (unit.isCuda) seen.insert(corePart);
    for (const FileId id : unit.closure)
      for (const IncludeTarget &target : model.base.files[id].targets)
        if (target.toolkitHeader) {
          seen.merge(partsOf(*target.toolkitHeader));
          usesFramework |= target.toolkitHeader->library->isFramework;
        }
  }
}

StringRef HeaderPlan::partOf(const Library &library) const {
  return coreLibraries.contains(&library) ? corePart : library.name;
}

std::set<StringRef> HeaderPlan::partsOf(const Entry &header) const {
  const Library &home = *model.homeOf(header);
  std::set<StringRef> brought{corePart, partOf(home), partOf(*header.library)};
  for (const StringRef needed : home.needs)
    if (const Library *library = model.tables.findLibrary(needed)) brought.insert(partOf(*library));
  for (const StringRef name : header.defines)
    if (const Entry *guard = model.tables.find(name)) brought.insert(partOf(*model.homeOf(*guard)));
  return brought;
}

PlannedHeader &HeaderPlan::addHeader(StringRef path, const Entry &header, const Demand &demand) {
  // The port may be adding this include.
  for (const Unit *unit : model.files[demand.file].units)
    if (const auto seen = partsByUnit.find(unit); seen != partsByUnit.end()) seen->second.merge(partsOf(header));
  const auto [found, isNew] = headers.try_emplace(path.str());
  PlannedHeader &planned = found->second;
  if (!isNew) return planned;
  planned.demand = demand;
  if (!header.unsupported.empty()) return planned;
  for (const StringRef part : partsOf(header)) planned.parts.insert(part.str());
  if (!header.library->support.empty()) {
    planned.add(Slot::Support, header.library->support.str(), Audience::C, demand);
    return planned;
  }
  for (const StringRef macro : header.enable)
    planned.add(Slot::Setting, fmt::format("#ifndef {0}\n#define {0} 1\n#endif", macro), Audience::C, demand);
  for (const StringRef first : header.after) planned.add(Slot::EarlyInclude, includeOf(first), Audience::C, demand);
  const std::string hip = header.isRenamed() ? hipHeaderPath(header, path) : path.str();
  planned.add(Slot::Include, hip == path ? fmt::format("#include_next <{}>", path) : includeOf(hip), Audience::C,
              demand);
  return planned;
}

void HeaderPlan::addShield(StringRef path, const Demand &demand) {
  shields[path.str()].add(Slot::Include, fmt::format("#include_next <{}>", path), Audience::C, demand);
}

void HeaderPlan::addSupportEntrance(StringRef header, const Demand &demand) {
  entrances[fmt::format("{}/{}", supportFolderName, header)].add(Slot::Support, header.str(), Audience::C, demand);
}

Audience HeaderPlan::audienceOf(const Demand &demand) const {
  Audience audience = Audience::Hip;
  for (const Unit *unit : model.files[demand.file].units)
    if (!unit->isCuda)
      audience = std::min(audience, sourceKindOf(model.base.files[unit->file].path) == SourceKind::C ? Audience::C
                                                                                                     : Audience::Cpp);
  return audience;
}

bool HeaderPlan::isSeenBy(const Unit &unit) const {
  // A header that is parsed by itself is not among the code base's units.
  const auto seen = partsByUnit.find(&unit);
  return seen == partsByUnit.end() || !seen->second.empty();
}

bool HeaderPlan::isSeenBy(const File &file) const {
  return llvm::any_of(model.files[file.id].units, [&](const Unit *unit) { return isSeenBy(*unit); });
}

void HeaderPlan::addToCore(Slot slot, std::string text, Audience audience, const Demand &demand) {
  parts[corePart.str()].add(slot, std::move(text), audience, demand);
}

void HeaderPlan::addWith(const Entry &header, std::string include, const Demand &demand) {
  parts[partOf(*model.homeOf(header)).str()].add(Slot::Include, std::move(include), audienceOf(demand), demand);
}

/// For those of the library's headers that the demand's units include, or else for its first.
std::set<std::string> HeaderPlan::hipHeadersOf(const Library &library, const Demand &demand) const {
  const auto isPlain = [&](const Entry *header) {
    return header && header->kind == Kind::Header && header->library == &library && header->isRenamed();
  };
  std::set<std::string> paths;
  for (const Unit *unit : model.files[demand.file].units)
    for (const FileId id : unit->closure)
      for (const IncludeTarget &target : model.base.files[id].targets)
        if (isPlain(target.toolkitHeader) && target.toolkitHeader->since <= model.settings.hipVersion)
          paths.insert(hipHeaderPath(*target.toolkitHeader, target.path));
  for (const Entry &entry : library.entries)
    if (paths.empty() && library.support.empty() && isPlain(&entry) && model.tables.findHeader(entry.name) == &entry &&
        !entry.hip.contains('*'))
      paths.insert(entry.hip.str());
  return paths;
}

/// `candidates` are the parts that the text could belong to, the likeliest first.
void HeaderPlan::addWhereSeen(Slot slot, std::string text, llvm::ArrayRef<StringRef> candidates, const Demand &demand) {
  // A macro costs no compiler anything, but a declaration or a support header may not suit them all.
  const Audience audience = slot == Slot::Macro ? Audience::C : audienceOf(demand);
  const bool isOptional = model.base.files[demand.file].scan.branchAt(demand.offset) != nullptr;
  for (const StringRef part : candidates) {
    bool isSeen = false, isMissed = false;
    for (const Unit *unit : model.files[demand.file].units) {
      const auto seen = partsByUnit.find(unit);
      if (seen == partsByUnit.end()) continue;
      isSeen |= seen->second.contains(part);
      isMissed |= !unit->isHeader && !seen->second.empty() && !seen->second.contains(part);
    }
    // A header that no source includes gets its libraries from whoever does.
    const auto standsAlone = [](const Unit *unit) { return unit->isHeader; };
    if ((isSeen && (isOptional || !isMissed)) || llvm::all_of(model.files[demand.file].units, standsAlone))
      return parts[part.str()].add(slot, std::move(text), audience, demand);
  }
  // Optional code for a library that its units never include is never compiled. Many headers bring the driver's.
  if (candidates.empty() || !isOptional || usesFramework || candidates.front() == driverPart)
    addToCore(slot, std::move(text), audience, demand);
}

void HeaderPlan::add(Slot slot, std::string text, const Entry *entry, const Demand &demand) {
  std::vector<StringRef> candidates;
  if (const Library *home = entry ? model.homeOf(*entry) : nullptr; home && !coreLibraries.contains(home)) {
    const auto isHeader = [](const Entry &other) { return other.kind == Kind::Header; };
    if (llvm::any_of(home->entries, isHeader)) candidates.push_back(home->name);
    if (!home->support.empty()) llvm::append_range(candidates, home->needs);
  }
  // The driver's support headers may replace functions of the runtime, which the core's later headers call.
  if (slot == Slot::Support) {
    std::erase(candidates, driverPart);
    for (const std::string &header : withSiblings({text}))
      for (const StringRef rest : llvm::drop_begin(llvm::split(supportHeaderText(header), "#include <"))) {
        const StringRef path = rest.split('>').first;
        const StringRef part = partsByHipHeader.lookup(path.starts_with("hip/") ? path : path.split('/').first);
        if (!part.empty() && part != corePart) candidates.push_back(part);
      }
  }
  addWhereSeen(slot, std::move(text), candidates, demand);
}

void HeaderPlan::addHeadersOf(const Entry &entry, const Demand &demand) {
  for (const std::string &path : hipHeadersOf(*model.homeOf(entry), demand))
    add(Slot::Include, includeOf(path), &entry, demand);
}

void HeaderPlan::addSupport(StringRef header, const Entry *entry, const Demand &demand) {
  add(Slot::Support, header.str(), entry, demand);
}

} // namespace cu2hip
