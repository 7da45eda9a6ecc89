// The part of a picture that a level gives by itself: its map, its sky and its light.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "games/quake2/art.hpp"

namespace mesquite::games::quake2 {

// As the server's config strings have them.
struct SkySettings {
  std::string_view name;
  std::string_view degrees_per_second;
  std::string_view axis;
};

class Scenery {
 public:
  // Throws DataError.
  Scenery(const Art& art, std::string_view map_path, const SkySettings& sky);

  const std::shared_ptr<const formats::LitMap>& map() const { return map_; }

  // Without entities or effects. `styles` are the patterns of light, from the first. `open_areas` has a bit for each
  // area that may be seen, and if it is empty all may.
  scene::LightmapWorld world_at(double seconds, const scene::Placement& eye, const scene::Lens& lens,
                                std::span<const std::string> styles, ByteSpan open_areas = {}) const;

 private:
  std::shared_ptr<const formats::LitMap> map_;
  std::shared_ptr<const scene::Colouring> colouring_;
  std::shared_ptr<const scene::SkyBox> sky_;
  double sky_speed_;
  Vec3 sky_axis_;
};

// What a player's commands tell monsters of how well lit the player is. The map needs no textures.
std::uint8_t light_level(const formats::LitMap& map, std::span<const std::string> styles, double seconds, Vec3 point);

}  // namespace mesquite::games::quake2
