#include "games/sector/strife/session.hpp"

#include <fmt/core.h>

#include "games/sector/motion/collision.hpp"
#include "games/sector/movers/wall_changes.hpp"
#include "games/sector/orders.hpp"
#include "games/sector/strife/commands.hpp"
#include "games/sector/strife/player/cheats.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/player/player_turn.hpp"
#include "games/sector/strife/player/weapon_handling.hpp"
#include "games/sector/strife/story/conversation.hpp"
#include "games/sector/strife/tables/texts.hpp"
#include "games/sector/strife/things/movement.hpp"
#include "games/sector/strife/things/population.hpp"
#include "games/sector/strife/world/walls.hpp"
#include "games/sector/strife/world_archive.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr int new_front_base = 10;

// Whoever was fighting anyone is now after the player, unless it is an ally.
void forget_foes(Actor& actor, ActorId player) {
  actor.target = actor.target && !actor.has(Trait::Ally) ? player : ActorId{};
  actor.tracer = {};
}

// The level as it was left, with the player as they are now. Alarms have died down meanwhile.
World return_to(const World& left, const Continuity& carried) {
  World world = left;
  static_cast<Continuity&>(world) = carried;
  world.player().body = left.player().body;
  world.player().score = left.player().score;
  world.player().attacker = {};
  for (Sector& sector : world.sectors) sector.heard = {};
  for (const Thinker& thinker : world.thinkers) {
    if (thinker.actor) forget_foes(world.actors[thinker.actor], world.player().body);
  }
  return world;
}

void get_ready(World& world) {
  Player& player = world.player();
  player.powers[Power::Map] = static_cast<int>(std::ranges::count(world.hero.maps, world.place.map));
  player.powers[Power::Scanner] = player.damage_flash = player.pickup_flash = player.extra_light = player.refires = 0;
  player.eye_height = world.conventions().eye_height;
  player.eye_z = world.body().z + player.eye_height;
  // For one who has come by a cheat: nobody else gets here without it.
  if (world.place.map == new_front_base) player.owns[Weapon::Sigil] = true;
  take_out_weapon(world);
  world.song = song_of_map(world.place.map);
}

void walk_in(World& world, const Actor& former, int spot) {
  Actor& body = world.body();
  body.health = world.player().health;
  body.flags.set(ActorFlag::Fuzzy, former.has(ActorFlag::Fuzzy));
  body.game_flags.set(Trait::Faint, former.has(Trait::Faint));
  body.halt();
  if (const auto position = arrival_spot(world, spot); position && try_stomp(world, body, *position)) {
    body.z = body.floor;
    body.angle = former.angle;
  }
}

}  // namespace

Mode mode_of(const game::Setup& setup) {
  if (setup.seats != 1 || setup.has("deathmatch") || setup.has("altdeath") || setup.has("solo-net"))
    throw DataError("a network game", "Mesquite plays Strife for one player only", "Play it alone.");
  Mode mode = first_continuity(setup, "Strife", 1).mode;
  // The hardest skill has its own Tempo, but not the rest of -fast.
  mode.fast_monsters = setup.has("fast");
  return mode;
}

Session::Session(std::shared_ptr<const Content> content, const game::Setup& setup)
    : SectorGame(setup), content_(std::move(content)) {
  Continuity game{.mode = mode_of(setup)};
  equip_newcomer(game.players[the_player]);
  enter(first_visit(content_->starting_place(setup), game));
}

game::Command Session::encode(game::Seat /*seat*/, const game::Controls& controls) const {
  return with_any_cheat(command_for(world_, controls, turn_step()), controls);
}

void Session::run_tic(std::span<const game::Command> commands) {
  begin_tic(world_);
  world_.voice.reset();
  change_phase();
  hand_out(world_, commands, [this](Player& /*player*/, std::uint16_t impulse) { obey(impulse); });
  if (!show_) {
    if (!paused() && (!world_.conversation || converse(world_))) play_tic();
  } else if (advance(*show_, world_) == Fate::Finished) {
    // Macil takes up where he left off.
    show_.reset();
    start_conversation(world_);
  }
  ++world_.game_tic;
}

