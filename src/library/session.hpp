// A game being played by a program, with its view and variables. Its functions throw DataError or GameFault.
#pragma once

#include <memory>

#include "game/view.hpp"
#include "library/moment.hpp"
#include "library/variables.hpp"

namespace mesquite::library {

// Throws std::invalid_argument.
void check_action(const Action& action);

// A picture depends on nothing before the last `begin_step`, so a restored game draws just as the first one did.
class Session {
 public:
  // Lets the player enter.
  Session(const std::shared_ptr<const Library>& library, const Setup& setup);
  explicit Session(const Moment& moment);

  const Moment& moment() const { return now_; }
  std::optional<Episode>& episode() { return now_.episode; }
  const Variables& variables() const { return variables_; }

  void begin_step() { view_is_stale_ = true; }
  void run_tic(const Action& action);
  void draw(const Canvas& canvas, Painter& painter);
  void restore(const Moment& moment);

 private:
  game::View& fresh_view();

  Moment now_;
  Variables variables_;
  std::unique_ptr<game::View> view_;
  bool view_is_stale_ = true;
};

}  // namespace mesquite::library
