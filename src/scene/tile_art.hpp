// The walls and sprites of a tile game. Immutable and thread-safe: each is decoded on first use, and is
// followed by texel_padding.
#pragma once

#include <vector>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "formats/wolf/page_file.hpp"

namespace mesquite::scene {

class TileArt {
 public:
  // `pages` must outlive it.
  TileArt(const formats::wolf::PageFile& pages, Diagnostics warn);

  // The last eight are the doors'.
  int wall_count() const { return static_cast<int>(walls_.size()); }

  // One that is absent is blank, and so, with a warning, is one that is damaged.
  ByteSpan wall(int number) const;
  // Null in those cases.
  const formats::Picture* sprite(int number) const;

 private:
  const formats::wolf::PageFile& pages_;
  Diagnostics warn_;
  std::vector<Lazy<Bytes>> walls_;
  std::vector<Lazy<formats::Picture>> sprites_;
};

// So that it can be drawn a vector at a time.
formats::Picture padded(formats::Picture picture);

}  // namespace mesquite::scene
