#include "games/sector/strife/world/doorways.hpp"

#include <fmt/core.h>

#include "games/sector/movers/doors.hpp"
#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/surroundings.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/world/firelight.hpp"

namespace mesquite::games::sector::strife {
namespace {

using Phase = SlidingDoor::Phase;

constexpr int sliding_frames = 8;
constexpr int tics_per_frame = 5;
constexpr int sliding_wait = 3 * tics_per_second + 1;

struct Design {
  std::string_view texture;  // How its name starts.
  SoundId opening;
  SoundId closing;
};

constexpr Design small_metal{"DORMS", Sound::Drsmto, Sound::Drsmtc};
constexpr Design rising_designs[] = {small_metal,
                                     {"DORML", Sound::Drlmto, Sound::Drlmtc},
                                     {"DORWS", Sound::Drswud, Sound::Drswud},
                                     {"DORWL", Sound::Drlwud, Sound::Drlwud},
                                     {"DORS", Sound::Drston, Sound::Drston}};

// Their frames are numbered from 01.
constexpr Design sliding_designs[] = {
    {"SIGLDR", Sound::Drlmto, Sound::Drlmtc}, {"DORSTN", Sound::Drston, Sound::Drston},
    {"DORQTR", Sound::Airlck, Sound::Airlck}, {"DORCRG", Sound::Drsmto, Sound::Drsmtc},
    {"DORCHN", Sound::Drchno, Sound::Drchnc}, {"DORIRS", Sound::Airlck, Sound::Airlck},
    {"DORALN", Sound::Airlck, Sound::Airlck},
};

// Null if it is none of them.
const Design* design_of(const Level& level, LineId line, std::span<const Design> designs) {
  if (!level.wall(line).is_portal()) return nullptr;
  const formats::doom::Map& map = level.layout->map;
  const std::string_view texture = map.sides[map.lines[line].front].upper.text();
  const auto found = std::ranges::find_if(designs, [&](const Design& d) { return texture.starts_with(d.texture); });
  return found != designs.end() ? &*found : nullptr;
}

void hang(Level& level, LineId line, scene::TextureId texture) {
  const formats::doom::Line& sides = level.layout->map.lines[line];
  level.sides[sides.front].middle = texture;
  if (sides.back) level.sides[sides.back].middle = texture;
}

void show_frame(Level& level, SlidingDoor& door) {
  const Name8 name = fmt::format("{}{:02}", sliding_designs[door.design].texture, door.frame + 1);
  const scene::TextureId texture = level.scenery->art->find_texture(name);
  for (const LineId face : door.faces) hang(level, face, texture ? texture : scene::no_texture);
  door.tics_left = tics_per_frame;
}

void bar(Level& level, const SlidingDoor& door, bool barred) {
  for (const LineId face : door.faces) level.change_wall(face).flags.set(LineFlag::Blocking, barred);
}

// It moves as a fast door would in one tic, so what is in the way stops it.
constexpr Fixed at_once = 128_fx;

// Whether it could shut this moment. Anything at all that lies in the doorway holds it open.
bool is_vacant(Level& level, SectorId id) {
  bool is_empty = true;
  level.for_each_actor([&](const Actor& actor) { is_empty &= actor.sector != id || actor.has(ActorFlag::Invisible); });
  if (!is_empty) return false;
  const Fixed floor = level.sectors[id].floor;
  const Fixed open = level.sectors[id].ceiling;
  if (lower_ceiling(level, id, floor, open - floor - 10_fx, Crush::Yields) == Travel::Blocked) return false;
  raise_ceiling(level, id, open, at_once);
  return true;
}

// Its last frame is shown twice.
void start_closing(SlidingDoor& door) {
  door.phase = Phase::Closing;
  door.tics_left = 2 * tics_per_frame;
}

void try_to_shut(Level& level, SlidingDoor& door) {
  if (!is_vacant(level, door.sector)) {
    door.tics_left = sliding_wait;
    return;
  }
  bar(level, door, true);
  level.play_from(door.sector, sliding_designs[door.design].closing);
  start_closing(door);
}

Fate advance(Level& level, SlidingDoor& door) {
  if (!count_down(door.tics_left)) return Fate::Continues;
  if (door.phase == Phase::Waiting) {
    try_to_shut(level, door);
  } else if (door.phase == Phase::Opening && door.frame == sliding_frames - 1) {
    bar(level, door, false);
    door.phase = Phase::Waiting;
    door.tics_left = sliding_wait;
  } else if (door.phase == Phase::Closing && door.frame == 0) {
    lower_ceiling(level, door.sector, level.sectors[door.sector].floor, at_once, Crush::Yields);
    return Fate::Finished;
  } else {
    door.frame += door.phase == Phase::Opening ? 1 : -1;
    show_frame(level, door);
  }
  return Fate::Continues;
}

Fate advance(Level& level, const SplitDoor& door) {
  const Travel top = raise_ceiling(level, door.sector, door.ceiling, 1_fx);
  const Travel bottom = lower_floor(level, door.sector, door.floor, 1_fx);
  return top == Travel::Arrived && bottom == Travel::Arrived ? Fate::Finished : Fate::Continues;
}

Fate advance(Level& level, Shutter& shutter) {
  if (shutter.is_dropping) {
    const Fixed floor = level.sectors[shutter.sector].floor;
    shutter.is_dropping = lower_ceiling(level, shutter.sector, floor, 8_fx, Crush::Yields) != Travel::Arrived;
  } else if (shutter.tics_left <= 0) {
    if (raise_ceiling(level, shutter.sector, shutter.open_height, 2_fx) == Travel::Arrived) return Fate::Finished;
  } else if (count_down(shutter.tics_left)) {
    level.play_from(shutter.sector, with_sounds(level, shutter.sector, {}).opening_sound);
  }
  return Fate::Continues;
}

template <class Door>
Fate advance_one_of(Level& level, std::vector<Door>& doors, SectorId sector) {
  const auto door = std::ranges::find(doors, sector, &Door::sector);
  if (door == doors.end()) return Fate::Finished;
  const Fate fate = advance(level, *door);
  if (fate == Fate::Finished) doors.erase(door);
  return fate;
}

// Both of its faces are in one design.
bool start_sliding(World& world, SectorId sector, LineId face) {
  const Design* design = design_of(world, face, sliding_designs);
  if (design == nullptr) return false;
  SlidingDoor door{
      .sector = sector, .faces = {face, face}, .design = static_cast<std::uint8_t>(design - sliding_designs)};
  for (const LineId line : world.layout->lines_of(sector)) {
    if (line != face && design_of(world, line, sliding_designs) == design) door.faces[1] = line;
  }
  show_frame(world, door);
  bar(world, door, true);
  world.sliding_doors.push_back(door);
  occupy(world, OwnThinker{Sliding, sector});
  raise_ceiling(world, sector, lowest_ceiling_around(world, sector), at_once);
  world.play_from(sector, design->opening);
  return true;
}

void drop_fields_around(Level& level, SectorId sector) {
  for (const LineId line : level.layout->lines_of(sector)) {
    if (level.line_specials[line] != force_field || !level.wall(line).is_portal()) continue;
    level.change_wall(line).flags.clear(LineFlag::Blocking);
    level.line_specials[line] = 0;
    hang(level, line, scene::no_texture);
  }
}

}  // namespace

DoorStyle with_sounds(const Level& level, SectorId door, DoorStyle style) {
  const Design* design = nullptr;
  for (const LineId line : level.layout->lines_of(door)) {
    if (design == nullptr) design = design_of(level, line, rising_designs);
  }
  if (design == nullptr) design = &small_metal;
  if (style.opening_sound == no_sound) style.opening_sound = design->opening;
  if (style.closing_sound == no_sound) style.closing_sound = design->closing;
  return style;
}

bool work_doors(Level& level, int tag, const DoorStyle& style) {
  return for_each_idle_sector(level, tag,
                              [&](SectorId door) { start_door(level, door, with_sounds(level, door, style)); });
}

bool split_doors(World& world, int tag, Sill sill) {
  return for_each_idle_sector(world, tag, [&](SectorId sector) {
    const Fixed floor = sill == Sill::Lowest ? lowest_floor_around(world, sector) : highest_floor_around(world, sector);
    const Fixed ceiling = lowest_ceiling_around(world, sector) - 4_fx;
    world.split_doors.push_back({sector, floor, ceiling});
    occupy(world, OwnThinker{Split, sector});
    if (ceiling != world.sectors[sector].ceiling) world.play_from(sector, with_sounds(world, sector, {}).opening_sound);
  });
}

bool slide_doors(World& world, int tag) {
  bool any = false;
  for_each_idle_sector(world, tag, [&](SectorId sector) {
    any |= std::ranges::any_of(world.layout->lines_of(sector),
                               [&](LineId line) { return start_sliding(world, sector, line); });
  });
  return any;
}

bool slide_door(World& world, LineId face, const Actor& user) {
  const SectorId sector = world.wall(face).back;
  if (!sector) return false;
  if (!world.sectors[sector].mover) return start_sliding(world, sector, face);
  const auto door = std::ranges::find(world.sliding_doors, sector, &SlidingDoor::sector);
  if (user.player && door != world.sliding_doors.end() && door->phase == Phase::Waiting) start_closing(*door);
  return false;
}

bool drop_shutters(World& world, int tag) {
  return for_each_idle_sector(world, tag, [&](SectorId sector) {
    world.shutters.push_back({.sector = sector,
                              .open_height = lowest_ceiling_around(world, sector) - 4_fx,
                              .tics_left = 120 * tics_per_second});
    occupy(world, OwnThinker{Shuttered, sector});
    world.play_from(sector, Sound::Bdcls);
  });
}

bool drop_force_fields(Level& level, int tag) {
  for (const SectorId sector : level.layout->tagged(tag)) drop_fields_around(level, sector);
  return !level.layout->tagged(tag).empty();
}

bool is_sound(const SlidingDoor& door) {
  return door.design < std::size(sliding_designs) && door.frame < sliding_frames;
}

void drop_force_field(Level& level, Actor& actor) {
  actor.flags.clear({ActorFlag::Solid, ActorFlag::Pickup});
  drop_fields_around(level, actor.sector);
}

Fate StrifeRules::think(Level& level, OwnThinker thinker) const {
  World& world = world_of(level);
  const SectorId sector = thinker.sector.value_or(SectorId{});
  switch (thinker.index) {
    case Split: return advance_one_of(world, world.split_doors, sector);
    case Sliding: return advance_one_of(world, world.sliding_doors, sector);
    case Shuttered: return advance_one_of(world, world.shutters, sector);
    default: return flicker(world, thinker.index - FirstFire);
  }
}

}  // namespace mesquite::games::sector::strife
