#include "games/quake1/client/recorded_game.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::quake1 {
namespace {

// Times are stored in single precision, so one that falls on a step may be a little either side of it.
constexpr double rounding_allowance = step_seconds / 16;

}  // namespace

// A server starts each snapshot with its time. Longer gaps, as while a level loaded, are cut short.
Schedule::Schedule(const File& demo_file, const Diagnostics& warn)
    : file(demo_file), demo(formats::quake::read_demo(file, warn)) {
  constexpr double longest_gap = 0.1;
  double moment = 0;
  std::optional<double> last_time;
  for (const formats::quake::DemoBlock& block : demo.blocks) {
    if (block.message.size() >= 5 && block.message[0] == message::Time::code) {
      const double time = ByteReader(block.message.subspan(1), {}).f32();
      if (const double gap = time - std::exchange(last_time, time).value_or(time); gap > 0)
        moment += std::min(gap, longest_gap);
    }
    moments.push_back(moment);
  }
  if (moment > max_demo_hours * 3600)
    throw DataError(file.name, fmt::format("it is longer than the limit of {} hours", max_demo_hours),
                    "Cut it in parts.");
}

std::size_t Schedule::steps() const {
  return std::max<std::size_t>(
      1, static_cast<std::size_t>(std::ceil(std::max(moments.back() - rounding_allowance, 0.0) * steps_per_second)));
}

std::optional<message::NewLevel> first_level_of(const File& demo) {
  try {
    for (const formats::quake::DemoBlock& block : formats::quake::read_demo(demo, ignore_warning).blocks) {
      for (ByteReader in(block.message, demo.name); !in.at_end();) {
        ServerMessage next = read_message(in, {});
        if (auto* const level = std::get_if<message::NewLevel>(&next)) return std::move(*level);
      }
    }
  } catch (const DataError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

RecordedGame::RecordedGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup)
    : ClientGame(assets, setup.messages->name, setup),
      schedule_(std::make_shared<Schedule>(*setup.messages, ignore_warning)) {
  while (client_.levels_begun == 0) {
    if (next_block_ == schedule_->moments.size())
      throw DataError(where_, "it never begins a level", "Record it again.");
    play_block();
  }
}

void RecordedGame::play_block() {
  const formats::quake::DemoBlock& block = schedule_->demo.blocks[next_block_++];
  receive(block.message);
  client_.view_angles = block.angles;
  if (schedule_->demo.track > 0) client_.music_track = static_cast<std::uint8_t>(schedule_->demo.track);
}

// A snapshot arrives as soon as the one before it has been reached, to be moved towards.
void RecordedGame::exchange(const Intent& /*intent*/) {
  const std::vector<double>& moments = schedule_->moments;
  const double now = (steps_ + 1.0) * step_seconds;
  const auto is_due = [&] {
    const double reached = moments[next_block_ - 1];
    return reached < now - rounding_allowance || moments[next_block_] == reached || steps_ + 1 >= schedule_->steps();
  };
  while (next_block_ < moments.size() && is_due()) play_block();
  client_.clock = client_.level.time - std::max(moments[next_block_ - 1] - now, 0.0);
  client_.previous_clock = client_.clock - step_seconds;
}

}  // namespace mesquite::games::quake1
