// Every command, with its options, help and examples. The manual page and shell completion are made from it too.
#pragma once

#include <memory>
#include <vector>

#include <CLI/App.hpp>

#include "apps/cli/syntax/command_line.hpp"

namespace mesquite::cli {

// Parsing fills in the invocation, which must outlive it.
std::unique_ptr<CLI::App> make_grammar(Invocation& invocation);

inline std::vector<const CLI::App*> children(const CLI::App& app) { return app.get_subcommands({}); }

// Those that the help lists.
inline std::vector<const CLI::Option*> listed_options(const CLI::App& app) {
  return app.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
}

}  // namespace mesquite::cli
