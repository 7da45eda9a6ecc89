// From each of the games' formats to files that ordinary programs open.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "study/files/entry.hpp"
#include "study/files/export/materials.hpp"

namespace mesquite::study {

// A terrain is exported at the finest level whose sides are no longer.
inline constexpr int max_exported_terrain_side = 4096;

struct Conversion {
  // That of the one file that stands for it: ".png". Empty if its bytes are kept, and nothing if there is no such file.
  std::optional<std::string_view> extension;
  bool has_folder = false;  // For its entries, frames or skins.
};

Conversion conversion_of(const Entry& entry);

// `name` is empty for the one file, and otherwise lies in the folder: "frame-0001.png".
using Sink = std::function<void(const std::string& name, ByteSpan bytes)>;

// Its entries are left to the caller. Throws DataError.
void convert(const Entry& entry, Materials& materials, const Sink& write);

}  // namespace mesquite::study
