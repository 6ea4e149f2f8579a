#include "source/used_parts.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

class Search {
public:
  Search(WordMap<unsigned> &lastLinks, std::vector<WordId> words) : lastLinks(lastLinks), waiting(std::move(words)) {}

  void add(PartChoice &header) {
    const Outline &outline = *header.outline;
    header.members.resize(outline.members.size());
    for (const Part &macro : outline.macros) offer({&macro, &macro.words});
    for (const auto &[index, part] : llvm::enumerate(outline.declarations)) {
      const auto found = outline.classes.find(index);
      const Outline::Class *thinned = found == outline.classes.end() ? nullptr : &found->second;
      if (header.declarations.test(index)) {
        use({&part, &part.words});
        if (thinned) header.members.set(thinned->firstMember, thinned->endOfMembers);
      } else {
        offer({&part, thinned ? &thinned->ownWords : &part.words, &header.declarations, index});
      }
    }
    for (const auto &[index, member] : llvm::enumerate(outline.members))
      if (!header.members.test(index)) offer({&member, &member.words, &header.members, index});
  }

  void run() {
    while (!waiting.empty()) {
      const WordId word = waiting.back();
      waiting.pop_back();
      if (lastLinks[word] == 0) continue;
      for (unsigned at = std::exchange(lastLinks.change(word), 0); at != 0; at = links[at].previous) {
        const Link &link = links[at];
        if (link.choices && link.choices->test(link.index)) continue;
        if (link.choices) link.choices->set(link.index);
        use(link);
      }
    }
  }

  /// Only after `run`, which leaves the links of the words that nothing uses.
  bool namesUnusedDeclaration(const Part &part) const {
    llvm::SmallSetVector<const Part *, 8> parts;
    parts.insert(&part);
    for (size_t next = 0; next < parts.size(); ++next)
      for (const WordId word : parts[next]->words)
        for (unsigned at = lastLinks[word]; at != 0; at = links[at].previous) {
          if (links[at].choices) return true;
          parts.insert(links[at].part);
        }
    return false;
  }

private:
  /// One of the parts that have a name.
  struct Link {
    const Part *part = nullptr;
    const std::vector<WordId> *words = nullptr;
    llvm::BitVector *choices = nullptr; ///< Null for a macro.
    size_t index = 0;
    unsigned previous = 0;
  };

  void offer(Link link) {
    for (const WordId name : llvm::concat<const WordId>(link.part->names, link.part->innerNames)) {
      link.previous = std::exchange(lastLinks.change(name), links.size());
      links.push_back(link);
    }
  }

  void use(const Link &link) {
    llvm::append_range(waiting, link.part->names);
    llvm::append_range(waiting, *link.words);
  }

  WordMap<unsigned> &lastLinks;
  std::vector<WordId> waiting;
  std::vector<Link> links{Link()};
};

} // namespace

PartChoice PartChoice::notPlain(const Outline &outline) {
  PartChoice choice{&outline, llvm::BitVector(outline.declarations.size())};
  for (const auto &[index, part] : llvm::enumerate(outline.declarations)) choice.declarations[index] = !part.isPlain;
  return choice;
}

UsedParts::UsedParts(const Vocabulary &vocabulary) : lastLinks(vocabulary) {
  // Loops, structured bindings and the standard library call these.
  for (const StringRef name : {"begin", "end", "get", "swap"})
    if (const Word *word = vocabulary.find(name)) implicitNames.push_back(word->id);
}

void UsedParts::complete(llvm::ArrayRef<PartChoice *> headers, std::vector<WordId> words) {
  llvm::append_range(words, implicitNames);
  Search search(lastLinks, std::move(words));
  for (PartChoice *header : headers) search.add(*header);
  search.run();
  for (PartChoice *header : headers)
    for (const auto &[index, part] : llvm::enumerate(header->outline->declarations))
      if (part.onlyFollows && !search.namesUnusedDeclaration(part)) header->declarations.set(index);
  lastLinks.clear();
}

} // namespace cu2hip
