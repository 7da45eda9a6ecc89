// Random play by the full game's rules on the teaser's maps. Every few seconds the player is moved and rearmed, things
// of any kind appear, and any special is set off.
#pragma once

#include <random>
#include <vector>

#include "games/sector/strife/session.hpp"

namespace mesquite::games::sector::strife {

// The teaser's maps and art, without its dialogue, passed off as the full game.
std::shared_ptr<const Content> teaser_as_full_game(const File& teaser);

struct Cue {
  enum class Kind : std::uint8_t { Command, Move, Summon, Give, Arm, Trigger };

  Kind kind = Kind::Command;
  std::array<int, 6> with{};
};

class Skirmish {
 public:
  Skirmish(std::shared_ptr<const Content> content, unsigned seed);

  const World& world() const { return session_.level(); }
  const std::vector<Cue>& cues() const { return cues_; }
  // False if the player has died or is leaving the map.
  bool perform(const Cue& cue);

 private:
  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
  void add(Cue::Kind kind, std::array<int, 6> with) { cues_.push_back({kind, with}); }
  void set_scene();
  void add_commands();
  void trigger(LineId line, int special, int how);

  std::mt19937 random_;
  Session session_;
  std::vector<Cue> cues_;
};

// What is compared with the original's.
std::array<int, 15> words_of(const World& world, const Actor& actor);
std::array<int, 4> words_of(const Sector& sector);

}  // namespace mesquite::games::sector::strife
