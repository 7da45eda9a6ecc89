#include "games/sector/strife/world/walls.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/tables/tables.hpp"
#include "games/sector/strife/things/effects.hpp"

namespace mesquite::games::sector::strife {
namespace {

using Part = PressedSwitch::Part;

constexpr int scrolling_wall = 48;
constexpr int scanner_quest = 29;

struct Found {
  Part part;
  scene::TextureId* texture;
  scene::TextureId other;
  SoundId sound;
};

std::optional<Found> switch_on(Level& level, LineId line) {
  scene::SideLook& side = level.sides[level.layout->map.lines[line].front];
  for (const Switch& pair : switches()) {
    const scene::TextureId off = level.scenery->art->find_texture(pair.off);
    const scene::TextureId on = level.scenery->art->find_texture(pair.on);
    if (!off || !on) continue;
    for (const auto& [part, texture] :
         {std::pair{Part::Upper, &side.upper}, {Part::Middle, &side.middle}, {Part::Lower, &side.lower}}) {
      if (*texture == off || *texture == on) return Found{part, texture, *texture == off ? on : off, pair.sound};
    }
  }
  return std::nullopt;
}

// From a little in front of the line's middle.
void scatter_shards(Level& level, LineId line) {
  const Wall& wall = level.wall(line);
  const Point ends = wall.segment.start + wall.segment.end();
  const Point middle{ends.x / 2, ends.y / 2};
  const Point inwards = level.layout->rooms[wall.front].centre - middle;
  const Point position = middle + Point{inwards.x / 5, inwards.y / 5};
  for (int count = 0; count < 7; ++count) {
    Actor& shard = spawn_on_floor(level, Thing::Junk, position);
    shard.z += 24_fx;
    shard.flags.set(ActorFlag::Fuzzy);
    shard.game_flags.set(Trait::Faint);
    set_state(level, shard, after(State::GlassA, level.random.next() % 3));
    fling(level, shard, 3, 7);
    shard.tics += (level.random.next() + 7) % 8;
  }
}

void turn_over(World& world, LineId line, const Found& found, bool breaks) {
  const SoundId usual = breaks ? Sound::Bglass : Sound::Swtchn;
  world.play_from(world.wall(line).front, found.sound != no_sound ? found.sound : usual);
  *found.texture = found.other;
  const bool is_middle = found.part == Part::Middle;
  if (const SideId back = world.layout->map.lines[line].back; back && is_middle) world.sides[back].middle = found.other;
  // Only the Order's brain scanners blow up, and wrecking one is a quest.
  const bool is_scanner = is_middle && found.sound == Sound::Firxpl;
  if (is_scanner) {
    world.hero.finish(scanner_quest);
    train(world);
  }
  if (breaks || is_scanner || (is_middle && found.sound == Sound::Bglass)) scatter_shards(world, line);
}

// Downwards, in texels for each tic. Zero for any other special.
int flow_of(int special) {
  switch (special) {
    case 142: return -1;
    case 143: return 3;
    case 149: return 1;
    default: return 0;
  }
}

}  // namespace

void throw_switch(World& world, LineId line, bool springs_back) {
  const auto found = switch_on(world, line);
  if (!found) return;
  if (springs_back && std::ranges::count(world.pressed_switches, line, &PressedSwitch::line) == 0)
    world.pressed_switches.push_back({line, found->part, *found->texture, tics_per_second});
  turn_over(world, line, *found, false);
}

void break_glass(World& world, LineId line) {
  world.line_specials[line] = 0;
  world.change_wall(line).flags.clear(LineFlag::Blocking);
  if (const auto found = switch_on(world, line)) turn_over(world, line, *found, true);
}

void find_flowing_walls(World& world) {
  const auto& lines = world.layout->map.lines;
  for (const auto& line : lines) {
    if (line.special == scrolling_wall) world.scrolling_sides.push_back(line.front);
    if (flow_of(line.special) != 0) world.flowing_walls.push_back(lines.id_of(line));
  }
}

void flow_walls(World& world) {
  for (const LineId line : world.flowing_walls)
    world.sides[world.layout->map.lines[line].front].y_offset -= Fixed::from_int(flow_of(world.line_specials[line]));
}

}  // namespace mesquite::games::sector::strife
