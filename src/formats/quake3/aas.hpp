// A map as bots know it: AAS versions 4 and 5. Space is cut into convex areas where a player's origin can be, with
// passages between them. Every index and range in an AreaMap has been checked, and its nodes form a tree.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/files.hpp"
#include "base/vec3.hpp"
#include "formats/quake3/bsp.hpp"

namespace mesquite::formats::quake3 {

inline constexpr std::size_t max_bot_areas = 65536;
inline constexpr std::size_t max_passages = 262'144;
inline constexpr std::size_t max_passages_per_area = 255;
inline constexpr std::size_t max_edges_per_face = 1024;
inline constexpr int max_area_tree_depth = 1024;
// Each area's ways in times its ways out, summed.
inline constexpr std::size_t max_area_crossings = 1 << 23;
// Each cluster's areas times its portals, summed. It bounds what one route can cost.
inline constexpr std::size_t max_portal_routes = 1 << 22;

// Bits for how a player fits into an area.
namespace posture {
inline constexpr std::int32_t standing = 2;
inline constexpr std::int32_t crouching = 4;
}  // namespace posture

struct Area {
  enum Content : std::int32_t {
    Water = 0x1,
    Lava = 0x2,
    Slime = 0x4,
    ClusterPortal = 0x8,
    Teleporter = 0x40,
    JumpPad = 0x80,
    DoNotEnter = 0x100,
    ViewPortal = 0x200,
    NotForRed = 0x800,
    NotForBlue = 0x1000,
  };
  enum Flag : std::int32_t { Grounded = 0x1, Ladder = 0x2, Liquid = 0x4, Disabled = 0x8, Bridge = 0x10 };

  std::int32_t contents = 0;
  std::int32_t flags = 0;
  std::int32_t postures = 0;
  std::int32_t cluster = 0;  // Portal n is -n. Zero is none.
  std::uint32_t place_in_cluster = 0;
  Range passages;  // Those that leave it.
  Range faces;     // In `area_faces`. Most files keep only ladders' faces.
  Box bounds;
  Vec3 centre;
};

struct AreaFace {
  std::uint32_t plane = 0;
  bool is_ladder = false;
  Range edges;                           // In `face_edges`.
  std::array<std::uint32_t, 2> areas{};  // Front and back.
};

enum class Travel : std::uint8_t {
  None,
  Invalid,
  Walk,
  Crouch,
  BarrierJump,
  Jump,
  Ladder,
  WalkOffLedge,
  Swim,
  WaterJump,
  Teleport,
  Elevator,
  RocketJump,
  BfgJump,
  Grapple,
  DoubleJump,
  RampJump,
  StrafeJump,
  JumpPad,
  BobbingPlatform,
};

// A way from one area to another: a "reachability".
struct Passage {
  static constexpr std::int32_t not_for_red = 1 << 24;
  static constexpr std::int32_t not_for_blue = 2 << 24;

  std::uint32_t to = 0;
  // Of a lift or a platform, the low half is its model, and a platform's high half is the axis that it moves along.
  std::int32_t face = 0;
  std::int32_t edge = 0;  // Of a platform, the two ends of its ride along that axis.
  Vec3 start;
  Vec3 end;
  Travel travel = Travel::None;
  std::int32_t barred_teams = 0;
  std::uint16_t time = 0;  // In hundredths of a second, as all travel times are.

  bool is_ride() const { return travel == Travel::Elevator || travel == Travel::BobbingPlatform; }
  int model() const { return face & 0xffff; }
  bool rides(int mover_model) const { return is_ride() && model() == mover_model; }
};

struct AreaNode {
  std::uint32_t plane = 0;
  std::array<std::int32_t, 2> children{};  // Front and back. Area n is -n, and zero is solid.
};

// An area that lies between two clusters, and belongs to both.
struct ClusterPortal {
  std::uint32_t area = 0;
  std::array<std::uint32_t, 2> clusters{};
  std::array<std::uint32_t, 2> places{};
};

struct AreaCluster {
  std::uint32_t routed_areas = 0;  // Those whose place is below this take part in routes.
  Range portals;                   // In `cluster_portals`.
};

// Entry 0 of the areas, passages, nodes, portals and clusters stands for none. As it is made, it is solid throughout.
struct AreaMap {
  std::int32_t map_checksum = 0;
  std::vector<Vec3> vertices;
  std::vector<Plane> planes{2};  // In pairs that face opposite ways.
  std::vector<std::array<std::uint32_t, 2>> edges;
  std::vector<std::int32_t> face_edges;  // Negative if it runs backwards.
  std::vector<AreaFace> faces;
  std::vector<std::int32_t> area_faces;  // Negative if the area is behind it.
  std::vector<Area> areas{1};
  std::vector<Passage> passages{1};
  std::vector<AreaNode> nodes{2};  // The root is 1.
  std::vector<ClusterPortal> portals{1};
  std::vector<std::uint32_t> cluster_portals;
  std::vector<AreaCluster> clusters{1};
};

// Throws DataError, also for a file whose passages or clusters have not been worked out.
AreaMap read_area_map(const File& file);

}  // namespace mesquite::formats::quake3
