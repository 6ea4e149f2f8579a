#pragma once

#include "source/vocabulary.h"

namespace cu2hip {

/// A value for each word of the code base. Clearing it takes time only for the words that were changed.
template <typename T> class WordMap {
public:
  explicit WordMap(const Vocabulary &vocabulary) : values(vocabulary.words.size()) {}

  const T &operator[](WordId word) const { return values[word]; }
  T &change(WordId word) {
    changed.push_back(word);
    return values[word];
  }
  void clear() {
    for (const WordId word : changed) values[word] = {};
    changed.clear();
  }

private:
  std::vector<T> values;
  std::vector<WordId> changed;
};

} // namespace cu2hip
