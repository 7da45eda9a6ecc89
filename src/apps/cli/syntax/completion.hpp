// What a shell offers for a half-typed word, which `mesquite --complete WORD...` prints.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "apps/cli/syntax/grammar.hpp"

namespace mesquite::cli {

// The last word is the one being typed. Files are left to the shell.
std::vector<std::string> completions(const CLI::App& grammar, std::span<const std::string> words);

}  // namespace mesquite::cli
