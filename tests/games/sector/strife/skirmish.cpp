#include "skirmish.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/orders.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/pickups.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr int scenes = 8;
constexpr int moves_in_scene = 25;
constexpr std::array<ThingTypeId, 10> supplies{
    Thing::MedPatch, Thing::MedicalKit, Thing::SurgeryKit,   Thing::MetalArmour,       Thing::LeatherArmour,
    Thing::Beacon,   Thing::Gold50,     Thing::ShadowArmour, Thing::EnvironmentalSuit, Thing::Targeter};

// These leave the map, need a sliding door or a texture's height, or are not meant for the player.
constexpr std::array unfit_specials{11, 30, 51, 52, 96, 124, 144, 145, 186, 195};
// In the original, stairs take their tag from a sector, which the teaser's conveyors need.
constexpr std::array stair_specials{7, 8, 100, 127, 146, 178, 209};

Point point_at(int x, int y) { return {Fixed::from_int(x), Fixed::from_int(y)}; }

}  // namespace

std::shared_ptr<const Content> teaser_as_full_game(const File& teaser) {
  const vfs::Wad wad(teaser);
  std::vector<vfs::Lump> lumps{{"MAP01"}};
  std::ranges::copy_if(wad.lumps(), std::back_inserter(lumps),
                       [](const vfs::Lump& lump) { return !lump.name.text().starts_with("SCRIPT"); });
  Sources sources{vfs::Wad(File::holding("strife1.wad", vfs::write_wad(lumps, /*is_main=*/true)))};
  return std::make_shared<const Content>(std::move(sources), ignore_warning);
}

Skirmish::Skirmish(std::shared_ptr<const Content> content, unsigned seed)
    : random_(seed), session_(std::move(content), {.map = std::to_string(32 + seed % 3), .skill = 1 + seed % 5}) {
  for (int scene = 0; scene < scenes; ++scene) {
    set_scene();
    for (int move = 0; move < moves_in_scene; ++move) add_commands();
  }
}

void Skirmish::set_scene() {
  const formats::doom::Map& map = world().layout->map;
  const MapThing& spot = map.things.begin()[below(map.things.size())];
  const int sigil_grade = below(sigil_pieces);
  add(Cue::Kind::Arm, {sigil_grade, below(6)});
  add(Cue::Kind::Move, {spot.x, spot.y});
  for (int gift = 0; gift < 3; ++gift) add(Cue::Kind::Give, {supplies[below(supplies.size())].index});
  if (below(4) == 0)
    add(Cue::Kind::Give, {ThingTypeId(below(2) == 0 ? Thing::StaminaToken : Thing::AccuracyToken).index});

  for (int guests = 0; guests < 10;) {
    const ThingTypeId type(below(ThingTypeId(Thing::AmmoToken).index));
    const ThingInfo& info = world().definitions->things[type];
    const bool fights = info.flags.has(ActorFlag::Shootable) && !is_among(type, Thing::Peasant2, Thing::Peasant22);
    if (type == Thing::Player || type == Thing::Programmer || info.flags.has(ActorFlag::Missile)) continue;
    if (guests < 4 ? !fights : info.editor_number < 0) continue;
    const int x = spot.x + below(400) - 200;
    add(Cue::Kind::Summon, {type.index, x, spot.y + below(400) - 200});
    ++guests;
  }

  for (int triggers = 0; triggers < 4;) {
    const LineId line(below(map.lines.size()));
    const int special = 1 + below(235);
    const Wall& wall = world().layout->walls[line];
    if (wall.tag == 0 || !wall.back || std::ranges::count(unfit_specials, special) != 0) continue;
    if (std::ranges::count(stair_specials, special) != 0) continue;
    for (int how = 0; how < 3; ++how) add(Cue::Kind::Trigger, {static_cast<int>(line.index), special, how});
    ++triggers;
  }
}

// It never stands still, so a conversation ends as soon as it starts.
void Skirmish::add_commands() {
  constexpr std::array extras{0, 0, 0, 0, 1, 2, 4, 8, 8, 16, 32, 32, 128};
  std::array<int, 6> command{below(4) == 0 ? -25 : 25 + below(26)};
  command[1] = below(3) == 0 ? below(81) - 40 : 0;
  command[2] = below(13) - 6;
  command[3] = below(4) != 0 ? TicCommand::attack_bit : TicCommand::use_bit;
  if (below(5) == 0) command[3] |= TicCommand::change_weapon_bit | below(8) << TicCommand::weapon_shift;
  command[4] = extras[below(extras.size())];
  command[5] = sprite_of(world(), supplies[below(supplies.size())]).index;
  for (int tics = 1 + below(20); tics > 0; --tics) add(Cue::Kind::Command, command);
}

void Skirmish::trigger(LineId line, int special, int how) {
  World& world = session_.world();
  world.line_specials[line] = static_cast<std::int16_t>(special);
  if (how == 0) world.rules->cross_line(world, world.body(), line, Side::Front);
  if (how == 1) world.rules->use_line(world, world.body(), line, Side::Front);
  if (how == 2) world.rules->shoot_line(world, world.body(), line);
  world.line_specials[line] = 0;
}

bool Skirmish::perform(const Cue& cue) {
  World& world = session_.world();
  const auto [a, b, c, d, e, f] = cue.with;
  switch (cue.kind) {
    case Cue::Kind::Move:
      if (try_stomp(world, world.body(), point_at(a, b))) world.body().z = world.body().floor;
      break;
    case Cue::Kind::Summon: {
      const bool hangs = world.definitions->things[ThingTypeId(a)].flags.has(ActorFlag::HangsFromCeiling);
      (hangs ? spawn_on_ceiling : spawn_on_floor)(world, ThingTypeId(a), point_at(b, c));
      break;
    }
    case Cue::Kind::Give: give(world, ThingTypeId(a)); break;
    case Cue::Kind::Arm:
      world.player().owns.values.fill(true);
      world.player().ammo = world.player().max_ammo;
      world.player().god_mode = b != 0;
      world.hero.sigil_grade = a;
      break;
    case Cue::Kind::Trigger: trigger(LineId(a), b, c); break;
    case Cue::Kind::Command: {
      const TicCommand command{.forward = static_cast<std::int8_t>(a),
                               .right = static_cast<std::int8_t>(b),
                               .turn = static_cast<std::int16_t>(c * 256),
                               .buttons = static_cast<std::uint8_t>(d),
                               .gestures = static_cast<std::uint8_t>(e),
                               .item = static_cast<std::uint16_t>(f)};
      if (const auto result = session_.step({{pack({command})}}); result.faulted()) throw GameFault(result.fault);
      return !world.departure && !world.slides_due && world.player().life == Player::Life::Alive;
    }
  }
  return true;
}

std::array<int, 15> words_of(const World& world, const Actor& actor) {
  const Actor* target = world.find(actor.target);
  return {actor.type.index,
          actor.position.x.raw,
          actor.position.y.raw,
          actor.z.raw,
          actor.angle.to_signed(),
          actor.velocity.x.raw,
          actor.velocity.y.raw,
          actor.climb.raw,
          actor.health,
          actor.state.index,
          actor.floor.raw,
          actor.ceiling.raw,
          actor.reaction_time,
          static_cast<int>(actor.heading),
          target != nullptr ? target->type.index : -1};
}

std::array<int, 4> words_of(const Sector& sector) {
  return {sector.floor.raw, sector.ceiling.raw, sector.light, sector.special};
}

}  // namespace mesquite::games::sector::strife
