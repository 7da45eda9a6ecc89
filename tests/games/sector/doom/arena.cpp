#include "arena.hpp"

namespace mesquite::games::sector::doom {

std::shared_ptr<const Content> load_game(const File& game, std::vector<vfs::Wad> mods) {
  return std::make_shared<const Content>(Sources{vfs::Wad(game), std::move(mods)}, ignore_warning);
}

void Arena::SetUp() {
  freedoom_ = test::installed_game("freedoom2.wad");
  if (!freedoom_) GTEST_SKIP() << "freedoom2.wad is not installed";
}

void Arena::start(const test::MapBuilder& map, const game::Setup& setup) { start({map.wad()}, setup); }

void Arena::start(std::vector<vfs::Wad> maps, const game::Setup& setup) {
  session_.emplace(load_game(*freedoom_, std::move(maps)), setup);
}

void Arena::run(int tics, const game::Controls& controls) {
  for (int tic = 0; tic < tics; ++tic) ASSERT_EQ(session_->step({{session_->encode(0, controls)}}).fault, "");
}

void Arena::press(game::Button button) {
  run(1);
  run(1, {.pressed = button});
}

std::vector<const Actor*> Arena::all(Thing type) const {
  std::vector<const Actor*> found;
  level().for_each_actor([&](const Actor& actor) {
    if (actor.type == type) found.push_back(&actor);
  });
  return found;
}

}  // namespace mesquite::games::sector::doom
