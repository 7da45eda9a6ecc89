#include "games/sector/hexen/world/floors.hpp"

#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/movers/surroundings.hpp"
#include "games/sector/raven/momentum.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed instant_speed = 2000_fx;
constexpr Fixed floor_crusher_clearance = 8_fx;

FloorTask plan_floor(const Level& level, SectorId id, Special kind, const Arguments& args) {
  using enum Special;
  const Sector& sector = level.sectors[id];
  const Fixed amount = Fixed::from_int(args[2]);
  switch (kind) {
    case LowerFloor: return {.way = Way::Down, .goal = sector.floor - amount};
    case LowerFloorFar:
    case LowerFloorAtOnce: return {.way = Way::Down, .goal = sector.floor - amount * 8};
    case LowerFloorToLowest: return {.way = Way::Down, .goal = lowest_floor_around(level, id)};
    case LowerFloorToHighest: return {.way = Way::Down, .goal = highest_floor_around(level, id)};
    case RaiseFloorFar:
    case RaiseFloorAtOnce: return {.goal = sector.floor + amount * 8};
    case RaiseFloorToCeiling: return {.goal = std::min(lowest_ceiling_around(level, id), sector.ceiling)};
    case RaiseFloorToNext: {
      const Fixed next = next_floor_above(level, id);
      return {.goal = next == sector.floor ? Fixed{} : next};
    }
    case CrushWithFloor: return {.goal = sector.ceiling - floor_crusher_clearance, .crush_damage = args[2]};
    case MoveFloorTo: {
      // One that is there already never arrives, and keeps its sector busy for good, as in the original.
      const Fixed goal = amount * (args[3] != 0 ? -8 : 8);
      return {.way = way_between(sector.floor, goal), .goal = goal};
    }
    default: return {.goal = sector.floor + amount};
  }
}

// Finds the steps breadth first. All flights take their flat and their base from the last tagged sector.
class StairBuilder {
 public:
  StairBuilder(HexenLevel& level, Special kind, const Arguments& args)
      : level_(level),
        args_(args),
        rises_(kind == Special::StairsUp || kind == Special::StairsUpTogether),
        arrive_together_(kind == Special::StairsUpTogether || kind == Special::StairsDownTogether),
        rise_(Fixed::from_int(rises_ ? args[2] : -args[2])) {}

  void build() {
    level_.scratch.sector_marks.begin_search();
    for (const SectorId id : level_.layout->tagged(args_[0])) {
      Sector& sector = level_.sectors[id];
      flat_ = sector.floor_flat;
      base_ = sector.floor;
      if (level_.world.sectors[id].is_busy) continue;
      steps_.push_back({id, sector.floor + rise_, StairsOdd});
      sector.special = 0;
    }
    for (std::size_t next = 0; next < steps_.size();) {
      const Step step = steps_[next++];
      start(step);
      spread_from(step);
    }
  }

 private:
  struct Step {
    SectorId sector;
    Fixed goal;
    SectorKind next_kind;
  };

  void start(const Step& step) {
    const Fixed home = level_.sectors[step.sector].floor;
    const Fixed speed = speed_from(args_[1]);
    add_mover(level_, FloorTask{.sector = step.sector,
                                .way = rises_ ? Way::Up : Way::Down,
                                .speed = arrive_together_ ? speed * ((step.goal - base_) / rise_) : speed,
                                .goal = step.goal,
                                .rest_tics = arrive_together_ ? std::uint8_t{0} : args_[3],
                                .next_rest = home + rise_,
                                .step = rise_,
                                .tics_to_return = args_[arrive_together_ ? 3 : 4],
                                .home = home});
    start_sequence(level_, step.sector, Machinery::Platform);
  }

  void spread_from(const Step& step) {
    for (const Neighbour& neighbour : level_.layout->neighbours_of(step.sector)) {
      const Sector& sector = level_.sectors[neighbour.sector];
      const bool is_next = sector.special == step.next_kind && sector.floor_flat == flat_ &&
                           !level_.world.sectors[neighbour.sector].is_busy;
      if (is_next && level_.scratch.sector_marks.first_visit(neighbour.sector))
        steps_.push_back({neighbour.sector, step.goal + rise_, step.next_kind == StairsOdd ? StairsEven : StairsOdd});
    }
  }

