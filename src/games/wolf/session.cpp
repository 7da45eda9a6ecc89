#include "games/wolf/session.hpp"

#include <algorithm>
#include <utility>

#include "games/wolf/campaign.hpp"
#include "games/wolf/eyesight.hpp"
#include "games/wolf/floor/population.hpp"
#include "games/wolf/frame.hpp"
#include "games/wolf/player/commands.hpp"
#include "games/wolf/player/pickups.hpp"
#include "games/wolf/player/player_turn.hpp"
#include "games/wolf/tally.hpp"

namespace mesquite::games::wolf {
namespace {

using enum Session::Phase;

constexpr int dead_ticks = 100;
constexpr int announcement_ticks = 210;
constexpr int spear_ticks = 150;
// So that the shots that ended a floor do not also skip what follows.
constexpr int deaf_ticks = 20;

}  // namespace

Session::Session(std::shared_ptr<const Content> content, int floor, Rules rules) : content_(std::move(content)) {
  level_.rules = rules;
  enter(floor, {});
  begin(rules.is_demo ? Playing : GettingPsyched);
}

game::Command Session::encode(game::Seat /*seat*/, const game::Controls& controls) const {
  return pack(input_for(level_, controls), level_.rules.is_demo && level_.outcome == Outcome::None);
}

game::StepResult Session::step(std::span<const game::Command> commands) {
  if (result_.faulted()) return result_;
  const Input input = unpack(commands.empty() ? game::Command{} : commands.front());
  level_.sounds.clear();
  ++steps_;
  try {
    if (phase_ == Playing) {
      play(input);
    } else {
      const Flags<Button> held = std::exchange(level_.player.buttons, input.buttons);
      const auto is_fresh = [&](Button button) { return input.buttons.has(button) && !held.has(button); };
      run_interlude(ticks_ >= deaf_ticks && (is_fresh(Button::Attack) || is_fresh(Button::Use)));
    }
  } catch (const DataError& error) {
    result_ = {game::StepResult::Status::Faulted, error.what()};
    return result_;
  }
  return {phase_ == Over ? game::StepResult::Status::Ended : game::StepResult::Status::Running};
}

void Session::enter(int floor, const Kit& kit) {
  Level next{.edition = &content_->edition(),
             .floor = static_cast<std::uint8_t>(floor),
             .rules = level_.rules,
             .random = level_.random,
             .player = {.kit = kit, .career = level_.player.career, .buttons = level_.player.buttons}};
  populate(next, content_->assets().map(floor));
  if (next.edition->is_spear() && floor == angels_floor) next.player.kit.keys.set(Key::Gold);
  level_ = std::move(next);
  score_on_entry_ = level_.player.career.score;
  ++floors_entered_;
}

void Session::begin(Phase phase) {
  phase_ = phase;
  ticks_ = 0;
}

// What one frame decides happens in the next step, so that a demo's last row shows the frame itself.
void Session::play(const Input& input) {
  if (level_.outcome != Outcome::None) return conclude_floor();
  const Ending before = level_.ending;
  run_frame(level_, input);
  if (level_.ending == Ending::DeathCam && before != Ending::DeathCam && !level_.rules.is_demo) begin(AnnouncingReplay);
}

void Session::conclude_floor() {
  take_over();
  level_.player.tint = 0;
  switch (level_.outcome) {
    case Outcome::Died: level_.play(Sound::PlayerDeath); return begin(FacingKiller);
    case Outcome::TookSpear: return begin(HoldingSpear);
    case Outcome::Won: return begin(level_.edition->is_spear() ? Collapse : Victory);
    default: level_.player.kit.keys = {}; return begin(Tally);
  }
}

void Session::run_interlude(bool is_hurried) {
  constexpr int most_ticks_counted = 60'000;
  // Far past anything that is timed, it goes round to keep animations going.
  ticks_ = ticks_ >= most_ticks_counted ? most_ticks_counted / 2 : ticks_ + 1;
  const auto is_done_after = [&](int ticks) { return is_hurried || ticks_ >= ticks; };
  switch (phase_) {
    case GettingPsyched:
    case AnnouncingReplay:
      if (is_done_after(phase_ == GettingPsyched ? psyched_ticks : announcement_ticks)) begin(Playing);
      return;
    case FacingKiller: return face_killer();
    case Dead: return is_done_after(dead_ticks) ? lose_life() : void();
    case HoldingSpear: return ticks_ >= spear_ticks ? take_spear() : void();
    case Tally: return count(is_hurried);
    case Farewell: return is_hurried ? begin(Over) : void();
    case Collapse: return is_done_after(collapse_ticks) ? begin(Victory) : void();
    case Victory: return is_hurried ? turn_to_page(0) : void();
    case Epilogue: return is_hurried ? turn_to_page(page_ + 1) : void();
    default: return;
  }
}

void Session::face_killer() {
  Player& player = level_.player;
  const int turn = wrap_degrees(bearing(player.position, player.last_attacker) - player.degrees + 180) - 180;
  player.degrees = wrap_degrees(player.degrees + std::clamp(turn, -2, 2));
  cast_view(level_);
  if (turn == 0) begin(Dead);
}

void Session::lose_life() {
  Career& career = level_.player.career;
  if (career.lives == 0) return begin(Over);
  --career.lives;
  career.score = score_on_entry_;
  enter(level_.floor, {});
  begin(Playing);
}

// The player stays where they stand, and the world changes around them.
void Session::take_spear() {
  if (!content_->assets().has_map(angels_floor)) return begin(Victory);
  const FloorRecord record{level_.floor, level_.stats};
  const Player before = level_.player;
  enter(angels_floor, before.kit);
  finished_.push_back(record);
  place_player(level_, before.position, before.degrees);
  cast_view(level_);
  begin(Playing);
}

void Session::count(bool is_hurried) {
  const int length = tally_ticks(level_);
  if (ticks_ > length) return is_hurried ? leave_tally() : void();
  if (is_hurried) ticks_ = length;
  const TallyReading tally = tally_at(level_, ticks_);
  level_.play(tally.sound);
  if (ticks_ == length) award_points(level_, tally.bonus);
}

// A mod may stop short of its edition's last floor.
void Session::leave_tally() {
  const Edition& edition = *level_.edition;
  const int next = floor_after(edition, level_.floor, level_.outcome == Outcome::SecretLift);
  if (!content_->assets().has_map(next)) return begin(edition.is_spear() && edition.is_free ? Farewell : Victory);
  const FloorRecord record{level_.floor, level_.stats};
  enter(next, level_.player.kit);
  finished_.push_back(record);
  begin(GettingPsyched);
}

void Session::turn_to_page(int page) {
  page_ = page;
  begin(page < content_->epilogue_pages(episode_of(*level_.edition, level_.floor)) ? Epilogue : Over);
}

void Session::resume_from(const Game& other) {
  const Level& former = dynamic_cast<const Session&>(other).level_;
  const int floor = content_->floor_named(floor_name(*former.edition, former.floor));
  const bool is_alive = former.player.kit.health > 0;
  level_.rules.skill = former.rules.skill;
  level_.player.career = former.player.career;
  enter(floor, is_alive ? former.player.kit : Kit{});
  if (is_alive && !level_.touches_solid(former.player.position, player_radius))
    place_player(level_, former.player.position, former.player.degrees);
  cast_view(level_);
  begin(Playing);
  result_ = {};
}

}  // namespace mesquite::games::wolf
