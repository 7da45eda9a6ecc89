// Small files of many formats, and ways to look at what comes of them.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/byte_writer.hpp"
#include "study/files/export/extraction.hpp"
#include "study/files/selection.hpp"
#include "support/test_files.hpp"
#include "vfs/wad.hpp"

namespace mesquite::study {

inline Entry in_memory(const std::string& name, Bytes bytes) { return Entry(File::holding(name, std::move(bytes))); }

inline Bytes bytes_in(const File& file) { return {file.bytes.begin(), file.bytes.end()}; }

using NamedBytes = std::vector<std::pair<std::string, Bytes>>;

inline Bytes wad_with(const NamedBytes& lumps) {
  std::vector<vfs::Lump> borrowed;
  borrowed.reserve(lumps.size());
  for (const auto& [name, bytes] : lumps) borrowed.push_back({name, bytes});
  return vfs::write_wad(borrowed);
}

// Index N is N of red, 255 - N of green, and that much blue.
inline Bytes ramp_palette(int blue = 7) {
  ByteWriter out;
  for (int index = 0; index < 256; ++index) out.u8(index).u8(255 - index).u8(blue);
  return out.release();
}

// Two by two, with a hole at the top right. It stands on (5, -3).
inline Bytes small_patch() {
  ByteWriter out;
  out.u16(2).u16(2).u16(5).u16(-3).u32(16).u32(23);
  return out.append(Bytes{0, 2, 0, 10, 255, 0, 0xff, 1, 1, 0, 30, 0, 0xff}).release();
}

struct Extracted {
  std::map<std::string, Bytes> files;  // All that are in the folder, by their paths in it.
  std::vector<std::string> failures;

  std::vector<std::string> names() const {
    std::vector<std::string> all;
    all.reserve(files.size());
    for (const auto& [name, bytes] : files) all.push_back(name);
    return all;
  }
};

inline Extracted extract_into(const std::filesystem::path& folder, const Entry& root, bool is_raw = false,
                              const std::string& game = {}) {
  Extracted result;
  Surroundings surroundings(game);
  extract(root, select_entries(root, {}),
          {.folder = folder,
           .is_raw = is_raw,
           .threads = 2,
           .on_written = [](const Entry&, const std::filesystem::path&) {},
           .on_failure = [&](const std::string& error) { result.failures.push_back(error); }},
          surroundings);
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.is_regular_file()) result.files[file.path().lexically_relative(folder)] = bytes_in(read_file(file));
  }
  return result;
}

inline Extracted extracted(const Entry& root, bool is_raw = false, const std::string& game = {}) {
  const test::ScratchFolder folder;
  return extract_into(folder.path(), root, is_raw, game);
}

}  // namespace mesquite::study