// What one tic decides happens at the start of the next.
void Session::change_phase() {
  if (show_) return;
  if (world_.player().life == Player::Life::AwaitingRebirth) {
    start_again();
  } else if (std::exchange(world_.slides_due, false)) {
    world_.conversation.reset();
    show_ = start_slides(world_);
    if (show_->ends_game()) world_.exit = Level::Exit::Normal;
  } else if (const auto departure = std::exchange(world_.departure, {}); departure && world_.player().health > 0) {
    travel(*departure);
  }
}

void Session::obey(std::uint16_t impulse) {
  const auto [cheat, argument] = cheat_in<Cheat>(impulse);
  if (show_) return;
  if (cheat != Cheat::Map) {
    apply_cheat(world_, cheat, argument);
  } else if (content_->has_map({.map = argument})) {
    world_.departure = {.map = argument};
  }
}

void Session::play_tic() {
  take_player_turn(world_);
  run_thinkers(world_, take_turn);
  if (world_.stone_cold) waste_enemies(world_);
  update_walls(world_);
  flow_walls(world_);
  ++world_.time;
  ++world_.hero.tics_played;
}

World Session::first_visit(PlaceInCampaign place, const Continuity& carried) const {
  World world(Level(content_->stage(place, carried.mode), carried, place));
  blaming_map(world, "Mend the map, or play without it.", [&] { populate(world, content_->warn()); });
  return world;
}

void Session::travel(Departure departure) {
  world_.conversation.reset();
  world_.stone_cold = false;
  elsewhere_[world_.place.map] = std::make_shared<const World>(world_);
  const auto known = elsewhere_.extract(departure.map);
  World next = known ? return_to(*known.mapped(), world_) : first_visit({.map = departure.map}, world_);
  next.hero = world_.hero;
  walk_in(next, world_.body(), departure.spot);
  next.announce(fmt::format("Entering {}", area_name(departure.map)));
  world_.exit = Level::Exit::Normal;
  note_past_level(results());
  enter(std::move(next));
}

void Session::enter(World world) {
  get_ready(world);
  world_ = std::move(world);
  on_arrival_ = std::make_shared<const World>(world_);
  note_new_level();
}

void Session::start_again() {
  const int game_tic = world_.game_tic;
  world_ = *on_arrival_;
  world_.game_tic = game_tic;
  world_.player().use_held = true;
  world_.events.clear();
  note_new_level();
}

void Session::resume_from(const Game& other) {
  const World& former = dynamic_cast<const Session&>(other).world_;
  Continuity carried = former;
  if (former.player().health <= 0) equip_newcomer(carried.players[the_player]);
  World world = first_visit(former.place, carried);
  world.hero = former.hero;
  stand_as_in(world, former);
  elsewhere_.clear();
  show_.reset();
  enter(std::move(world));
  forget_fault();
}

std::unique_ptr<game::Game> Session::clone() const { return std::make_unique<Session>(*this); }

void Session::copy_from(const Game& other) { *this = dynamic_cast<const Session&>(other); }

void Session::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  archive.write(*this);
  save_world(archive, world_);
  save_world(archive, *on_arrival_);
  archive.length(elsewhere_.size());
  for (const auto& [map, world] : elsewhere_) save_world(archive, *world);
}

void Session::restore(ArchiveReader& archive) {
  Session restored = *this;
  archive.version(save_version);
  archive(restored);
  restored.world_ = load_world(archive, *content_);
  restored.on_arrival_ = std::make_shared<const World>(load_world(archive, *content_));
  restored.elsewhere_.clear();
  std::size_t count = 0;
  archive.length(count);
  const std::optional<SlideShow>& show = restored.show_;
  archive.require(count <= last_map && (!show || show->place < show->slides().size()),
                  "it is damaged: its game does not add up");
  while (count-- > 0) {
    const Kept world = std::make_shared<const World>(load_world(archive, *content_));
    restored.elsewhere_[world->place.map] = world;
  }
  restored.forget_fault();
  *this = std::move(restored);
}

}  // namespace mesquite::games::sector::strife
