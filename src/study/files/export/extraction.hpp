// Writes entries out to a folder.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>

#include "base/error.hpp"
#include "study/files/entry.hpp"
#include "study/files/surroundings.hpp"

namespace mesquite::study {

// A few bytes of music or video may stand for a great deal. What is written may come to this much, or else to
// max_expansion times what is read.
inline constexpr std::size_t least_output_limit = std::size_t{4} << 30;

struct Extraction {
  std::filesystem::path folder;
  bool is_raw = false;  // The bytes as they are, and archives left closed.
  std::size_t threads = 0;
  // Both are called on the caller's thread, in an order that does not depend on the number of threads.
  std::function<void(const Entry& entry, const std::filesystem::path& file)> on_written;
  // Of an entry that cannot be converted. Its bytes are then written, if they can be had.
  Diagnostics on_failure;
  std::size_t output_limit = least_output_limit;
};

// The entries are `root` itself, or lie in it. Throws DataError if a file cannot be written.
void extract(const Entry& root, std::span<const Entry> entries, const Extraction& how, Surroundings& surroundings);

}  // namespace mesquite::study
