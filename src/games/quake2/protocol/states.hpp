// The states that a game library keeps and a server sends. They lie in memory as a library expects them to.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "base/flags.hpp"
#include "base/vec3.hpp"

namespace mesquite::games::quake2 {

inline constexpr int frame_milliseconds = 100;
inline constexpr double frame_seconds = 0.1;

inline constexpr int max_entities = 1024;
inline constexpr int max_players = 256;
inline constexpr int max_precached = 256;  // Models, and likewise sounds, images, items and styles of light.

// Eighths of a unit, or 65536ths of a turn.
using Shorts = std::array<std::int16_t, 3>;

constexpr float degrees_of(std::int16_t angle) { return static_cast<float>(angle * (360.0 / 65536)); }
constexpr Vec3 degrees_of(Shorts angles) {
  return {degrees_of(angles[0]), degrees_of(angles[1]), degrees_of(angles[2])};
}
constexpr std::int16_t short_angle(float degrees) {
  return static_cast<std::int16_t>(truncated(degrees * 65536 / 360));
}
constexpr Vec3 units_of(Shorts eighths) { return {eighths[0] * 0.125F, eighths[1] * 0.125F, eighths[2] * 0.125F}; }
constexpr Shorts eighths_of(Vec3 units) {
  const auto eighths = [](float amount) { return static_cast<std::int16_t>(truncated(amount * 8)); };
  return {eighths(units.x), eighths(units.y), eighths(units.z)};
}

// A box that is square from above, to the nearest 8 units, as EntityState::solid has it.
constexpr std::int32_t packed_box(const Box& box) {
  const auto steps = [](float size, int most) { return std::clamp(truncated(size / 8), 1, most); };
  return steps(box.high.x, 31) | steps(-box.low.z, 31) << 5 | steps(box.high.z + 32, 63) << 10;
}
constexpr Box unpacked_box(std::int32_t solid) {
  const auto size = [solid](int shift, int mask) { return static_cast<float>(8 * (solid >> shift & mask)); };
  return {{-size(0, 31), -size(0, 31), -size(5, 31)}, {size(0, 31), size(0, 31), size(10, 63) - 32}};
}

// The numbers of the config strings, which describe a level. Each list starts at its number.
namespace config {
inline constexpr int title = 0;
inline constexpr int music_track = 1;
inline constexpr int sky = 2;
inline constexpr int sky_axis = 3;
inline constexpr int sky_spin = 4;
inline constexpr int status_bar = 5;  // It runs on through the places of those up to the next.
inline constexpr int air_acceleration = 29;
inline constexpr int player_slots = 30;
inline constexpr int map_checksum = 31;
inline constexpr int models = 32;  // Model 1 is the map.
inline constexpr int sounds = 288;
inline constexpr int images = 544;
inline constexpr int light_styles = 800;
inline constexpr int items = 1056;
inline constexpr int players = 1312;  // "NAME\MODEL/SKIN"
inline constexpr int general = 1568;
inline constexpr int count = 2080;
inline constexpr std::size_t place_size = 64;
}  // namespace config

// Places in PlayerState::stats. A game's status bar may give the others meanings.
namespace stat {
inline constexpr std::size_t health = 1;
inline constexpr std::size_t ammo = 3;
inline constexpr std::size_t armour = 5;
inline constexpr std::size_t selected_item = 12;
inline constexpr std::size_t layouts = 13;  // 1 shows the layout, and 2 the inventory.
inline constexpr std::size_t frags = 14;
inline constexpr std::size_t flashes = 15;  // 1 for health, 2 for armour and 4 for ammunition.
inline constexpr std::size_t count = 32;
}  // namespace stat

// clang-format off
enum class Effect : std::uint32_t {
  Rotate = 1U << 0, Gib = 1U << 1, Blaster = 1U << 3, Rocket = 1U << 4, Grenade = 1U << 5, Hyperblaster = 1U << 6,
  Bfg = 1U << 7, ColourShell = 1U << 8, PowerScreen = 1U << 9, Frames01 = 1U << 10, Frames23 = 1U << 11,
  AllFrames = 1U << 12, AllFramesFast = 1U << 13, Flies = 1U << 14, Quad = 1U << 15, Invulnerable = 1U << 16,
  Teleporter = 1U << 17, RedFlag = 1U << 18, BlueFlag = 1U << 19, IonRipper = 1U << 20, GreenGib = 1U << 21,
  BlueHyperblaster = 1U << 22, SpinningLights = 1U << 23, Plasma = 1U << 24, Trap = 1U << 25, Tracker = 1U << 26,
  DoubleDamage = 1U << 27, Sphere = 1U << 28, TagTrail = 1U << 29, HalfDamage = 1U << 30, TrackerTrail = 1U << 31,
};

enum class Look : std::uint32_t {
  MinimumLight = 1U << 0, Viewer = 1U << 1, Weapon = 1U << 2, FullBright = 1U << 3, InFront = 1U << 4,
  Translucent = 1U << 5, MovesWithFrames = 1U << 6, Beam = 1U << 7, CustomSkin = 1U << 8, Glow = 1U << 9,
  RedShell = 1U << 10, GreenShell = 1U << 11, BlueShell = 1U << 12, NoShadow = 1U << 13, Infrared = 1U << 15,
  DoubleDamageShell = 1U << 16, HalfDamageShell = 1U << 17, Disguise = 1U << 18,
};

enum class EntityEvent : std::int32_t {
  None, ItemRespawn, Footstep, ShortFall, Fall, FarFall, PlayerTeleport, OtherTeleport,
};

enum class MoveKind : std::int32_t { Normal, Spectator, Dead, Gib, Frozen };

enum class MoveFlag : std::uint8_t {
  Ducked = 1, JumpHeld = 2, OnGround = 4, WaterJump = 8, Landing = 16, Teleporting = 32, NoPrediction = 64,
};

enum class Vision : std::uint32_t { Underwater = 1, NoWorld = 2, Infrared = 4, Ultraviolet = 8 };

enum class CommandButton : std::uint8_t { Attack = 1, Use = 2, Any = 128 };
// clang-format on

struct EntityState {
  static constexpr std::int32_t players_own_model = 255;  // The low byte of `skin` says whose.
  static constexpr std::int32_t solid_as_its_model = 31;

