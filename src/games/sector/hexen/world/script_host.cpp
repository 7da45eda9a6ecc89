#include "games/sector/hexen/world/script_host.hpp"

#include <algorithm>

#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/sequences.hpp"
#include "games/sector/hexen/world/tids.hpp"

namespace mesquite::games::sector::hexen {

void ScriptHost::print(std::string_view text, Audience audience) {
  const bool is_bold = audience == Audience::Everyone;
  const PlayerId reader = is_bold || trigger_.actor == nullptr ? PlayerId{} : trigger_.actor->player;
  level_.events.emplace_back(TextEvent{.player = reader, .text = std::string(text), .important = is_bold});
}

// A type of zero counts all of that tid, even the dead.
int ScriptHost::count_things(int type, int tid) {
  const ThingTypeId wanted = thing_for_spawn_number(type);
  int count = 0;
  const auto tally = [&](const Actor& actor) {
    const bool is_dead = actor.has(ActorFlag::CountsAsKill) && actor.health <= 0;
    count += type == 0 || (actor.type == wanted && !is_dead) ? 1 : 0;
    return true;
  };
  if (tid == 0) {
    level_.for_each_actor(tally);
  } else {
    for_each_with_tid(level_, tid, tally);
  }
  return count;
}

int ScriptHost::player_count() {
  return static_cast<int>(std::ranges::count(level_.players.values, true, &Player::present));
}

int ScriptHost::game_type() { return !level_.mode.networked ? 0 : level_.mode.is_deathmatch() ? 2 : 1; }

void ScriptHost::change_flat(int tag, Plane plane, std::string_view flat) {
  const scene::FlatId found = level_.scenery->art->find_flat(flat);
  if (!found) return;
  for (const SectorId id : level_.layout->tagged(tag)) {
    Sector& sector = level_.sectors[id];
    (plane == Plane::Floor ? sector.floor_flat : sector.ceiling_flat) = found;
  }
}

void ScriptHost::clear_line_special() {
  if (trigger_.line) level_.line_specials[trigger_.line] = 0;
}

void ScriptHost::set_line_texture(int line_id, int side, int part, std::string_view texture) {
  const scene::TextureId found =
      texture.starts_with('-') ? scene::no_texture : level_.scenery->art->find_texture(texture);
  for (const LineId id : level_.blueprint->lines_named(line_id)) {
    const formats::doom::Line& line = level_.layout->map.lines[id];
    const SideId chosen = side == 0 ? line.front : line.back;
    if (!found || !chosen) continue;
    scene::SideLook& look = level_.sides[chosen];
    (part == 1 ? look.middle : part == 2 ? look.lower : look.upper) = found;
  }
}

void ScriptHost::set_line_blocking(int line_id, bool blocks) {
  for (const LineId line : level_.blueprint->lines_named(line_id))
    level_.change_wall(line).flags.set(LineFlag::Blocking, blocks);
}

void ScriptHost::set_line_special(int line_id, std::uint8_t special, Arguments args) {
  for (const LineId line : level_.blueprint->lines_named(line_id)) {
    level_.line_specials[line] = special;
    level_.world.line_args[line] = args;
  }
}

void ScriptHost::sector_sound(std::string_view sound, int volume) {
  play({.sector = home().value_or(SectorId{})}, sound, volume);
}

void ScriptHost::ambient_sound(std::string_view sound, int volume) { play({}, sound, volume); }

void ScriptHost::thing_sound(int tid, std::string_view sound, int volume) {
  for_each_with_tid(level_, tid, [&](const Actor& actor) {
    play({.actor = actor.id}, sound, volume);
    return true;
  });
}

void ScriptHost::sound_sequence(std::string_view sequence) {
  if (const SequenceId found = level_.lore().sequence_named(sequence)) start_sequence(level_, {home()}, found);
}

std::optional<SectorId> ScriptHost::home() const {
  return trigger_.line ? std::optional(level_.wall(trigger_.line).front) : std::nullopt;
}

void ScriptHost::play(SoundEvent event, std::string_view sound, int volume) {
  event.sound = level_.lore().sound_named(sound);
  event.volume = std::min(volume, full_volume);
  if (volume > 0) level_.play(event);
}

}  // namespace mesquite::games::sector::hexen
