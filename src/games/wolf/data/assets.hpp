// All that is decoded from a game's files. Immutable and thread-safe: each thing is decoded on first use.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "base/lazy.hpp"
#include "formats/wolf/graphics_file.hpp"
#include "formats/wolf/map_file.hpp"
#include "games/wolf/data/graphics.hpp"
#include "games/wolf/data/palettes.hpp"
#include "games/wolf/data/sounds.hpp"
#include "games/wolf/sources.hpp"
#include "scene/tile_art.hpp"

namespace mesquite::games::wolf {

struct Effect {
  std::shared_ptr<const formats::Sound> sound;
  int priority = 0;
};

// What is damaged is a warning and then blank or silent, unless it is a map.
class Assets {
 public:
  // Throws DataError, also for files of different editions.
  Assets(const Sources& sources, Diagnostics warn);

  const Edition& edition() const { return edition_; }

  bool has_map(int floor) const { return floor < edition_.floors && map_file_.has(floor); }
  // Throws DataError.
  const formats::wolf::Map& map(int floor) const;

  const scene::TileArt& art() const { return art_; }
  const formats::Palette& palette(int tint = 0) const { return palettes_[tint]; }

  // `offset` counts from the first of a run. What the edition lacks is empty.
  const formats::Picture& picture(Graphic graphic, int offset = 0) const;
  const formats::Picture& picture_in_chunk(int chunk) const;
  const formats::wolf::Font& font(Graphic graphic) const;
  const formats::Palette& palette(Graphic graphic, int offset = 0) const;
  ByteSpan bytes(Graphic graphic, int offset = 0) const;

  const Effect& effect(Sound sound) const;
  const formats::Song& song(int chunk) const;

 private:
  // One chunk, as whatever it has been asked for.
  struct Decoded {
    Lazy<Bytes> bytes;
    Lazy<formats::Picture> picture;
    Lazy<std::unique_ptr<formats::Palette>> palette;
  };

  void require_one_edition(const Sources& sources) const;
  int chunk_of(Graphic graphic, int offset) const;
  template <class Value>
  const Value& decode(Lazy<Value> Decoded::* form, int chunk, auto&& make) const;
  Effect read_effect(Sound sound) const;

  Diagnostics warn_;
  const Edition& edition_;
  formats::wolf::MapFile map_file_;
  formats::wolf::GraphicsFile graphics_;
  formats::wolf::PageFile pages_;
  formats::wolf::ChunkFile audio_;
  scene::TileArt art_{pages_, warn_};
  Palettes palettes_ = palettes_of(edition_);

  std::vector<Lazy<std::unique_ptr<formats::wolf::Map>>> maps_{formats::wolf::max_maps};
  std::vector<Decoded> decoded_{graphics_.size() + 1};  // The last is for chunks that there are not.
  std::array<Lazy<formats::wolf::Font>, 2> fonts_;
  std::array<Lazy<Effect>, static_cast<std::size_t>(Sound::Count)> effects_;
  std::vector<Lazy<formats::Song>> songs_{audio_.size()};
};

}  // namespace mesquite::games::wolf
