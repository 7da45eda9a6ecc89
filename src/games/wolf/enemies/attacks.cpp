// Enemies' bullets, bites and missiles.
#include "games/wolf/damage.hpp"
#include "games/wolf/enemies/behaviours.hpp"
#include "games/wolf/enemies/lifecycle.hpp"
#include "games/wolf/enemies/senses.hpp"
#include "scene/tile_rays.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr Fixed missile_radius{0x2000};
constexpr Fixed missile_reach{0xc000};

Actor* add_at(Level& level, const Actor& source, Kind kind, State state) {
  Actor* const actor = add_actor(level, kind, state);
  if (actor == nullptr) return nullptr;
  actor->position = source.position;
  actor->spot = source.spot;
  actor->is_awake = true;
  return actor;
}

void launch_aside(Level& level, const Actor& actor, int degrees) {
  const KindInfo& kind = info(info(actor.kind).missile);
  Actor* const missile = add_at(level, actor, kind.kind, kind.stand);
  if (missile == nullptr) return;
  missile->ticks_left = 1;
  missile->degrees = wrap_degrees(bearing(actor.position, level.player.position) + degrees);
  missile->flags = kind.kind == Kind::Flame ? ActorFlag::NeverOccupies : ActorFlag::OccupiesIfFree;
  level.play(kind.fire_sound, missile->position);
}

void fly_for(Level& level, Actor& missile, int ticks) {
  const KindInfo& kind = info(missile.kind);
  missile.position = missile.position + scene::polar(Fixed{missile.speed} * ticks, missile.degrees);
  if (level.touches_solid(missile.position, missile_radius)) {
    missile.state = kind.death;
    if (kind.death != State::None) level.play(Sound::RocketHit, missile.position);
  } else if (gap_between(missile.position, level.player.position) < missile_reach) {
    hurt_player(level, kind.least_damage + level.random.next() / 8, missile);
    missile.state = State::None;
  } else {
    missile.spot = missile.position.spot();
  }
}

}  // namespace

// It is harder to hit a player who runs, or who can see the shot coming.
void shoot(Level& level, Actor& actor) {
  constexpr int running_pace = 6000;
  if (!level.is_within_earshot(actor) || !has_line_to_player(level, actor)) return;
  const KindInfo& kind = info(actor.kind);
  const int tiles = tiles_between(actor.spot, level.player.spot);
  const int range = kind.is_sharpshooter ? tiles * 2 / 3 : tiles;
  const int chance = (level.player.pace >= running_pace ? 160 : 256) - range * (actor.is(ActorFlag::Visible) ? 16 : 8);
  if (level.random.next() < chance)
    hurt_player(level, level.random.next() / (range < 2 ? 4 : range < 4 ? 8 : 16), actor);
  level.play(kind.fire_sound, actor.position);
}

void shoot_and_slash(Level& level, Actor& actor) {
  shoot(level, actor);
  if (tiles_between(actor.spot, level.player.spot) <= 1) hurt_player(level, 10, actor);
}

void bite(Level& level, Actor& actor) {
  level.play(Sound::DogBite, actor.position);
  if (gap_between(actor.position, level.player.position) <= personal_space + 1_fx && level.random.next() < 180)
    hurt_player(level, level.random.next() / 16, actor);
}

void launch(Level& level, Actor& actor) { launch_aside(level, actor, 0); }

void launch_left(Level& level, Actor& actor) {
  shoot(level, actor);
  launch_aside(level, actor, 4);
}

void launch_right(Level& level, Actor& actor) {
  shoot(level, actor);
  launch_aside(level, actor, -4);
}

void fly(Level& level, Actor& missile) { fly_for(level, missile, level.ticks_per_frame()); }

// Flames move once in each state, by the length of a frame. At the DOS game's best frame rate they would crawl.
void fly_in_spurts(Level& level, Actor& missile) { fly_for(level, missile, formats::wolf::ticks_per_demo_frame); }

void leave_smoke(Level& level, Actor& missile) {
  Actor* const smoke =
      add_at(level, missile, Kind::Inert, missile.kind == Kind::KnightRocket ? State::KnightSmoke1 : State::Smoke1);
  if (smoke == nullptr) return;
  smoke->ticks_left = 6;
  smoke->direction = Direction::East;
  smoke->flags = ActorFlag::NeverOccupies;
}

}  // namespace mesquite::games::wolf
