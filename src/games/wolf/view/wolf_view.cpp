// One watcher's side of a session.
#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "game/view.hpp"
#include "games/wolf/view/automap.hpp"
#include "games/wolf/view/interludes.hpp"
#include "games/wolf/view/soundtrack.hpp"
#include "games/wolf/view/status_bar.hpp"
#include "games/wolf/view/steering.hpp"
#include "games/wolf/view/world_pass.hpp"

namespace mesquite::games::wolf::view {
namespace {

constexpr std::uint32_t save_version = 1;

class WolfView final : public game::View {
 public:
  explicit WolfView(const Session& session) : session_(session) { follow(false); }

  void observe() override {
    follow(true);
    soundtrack_.observe(session_);
  }

  void resynchronise() override {
    follow(false);
    soundtrack_.stop_effects();
    steering_ = {};
  }

  void steer(game::Controls& controls) override {
    for (const char letter : controls.typed) type(letter, controls);
    if (session_.phase() == Session::Phase::Playing) automap_.steer(controls, session_.level());
    steering_.steer(controls, session_);
  }

  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) override {
    const Assets& assets = session_.content().assets();
    const bool is_in_world = shows_world(session_.phase());
    Canvas canvas(assets, viewport, frame);
    frame.palette = &assets.palette(is_in_world ? session_.level().player.tint : 0);
    frame.screen = is_in_world ? session_.floors_entered() << 16 : static_cast<std::uint32_t>(session_.phase()) + 1;
    soundtrack_.describe(session_, frame.sound);
    is_in_world ? describe_play(time, viewport, options, canvas, frame) : draw_interlude(canvas, session_);
  }

  void save(ArchiveWriter& archive) const override {
    archive.version(save_version);
    archive.write(automap_);
  }

  void restore(ArchiveReader& archive) override {
    archive.version(save_version);
    archive(automap_);
  }

 private:
  void follow(bool continues) {
    const Level& level = session_.level();
    const bool is_same_visit = std::exchange(visit_, session_.floors_entered()) == session_.floors_entered();
    // What was learnt before a death is still known.
    if (std::exchange(floor_, level.floor) != level.floor) automap_.forget();
    automap_.observe(level);
    motion_.observe(level, continues && is_same_visit);
  }

  void type(char letter, game::Controls& controls) {
    typed_ = typed_.substr(typed_.size() > 4 ? 1 : 0) + to_lower(letter);
    if (typed_.ends_with("mli") || typed_.ends_with("idkfa")) controls.impulse = static_cast<int>(Cheat::Arsenal);
    if (typed_.ends_with("iddqd")) controls.impulse = static_cast<int>(Cheat::Invulnerability);
  }

  void describe_play(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                     Canvas& canvas, scene::Frame& frame) {
    const Level& level = session_.level();
    const bool has_bar = options.hud == game::Hud::StatusBar;
    Shot shot{.area = canvas.visible(),
              .fraction = time.fraction > 0 ? std::min(time.fraction, 1.0F) : 0,
              .is_classic = has_bar && viewport == scene::classic_viewport};
    if (has_bar) shot.area.bottom = status_bar_top;
    if (shot.is_classic) shot.area = scene::classic_tile_view;
    const bool is_as_cast = shot.is_classic && shot.fraction == 1 && !time.pending_yaw_degrees;
    shot.degrees = is_as_cast ? level.player.degrees
                              : steering_.facing(session_, motion_, shot.fraction, time.pending_yaw_degrees);

    if (automap_.is_open() && level.ending == Ending::None && level.outcome == Outcome::None) {
      automap_.draw(canvas, level, shot.area, motion_.player(level, shot.fraction), shot.degrees);
    } else {
      frame.passes.emplace_back(world_.describe(session_, motion_, shot));
      if (options.crosshair && level.ending == Ending::None)
        draw_crosshair(canvas, (shot.area.top + shot.area.bottom) / 2);
    }
    if (shot.is_classic) draw_border(canvas);
    if (has_bar) draw_status_bar(canvas, level);
    if (options.hud == game::Hud::Minimal) draw_small_status(canvas, level);
  }

  static void draw_crosshair(Canvas& canvas, float y) {
    canvas.fill({canvas_middle - 2.5F, y - 0.25F, canvas_middle + 2.5F, y + 0.75F}, colours::yellow);
    canvas.fill({canvas_middle - 0.25F, y - 2, canvas_middle + 0.75F, y + 2.5F}, colours::yellow);
  }

  const Session& session_;
  std::uint32_t visit_ = 0;
  int floor_ = -1;
  std::string typed_;
  Motion motion_;
  Steering steering_;
  Automap automap_;
  Soundtrack soundtrack_;
  WorldPass world_;
};

}  // namespace
}  // namespace mesquite::games::wolf::view

namespace mesquite::games::wolf {

std::unique_ptr<game::View> Session::open_view(game::Seat /*seat*/) const {
  return std::make_unique<view::WolfView>(*this);
}

}  // namespace mesquite::games::wolf
