#include "host/timeline.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <utility>

namespace mesquite::host {
namespace {

constexpr std::size_t steps_between_snapshots = 32;

}  // namespace

Timeline::Timeline(const game::Content& content, const game::Setup& setup)
    : Timeline(content, game::Demo{.setup = setup}) {}

Timeline::Timeline(const game::Content& content, game::Demo demo)
    : game_(content.start(demo.setup)), history_(std::move(demo)) {
  take_snapshot();
}

Timeline::Timeline(std::unique_ptr<game::Game> game) : game_(std::move(game)), began_at_setup_(false) {
  history_.setup.seats = game_->seats();
  take_snapshot();
}

game::StepResult Timeline::advance() {
  if (at_end()) return {};
  game::StepResult result = game_->step(history_.commands_at(position_));
  ++position_;
  if (taken_over_at_ == position_) game_->take_over();
  if (position_ % steps_between_snapshots == 0 && !result.faulted()) take_snapshot();
  return result;
}

game::StepResult Timeline::play(std::span<const game::Command> commands) {
  assert(std::ssize(commands) == history_.setup.seats);
  if (!has_past()) {
    ++position_;
    return game_->step(commands);
  }
  // A rewind may have gone back into the part that was still a replay.
  if (taken_over_at_ > position_) take_over();
  drop_future();
  history_.commands.insert(history_.commands.end(), commands.begin(), commands.end());
  return advance();
}

game::StepResult Timeline::seek(std::size_t target) {
  if (!has_past()) return {};
  target = std::min(target, length());
  const Snapshot& nearest = *std::prev(first_snapshot_after(target));
  if (target < position_ || nearest.position > position_) {
    game_->copy_from(*nearest.game);
    position_ = nearest.position;
    if (taken_over_at_ == position_) game_->take_over();
  }
  game::StepResult result;
  while (position_ < target && !result.faulted()) result = advance();
  return result;
}

void Timeline::take_over() {
  drop_future();
  if (taken_over_at_ && *taken_over_at_ <= position_) return;
  taken_over_at_ = position_;
  game_->take_over();
}

std::optional<game::Demo> Timeline::recording() const {
  if (!began_at_setup_) return std::nullopt;
  game::Demo demo = history_;
  demo.commands.resize(std::min(position_, taken_over_at_.value_or(position_)) * demo.setup.seats);
  demo.setup.purpose = game::Purpose::Replay;
  return demo;
}

void Timeline::drop_future() {
  history_.commands.resize(position_ * history_.setup.seats);
  snapshots_.erase(first_snapshot_after(position_), snapshots_.end());
}

void Timeline::take_snapshot() {
  if (!has_past()) return;
  if (!snapshots_.empty() && std::prev(first_snapshot_after(position_))->position == position_) return;
  std::unique_ptr<game::Game> copy;
  if (snapshots_.size() < max_snapshots) {
    copy = game_->clone();
  } else {
    const auto spare = least_useful_snapshot();
    copy = std::move(spare->game);
    snapshots_.erase(spare);
    copy->copy_from(*game_);
  }
  snapshots_.insert(first_snapshot_after(position_), {.position = position_, .game = std::move(copy)});
}

// The one that leaves the smallest gap for its distance from here, so that short seeks replay only a few steps.
// The first and the last are always kept.
std::vector<Timeline::Snapshot>::iterator Timeline::least_useful_snapshot() {
  const auto usefulness = [this](auto snapshot) {
    const std::size_t gap = std::next(snapshot)->position - std::prev(snapshot)->position;
    const std::size_t distance = std::max(position_, snapshot->position) - std::min(position_, snapshot->position);
    return static_cast<double>(gap) / static_cast<double>(distance);
  };
  auto least = std::next(snapshots_.begin());
  for (auto each = least; each != std::prev(snapshots_.end()); ++each) {
    if (usefulness(each) < usefulness(least)) least = each;
  }
  return least;
}

std::vector<Timeline::Snapshot>::iterator Timeline::first_snapshot_after(std::size_t position) {
  return std::ranges::upper_bound(snapshots_, position, {}, &Snapshot::position);
}

}  // namespace mesquite::host
