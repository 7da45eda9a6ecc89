#include "games/quake3/client/demo_view.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "games/quake3/client/client_game.hpp"
#include "games/quake3/client/connection.hpp"
#include "games/quake3/client/media.hpp"
#include "games/quake3/client/server_files.hpp"

namespace mesquite::games::quake3 {
namespace {

// After a jump, the module runs unseen through this many snapshots, to leave the smoke and marks that belong there.
constexpr std::size_t run_up = 200;

class DemoView final : public game::View {
 public:
  DemoView(std::shared_ptr<const DemoShowing> showing, const std::size_t& steps)
      : showing_(std::move(showing)),
        wanted_steps_(steps),
        environment_(showing_->assets, showing_->machine),
        reader_(showing_->start) {
    declare_client_variables(environment_.cvars);
    // Otherwise players who join borrow another's model until the watcher next dies.
    environment_.cvars.set("cg_deferPlayers", "0");
    environment_.commands.append(showing_->orders + "\n", Author::User);
  }

  void observe() override {}
  void resynchronise() override {}
  void steer(game::Controls& /*controls*/) override {}
  void save(ArchiveWriter& /*archive*/) const override {}
  void restore(ArchiveReader& /*archive*/) override {}

  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) override {
    if (options.hud == game::Hud::None) environment_.cvars.set("cg_draw2D", "0");
    try {
      catch_up(std::max<std::size_t>(wanted_steps_, 1), viewport);
      draw(time.fraction);
    } catch (const GameFault& fault) {
      game_.reset();
      std::string_view cause = fault.what();
      if (cause.ends_with('.')) cause.remove_suffix(1);
      throw DataError(reader_.file().name, cause, "Play it with the game and the mod that it was recorded with.");
    }
    media_->describe(frame);
  }

 private:
  void catch_up(std::size_t steps, const scene::Viewport& viewport) {
    if (steps < steps_ || steps > steps_ + run_up || (media_ && media_->viewport != viewport)) game_.reset();
    if (!game_) {
      const std::size_t first = steps > run_up ? steps - run_up : 1;
      if (first < steps_) {
        reader_ = showing_->start;
        steps_ = 0;
      }
      while (steps_ < first) read_snapshot();
      start_module(viewport);
    }
    while (steps_ < steps) {
      if (!is_drawn_) draw(1);
      read_snapshot();
      if (reader_.state().game_states() != game_states_loaded_) start_module(viewport);
    }
  }

  void read_snapshot() {
    if (!reader_.read_snapshot()) throw GameFault("It has no more snapshots");
    ++steps_;
    is_drawn_ = false;
    earlier_time_ = std::exchange(time_, reader_.state().latest_snapshot()->server_time);
  }

  // The art stays loaded for as long as the map does.
  void start_module(const scene::Viewport& viewport) {
    game_.reset();
    environment_.commands.run_queued();
    require_files_for(reader_.state(), *showing_->assets);
    const bool is_new_map = reader_.state().game_states() != game_states_loaded_;
    game_states_loaded_ = reader_.state().game_states();
    if (!media_) {
      media_.emplace(environment_);
    } else if (is_new_map) {
      media_->restart();
    }
    media_->viewport = viewport;
    media_->sounds().stop_all();
    earlier_time_ = shown_time_ = time_;
    game_.emplace(environment_, *media_, shell_, reader_.state(), moves_, nullptr);
    game_->start(reader_.state().commands().latest());
  }

  void draw(float fraction) {
    const std::int32_t gap = std::clamp(lead_of(time_, earlier_time_), 0, longest_demo_gap);
    const std::int32_t time = std::max(shown_time_, lead_of(time_, rounded(static_cast<float>(gap) * (1 - fraction))));
    const std::int32_t elapsed = std::clamp(lead_of(time, std::exchange(shown_time_, time)), 0, longest_demo_gap);
    environment_.milliseconds = advanced_by(environment_.milliseconds, elapsed);
    media_->begin_frame();
    game_->draw(time);
    environment_.commands.run_queued();
    is_drawn_ = true;
  }

  std::shared_ptr<const DemoShowing> showing_;
  const std::size_t& wanted_steps_;
  Environment environment_;
  DemoReader reader_;
  std::size_t steps_ = 0;
  std::int32_t time_ = 0;  // Of the latest snapshot.
  std::int32_t earlier_time_ = 0;
  std::int32_t shown_time_ = 0;
  bool is_drawn_ = false;

  std::optional<Media> media_;
  int game_states_loaded_ = 0;
  ClientShell shell_;
  MoveLog moves_;
  std::optional<ClientGame> game_;
};

}  // namespace

std::unique_ptr<game::View> open_demo_view(std::shared_ptr<const DemoShowing> showing, const std::size_t& steps) {
  return std::make_unique<DemoView>(std::move(showing), steps);
}

}  // namespace mesquite::games::quake3
