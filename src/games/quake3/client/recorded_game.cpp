#include "games/quake3/client/recorded_game.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/client/demo_view.hpp"

namespace mesquite::games::quake3 {
namespace {

// The usual time between its first snapshots, in milliseconds.
std::int32_t usual_gap(DemoReader reader) {
  constexpr std::size_t sample_size = 64;
  std::vector<std::int32_t> gaps;
  try {
    for (std::optional<std::int32_t> last; gaps.size() < sample_size && reader.read_snapshot();) {
      const std::int32_t time = reader.state().latest_snapshot()->server_time;
      if (const std::int32_t gap = lead_of(time, last.value_or(time)); gap > 0) gaps.push_back(gap);
      last = time;
    }
  } catch (const GameFault&) {
    gaps.push_back(timed_frame_length);  // The step that reaches the damage reports it.
  }
  std::ranges::sort(gaps);
  return gaps.empty() ? timed_frame_length : std::min(gaps[gaps.size() / 2], 1000);
}

// Nine digits bring back the very same float, and are what other engines' traces have.
double to_nine_digits(float value) { return leading_number(fmt::format("{:.9g}", value)); }

// In Quake III and in its mission pack.
bool is_at_intermission(const PlayerState& player) { return player.move_type == 5 || player.move_type == 6; }

class RecordedGame final : public game::Game {
 public:
  RecordedGame(std::shared_ptr<const Assets> assets, const game::Setup& setup)
      : showing_(std::make_shared<DemoShowing>(
            DemoShowing{std::move(assets), MachineChoice::of(setup), setup.orders, DemoReader(*setup.messages)})),
        reader_(showing_->start),
        step_length_(usual_gap(reader_) / 1000.0) {
    begin_level();
  }

  game::Seconds step_length() const override { return step_length_; }
  int seats() const override { return 1; }
  game::Source source() const override { return game::Source::Recording; }
  game::Command encode(game::Seat /*seat*/, const game::Controls& /*controls*/) const override { return {}; }

  game::StepResult step(std::span<const game::Command> /*commands*/) override {
    try {
      if (fault_.empty())
        return reader_.read_snapshot() ? take_snapshot() : game::StepResult{game::StepResult::Status::Ended};
    } catch (const GameFault& fault) {
      fault_ = fault.what();
    }
    return {game::StepResult::Status::Faulted, fault_};
  }

  void inspect(game::Inspector& inspector) const override {
    const ReceivedSnapshot& now = snapshot();
    inspector.column("message", std::int64_t{now.message});
    inspector.column("server_time", std::int64_t{now.server_time});
    inspector.column("client", std::int64_t{now.player.client});
    inspector.column("x", to_nine_digits(now.player.origin.x));
    inspector.column("y", to_nine_digits(now.player.origin.y));
    inspector.column("z", to_nine_digits(now.player.origin.z));
    inspector.column("pitch", to_nine_digits(now.player.view_angles.x));
    inspector.column("yaw", to_nine_digits(now.player.view_angles.y));
    inspector.column("health", std::int64_t{now.player.health()});
    inspector.column("weapon", std::int64_t{now.player.weapon});
    inspector.column("entities", std::int64_t{std::ssize(now.entities)});
  }

  game::Progress progress(game::Seat /*seat*/) const override {
    const PlayerState& player = snapshot().player;
    return {{player.origin.x, player.origin.y, player.origin.z}, player.health(), levels_, player.score()};
  }

  void save(ArchiveWriter& archive) const override {
    const ReceivedSnapshot& now = snapshot();
    BitWriter out;
    if (reader_.state().latest_snapshot() != nullptr) write_snapshot(out, now, nullptr, 0, reader_.state().baselines());
    archive.write(static_cast<std::uint32_t>(steps_));
    archive.write(std::string(as_text(out.bytes())));
  }
  void restore(ArchiveReader& /*archive*/) override { refuse("a save cannot be loaded into a demo"); }

  std::unique_ptr<game::Game> clone() const override { return std::make_unique<RecordedGame>(*this); }
  void copy_from(const game::Game& other) override { *this = dynamic_cast<const RecordedGame&>(other); }
  void take_over() override {}
  void resume_from(const game::Game& /*other*/) override { refuse("a demo cannot take over from another game"); }

  std::unique_ptr<game::View> open_view(game::Seat /*seat*/) const override { return open_demo_view(showing_, steps_); }

 private:
  const ReceivedSnapshot& snapshot() const {
    static const ReceivedSnapshot none;
    const ReceivedSnapshot* const latest = reader_.state().latest_snapshot();
    return latest != nullptr ? *latest : none;
  }

  void begin_level() {
    levels_.push_back({.map = std::string(reader_.state().server_info("mapname"))});
    game_states_ = reader_.state().game_states();
    last_time_.reset();
    untimed_ = 0;
  }

  game::StepResult take_snapshot() {
    if (reader_.state().game_states() != game_states_) begin_level();
    ++steps_;
    game::LevelResult& level = levels_.back();
    if (is_at_intermission(snapshot().player)) level.finished = true;
    if (!level.finished) ++level.tics;

    const std::int32_t time = snapshot().server_time;
    untimed_ += std::clamp(lead_of(time, std::exchange(last_time_, time).value_or(time)), 0, longest_demo_gap);
    const int frames = untimed_ / timed_frame_length;
    untimed_ %= timed_frame_length;
    return {.is_filler = frames == 0, .timed_frames = frames};
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    throw DataError(reader_.file().name, cause, "Start a game of your own.");
  }

  std::shared_ptr<const DemoShowing> showing_;
  DemoReader reader_;
  game::Seconds step_length_;
  std::size_t steps_ = 0;
  int game_states_ = 0;
  std::vector<game::LevelResult> levels_;
  std::optional<std::int32_t> last_time_;
  std::int32_t untimed_ = 0;  // Milliseconds since a timed demo's last frame.
  std::string fault_;
};

}  // namespace

File builtin_demo(const Assets& assets, std::string_view name) {
  for (const std::string& path : demo_paths(name)) {
    if (std::optional<File> file = assets.files().find(path)) return std::move(*file);
  }
  std::vector<std::string> demos = assets.files().paths("demos/");
  demos.resize(std::min<std::size_t>(demos.size(), 20));
  throw DataError(printable(name), "the game has no such demo",
                  demos.empty() ? "It has none." : printable(fmt::format("It has {}.", fmt::join(demos, ", "))));
}

game::Demo read_demo(const Assets& assets, const File& file) {
  DemoReader reader(file);
  std::size_t steps = 0;
  try {
    while (steps <= max_demo_snapshots && reader.read_snapshot()) ++steps;
  } catch (const GameFault&) {
    ++steps;
  }
  if (steps == 0) throw DataError(file.name, "it ends before its first snapshot", "Record it again.");
  if (steps > max_demo_snapshots)
    throw DataError(file.name, fmt::format("it has over {} snapshots", max_demo_snapshots), "Cut it in parts.");
  if (reader.is_cut_off()) assets.warn()(fmt::format("{}: it is cut off, and plays up to the cut", file.name));
  return {.setup = {.purpose = game::Purpose::Replay, .messages = file}, .commands = std::vector<game::Command>(steps)};
}

std::unique_ptr<game::Game> start_demo(std::shared_ptr<const Assets> assets, const game::Setup& setup) {
  return std::make_unique<RecordedGame>(std::move(assets), setup);
}

}  // namespace mesquite::games::quake3
