#pragma once

#include <map>
#include <memory>
#include <tuple>

namespace cu2hip {

/// Keeps answers that many files or uses ask for, so that a run takes linear time:
///
///   const bool isRelocatable = model.memo.of([&] { return buildsRelocatableCode(model.tree); });
///   const llvm::StringSet<> &names = model.memo.of([&] { return namesIn(file); }, file.id);
///
/// Each lambda in the source is one question. Its answer may depend only on the keys, and on what never changes.
class Memo {
public:
  template <typename Compute, typename... Keys> auto &of(Compute compute, const Keys &...keys) const {
    using Answers = std::map<std::tuple<Keys...>, decltype(compute())>;
    static char question = 0;
    std::shared_ptr<void> &slot = answersByQuestion[&question];
    if (!slot) slot = std::make_shared<Answers>();
    Answers &answers = *static_cast<Answers *>(slot.get());
    const std::tuple<Keys...> key(keys...);
    const auto known = answers.find(key);
    return (known != answers.end() ? known : answers.emplace(key, compute()).first)->second;
  }

private:
  mutable std::map<const void *, std::shared_ptr<void>> answersByQuestion;
};

} // namespace cu2hip
