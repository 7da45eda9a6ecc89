#include "games/sector/hexen/world/surfaces.hpp"

#include <algorithm>

#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using Part = PressedSwitch::Part;

constexpr int fading_per_tic = 4;

scene::SideLook& front_of(Level& level, LineId line) { return level.sides[level.layout->map.lines[line].front]; }

scene::TextureId& texture_of(Level& level, LineId line, Part part) {
  scene::SideLook& side = front_of(level, line);
  return part == Part::Upper ? side.upper : part == Part::Middle ? side.middle : side.lower;
}

void release_switches(Level& level) {
  for (PressedSwitch& pressed : level.pressed_switches) {
    if (count_down(pressed.tics_left)) texture_of(level, pressed.line, pressed.part) = pressed.released;
  }
  std::erase_if(level.pressed_switches, [](const PressedSwitch& pressed) { return pressed.tics_left == 0; });
}

void advance_cycles(HexenLevel& level) {
  const std::vector<PictureCycle>& cycles = level.lore().cycles;
  for (std::size_t index = 0; index < cycles.size(); ++index) {
    CycleState& state = level.world.cycles[index];
    if (!count_down(state.tics_left)) continue;
    state.frame = (state.frame + 1) % cycles[index].frames.size();
    const formats::hexen::AnimationFrame& frame = cycles[index].frames[state.frame];
    state.tics_left = frame.tics + (frame.choices != 0 ? level.random.next() % frame.choices : 0);
  }
}

void scroll_walls(HexenLevel& level) {
  for (const LineId line : level.blueprint->scrolling_lines) {
    scene::SideLook& side = front_of(level, line);
    const Fixed step{level.world.line_args[line][0] << 10};
    switch (static_cast<Special>(level.line_specials[line])) {
      case Special::ScrollLeft: side.x_offset += step; break;
      case Special::ScrollRight: side.x_offset -= step; break;
      case Special::ScrollUp: side.y_offset += step; break;
      case Special::ScrollDown: side.y_offset -= step; break;
      default: break;
    }
  }
}

bool is_exposed(const Level& level, const Sector& sector) {
  return sector.ceiling_flat == level.scenery->sky_flat || sector.special == BrightLightning ||
         sector.special == DimLightning;
}

int long_lull(Level& level) { return (level.random.next() % 16 + 5) * tics_per_second; }

int next_lull(Level& level) {
  if (level.random.next() < 50) return level.random.next() % 16 + 16;
  if (level.random.next() < 128 && (level.time & 32) == 0) return (level.random.next() % 8 + 2) * tics_per_second;
  return long_lull(level);
}

void flash(Level& level, Storm& storm) {
  storm.flash_left = level.random.next() % 8 + 8;
  const int glare = level.random.next() % 32 + 200;
  for (Sector& sector : level.sectors) {
    if (!is_exposed(level, sector)) continue;
    const int usual = sector.light;
    storm.lit.push_back({level.sectors.id_of(sector), sector.light});
    const int most = sector.special == BrightLightning ? usual + 64
                     : sector.special == DimLightning  ? usual + 32
                                                       : glare;
    sector.light = std::max(std::min(most, glare), usual);
  }
  if (!storm.lit.empty()) level.play_everywhere(Sound::ThunderCrash);
  storm.tics_to_flash = next_lull(level);
}

void fade_flash(Level& level, Storm& storm) {
  const bool is_over = --storm.flash_left == 0;
  for (const auto& [sector, usual_light] : storm.lit) {
    std::int16_t& light = level.sectors[sector].light;
    if (is_over) light = usual_light;
    if (usual_light < light - fading_per_tic) light -= fading_per_tic;
  }
  if (is_over) storm.lit.clear();
}

void advance_storm(Level& level, Storm& storm) {
  if (storm.flash_left != 0) {
    fade_flash(level, storm);
  } else if (storm.tics_to_flash == 0) {
    flash(level, storm);
  } else {
    --storm.tics_to_flash;
  }
}

}  // namespace

void start_storm(HexenLevel& level) {
  const auto shows_it = [&level](const Sector& sector) { return is_exposed(level, sector); };
  if (level.blueprint->info.lightning && std::ranges::any_of(level.sectors, shows_it))
    level.world.storm = Storm{.tics_to_flash = static_cast<std::uint16_t>(long_lull(level))};
}

void press_switch(HexenLevel& level, LineId line, bool springs_back) {
  const std::vector<scene::TextureId>& textures = level.scenery->switch_textures;
  for (std::size_t index = 0; index < textures.size(); ++index) {
    for (const Part part : {Part::Upper, Part::Middle, Part::Lower}) {
      scene::TextureId& texture = texture_of(level, line, part);
      if (texture != textures[index]) continue;
      if (springs_back) level.pressed_switches.push_back({line, part, texture, tics_per_second});
      texture = textures[index ^ 1];
      return level.play_from(level.wall(line).front, level.lore().switch_sounds[index / 2]);
    }
  }
}

void animate_surfaces(HexenLevel& level) {
  World& world = level.world;
  release_switches(level);
  advance_cycles(level);
  scroll_walls(level);
  for (const std::size_t sky : {0, 1}) world.sky_offsets[sky] += level.blueprint->info.skies[sky].drift;
  if (world.storm) advance_storm(level, *world.storm);
}

}  // namespace mesquite::games::sector::hexen
