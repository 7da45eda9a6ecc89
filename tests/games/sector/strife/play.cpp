#include "play.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/player/pickups.hpp"

namespace mesquite::games::sector::strife {

void StrifePlay::start(Sources sources, const game::Setup& setup) {
  view_.reset();
  content_ = std::make_shared<const Content>(std::move(sources), ignore_warning);
  session_.emplace(content_, setup);
  view_ = session_->open_view(0);
  commands_.clear();
}

void StrifePlay::start(const std::vector<test::MapBuilder>& maps, const test::StrifeScripts& scripts,
                       const game::Setup& setup) {
  Sources sources{test::strife_stand_in(), {test::strife_scripts(scripts)}};
  for (const test::MapBuilder& map : maps) sources.mods.push_back(map.wad());
  start(std::move(sources), setup);
}

void StrifePlay::run(int tics, const game::Controls& controls) {
  for (int tic = 0; tic < tics; ++tic) {
    game::Controls steered = controls;
    view_->steer(steered);
    commands_.push_back(session_->encode(0, steered));
    if (const auto result = session_->step({{commands_.back()}}); result.faulted()) throw GameFault(result.fault);
    view_->observe();
    for (const Event& event : world().events) {
      if (const auto* text = std::get_if<TextEvent>(&event)) told_ = text->text;
      if (const auto* sound = std::get_if<SoundEvent>(&event)) heard_.push_back(sound->sound);
    }
  }
}

void StrifePlay::press(game::Button button) {
  run(1);
  run(1, {.pressed = button});
}

void StrifePlay::type(std::string_view letters) {
  for (const char letter : letters) run(1, {.typed = {letter}});
}

void StrifePlay::face(Point point) {
  const Angle turn = bearing(body().position, point) - body().angle;
  run(1, {.yaw_degrees = static_cast<float>(turn.to_signed() * 360.0 / 0x1p32)});
}

bool StrifePlay::walk_to(int x, int y, int most_tics) {
  const Point goal{Fixed::from_int(x), Fixed::from_int(y)};
  const std::uint32_t visit = session_->levels_entered();
  for (int tic = 0; tic < most_tics; ++tic) {
    if (session_->levels_entered() != visit || rough_length(goal - body().position) < 10_fx) return true;
    // Where its momentum will have taken it.
    const Point coasting = body().position + Point{body().velocity.x * 3, body().velocity.y * 3};
    const Angle turn = bearing(coasting, goal) - body().angle;
    game::Controls controls{.forward = 1, .yaw_degrees = static_cast<float>(turn.to_signed() * 360.0 / 0x1p32)};
    if (tic % 64 == 40 && rough_length(body().velocity) < 2_fx) controls.pressed = game::Button::Use;
    if (world().conversation) controls = {.weapon_slot = 6};
    run(1, controls);
  }
  return false;
}

std::vector<Actor*> StrifePlay::all(ThingTypeId type) {
  std::vector<Actor*> found;
  world().for_each_actor([&](const Actor& actor) {
    if (actor.type == type) found.push_back(&world().actors[actor.id]);
  });
  return found;
}

Actor& StrifePlay::summon(ThingTypeId type, int distance) {
  Actor& actor = spawn_on_floor(world(), type, body().position + Point{Fixed::from_int(distance), {}});
  actor.angle = 180_deg;
  return actor;
}

void StrifePlay::slay(Actor& victim) { world().rules->damage(world(), victim, {.culprit = &body()}, victim.health); }

void StrifePlay::arm_with(Weapon weapon) {
  give_weapon(world(), weapon);
  player().ammo = player().max_ammo;
  player().pending_weapon = weapon;
  run(40);
}

const scene::Frame& StrifePlay::describe(const scene::Viewport& viewport) {
  frame_.clear();
  view_->describe({}, viewport, {}, frame_);
  return frame_;
}

std::unique_ptr<game::Game> StrifePlay::reloaded() const {
  ArchiveWriter out;
  session_->save(out);
  std::unique_ptr<game::Game> game = content_->start({});
  ArchiveReader in(out.bytes(), "test.save");
  game->restore(in);
  return game;
}

}  // namespace mesquite::games::sector::strife
