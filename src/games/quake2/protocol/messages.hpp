// What Quake II's servers and clients say to each other.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/bytes.hpp"
#include "games/quake2/protocol/states.hpp"

namespace mesquite::games::quake2 {

inline constexpr int protocol_version = 34;
inline constexpr int oldest_demo_version = 26;
// A frame can be sent as its difference from any of so many before it.
inline constexpr int frame_history = 16;

// clang-format off
enum class TempKind : std::uint8_t {
  Gunshot, Blood, Blaster, RailTrail, Shotgun, Explosion1, Explosion2, RocketExplosion, GrenadeExplosion, Sparks,
  Splash, BubbleTrail, ScreenSparks, ShieldSparks, BulletSparks, LaserSparks, ParasiteAttack, RocketExplosionInWater,
  GrenadeExplosionInWater, MedicCable, BfgExplosion, BfgBigExplosion, BossTeleport, BfgLaser, GrappleCable,
  WeldingSparks, GreenBlood, BlueHyperblaster, PlasmaExplosion, TunnelSparks, Blaster2, RailTrail2, Flame, Lightning,
  DebugTrail, PlainExplosion, Flashlight, ForceWall, HeatBeam, MonsterHeatBeam, Steam, BubbleTrail2, MoreBlood,
  HeatBeamSparks, HeatBeamSteam, ChainfistSmoke, ElectricSparks, TrackerExplosion, TeleportEffect, BallGoal,
  WidowBeamOut, NukeBlast, WidowSplash, BigExplosion, ExplosionWithoutParticles, Flechette, Count
};

enum class PlayerFlashKind : std::uint8_t {
  Blaster, Machinegun, Shotgun, Chaingun1, Chaingun2, Chaingun3, Railgun, Rocket, Grenade, Login, Logout, Respawn,
  Bfg, SuperShotgun, Hyperblaster, ItemRespawn, IonRipper, BlueHyperblaster, Phalanx,
  EtfRifle = 30, Shotgun2 = 32, HeatBeam, Blaster2, Tracker, Nuke1, Nuke2, Nuke4, Nuke8,
};

enum class PrintLevel : std::uint8_t { Low, Medium, High, Chat };
// clang-format on

// From the server. Each has its number in the protocol as `code`.
namespace message {

// clang-format off
struct MonsterFlash { static constexpr std::uint8_t code = 2; std::uint16_t entity = 0; std::uint8_t muzzle = 0; };
struct Layout { static constexpr std::uint8_t code = 4; std::string text; };
struct Inventory { static constexpr std::uint8_t code = 5; std::vector<std::int16_t> counts; };
struct Nothing { static constexpr std::uint8_t code = 6; };
struct Disconnect { static constexpr std::uint8_t code = 7; };
struct Reconnect { static constexpr std::uint8_t code = 8; };
struct Print { static constexpr std::uint8_t code = 10; PrintLevel level = PrintLevel::High; std::string text; };
struct ConsoleText { static constexpr std::uint8_t code = 11; std::string text; };
struct ConfigString { static constexpr std::uint8_t code = 13; std::uint16_t number = 0; std::string text; };
struct Baseline { static constexpr std::uint8_t code = 14; EntityState state; };
struct CentrePrint { static constexpr std::uint8_t code = 15; std::string text; };
// clang-format on

struct PlayerFlash {
  static constexpr std::uint8_t code = 1;
  std::uint16_t entity = 0;
  PlayerFlashKind kind = PlayerFlashKind::Blaster;
  bool is_silenced = false;
};

// Each kind has only some of these, and the rest are zero.
struct TempEntity {
  static constexpr std::uint8_t code = 3;
  TempKind kind = TempKind::Gunshot;
  Vec3 origin;
  Vec3 end;                 // Of a trail or a beam. For BlueHyperblaster, its direction.
  Vec3 direction;           // A unit vector.
  Vec3 offset;              // Of a grapple's cable.
  std::int16_t entity = 0;  // A beam's or flashlight's owner. For Steam and WidowBeamOut an id, which -1 makes brief.
  std::int16_t target = 0;  // Of Lightning.
  std::uint8_t count = 0;
  std::uint8_t colour = 0;  // In the palette. For Splash, the kind of liquid.
  std::int16_t speed = 0;   // Of Steam, as is the next.
  std::int32_t milliseconds = 0;
};

struct Sound {
  static constexpr std::uint8_t code = 9;
  std::uint8_t sound = 0;
  std::uint8_t volume = 255;
  std::uint8_t attenuation = 64;  // 64 is the usual, and at 0 it is heard everywhere.
  std::uint8_t delay_milliseconds = 0;
  std::uint16_t entity = 0;
  std::uint8_t channel = 0;    // It cuts off the entity's last sound on the same one, unless that is 0.
  std::optional<Vec3> origin;  // Otherwise it follows the entity.
};

struct NewLevel {
  static constexpr std::uint8_t code = 12;
  static constexpr std::int16_t no_player = -1;
  std::int32_t version = protocol_version;
  std::int32_t serial = 0;  // A client repeats it, so that requests meant for an earlier level are known.
  std::uint8_t is_demo = 0;
  std::string folder;
  std::int16_t player = 0;  // From 0. With `no_player`, the title names a cinematic or a picture.
  std::string title;
};

// A piece of a file. Mesquite neither asks for files nor sends them.
struct Download {
  static constexpr std::uint8_t code = 16;
  static constexpr std::int16_t refused = -1;
  std::int16_t size = refused;
  std::uint8_t percent = 0;
};

// What one player can see at one moment, whole. Only the codec deals in differences.
struct Frame {
  static constexpr std::uint8_t code = 20;
  std::int32_t number = 0;
  std::uint8_t suppressed = 0;  // Frames that the player's rate left out before this one.
  Bytes open_areas;             // A bit for each area that is joined to the player's.
  PlayerState player;
  std::vector<EntityState> entities;  // In order of number.
  // Of one that was read: false if it differs from a frame that is not known, and so means nothing.
  bool is_whole = true;
};

}  // namespace message

using ServerMessage =
    std::variant<message::Nothing, message::PlayerFlash, message::MonsterFlash, message::TempEntity, message::Layout,
                 message::Inventory, message::Disconnect, message::Reconnect, message::Sound, message::Print,
                 message::ConsoleText, message::NewLevel, message::ConfigString, message::Baseline,
                 message::CentrePrint, message::Download, message::Frame>;

// From a client.
namespace request {

// clang-format off
struct Nothing { static constexpr std::uint8_t code = 1; };
struct UserInfo { static constexpr std::uint8_t code = 3; std::string text; };
struct Order { static constexpr std::uint8_t code = 4; std::string text; };
// clang-format on

struct Move {
  static constexpr std::uint8_t code = 2;
  static constexpr std::int32_t no_frame = -1;
  std::int32_t last_frame = no_frame;
  std::array<UserCommand, 3> commands{};  // The newest last. The others make up for lost packets.
  bool has_right_checksum = true;
};

}  // namespace request

using ClientMessage = std::variant<request::Nothing, request::Move, request::UserInfo, request::Order>;

}  // namespace mesquite::games::quake2
