#include "games/sector/hexen/world/lights.hpp"

#include "games/sector/hexen/world/task_list.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using enum LightTask::Pattern;

constexpr int brightest = 255;
constexpr int phase_count = 64;
constexpr int lone_phased_base = 80;

// A pulse at the start of the cycle, mirrored at its end.
int light_of(const PhasedLightTask& light) {
  constexpr std::array<int, 11> pulse{128, 112, 96, 80, 64, 48, 32, 32, 16, 16, 16};
  const int phase = light.phase % phase_count;
  const std::size_t from_peak = std::min(phase, phase_count - 1 - phase);
  return light.base + (from_peak < pulse.size() ? pulse[from_peak] : 0);
}

void start_phased_light(HexenLevel& level, SectorId sector, int base, int phase) {
  const PhasedLightTask light{sector, static_cast<std::uint8_t>(base), static_cast<std::uint8_t>(phase)};
  add_task(level, light);
  level.sectors[sector].light = light_of(light);
  level.sectors[sector].special = 0;
}

// Of its neighbours, once for each line between them, the last that `is_next` accepts.
SectorId last_beside(const Level& level, SectorId sector, auto&& is_next) {
  SectorId found;
  for (const LineId line : level.layout->lines_of(sector)) {
    const Wall& wall = level.wall(line);
    if (wall.is_portal() && is_next(level.sectors[wall.beyond(sector)].special)) found = wall.beyond(sector);
  }
  return found;
}

// One pulse runs along a chain of sectors that are marked odd and even by turns.
void start_light_sequence(HexenLevel& level, SectorId first) {
  int length = 1;
  for (SectorId sector = first; sector;) {
    level.sectors[sector].special = LightSequenceStart;
    sector = last_beside(level, sector, [&length](int special) {
      const bool is_next = special == (length % 2 == 1 ? LightSequenceOdd : LightSequenceEven);
      length += is_next ? 1 : 0;
      return is_next;
    });
  }
  const Fixed step = Fixed::from_int(phase_count) / Fixed::from_int(length);
  Fixed phase;
  int base = 0;
  for (SectorId sector = first; sector; phase += step) {
    if (level.sectors[sector].light != 0) base = level.sectors[sector].light;
    start_phased_light(level, sector, base, phase.to_int());
    sector = last_beside(level, sector, [](int special) { return special == LightSequenceStart; });
  }
}

void change_light(HexenLevel& level, SectorId sector, Special kind, const Arguments& args) {
  std::int16_t& now = level.sectors[sector].light;
  LightTask light{.sector = sector, .bright = args[1], .dark = args[2], .rises = now <= args[1]};
  switch (kind) {
    case Special::Brighten: now = std::min(now + args[1], brightest); return;
    case Special::Darken: now = std::max(now - args[1], 0); return;
    case Special::Fade:
    case Special::Glow:
      light.pattern = kind == Special::Fade ? Fade : Glow;
      light.step = Fixed::from_int(light.bright - now) / Fixed::from_int(args[kind == Special::Fade ? 2 : 3]);
      break;
    case Special::Flicker:
      light.pattern = Flicker;
      light.tics_left = (level.random.next() & 64) + 1;
      now = light.bright;
      break;
    case Special::Strobe:
      light.pattern = Strobe;
      light.tics_left = light.bright_tics = args[3];
      light.dark_tics = args[4];
      now = light.bright;
      break;
    default: now = args[1]; return;
  }
  add_task(level, light);
}

// A sector keeps no fraction of a level, so a slow rise never gets anywhere.
Fate glide(LightTask& light, std::int16_t& now) {
  now = static_cast<std::int16_t>((Fixed::from_int(now) + light.step).to_int());
  const int goal = light.rises || light.pattern == Fade ? light.bright : light.dark;
  if (light.rises ? now < goal : now > goal) return Fate::Continues;
  now = goal;
  light.step = -light.step;
  light.rises = !light.rises;
  return light.pattern == Fade ? Fate::Finished : Fate::Continues;
}

}  // namespace

bool change_lights(HexenLevel& level, Special kind, const Arguments& args) {
  const std::span<const SectorId> sectors = level.layout->tagged(args[0]);
  for (const SectorId sector : sectors) change_light(level, sector, kind, args);
  return !sectors.empty();
}

void start_phased_lights(HexenLevel& level) {
  for (const Sector& sector : level.sectors) {
    const SectorId id = level.sectors.id_of(sector);
    if (sector.special == PhasedLightSector) start_phased_light(level, id, lone_phased_base, sector.light);
    if (sector.special == LightSequenceStart) start_light_sequence(level, id);
  }
}

Fate think(LightTask& light, HexenLevel& level) {
  if (light.tics_left != 0) {
    --light.tics_left;
    return Fate::Continues;
  }
  std::int16_t& now = level.sectors[light.sector].light;
  if (light.pattern == Fade || light.pattern == Glow) return glide(light, now);
  const bool darkens = now == light.bright;
  now = darkens ? light.dark : light.bright;
  if (light.pattern == Flicker) {
    light.tics_left = level.random.roll(darkens ? 8 : 32);
  } else {
    light.tics_left = darkens ? light.dark_tics : light.bright_tics;
  }
  return Fate::Continues;
}

Fate think(PhasedLightTask& light, HexenLevel& level) {
  ++light.phase;
  level.sectors[light.sector].light = light_of(light);
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::hexen
