// What every game's view does alike: following one player from level to level, with the map, sounds and messages.
#pragma once

#include <deque>
#include <utility>

#include "game/view.hpp"
#include "games/sector/view/automap.hpp"
#include "games/sector/view/canvas.hpp"
#include "games/sector/view/message_line.hpp"
#include "games/sector/view/steering.hpp"

namespace mesquite::games::sector::inline view {

class LevelView : public game::View {
 public:
  void resynchronise() override;
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;

 protected:
  explicit LevelView(game::Seat seat) : seat_(seat) {}

  virtual const Level& level() const = 0;
  // It changes whenever a level starts, even the same one again.
  virtual std::uint32_t levels_entered() const = 0;
  // After the automap has entered it.
  virtual void enter_level() = 0;
  // Forgets what belongs to the last moment: on entering a level, and after a jump.
  virtual void start_afresh() = 0;

  // First in each of the view's functions, its constructor included.
  void follow_level();
  // After each tic in which the level ran.
  void observe_level();

  PlayerId viewer_id() const { return viewer_; }
  const Player& viewer() const { return level().players[viewer_]; }

  // A step can carry only one impulse, so they wait their turn.
  void queue_impulse(std::uint16_t impulse) { impulses_.push_back(impulse); }
  void send_impulse(game::Controls& controls);

  Motion motion;
  Steering steering;
  Automap automap;
  MessageLine messages;

 private:
  void forget();

  game::Seat seat_;
  PlayerId viewer_{0};
  std::pair<std::uint32_t, const Layout*> followed_;
  bool was_alive_ = false;
  std::deque<std::uint16_t> impulses_;
};

}  // namespace mesquite::games::sector::inline view
