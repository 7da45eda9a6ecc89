#include "games/sector/view/level_view.hpp"

namespace mesquite::games::sector::inline view {
namespace {

constexpr std::uint32_t save_version = 1;

}  // namespace

void LevelView::resynchronise() {
  // A loaded game may have other players.
  viewer_ = player_at(level(), seat_);
  follow_level();
  forget();
}

void LevelView::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  archive.write(automap.chart());
}

void LevelView::restore(ArchiveReader& archive) {
  resynchronise();
  archive.version(save_version);
  automap.restore(archive);
}

void LevelView::follow_level() {
  const std::pair current(levels_entered(), level().layout);
  if (std::exchange(followed_, current) == current) return;
  viewer_ = player_at(level(), seat_);
  automap.enter(level());
  enter_level();
  forget();
}

void LevelView::observe_level() {
  motion.observe(level(), viewer());
  automap.observe();
  const bool is_alive = viewer().life == Player::Life::Alive;
  if (std::exchange(was_alive_, is_alive) && !is_alive) automap.close();
}

void LevelView::send_impulse(game::Controls& controls) {
  if (impulses_.empty()) return;
  controls.impulse = impulses_.front();
  impulses_.pop_front();
}

void LevelView::forget() {
  motion.forget();
  messages.clear();
  impulses_.clear();
  start_afresh();
}

}  // namespace mesquite::games::sector::inline view
