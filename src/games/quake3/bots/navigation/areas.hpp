// Which areas hold a point, a line or a box, and how far a player can go through them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/vec3.hpp"
#include "formats/quake3/aas.hpp"

namespace mesquite::games::quake3::bots {

using formats::quake3::Area;
using formats::quake3::AreaMap;
using formats::quake3::Passage;
using formats::quake3::Travel;
namespace posture = formats::quake3::posture;

constexpr Box player_box(std::int32_t stance) {
  return {{-15, -15, -24}, {15, 15, stance == posture::standing ? 32.0F : 8.0F}};
}

// Where a player's origin is when the player touches that box.
constexpr Box touching_places(const Box& box, std::int32_t stance) {
  return {box.low - player_box(stance).high, box.high - player_box(stance).low};
}

// As the modules lay out `aas_trace_t`.
struct AreaTrace {
  std::int32_t starts_solid = 0;
  float fraction = 0;
  Vec3 end;
  std::int32_t entity = 0;
  std::int32_t last_area = 0;
  std::int32_t blocking_area = 0;  // One that is too low.
  std::uint32_t plane = 0;
};
static_assert(sizeof(AreaTrace) == 36);

struct AreaEntry {
  int area = 0;
  Vec3 point;
};

// Any numbers may be given, as areas, passages or points. Area 0 is solid, and stands for those out of range.
class Areas {
 public:
  Areas() : Areas(AreaMap()) {}
  explicit Areas(AreaMap map);

  const AreaMap& map() const { return map_; }
  int count() const { return static_cast<int>(map_.areas.size()); }
  bool has(int area) const { return area > 0 && area < count(); }
  const Area& operator[](int area) const { return map_.areas[has(area) ? area : 0]; }
  const Passage& passage(int number) const {
    return map_.passages[static_cast<std::size_t>(number) < map_.passages.size() ? number : 0];
  }
  bool has_exits(int area) const { return (*this)[area].passages.count > 0; }
  bool holds(int area, std::int32_t any_contents) const { return ((*this)[area].contents & any_contents) != 0; }
  bool is_enabled(int area) const { return ((*this)[area].flags & Area::Disabled) == 0; }
  void set_enabled(int area, bool enabled);
  Vec3 normal_of(const AreaTrace& trace) const { return map_.planes[trace.plane].normal; }

  int at(Vec3 point) const;
  // In order from the start, through walls, for as many as there is room. Returns those found.
  std::span<AreaEntry> along(Vec3 start, Vec3 end, std::span<AreaEntry> room) const;
  std::vector<int> touching(const Box& box) const;
  // Against the map alone.
  AreaTrace trace(Vec3 start, Vec3 end, std::int32_t stance) const;

  bool is_against_ladder(Vec3 origin) const;
  // Zero where the file has left out the faces.
  float volume(int area) const;

 private:
  // A node with its plane, since most of a bot's time in here is spent waiting for memory.
  struct Fork {
    Plane plane;
    std::array<std::int32_t, 2> children{};
    std::uint32_t plane_number = 0;

    float height_of(Vec3 point) const { return dot(point, plane.normal) - plane.distance; }
  };
  struct Tracing;

  // These follow one branch in a loop, and call themselves for the other where a question straddles a plane.
  void list_along(int node, Vec3 start, Vec3 end, std::span<AreaEntry>& room) const;
  void list_touching(int node, const Box& box, std::vector<int>& found) const;
  bool is_stopped(int node, Vec3 start, Vec3 end, std::uint32_t entry_plane, Tracing& tracing) const;

  AreaMap map_;
  std::vector<Fork> forks_;
};

}  // namespace mesquite::games::quake3::bots
