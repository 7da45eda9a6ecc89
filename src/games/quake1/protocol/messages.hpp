// What Quake's servers and clients say to each other, in protocols 15, 666 and 999.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "base/vec3.hpp"

namespace mesquite::games::quake1 {

inline constexpr int steps_per_second = 72;
inline constexpr double step_seconds = 1.0 / steps_per_second;

inline constexpr std::size_t max_players = 16;
inline constexpr std::size_t max_precached = 8192;  // Models, and likewise sounds.
inline constexpr std::size_t light_style_count = 256;

struct Protocol {
  static constexpr int original = 15;
  static constexpr int fitzquake = 666;  // More models, sounds and frames.
  static constexpr int rmq = 999;        // Larger maps too.

  // Flags of the last.
  static constexpr std::uint32_t short_angles = 2;
  static constexpr std::uint32_t float_angles = 4;
  static constexpr std::uint32_t three_byte_coordinates = 8;
  static constexpr std::uint32_t float_coordinates = 16;
  static constexpr std::uint32_t four_byte_coordinates = 128;

  int version = original;
  std::uint32_t flags = 0;

  bool is_extended() const { return version != original; }
};

void fields(auto& archive, Protocol& protocol) { archive(protocol.version, protocol.flags); }

// How an entity appears.
struct Looks {
  static constexpr std::uint8_t usual_scale = 16;

  Vec3 origin;
  Vec3 angles;
  std::uint16_t model = 0;
  std::uint16_t frame = 0;
  std::uint8_t wearer = 0;  // The player whose colours it has, from 1.
  std::uint8_t skin = 0;
  std::uint8_t effects = 0;
  std::uint8_t alpha = 0;  // Zero is the usual, and otherwise it goes from 1 to 255.
  std::uint8_t scale = usual_scale;
};

void fields(auto& archive, Looks& looks) {
  archive(looks.origin, looks.angles, looks.model, looks.frame, looks.wearer, looks.skin, looks.effects, looks.alpha,
          looks.scale);
}

namespace effect {
inline constexpr std::uint8_t swarm = 1;
inline constexpr std::uint8_t muzzle_flash = 2;
inline constexpr std::uint8_t bright_light = 4;
inline constexpr std::uint8_t dim_light = 8;
}  // namespace effect

// clang-format off
enum class Stat : std::uint8_t {
  Health, Frags, WeaponModel, Ammo, Armour, WeaponFrame, Shells, Nails, Rockets, Cells, Weapon,
  TotalSecrets, TotalMonsters, Secrets, Monsters, Count
};
// clang-format on

// From the server. Each has its number in the protocol as `code`.
namespace message {

// clang-format off
struct Nothing { static constexpr std::uint8_t code = 1; };
struct Disconnect { static constexpr std::uint8_t code = 2; };
struct SetStat { static constexpr std::uint8_t code = 3; std::uint8_t stat = 0; std::int32_t value = 0; };
struct Version { static constexpr std::uint8_t code = 4; std::int32_t version = 0; };
struct SetView { static constexpr std::uint8_t code = 5; std::uint16_t entity = 0; };
struct Time { static constexpr std::uint8_t code = 7; float seconds = 0; };
struct Print { static constexpr std::uint8_t code = 8; std::string text; };
struct ConsoleText { static constexpr std::uint8_t code = 9; std::string text; };
struct SetAngles { static constexpr std::uint8_t code = 10; Vec3 angles; };
struct LightStyle { static constexpr std::uint8_t code = 12; std::uint8_t style = 0; std::string pattern; };
struct SetName { static constexpr std::uint8_t code = 13; std::uint8_t player = 0; std::string name; };
struct SetFrags { static constexpr std::uint8_t code = 14; std::uint8_t player = 0; std::int16_t frags = 0; };
struct StopSound { static constexpr std::uint8_t code = 16; std::uint16_t entity_and_channel = 0; };
struct SetColours { static constexpr std::uint8_t code = 17; std::uint8_t player = 0; std::uint8_t colours = 0; };
struct Pause { static constexpr std::uint8_t code = 24; std::uint8_t is_paused = 0; };
struct SignOn { static constexpr std::uint8_t code = 25; std::uint8_t stage = 0; };
struct CentrePrint { static constexpr std::uint8_t code = 26; std::string text; };
struct KilledMonster { static constexpr std::uint8_t code = 27; };
struct FoundSecret { static constexpr std::uint8_t code = 28; };
struct Intermission { static constexpr std::uint8_t code = 30; };
struct Finale { static constexpr std::uint8_t code = 31; std::string text; };
struct Music { static constexpr std::uint8_t code = 32; std::uint8_t track = 0; std::uint8_t next_track = 0; };
struct SellScreen { static constexpr std::uint8_t code = 33; };
struct Cutscene { static constexpr std::uint8_t code = 34; std::string text; };
struct SkyBox { static constexpr std::uint8_t code = 37; std::string text; };
struct BonusFlash { static constexpr std::uint8_t code = 40; };
struct Fog { static constexpr std::uint8_t code = 41; std::int32_t density_and_colour = 0; std::int16_t fade = 0; };
struct Achievement { static constexpr std::uint8_t code = 52; std::string text; };
// clang-format on

struct Sound {
  static constexpr std::uint8_t code = 6;
  std::uint16_t entity = 0;
  std::uint8_t channel = 0;  // It cuts off the entity's last sound on the same one, unless that is 0.
  std::uint16_t sound = 0;
  std::uint8_t volume = 255;
  std::uint8_t attenuation = 64;  // At 64 it carries 1000 units, and at 0 everywhere.
  Vec3 origin;
};

struct NewLevel {
  static constexpr std::uint8_t code = 11;
  Protocol protocol;
  std::uint8_t player_slots = 0;
  std::uint8_t is_deathmatch = 0;
  std::string title;
  // Numbered from 1. The first model is the map.
  std::vector<std::string> models;
  std::vector<std::string> sounds;
};

void fields(auto& archive, NewLevel& level) {
  archive(level.protocol, level.player_slots, level.is_deathmatch, level.title, level.models, level.sounds);
}

struct PlayerStatus {
  static constexpr std::uint8_t code = 15;
  std::int8_t eye_height = 22;
  std::int8_t ideal_pitch = 0;
  std::array<std::int8_t, 3> punch{};
  std::array<std::int8_t, 3> velocity{};  // In steps of 16 units a second.
  std::uint32_t items = 0;
  bool is_on_ground = false;
  bool is_in_water = false;
  std::uint16_t weapon_frame = 0;
  std::uint16_t armour = 0;
  std::uint16_t weapon_model = 0;
  std::int16_t health = 0;
  std::uint16_t ammo = 0;
  std::array<std::uint16_t, 4> stocks{};  // Shells, nails, rockets and cells.
  std::uint8_t weapon = 0;
  std::uint8_t weapon_alpha = 0;
};

void fields(auto& archive, PlayerStatus& status) {
  archive(status.eye_height, status.ideal_pitch, status.punch, status.velocity, status.items, status.is_on_ground,
          status.is_in_water, status.weapon_frame, status.armour, status.weapon_model, status.health, status.ammo,
          status.stocks, status.weapon, status.weapon_alpha);
}

struct Particles {
  static constexpr std::uint8_t code = 18;
  Vec3 origin;
  std::array<std::int8_t, 3> direction{};  // In sixteenths.
  std::uint8_t count = 0;
  std::uint8_t colour = 0;
};

struct Damage {
  static constexpr std::uint8_t code = 19;
  std::uint8_t to_armour = 0;
  std::uint8_t to_health = 0;
  Vec3 source;
};

// The next three have a second code, for when their numbers need more room.
struct Scenery {
  static constexpr std::uint8_t code = 20;
  static constexpr std::uint8_t wide_code = 43;
  Looks looks;
};

struct Baseline {
  static constexpr std::uint8_t code = 22;
  static constexpr std::uint8_t wide_code = 42;
  std::uint16_t entity = 0;
  Looks looks;
};

struct AmbientSound {
  static constexpr std::uint8_t code = 29;
  static constexpr std::uint8_t wide_code = 44;
  Vec3 origin;
  std::uint16_t sound = 0;
  std::uint8_t volume = 0;
  std::uint8_t attenuation = 0;
};

void fields(auto& archive, AmbientSound& sound) { archive(sound.origin, sound.sound, sound.volume, sound.attenuation); }

struct Effect {
  // clang-format off
  enum class Kind : std::uint8_t {
    Spike, SuperSpike, Gunshot, Explosion, TarExplosion, Lightning1, Lightning2, ScragSpike, KnightSpike, Lightning3,
    LavaSplash, Teleport, ColouredExplosion, Beam, Count
  };
  // clang-format on

