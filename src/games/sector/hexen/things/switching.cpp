// Things that scripts turn on and off: monsters, fires, pedestals, bells and the spikes in the floor.
#include <algorithm>

#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/map/cells.hpp"

namespace mesquite::games::sector::hexen {
namespace {

struct Switchable {
  Thing type;
  Thing twin;  // The same thing, as a map places it turned off.
  State on;
  State off = State::Null;
  Sound sound = Sound::Ignite;
};

constexpr Switchable switchables[] = {
    {Thing::TwinedTorch, Thing::UnlitTwinedTorch, State::TwinedTorch1, State::TwinedTorchUnlit},
    {Thing::WallTorch, Thing::UnlitWallTorch, State::WallTorch1, State::WallTorchU},
    {Thing::FireBull, Thing::UnlitFireBull, State::FireBullBirth, State::FireBullDeath},
    {Thing::Cauldron, Thing::UnlitCauldron, State::Cauldron1, State::CauldronU},
    {Thing::SmallFlame, Thing::SmallFlame, State::SmallFlame1, State::SmallFlameOut1},
    {Thing::LargeFlame, Thing::LargeFlame, State::LargeFlame1, State::LargeFlameOut1},
    {Thing::BatSpawner, Thing::BatSpawner, State::BatSpawner1, State::BatSpawnerOff, Sound::None},
    {Thing::GemPedestal, Thing::GemPedestal, State::GemPedestal2, State::Null, Sound::None},
    {Thing::StatueWithoutSkull, Thing::StatueWithoutSkull, State::StatueWithoutSkull2, State::Null, Sound::None},
};

const Switchable* switch_of(const Actor& actor) {
  const auto* found =
      std::ranges::find_if(switchables, [&](const Switchable& row) { return is_any(actor, row.type, row.twin); });
  return found != std::end(switchables) ? found : nullptr;
}

// A spike's tracer is the clump of dirt that marks where it hides.
bool is_spike(const Actor& actor) { return is_any(actor, Thing::RaisedSpike, Thing::LoweredSpike); }
std::uint8_t& is_raised(Actor& spike) { return spike.args[0]; }
std::uint8_t& is_bloody(Actor& spike) { return spike.args[1]; }
int& thrusting_speed(Actor& spike) { return spike.memory[1]; }

void rest_spike(Actor& spike, bool raised) {
  thrusting_speed(spike) = 5;
  is_raised(spike) = raised ? 1 : 0;
  spike.flags = raised ? ActorFlags{ActorFlag::Solid} : ActorFlags{};
  spike.game_flags = {Trait::NeverTeleports, Trait::Wades};
  spike.game_flags.set(Trait::Hidden, !raised);
}

bool set_dormant(Actor& monster, bool dormant) {
  if (monster.has(Trait::Dormant) == dormant) return false;
  monster.game_flags.set(Trait::Dormant, dormant);
  monster.tics = dormant ? forever : 1;
  return true;
}

}  // namespace

bool activate(Level& level, Actor& actor) {
  rouse(level, actor);
  if (actor.has(ActorFlag::CountsAsKill)) return set_dormant(actor, false);
  if (const Switchable* row = switch_of(actor)) {
    set_state(level, actor, row->on);
    level.play_from(actor, row->sound);
    return true;
  }
  if (actor.type == Thing::Bell) {
    if (actor.health > 0) hurt(level, actor, {}, 10);
    return true;
  }
  if (is_spike(actor) && is_raised(actor) == 0) {
    level.play_from(actor, Sound::ThrustSpikeLower);
    actor.game_flags.clear(Trait::Hidden);
    set_state(level, actor, is_bloody(actor) != 0 ? State::BloodySpikeRaise1 : State::SpikeRaise1);
  }
  return is_spike(actor);
}

bool deactivate(Level& level, Actor& actor) {
  rouse(level, actor);
  if (actor.has(ActorFlag::CountsAsKill)) return set_dormant(actor, true);
  if (const Switchable* row = switch_of(actor); row != nullptr && row->off != State::Null) {
    set_state(level, actor, row->off);
    return true;
  }
  if (is_spike(actor) && is_raised(actor) == 1) {
    level.play_from(actor, Sound::ThrustSpikeRaise);
    set_state(level, actor, is_bloody(actor) != 0 ? State::BloodySpikeLower : State::SpikeLower);
  }
  return is_spike(actor);
}

void spike_rest_raised(Level& /*level*/, Actor& spike) {
  rest_spike(spike, true);
  spike.foot_clip = {};
  spike.tracer = {};
}

void spike_rest_lowered(Level& level, Actor& spike) {
  rest_spike(spike, false);
  spike.foot_clip = level.info(spike).height;
  spike.tracer = spawn_at(level, Thing::DirtClump, spike).id;
}

void spike_rise(Level& level, Actor& spike) {
  if (emerge(spike, 1_fx * thrusting_speed(spike))) {
    is_raised(spike) = 1;
    show_state(level, spike, is_bloody(spike) != 0 ? State::BloodySpikeUp1 : State::SpikeUp1);
  }
  if (spike.foot_clip < spike.height && spike.tracer) remove(level, level.actors[std::exchange(spike.tracer, {})]);
  if (chance(level, 40)) throw_dirt(level, spike);
  ++thrusting_speed(spike);
}

void spike_sink(Level& level, Actor& spike) {
  if (spike.foot_clip < level.info(spike).height) {
    spike.foot_clip += 6_fx;
    return;
  }
  is_raised(spike) = 0;
  show_state(level, spike, is_bloody(spike) != 0 ? State::BloodySpikeDown1 : State::SpikeDown1);
}

void spike_block(Level& /*level*/, Actor& spike) { spike.flags.set(ActorFlag::Solid); }

void spike_impale(Level& level, Actor& spike) {
  all_actors_in(
      level, level.grid.cells_near(box_around(spike.position, spike.radius), assumed_radius), [&](Actor& victim) {
        if (victim.has(ActorFlag::Shootable) && would_touch(spike, spike.position, victim) && victim.z <= spike.top()) {
          hurt(level, victim, {&spike, &spike}, certain_death + 1);
          is_bloody(spike) = 1;
        }
        return true;
      });
}

}  // namespace mesquite::games::sector::hexen
