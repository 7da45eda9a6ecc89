#include "games/sector/movers/lights.hpp"

#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector {
namespace {

constexpr int strobe_bright_tics = 5;
constexpr int fire_tics = 4;
constexpr int fire_step = 16;
constexpr int glow_step = 8;

std::int16_t dimmest_around(const Level& level, SectorId sector) {
  return lowest_around(level, sector, &Sector::light, level.sectors[sector].light);
}

Light light_for(Level& level, SectorId sector, Light::Pattern pattern) {
  level.sectors[sector].special = 0;
  return {.sector = sector,
          .pattern = pattern,
          .dark = dimmest_around(level, sector),
          .bright = level.sectors[sector].light};
}

// Either 1 or 65: the mask was surely meant to be 63.
int faulty_bright_tics(Level& level) { return (level.random.next() & 64) + 1; }

void glow(Light& light, std::int16_t& now) {
  const bool down = light.pattern == Light::Pattern::GlowDown;
  const auto next = static_cast<std::int16_t>(now + (down ? -glow_step : glow_step));
  if (down ? next > light.dark : next < light.bright) {
    now = next;
  } else {
    light.pattern = down ? Light::Pattern::GlowUp : Light::Pattern::GlowDown;
  }
}

void blink(Light& light, std::int16_t& now, Level& level) {
  if (light.pattern == Light::Pattern::Fire) {
    const int dip = (level.random.next() & 3) * fire_step;
    now = now - dip < light.dark ? light.dark : light.bright - dip;
    light.tics_left = fire_tics;
  } else if (light.pattern == Light::Pattern::Strobe) {
    const bool goes_bright = now == light.dark;
    now = goes_bright ? light.bright : light.dark;
    light.tics_left = goes_bright ? strobe_bright_tics : light.dark_tics;
  } else {
    const bool goes_dark = now == light.bright;
    now = goes_dark ? light.dark : light.bright;
    light.tics_left = goes_dark ? (level.random.next() & 7) + 1 : faulty_bright_tics(level);
  }
}

}  // namespace

void start_faulty_light(Level& level, SectorId sector) {
  Light light = light_for(level, sector, Light::Pattern::Faulty);
  light.tics_left = faulty_bright_tics(level);
  add_thinker(level, light);
}

void start_strobe(Level& level, SectorId sector, int dark_tics, Timing timing) {
  Light light = light_for(level, sector, Light::Pattern::Strobe);
  if (light.dark == light.bright) light.dark = 0;
  light.dark_tics = dark_tics;
  light.tics_left = timing == Timing::InStep ? 1 : (level.random.next() & 7) + 1;
  add_thinker(level, light);
}

void start_firelight(Level& level, SectorId sector) {
  Light light = light_for(level, sector, Light::Pattern::Fire);
  light.dark += fire_step;
  light.tics_left = fire_tics;
  add_thinker(level, light);
}

void start_glow(Level& level, SectorId sector) {
  add_thinker(level, light_for(level, sector, Light::Pattern::GlowDown));
}

void set_lights(Level& level, int tag, int light) {
  for (const SectorId sector : level.layout->tagged(tag)) level.sectors[sector].light = light;
}

// The first sector with a lit neighbour decides for all the rest.
void brighten_to_neighbours(Level& level, int tag) {
  std::int16_t light = 0;
  for (const SectorId sector : level.layout->tagged(tag)) {
    if (light == 0) light = highest_around(level, sector, &Sector::light, light);
    level.sectors[sector].light = light;
  }
}

void dim_to_neighbours(Level& level, int tag) {
  for (const SectorId sector : level.layout->tagged(tag)) level.sectors[sector].light = dimmest_around(level, sector);
}

Fate think(Light& light, Level& level) {
  std::int16_t& now = level.sectors[light.sector].light;
  if (light.glows()) {
    glow(light, now);
  } else if (count_down(light.tics_left)) {
    blink(light, now, level);
  }
  return Fate::Continues;
}

}  // namespace mesquite::games::sector
