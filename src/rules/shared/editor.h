#pragma once

#include "fix/builder.h"
#include "rules/rule.h"
#include "source/code_base.h"

namespace cu2hip {

/// Records one rule's fixes and findings for one file. Code that only NVIDIA compiles gets neither, nor do the lines
/// where a comment turns the rule off. Under `--plain`, a fix that needs a support header becomes an error.
class Editor {
public:
  Editor(const File &file, Changes &changes, const Rule &rule, const Settings &settings)
      : file(file), changes(changes), rule(rule), settings(settings) {}

  FixBuilder fix() const;
  /// A fix that is made in NVIDIA's branches and on ignored lines too.
  FixBuilder unavoidableFix() const { return {file.scan.text, emptyFix(), changes}; }
  /// Puts the declarations in `span` under a condition that keeps them from AMD builds.
  void hideFromAmd(Span span, StringRef reason) const;

  void error(unsigned offset, StringRef message, StringRef nextStep, Reason reason = Reason::Other) const;
  void warning(unsigned offset, StringRef message, StringRef nextStep, Reason reason = Reason::Other) const;
  void note(unsigned offset, StringRef message, StringRef nextStep) const;

private:
  Fix emptyFix() const { return {rule.name, rule.kind, rule.message, rule.isHazard}; }
  bool isIgnored(const Fix &fix) const;
  void accept(Fix fix) const;
  void report(Finding finding) const;

  const File &file;
  Changes &changes;
  const Rule &rule;
  const Settings &settings;
};

} // namespace cu2hip
