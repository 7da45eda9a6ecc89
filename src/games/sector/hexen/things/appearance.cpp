#include "games/sector/hexen/things/appearance.hpp"

namespace mesquite::games::sector::hexen {

SpriteId sprite_of(const Level& level, const Actor& actor) {
  const Actor* runner = actor.type == Thing::SpeedTrail ? level.find(actor.target) : nullptr;
  const bool copies = runner != nullptr && runner->state != State::Vanished;
  return level.definitions->states[copies ? level.info(*runner).spawn_state : actor.state].sprite;
}

bool is_seen_by(const Actor& actor, const Player& player) {
  return !actor.has(Trait::Hidden) && (actor.type != Thing::SpeedTrail || actor.target != player.body);
}

Class wardrobe_of(const Level& level, const Actor& actor) {
  const int form = actor.player ? static_cast<int>(hero_of(level, level.players[actor.player]).form) : actor.memory[0];
  return form >= 0 && form < static_cast<int>(Class::Pig) ? static_cast<Class>(form) : Class::Fighter;
}

int weapon_palette(const Player& player) {
  for (const auto& [first_state, first_palette] :
       {std::pair{State::WraithvergeAtk6, 22}, {State::BloodscourgeAtk2, 25}}) {
    const int step = player.weapon.state.index - static_cast<int>(first_state);
    if (step >= 0 && step < 3) return first_palette + step;
  }
  return 0;
}

}  // namespace mesquite::games::sector::hexen
