// The start of a program's globals and of each entity, which the engine and the program both use. The names and their
// order are QuakeC's.
#pragma once

#include <array>
#include <cstdint>

#include "base/vec3.hpp"
#include "vm/quakec/program.hpp"

namespace mesquite::games::quake1 {

using vm::quakec::Entity;
using vm::quakec::entity_numbered;
using vm::quakec::Function;
using vm::quakec::number_of;
using vm::quakec::Text;

// Of the two structs below, as a compiler works it out from their declarations.
inline constexpr std::uint32_t shared_memory_checksum = 5927;

// What a player takes from one level to the next.
using Carried = std::array<float, 16>;

struct Globals {
  std::array<float, 28> result_and_arguments;
  Entity self, other, world;
  float time, frametime, force_retouch;
  Text mapname;
  float deathmatch, coop, teamplay, serverflags;
  float total_secrets, total_monsters, found_secrets, killed_monsters;
  Carried parms;
  Vec3 v_forward, v_up, v_right;
  float trace_allsolid, trace_startsolid, trace_fraction;
  Vec3 trace_endpos;
  Plane trace_plane;
  Entity trace_ent;
  float trace_inopen, trace_inwater;
  Entity msg_entity;
  Function main, start_frame, player_pre_think, player_post_think, client_kill, client_connect, put_client_in_server,
      client_disconnect, set_new_parms, set_change_parms;
};
static_assert(sizeof(Globals) == 92 * 4);

enum class Motion : std::int32_t { None, Walk = 3, Step, Fly, Toss, Push, NoClip, Missile, Bounce, Gib };
enum class Solidity : std::int32_t { None, Trigger, Box, SlidingBox, Map };

enum class Flag : std::int32_t {
  Flies = 1,
  Swims = 2,
  Monster = 32,
  God = 64,
  Unnoticed = 128,
  Item = 256,
  OnGround = 512,
  PartlyOnGround = 1024,
  LeavingWater = 2048,
};

struct Body {
  float modelindex;
  Box bounds;  // absmin and absmax
  float ltime, movetype, solid;
  Vec3 origin, oldorigin, velocity, angles, avelocity, punchangle;
  Text classname, model;
  float frame, skin, effects;
  Box box;  // mins and maxs
  Vec3 size;
  Function touch, use, think, blocked;
  float nextthink;
  Entity groundentity;
  float health, frags, weapon;
  Text weaponmodel;
  float weaponframe, currentammo;
  std::array<float, 4> ammo;  // Shells, nails, rockets and cells.
  float items, takedamage;
  Entity chain;
  float deadflag;
  Vec3 view_ofs;
  float button0, button1, button2, impulse, fixangle;
  Vec3 v_angle;
  float idealpitch;
  Text netname;
  Entity enemy;
  float flags, colormap, team, max_health, teleport_time, armortype, armorvalue, waterlevel, watertype;
  float ideal_yaw, yaw_speed;
  Entity aiment, goalentity;
  float spawnflags;
  Text target, targetname;
  float dmg_take, dmg_save;
  Entity dmg_inflictor, owner;
  Vec3 movedir;
  Text message;
  float sounds;
  std::array<Text, 4> noises;

  Motion motion() const { return Motion{truncated(movetype)}; }
  Solidity solidity() const { return Solidity{truncated(solid)}; }
  void set(Motion motion) { movetype = static_cast<float>(motion); }
  void set(Solidity solidity) { solid = static_cast<float>(solidity); }

  bool has(Flag flag) const { return (truncated(flags) & static_cast<std::int32_t>(flag)) != 0; }
  void set(Flag flag, bool on) {
    const auto mask = static_cast<std::int32_t>(flag);
    flags = static_cast<float>(on ? truncated(flags) | mask : truncated(flags) & ~mask);
  }
  void land_on(Entity ground) {
    set(Flag::OnGround, true);
    groundentity = ground;
  }

  bool is_supported() const { return has(Flag::OnGround) || has(Flag::Flies) || has(Flag::Swims); }
  Vec3 centre() const { return origin + box.centre(); }
  Vec3 eye() const { return origin + view_ofs; }
};
static_assert(sizeof(Body) == 105 * 4);

}  // namespace mesquite::games::quake1
