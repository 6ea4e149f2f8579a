#pragma once

#include "buildfiles/common/sources.h"
#include "buildfiles/make/makefile.h"
#include "buildfiles/make/variables.h"

#include <deque>

namespace cu2hip::make {

/// What one run of make reads: a makefile, and all that it includes.
struct Project {
  fs::path folder;
  std::vector<Makefile *> files; ///< The first is the one that make is given.
  Variables variables;
  const Sources *sources = nullptr;
  std::vector<std::pair<Makefile *, const Statement *>> outsideIncludes; ///< Of files that are not among the inputs.
};

/// A file that several projects include belongs to each. Those that are written for HIP are left out,
/// unless they also run nvcc on sources that this port makes HIP.
std::deque<Project> findProjects(const BuildContext &context, std::deque<Makefile> &files);

bool includesHelper(const Makefile &file);

} // namespace cu2hip::make
