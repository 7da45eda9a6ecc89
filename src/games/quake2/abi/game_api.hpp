// Version 3 of the interface between an engine and a game library, as it lies in memory. No member may move. It needs
// nothing linked, and is all that a game includes: see examples/quake2_game.
#pragma once

#include <array>
#include <cstdint>

#include "games/quake2/collision/contents.hpp"
#include "games/quake2/protocol/states.hpp"

namespace mesquite::games::quake2::abi {

inline constexpr int version = 3;
inline constexpr std::size_t user_info_size = 512;

using Bool = std::int32_t;

// The start of a library's own record of a player.
struct Player {
  PlayerState state;
  std::int32_t ping = 0;
};

enum class Solidity : std::int32_t { None, Trigger, Box, Brushes };
enum class EntityFlag : std::int32_t { Unsent = 1, DeadMonster = 2, Monster = 4 };

// The start of a library's own record of an entity. The first is the world, and the players' come next.
struct Entity {
  static constexpr std::int32_t too_many_clusters = -1;

  EntityState state;
  Player* player = nullptr;
  Bool is_in_use = 0;

  // The engine sets these when it links the entity, and also `reach` and `size`.
  std::int32_t link_count = 0;
  std::array<void*, 2> links{};  // Not null while sweeps can find it.
  std::int32_t cluster_count = 0;
  std::array<std::int32_t, 16> clusters{};
  std::int32_t top_node = 0;
  std::array<std::int32_t, 2> areas{};  // A door is in two.

  Flags<EntityFlag> flags;
  Box box;    // About its origin.
  Box reach;  // In the world, however it is turned, and a unit more.
  Vec3 size;
  Solidity solidity = Solidity::None;
  Contents stopped_by = 0;
  Entity* owner = nullptr;  // The two pass through each other.
};

struct TracePlane {
  Plane plane;
  std::uint8_t axis = 0;           // From 3 up if it faces along none.
  std::uint8_t negative_axes = 0;  // A bit for each.
};

struct Trace {
  Bool is_all_solid = 0;
  Bool starts_solid = 0;
  float fraction = 1;
  Vec3 end;
  TracePlane face;
  const Surface* surface = nullptr;
  Contents contents = 0;
  Entity* entity = nullptr;  // The world, if nothing was hit.
};

struct PlayerMove {
  MoveState state;
  UserCommand command;
  Bool was_displaced = 0;

  // What the engine found.
  std::int32_t touch_count = 0;
  std::array<Entity*, 32> touched{};
  Vec3 view_angles;
  float view_height = 0;
  Box box;
  Entity* ground = nullptr;
  Contents liquid = 0;
  std::int32_t water_level = 0;

  Trace (*sweep)(const Vec3* start, const Vec3* low, const Vec3* high, const Vec3* end) = nullptr;
  Contents (*contents_at)(const Vec3* point) = nullptr;
};

// A latched variable changes only when a new game starts, and is kept in saves.
enum class VariableFlag : std::int32_t { Archived = 1, UserInfo = 2, ServerInfo = 4, ReadOnly = 8, Latched = 16 };

struct Variable {
  const char* name = nullptr;
  const char* text = nullptr;
  const char* latched_text = nullptr;
  Flags<VariableFlag> flags;
  Bool has_changed = 0;
  float number = 0;
  Variable* next = nullptr;
  const char* default_text = nullptr;
};

enum class Audience : std::int32_t { All, InEarshot, InSight, AllReliably, InEarshotReliably, InSightReliably };
enum class Sought : std::int32_t { Solids = 1, Triggers };

// Added to a sound's channel.
inline constexpr int heard_through_walls = 8;
inline constexpr int heard_reliably = 16;

// What the engine does for a game. The original's names are beside those that are hard to guess.
struct Imports {
  void (*print_to_all)(int level, const char* format, ...);
  void (*print)(const char* format, ...);
  void (*print_to)(Entity* player, int level, const char* format, ...);
  void (*print_in_centre)(Entity* player, const char* format, ...);
  void (*sound)(Entity* entity, int channel, int sound, float volume, float attenuation, float delay);
  void (*sound_at)(const Vec3* origin, Entity* entity, int channel, int sound, float volume, float attenuation,
                   float delay);
  void (*set_config_string)(int number, const char* text);
  void (*fail)(const char* format, ...);  // `error`. It does not return.

