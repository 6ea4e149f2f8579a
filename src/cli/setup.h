// The steps that the commands share between their arguments and the analysis.
#pragma once

#include "cli/arguments.h"
#include "driver/analysis.h"
#include "report/report.h"

namespace cu2hip {

constexpr Option databaseOption{"database", 'p', "PATH", "A compile_commands.json, or its folder"};
constexpr Option jobsOption{"jobs", 'j', "N", "Work on N files at a time (default: one for each core)"};

/// The settings file that governs `folder`, overridden by the command line.
llvm::Expected<Settings> settingsFor(const fs::path &folder, const Arguments &arguments,
                                     std::vector<std::string> &warnings);

llvm::Expected<std::unique_ptr<Tables>> loadTables(const Settings &settings);

/// Finds the inputs, the database and the settings. `output` is never taken as input.
llvm::Expected<Job> prepareJob(const Arguments &arguments, const fs::path &output, std::vector<std::string> &warnings,
                               bool skipsGitIgnored = false);

/// All findings, in the order of paths and places.
std::vector<LocatedFinding> findingsOf(const Analysis &analysis);

} // namespace cu2hip
