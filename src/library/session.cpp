#include "library/session.hpp"

#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

namespace mesquite::library {
namespace {

// Doom's eyes are placed in the first, and Quake shows nothing before its second snapshot.
constexpr int entrance_tics = 2;

game::Controls controls_for(const Action& action) {
  using game::Button;
  constexpr float degrees_per_look_step = 2;
  game::Controls controls{.forward = action.forward,
                          .right = action.right,
                          .yaw_degrees = action.turn,
                          .weapon_slot = action.weapon,
                          .pitch_degrees = -action.look,
                          .look_steps = static_cast<int>(std::lround(action.look / degrees_per_look_step)),
                          .used_item = action.item};
  controls.held.set(Button::Fire, action.fire);
  controls.held.set(Button::Use, action.use);
  controls.held.set(Button::Jump, action.jump);
  controls.held.set(Button::Run, action.run);
  return controls;
}

void check_range(std::string_view name, auto value, int least, int most) {
  if (!(value >= least && value <= most))
    throw std::invalid_argument(
        fmt::format("An action's {} is {}, and must be from {} to {}.", name, value, least, most));
}

}  // namespace

void check_action(const Action& action) {
  check_range("forward", action.forward, -1, 1);
  check_range("right", action.right, -1, 1);
  check_range("turn", action.turn, -180, 180);
  check_range("look", action.look, -90, 90);
  check_range("weapon", action.weapon, 0, 9);
  check_range("item", action.item, 0, 255);
}

Session::Session(const std::shared_ptr<const Library>& library, const Setup& setup)
    : now_(library, setup), variables_(*now_.game), view_(now_.game->open_view(0)) {
  for (int tic = 0; tic < entrance_tics; ++tic) run_tic({});
  begin_step();
}

Session::Session(const Moment& moment) : now_(moment), variables_(*now_.game), view_(now_.game->open_view(0)) {
  variables_.read(*now_.game, now_.tics);
}

game::View& Session::fresh_view() {
  if (std::exchange(view_is_stale_, false)) view_->resynchronise();
  return *view_;
}

void Session::run_tic(const Action& action) {
  const game::Command command = now_.game->encode(0, controls_for(action));
  const game::StepResult result = now_.game->step({&command, 1});
  if (result.faulted()) throw GameFault(result.fault);
  ++now_.tics;
  if (now_.setup->records) now_.log.add(command);
  variables_.read(*now_.game, now_.tics);
  if (view_->shows_passing_events()) fresh_view().observe();
}

void Session::draw(const Canvas& canvas, Painter& painter) {
  if (!is_blank(canvas)) painter.paint(fresh_view(), canvas);
}

void Session::restore(const Moment& moment) {
  // A game borrows from its own content, so one of an equal content is carried over as bytes.
  if (moment.library != now_.library) return restore(Moment::read(now_.library, moment.write()));
  now_ = moment;
  variables_.read(*now_.game, now_.tics);
  begin_step();
}

}  // namespace mesquite::library
