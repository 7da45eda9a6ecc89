// Gives every map in a WAD new nodes, blockmap and reject table.
#pragma once

#include <cstddef>
#include <vector>

#include "base/bytes.hpp"
#include "base/error.hpp"
#include "base/name8.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {

struct RebuildOptions {
  bool reject = true;       // Without it the table hides nothing. It takes most of the time.
  std::size_t threads = 0;  // Zero means one for each processor. The output does not depend on it.
};

struct RebuiltMap {
  Name8 name;
  std::size_t lines = 0;
  std::size_t segs = 0;
  std::size_t subsectors = 0;
  std::size_t nodes = 0;
  double rejected = 0;   // The share of pairs of sectors that cannot see each other, from 0 to 1.
  bool classic = false;  // Whether the original's formats hold it, so that Chocolate Doom loads it.
};

struct RebuiltWad {
  Bytes bytes;
  std::vector<RebuiltMap> maps;
};

// Other lumps are kept, as are UDMF and Hexen-format maps, with a warning. Throws DataError, also if no map is left.
RebuiltWad rebuild_nodes(const vfs::Wad& wad, const Diagnostics& warn, const RebuildOptions& options = {});

}  // namespace mesquite::formats::doom
