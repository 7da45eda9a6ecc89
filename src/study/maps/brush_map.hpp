// What the maps of the three Quakes have in common, for tools that treat them alike.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "formats/lit_map.hpp"

namespace mesquite::study {

enum class BrushFormat : std::uint8_t { Quake, Quake2, Quake3 };

struct MapEntity {
  std::map<std::string, std::string, std::less<>> properties;  // After Quake, keys are in lower case.

  // Empty if it has none.
  std::string_view operator[](std::string_view key) const;
  std::string_view classname() const { return (*this)["classname"]; }
  Vec3 origin() const;
  std::uint32_t spawn_flags() const;
  // The 3 of the model "*3".
  std::optional<std::size_t> part() const;
};

// Throws DataError.
std::vector<MapEntity> read_map_entities(std::string_view text, std::string_view where, BrushFormat format);

struct BrushMap {
  using Range = formats::LitMap::Range;

  enum class Finish : std::uint8_t { Solid, Liquid, Harmful, Unseen };

  struct Texture {
    std::string name;
    Finish finish = Finish::Solid;
    std::uint32_t picture = 0;  // Its checksum, if the map holds it.
  };

  // Convex. Quake III's are triangles.
  struct Face {
    Range corners;
    Vec3 normal;
    std::uint32_t texture = 0;
    std::uint32_t alignment = 0;  // A checksum of how the texture lies on it.
  };

  // The first is the world.
  struct Part {
    Box bounds;
    Range faces;
  };

  BrushFormat format = BrushFormat::Quake;
  std::vector<MapEntity> entities;
  std::vector<Texture> textures;
  std::vector<Vec3> corners;
  std::vector<Face> faces;
  std::vector<Part> parts;
  std::vector<formats::LitMap::Node> nodes;
  std::int32_t root = 0;
  std::size_t leaves = 0;
  std::size_t solids = 0;  // Brushes, or Quake's nodes for boxes.
  Bytes light;
  Bytes visibility;

  std::span<const Vec3> corners_of(const Face& face) const {
    return std::span(corners).subspan(face.corners.first, face.corners.count);
  }
  std::span<const Face> faces_of(const Part& part) const {
    return std::span(faces).subspan(part.faces.first, part.faces.count);
  }
  // Null if it has none, or names one that the map lacks.
  const Part* part_of(const MapEntity& entity) const;
};

// Of numbers with no padding between them.
std::uint32_t checksum_of(const auto& numbers) {
  return checksum({reinterpret_cast<const std::uint8_t*>(&numbers), sizeof numbers});
}

// Throws DataError.
BrushMap read_brush_map(const File& file, BrushFormat format, const Diagnostics& warn);

}  // namespace mesquite::study
