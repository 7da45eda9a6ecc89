// What Strife keeps beyond the shared simulation's level and player. It seats one.
#pragma once

#include <optional>
#include <vector>

#include "games/sector/level.hpp"
#include "games/sector/strife/strife_rules.hpp"
#include "games/sector/strife/tables/names.hpp"

namespace mesquite::games::sector::strife {

inline constexpr PlayerId the_player{0};
inline constexpr int sigil_pieces = 5;
inline constexpr int most_training = 100;

struct Stack {
  ThingTypeId type{0};
  int amount = 0;
};

void fields(auto& archive, Stack& stack) { archive(stack.type, stack.amount); }

// It goes with the player from map to map.
struct Hero {
  std::vector<Stack> inventory;  // In order of type.
  std::uint32_t keys = 0;        // From Thing::BaseKey.
  std::uint32_t quests = 0;
  std::vector<int> maps;  // Those whose plan has been picked up.
  int accuracy = 0;
  int stamina = 0;
  int sigil_grade = 0;  // Pieces beyond the first.
  int toxin = 0;        // It builds up in sludge, and ebbs by one a tic.
  int log = 0;
  int tics_played = 0;
  bool item_held = false;
  bool stealth_boots = false;
  game::TableRandom small_talk;

  // The original shifts by the number less one, in a circle, and lines without a number rely on it.
  static constexpr std::uint32_t quest_bit(int number) { return 1U << ((static_cast<unsigned>(number) - 1) % 32); }
  bool has_done(int quest) const { return (quests & quest_bit(quest)) != 0; }
  void finish(int quest) { quests |= quest_bit(quest); }
};

void fields(auto& archive, Hero& hero) {
  archive(hero.inventory, hero.keys, hero.quests, hero.maps, hero.accuracy, hero.stamina, hero.sigil_grade, hero.toxin,
          hero.log, hero.tics_played, hero.item_held, hero.stealth_boots, hero.small_talk.index);
}

struct Conversation {
  ActorId speaker;
  int speech = 0;  // Its number among the speaker's.
  Angle former_angle;
  std::uint8_t variety = 0;
  std::uint8_t age = 0;  // In tics, up to when the world stops for it.
};

void fields(auto& archive, Conversation& talk) {
  archive(talk.speaker, talk.speech, talk.former_angle, talk.variety, talk.age);
}

// Its floor sinks as its ceiling rises.
struct SplitDoor {
  SectorId sector;
  Fixed floor;
  Fixed ceiling;
};

void fields(auto& archive, SplitDoor& door) { archive(door.sector, door.floor, door.ceiling); }

// Its sector opens at once, and an animation on its two faces does the rest.
struct SlidingDoor {
  enum class Phase : std::uint8_t { Opening, Waiting, Closing, Count };

  SectorId sector;
  std::array<LineId, 2> faces;
  std::uint8_t design = 0;
  std::uint8_t frame = 0;
  Phase phase = Phase::Opening;
  int tics_left = 0;
};

void fields(auto& archive, SlidingDoor& door) {
  archive(door.sector, door.faces, door.design, door.frame, door.phase, door.tics_left);
}

// A shop's. It drops fast, stays down for two minutes, and rises slowly.
struct Shutter {
  SectorId sector;
  Fixed open_height;
  bool is_dropping = true;
  int tics_left = 0;
};

void fields(auto& archive, Shutter& shutter) {
  archive(shutter.sector, shutter.open_height, shutter.is_dropping, shutter.tics_left);
}

struct Firelight {
  SectorId sector;
  std::int16_t bright = 0;
  int tics_left = 0;
};

void fields(auto& archive, Firelight& fire) { archive(fire.sector, fire.bright, fire.tics_left); }

// What an OwnThinker's index means. A door is found by its sector, and the fires are numbered on from the first.
enum OwnKind : std::uint8_t { Split, Sliding, Shuttered, FirstFire };

struct Departure {
  int map = 0;
  int spot = 0;  // From 1. At 0 the player stands at the map's start, or wherever they last left it.
};

void fields(auto& archive, Departure& departure) { archive(departure.map, departure.spot); }

// Where the Entity hatched, and will come apart.
struct Hatchery {
  Point position;
  Fixed z;
};

void fields(auto& archive, Hatchery& hatchery) { archive(hatchery.position, hatchery.z); }

// All that a map keeps while the player is elsewhere, but for its Level.
struct Fixtures {
  std::vector<SplitDoor> split_doors;
  std::vector<SlidingDoor> sliding_doors;
  std::vector<Shutter> shutters;
  std::vector<Firelight> fires;
  std::vector<LineId> flowing_walls;
  std::vector<std::int16_t> spent_tags;  // Stairs lose their tag as they are built.
  Hatchery hatchery;
};

// The last to go off. One that sets off another at once goes on as that one, and demos depend on it.
struct Blast {
  ActorId centre;
  ActorId culprit;
  int damage = 0;
};

struct World : Level, Fixtures {
  World() = default;
  explicit World(Level level) : Level(std::move(level)) {}

  Hero hero;
  std::optional<Conversation> conversation;
  int song = 0;
  bool stone_cold = false;  // A cheat, by which every enemy wastes away.

  // For the session, on the next tic.
  std::optional<Departure> departure;
  bool slides_due = false;

  // Like an event: the voice that started in the last step. An empty name cuts one short.
  std::optional<Name8> voice;
  Blast blast;  // It does not outlast a tic.

  Player& player() { return players[the_player]; }
  const Player& player() const { return players[the_player]; }
  Actor& body() { return body_of(player()); }
  const Actor& body() const { return body_of(player()); }
  Edition edition() const { return static_cast<const StrifeRules*>(rules)->edition; }
  const Script& script() const { return static_cast<const StrifeRules*>(rules)->script; }
  void announce(std::string_view text) { say(player(), text); }
};

inline World& world_of(Level& level) { return static_cast<World&>(level); }

// Which of its speeches a character has come to.
inline int& speech_number(Actor& speaker) { return speaker.memory[0]; }

void fields(auto& archive, World& world) {
  archive(world.split_doors, world.sliding_doors, world.shutters, world.fires, world.flowing_walls, world.spent_tags,
          world.hatchery, world.hero, world.conversation, world.song, world.stone_cold, world.departure,
          world.slides_due);
}

}  // namespace mesquite::games::sector::strife
