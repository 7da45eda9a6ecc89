// One player's view of a Session: it brings the parts in this folder together.
#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/core.h>

#include "game/view.hpp"
#include "games/sector/doom/session.hpp"
#include "games/sector/doom/view/automap_picture.hpp"
#include "games/sector/doom/view/cheat_codes.hpp"
#include "games/sector/doom/view/finale_picture.hpp"
#include "games/sector/doom/view/menu_picture.hpp"
#include "games/sector/doom/view/sound_channels.hpp"
#include "games/sector/doom/view/soundtrack.hpp"
#include "games/sector/doom/view/status_bar.hpp"
#include "games/sector/doom/view/steering.hpp"
#include "games/sector/doom/view/tally_picture.hpp"
#include "games/sector/doom/view/world_pass.hpp"

namespace mesquite::games::sector::doom {
namespace view {
namespace {

using game::Button;
using game::Hud;

constexpr std::uint32_t save_version = 1;

void draw_crosshair(Canvas& canvas, const scene::Area& world) {
  constexpr std::uint8_t green = 112;
  constexpr float reach = 2.5F;
  const float half = std::max(canvas.pixel(), 0.5F) / 2;
  // Centred on a pixel, so that the arms are equal.
  const float x = (world.left + world.right + canvas.pixel()) / 2;
  const float y = (world.top + world.bottom + canvas.pixel()) / 2;
  canvas.add(scene::Fill{{x - reach, y - half, x + reach, y + half}, green});
  canvas.add(scene::Fill{{x - half, y - reach, x + half, y + reach}, green});
}

class DoomView final : public game::View {
 public:
  DoomView(const Session& session, game::Seat seat) : session_(session), seat_(seat) { follow_level(); }

  void observe() override {
    follow_level();
    sounds_.observe(level(), viewer_);
    messages_.age();
    for (const Event& event : level().events) {
      const auto* message = std::get_if<MessageEvent>(&event);
      if (message != nullptr && message->player == viewer_) messages_.tell(message->text_key);
    }
    if (!is_playing()) return;
    motion_.observe(level(), viewer());
    face_.observe(level(), viewer());
    automap_.observe();
    const bool is_alive = viewer().life == Player::Life::Alive;
    if (std::exchange(was_alive_, is_alive) && !is_alive) automap_.close();
  }

  void resynchronise() override {
    // A loaded game may have other players.
    viewer_ = session_.player_at(std::min(seat_, session_.seats() - 1));
    follow_level();
    start_afresh();
  }

  void steer(game::Controls& controls) override {
    follow_level();
    if (is_playing()) {
      take_typing(controls);
      automap_.steer(controls, level().body_of(viewer()).position, texts(), messages_);
    }
    steering_.steer(controls, session_.turn_step());
  }

  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) override {
    follow_level();
    const scene::CanvasPlacement placement(viewport);
    if (const auto* intermission = std::get_if<Intermission>(&session_.phase())) {
      Canvas canvas(frame, placement);
      draw_tally(canvas, content_, font_, *intermission, level(), viewer());
    } else if (const auto* finale = std::get_if<Finale>(&session_.phase())) {
      Canvas canvas(frame, placement);
      draw_finale(canvas, content_, font_, *finale, level(), time.fraction);
    } else {
      describe_level(time, placement, options, frame);
    }
    if (session_.paused()) draw_pause(frame, content_);
    frame.palette = &content_.art().palette(is_playing() ? flash_palette(viewer()) : 0);
    frame.screen = screen();
    sounds_.describe(frame.sound.voices);
    frame.sound.music = soundtrack_.current(session_);
    frame.sound.music_paused = session_.paused();
  }

  void save(ArchiveWriter& archive) const override {
    archive.version(save_version);
    archive.write(automap_.chart());
  }

  void restore(ArchiveReader& archive) override {
    resynchronise();
    archive.version(save_version);
    automap_.restore(archive);
  }

 private:
  const Level& level() const { return session_.level(); }
  const Player& viewer() const { return level().players[viewer_]; }
  const Texts& texts() const { return content_.tables().texts; }
  bool is_playing() const { return std::holds_alternative<Playing>(session_.phase()); }

  // Each level has one for itself, one for its tally, and one for each stage of a finale.
  std::uint32_t screen() const {
    constexpr std::uint32_t screens_per_level = 2 + static_cast<std::uint32_t>(Finale::Stage::Count);
    const auto* finale = std::get_if<Finale>(&session_.phase());
    return session_.levels_entered() * screens_per_level + session_.phase().index() +
           (finale != nullptr ? static_cast<std::uint32_t>(finale->stage) : 0);
  }

