// progs.dat as QuakeC that fteqcc compiles to a program of the same behaviour.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::study {

struct SourceFile {
  std::string path;  // Relative, and never out of its folder.
  std::string text;  // ASCII.
  std::size_t functions = 0;
};

// The first is progs.src. Throws DataError.
std::vector<SourceFile> decompile(const File& progs, const Diagnostics& warn);

}  // namespace mesquite::study