  int (*model_number)(const char* name);
  int (*sound_number)(const char* name);
  int (*image_number)(const char* name);
  void (*set_model)(Entity* entity, const char* name);

  Trace (*sweep)(const Vec3* start, const Vec3* low, const Vec3* high, const Vec3* end, Entity* ignored,
                 Contents stopped_by);  // `trace`
  Contents (*contents_at)(const Vec3* point);
  Bool (*may_see)(const Vec3* from, const Vec3* to);   // `inPVS`
  Bool (*may_hear)(const Vec3* from, const Vec3* to);  // `inPHS`
  void (*set_portal)(int portal, Bool is_open);
  Bool (*are_areas_joined)(int a, int b);

  void (*link)(Entity* entity);
  void (*unlink)(Entity* entity);
  int (*entities_in)(const Vec3* low, const Vec3* high, Entity** found, int room, Sought sought);  // `BoxEdicts`
  void (*move_player)(PlayerMove* move);

  // These two send what has been written since the last of them.
  void (*send)(const Vec3* origin, Audience audience);  // `multicast`
  void (*send_to)(Entity* player, Bool is_reliable);    // `unicast`
  void (*write_char)(int value);
  void (*write_byte)(int value);
  void (*write_short)(int value);
  void (*write_long)(int value);
  void (*write_float)(float value);
  void (*write_text)(const char* text);
  void (*write_point)(const Vec3* point);
  void (*write_direction)(const Vec3* direction);
  void (*write_angle)(float degrees);

  void* (*allocate)(int size, int tag);  // Filled with zeros.
  void (*free)(void* block);
  void (*free_tagged)(int tag);

  Variable* (*variable)(const char* name, const char* default_text, int flags);
  Variable* (*set_variable)(const char* name, const char* text);
  Variable* (*force_variable)(const char* name, const char* text);

  // Of the command that the game is being asked to obey.
  int (*word_count)();
  char* (*word)(int number);
  char* (*arguments)();

  void (*add_commands)(const char* text);  // For the server's console, once the game has returned.
  void (*graph)(float value, int colour);
};

// What a game does for the engine.
struct Exports {
  std::int32_t version;

  void (*start)();
  void (*stop)();
  void (*spawn_level)(const char* map, char* entities, const char* spawn_point);

  // The game is what players carry between levels. An autosave is made as a level starts, before they have entered.
  void (*write_game)(const char* path, Bool is_autosave);
  void (*read_game)(const char* path);
  void (*write_level)(const char* path);
  void (*read_level)(const char* path);  // After `spawn_level` of the same map.

  // User info lies in a buffer of `user_info_size`, and the game may change it.
  Bool (*admit)(Entity* player, char* user_info);  // `ClientConnect`
  void (*enter)(Entity* player);                   // `ClientBegin`
  void (*change_user_info)(Entity* player, char* user_info);
  void (*leave)(Entity* player);
  void (*obey_player)(Entity* player);                 // `ClientCommand`
  void (*move)(Entity* player, UserCommand* command);  // `ClientThink`

  void (*run_frame)();
  void (*obey_operator)();  // `ServerCommand`, for commands that start with `sv`.

  Entity* entities;
  std::int32_t entity_size;
  std::int32_t entity_count;
  std::int32_t entity_room;
};

// The one function that a library exports, as `GetGameAPI`.
using Entry = Exports*(const Imports* imports);

static_assert(sizeof(Player) == 188 && sizeof(Surface) == 24 && sizeof(TracePlane) == 20);
static_assert(sizeof(void*) != 8 || (sizeof(Entity) == 280 && sizeof(Trace) == 72 && sizeof(PlayerMove) == 384 &&
                                     sizeof(Variable) == 56 && sizeof(Imports) == 352 && sizeof(Exports) == 152));

}  // namespace mesquite::games::quake2::abi
