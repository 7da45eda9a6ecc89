// Working memory of the simulation's queries: one record per level, as the original had one set of globals.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

// The last test of a position. Hitting something can wake it and make it test a move of its own, after which the
// first caller reads the second test's findings. Demos depend on that.
struct Probe {
  ActorId mover;
  Point position;
  SectorId sector;
  Box box;
  Fixed floor;
  Fixed ceiling;
  Fixed lowest_floor;
  LineId ceiling_line;  // The one that set `ceiling`, if any did.
  ActorId blocker;      // The last actor that it touched, unless it went on to the lines.
  bool met_a_wall = false;
  bool fits_at_another_height = false;
  std::vector<LineId> special_lines;
};

// The sector whose move is being tried.
struct Squeeze {
  int damage = 0;  // Every fourth tic.
  bool blocked = false;
};

// Something that a path crosses: a line or an actor.
struct Crossing {
  Fixed fraction;
  LineId line;
  ActorId actor;
};

// Lets a search visit each item once, without clearing anything between searches.
template <class Key>
class Marks {
 public:
  void resize(std::size_t count) { marks_.assign(count, 0); }

  void begin_search() {
    if (++search_ != 0) return;
    std::ranges::fill(marks_, 0);
    search_ = 1;
  }

  bool is_visited(Key key) const { return marks_[key] == search_; }
  bool first_visit(Key key) {
    if (marks_[key] == search_) return false;
    marks_[key] = search_;
    return true;
  }

 private:
  IdVector<Key, std::uint32_t> marks_;
  std::uint32_t search_ = 0;
};

// Nothing in it outlasts a tic, so it is not saved.
struct Scratch {
  Probe probe;
  Squeeze squeeze;
  Fixed bullet_slope;
  std::vector<Crossing> crossings;
  Marks<LineId> line_marks;
  Marks<SectorId> sector_marks;
  std::vector<SectorId> noise_front;
  std::vector<SectorId> muffled_noise_front;
  // Patched states can loop or recurse without end.
  int action_depth = 0;
  int state_changes = 0;
  bool is_frame_ending = false;  // The outermost action began because its actor's frame ran out.
};

// Working values that the original never cleared, and that demos notice in later tics and even later levels.
struct Lingering {
  Fixed attack_range;             // A homing missile's smoke trail is shorter after a punch.
  bool player_on_ground = false;  // A player who has just teleported bobs by whoever moved last.
  bool boss_skips_turn = false;   // On easy skills the last boss spits every other time.
  bool tally_has_frags = false;   // A co-operative tally keeps its column of frags once it has had one.
  // The last wall that anything slid along. A missile that finds none to bounce off takes this one.
  std::optional<Segment> slid_wall;
};

void fields(auto& archive, Lingering& lingering) {
  archive(lingering.attack_range, lingering.player_on_ground, lingering.boss_skips_turn, lingering.tally_has_frags);
  archive.since(2, lingering.slid_wall, {});
}

}  // namespace mesquite::games::sector