  std::int32_t number = 0;
  Vec3 origin;
  Vec3 angles;
  Vec3 old_origin;  // Also a beam's other end.
  std::array<std::int32_t, 4> models{};
  std::int32_t frame = 0;
  std::int32_t skin = 0;
  Flags<Effect> effects;
  Flags<Look> looks;
  std::int32_t solid = 0;  // Zero, `solid_as_its_model`, or a packed box.
  std::int32_t sound = 0;  // Which loops.
  EntityEvent event = EntityEvent::None;

  friend bool operator==(const EntityState&, const EntityState&) = default;
};

// All that decides how a command moves a player. It is in whole numbers so that a client can predict it exactly.
struct MoveState {
  MoveKind kind = MoveKind::Normal;
  Shorts origin{};
  Shorts velocity{};
  Flags<MoveFlag> flags;
  std::uint8_t time = 0;  // In units of 8 milliseconds.
  std::int16_t gravity = 0;
  Shorts delta_angles{};  // Added to a command's, so that the game can turn the player.

  friend bool operator==(const MoveState&, const MoveState&) = default;
};

struct PlayerState {
  MoveState move;
  Vec3 view_angles;
  Vec3 view_offset;
  Vec3 kick_angles;
  Vec3 gun_angles;
  Vec3 gun_offset;
  std::int32_t gun_model = 0;
  std::int32_t gun_frame = 0;
  std::array<float, 4> blend{};  // Red, green, blue and opacity, over the whole view.
  float fov = 0;
  Flags<Vision> vision;
  std::array<std::int16_t, stat::count> stats{};

  friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

struct UserCommand {
  std::uint8_t milliseconds = 0;
  Flags<CommandButton> buttons;
  Shorts angles{};
  std::int16_t forward = 0;
  std::int16_t right = 0;
  std::int16_t up = 0;
  std::uint8_t impulse = 0;
  std::uint8_t light_level = 0;  // Where the player stands. Monsters overlook someone in the dark.

  friend bool operator==(const UserCommand&, const UserCommand&) = default;
};

static_assert(sizeof(EntityState) == 84 && sizeof(MoveState) == 28 && sizeof(PlayerState) == 184 &&
              sizeof(UserCommand) == 16);

}  // namespace mesquite::games::quake2