  static constexpr std::uint8_t code = 23;
  Kind kind = Kind::Spike;
  Vec3 origin;
  std::uint16_t owner = 0;  // Of a beam, as is the next.
  Vec3 end;
  std::uint8_t first_colour = 0;
  std::uint8_t colour_count = 0;

  bool is_beam() const {
    return kind == Kind::Lightning1 || kind == Kind::Lightning2 || kind == Kind::Lightning3 || kind == Kind::Beam;
  }
};

// Every code with this bit. Only what differs from the entity's baseline is sent.
struct Update {
  static constexpr std::uint8_t code = 128;
  std::uint16_t entity = 0;
  Looks looks;
  bool walks = false;  // It moves in steps, ten times a second.
};

}  // namespace message

using ServerMessage =
    std::variant<message::Nothing, message::Disconnect, message::SetStat, message::Version, message::SetView,
                 message::Time, message::Print, message::ConsoleText, message::SetAngles, message::LightStyle,
                 message::SetName, message::SetFrags, message::StopSound, message::SetColours, message::Pause,
                 message::SignOn, message::CentrePrint, message::KilledMonster, message::FoundSecret,
                 message::Intermission, message::Finale, message::Music, message::SellScreen, message::Cutscene,
                 message::SkyBox, message::BonusFlash, message::Fog, message::Achievement, message::Sound,
                 message::NewLevel, message::PlayerStatus, message::Particles, message::Damage, message::Scenery,
                 message::Baseline, message::AmbientSound, message::Effect, message::Update>;

// From a client.
namespace request {

// clang-format off
struct Nothing { static constexpr std::uint8_t code = 1; };
struct Disconnect { static constexpr std::uint8_t code = 2; };
struct Command { static constexpr std::uint8_t code = 4; std::string text; };
// clang-format on

struct Move {
  static constexpr std::uint8_t code = 3;
  static constexpr std::uint8_t attack = 1;
  static constexpr std::uint8_t jump = 2;

  float time = 0;  // The last that the client was told, for measuring its delay.
  Vec3 angles;
  std::int16_t forward = 0;  // In units a second, as are the next two.
  std::int16_t right = 0;
  std::int16_t up = 0;
  std::uint8_t buttons = 0;
  std::uint8_t impulse = 0;
};

void fields(auto& archive, Move& move) {
  archive(move.time, move.angles, move.forward, move.right, move.up, move.buttons, move.impulse);
}

}  // namespace request

using ClientMessage = std::variant<request::Nothing, request::Disconnect, request::Command, request::Move>;

}  // namespace mesquite::games::quake1