  HexenLevel& level_;
  Arguments args_;
  bool rises_;
  bool arrive_together_;
  Fixed rise_;
  scene::FlatId flat_;
  Fixed base_;
  std::vector<Step> steps_;
};

void set_floor(Level& level, SectorId sector, Fixed height) {
  level.sectors[sector].floor = height;
  everything_fits(level, sector, 1);
}

}  // namespace

bool start_floors(HexenLevel& level, Special kind, const Arguments& args) {
  const bool is_instant = kind == Special::LowerFloorAtOnce || kind == Special::RaiseFloorAtOnce;
  SectorId last;
  const bool started = start_in_idle_sectors(level, args[0], [&](SectorId sector) {
    FloorTask floor = plan_floor(level, sector, kind, args);
    floor.sector = last = sector;
    floor.speed = is_instant ? instant_speed : speed_from(args[1]);
    add_mover(level, floor);
    return floor.way != Way::Nowhere;
  });
  if (started) start_sequence(level, last, Machinery::Platform);
  return started;
}

bool stop_crushing_floors(HexenLevel& level) {
  bool any = false;
  for_each_task(level, [&](TaskId id, const Task& task) {
    const auto* floor = std::get_if<FloorTask>(&task);
    if (floor == nullptr || !floor->crush_damage) return;
    cancel_mover(level, id, floor->sector);
    any = true;
  });
  return any;
}

bool build_stairs(HexenLevel& level, Special kind, const Arguments& args) {
  StairBuilder(level, kind, args).build();
  return true;
}

bool start_waggling(HexenLevel& level, const Arguments& args) {
  const auto [tag, height, speed, offset, seconds] = args;
  const Fixed full_scale{height << 10};
  const WaggleTask model{.position = Fixed::from_int(offset),
                         .speed = {speed << 10},
                         .full_scale = full_scale,
                         .growth = full_scale / (tics_per_second + 3 * tics_per_second * height / 255),
                         .tics_left = seconds != 0 ? seconds * tics_per_second : forever};
  return start_in_idle_sectors(level, tag, [&](SectorId sector) {
    WaggleTask waggle = model;
    waggle.sector = sector;
    waggle.home = level.sectors[sector].floor;
    add_mover(level, waggle);
    return true;
  });
}

Fate think(FloorTask& floor, HexenLevel& level) {
  const bool returns_now = floor.tics_to_return == 1;
  if (floor.tics_to_return != 0) --floor.tics_to_return;
  if (returns_now) {
    floor.goal = floor.home;
    floor.way = floor.way == Way::Up ? Way::Down : Way::Up;
    floor.rest_tics = floor.rest_left = 0;
  }
  if (floor.rest_left != 0) {
    --floor.rest_left;
    return Fate::Continues;
  }
  if (floor.way == Way::Nowhere) return Fate::Continues;

  const bool rises = floor.way == Way::Up;
  const Travel travel = rises ? raise_floor(level, floor.sector, floor.goal, floor.speed, Crush::HurtsAndYields,
                                            floor.crush_damage.value_or(0))
                              : lower_floor(level, floor.sector, floor.goal, floor.speed);
  const Fixed height = level.sectors[floor.sector].floor;
  if (rises ? height >= floor.next_rest : height <= floor.next_rest) {
    floor.rest_left = floor.rest_tics;
    floor.next_rest += floor.step;
  }
  if (travel != Travel::Arrived) return Fate::Continues;
  stop_sequence(level, {floor.sector});
  floor.rest_tics = 0;
  return floor.tics_to_return != 0 ? Fate::Continues : finish_moving(level, floor.sector);
}

Fate think(WaggleTask& waggle, HexenLevel& level) {
  using enum WaggleTask::Phase;
  if (waggle.phase == Swelling) {
    waggle.scale = std::min(waggle.scale + waggle.growth, waggle.full_scale);
    if (waggle.scale == waggle.full_scale) waggle.phase = Steady;
  } else if (waggle.phase == Steady) {
    if (waggle.tics_left != forever && count_down(waggle.tics_left)) waggle.phase = Dying;
  } else if (waggle.scale > waggle.growth) {
    waggle.scale -= waggle.growth;
  } else {
    set_floor(level, waggle.sector, waggle.home);
    return finish_moving(level, waggle.sector);
  }
  waggle.position += waggle.speed;
  set_floor(level, waggle.sector, waggle.home + raven::bob_offset(waggle.position.to_int()) * waggle.scale);
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::hexen