  void follow_level() {
    const std::pair current(session_.levels_entered(), level().layout);
    if (std::exchange(followed_, current) == current) return;
    world_.enter(level());
    automap_.enter(level());
    automap_picture_.enter(level());
    soundtrack_.forget_choice();
    start_afresh();
  }

  void start_afresh() {
    motion_.forget();
    sounds_.silence();
    messages_.clear();
    face_ = Face(viewer());
    impulses_.clear();
  }

  void take_typing(game::Controls& controls) {
    for (const char letter : controls.typed) {
      if (const auto cheat = cheat_codes_.type(letter)) obey(*cheat);
    }
    if (!controls.typed.empty() && cheat_codes_.is_within_code()) {
      controls.weapon_slot = 0;
      controls.pressed.clear(
          {Button::MapFollow, Button::MapGrid, Button::MapMark, Button::MapClearMarks, Button::MapOverview});
    }
    if (!impulses_.empty()) {
      controls.impulse = impulses_.front();
      impulses_.pop_front();
    }
  }

  void obey(const TypedCheat& cheat) {
    switch (cheat.for_view) {
      case ViewCheat::None: return impulses_.push_back(impulse_for(cheat.for_game, cheat.argument));
      case ViewCheat::ListPowers:
        if (session_.allows_cheats()) messages_.tell("STSTR_BEHOLD");
        return;
      case ViewCheat::ChangeMusic: {
        const auto place = content_.edition().has_episodes() ? PlaceInCampaign{cheat.argument / 10, cheat.argument % 10}
                                                             : PlaceInCampaign{.map = cheat.argument};
        return messages_.tell(soundtrack_.choose(content_, place) ? "STSTR_MUS" : "STSTR_NOMUS");
      }
      case ViewCheat::ShowPosition: {
        const Actor& body = level().body_of(viewer());
        return messages_.show(fmt::format("X {}  Y {}  Z {}  Angle {}", body.position.x.to_int(),
                                          body.position.y.to_int(), body.z.to_int(),
                                          std::uint64_t{body.angle.raw} * 360 >> 32));
      }
      case ViewCheat::RevealMap:
        if (automap_.chart().open && !level().mode.is_deathmatch()) automap_.reveal_more();
        return;
    }
  }

  void describe_level(const game::FrameTime& time, const scene::CanvasPlacement& placement,
                      const game::ViewOptions& options, scene::Frame& frame) {
    const Moment moment = motion_.at(time.fraction, level(), viewer());
    const Angle facing = steering_.facing(level(), viewer(), moment, time.pending_yaw_degrees);
    const bool shows_map = automap_.chart().open;
    const Hud hud = shows_map && options.hud == Hud::Minimal ? Hud::StatusBar : options.hud;
    scene::Area area = placement.visible;
    if (hud == Hud::StatusBar) area.bottom -= StatusBar::height;

    if (!shows_map) {
      scene::SectorWorld world = world_.describe(level(), viewer(), moment, facing);
      world.area = area;
      world.lines_seen = automap_.lines_seen();
      frame.passes.emplace_back(world);
    }
    Canvas canvas(frame, placement);
    if (shows_map) {
      automap_picture_.draw(canvas, area, automap_, level(), viewer(), moment, facing);
    } else if (options.crosshair && viewer().health > 0) {
      draw_crosshair(canvas, area);
    }
    if (hud == Hud::StatusBar) status_bar_.draw(canvas, level(), viewer(), face_.expression());
    if (hud == Hud::Minimal) status_bar_.draw_minimal(canvas, level(), viewer());
    if (options.messages) font_.write(canvas, messages_.text(), area.left, area.top, {.room = area.right - area.left});
  }

  const Session& session_;
  const Content& content_ = session_.content();
  game::Seat seat_;
  PlayerId viewer_ = session_.player_at(seat_);
  std::pair<std::uint32_t, const Layout*> followed_;
  bool was_alive_ = false;

  Motion motion_;
  Steering steering_;
  CheatCodes cheat_codes_{texts()};
  std::deque<std::uint16_t> impulses_;  // A step can carry only one.
  MessageLine messages_{texts()};
  Face face_;
  Automap automap_;
  SoundChannels sounds_{content_};
  Soundtrack soundtrack_;

  WorldPass world_{content_};
  Font font_{content_};
  StatusBar status_bar_{content_};
  AutomapPicture automap_picture_{content_, font_};
};

}  // namespace
}  // namespace view

std::unique_ptr<game::View> Session::open_view(game::Seat seat) const {
  return std::make_unique<view::DoomView>(*this, seat);
}

}  // namespace mesquite::games::sector::doom
