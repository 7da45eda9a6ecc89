// One player's view of a Session: it brings the parts in this folder together.
#include <fmt/core.h>

#include "games/sector/doom/session.hpp"
#include "games/sector/doom/view/automap_picture.hpp"
#include "games/sector/doom/view/cheat_codes.hpp"
#include "games/sector/doom/view/doom_world.hpp"
#include "games/sector/doom/view/finale_picture.hpp"
#include "games/sector/doom/view/menu_picture.hpp"
#include "games/sector/doom/view/soundtrack.hpp"
#include "games/sector/doom/view/status_bar.hpp"
#include "games/sector/doom/view/tally_picture.hpp"
#include "games/sector/view/level_view.hpp"
#include "games/sector/view/sound_channels.hpp"

namespace mesquite::games::sector::doom {
namespace view {
namespace {

using game::Hud;

constexpr std::uint8_t crosshair_green = 112;

class DoomView final : public LevelView {
 public:
  DoomView(const Session& session, game::Seat seat) : LevelView(seat), session_(session) { follow_level(); }

  void observe() override {
    follow_level();
    sounds_.observe(level(), viewer_id());
    messages.age();
    for (const Event& event : level().events) {
      const auto* message = std::get_if<MessageEvent>(&event);
      if (message != nullptr && message->player == viewer_id()) tell(message->text_key);
    }
    if (!is_playing()) return;
    observe_level();
    face_.observe(level(), viewer());
  }

  void steer(game::Controls& controls) override {
    follow_level();
    if (is_playing()) {
      take_typing(controls);
      tell(automap.steer(controls, level().body_of(viewer()).position));
    }
    steering.steer(controls, session_.turn_step());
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
    if (session_.paused()) {
      Canvas canvas(frame, placement);
      draw_pause(canvas, content_);
    }
    frame.palette = &content_.art().palette(is_playing() ? flash_palette(viewer()) : 0);
    frame.screen = screen();
    sounds_.describe(frame.sound.voices);
    frame.sound.music = soundtrack_.current(session_);
    frame.sound.music_paused = session_.paused();
  }

 private:
  const Level& level() const override { return session_.level(); }
  std::uint32_t levels_entered() const override { return session_.levels_entered(); }
  const Texts& texts() const { return content_.tables().texts; }
  bool is_playing() const { return std::holds_alternative<Playing>(session_.phase()); }

  // Each level has one for itself, one for its tally, and one for each stage of a finale.
  std::uint32_t screen() const {
    constexpr std::uint32_t screens_per_level = 2 + static_cast<std::uint32_t>(Finale::Stage::Count);
    const auto* finale = std::get_if<Finale>(&session_.phase());
    return session_.levels_entered() * screens_per_level + session_.phase().index() +
           (finale != nullptr ? static_cast<std::uint32_t>(finale->stage) : 0);
  }

  void enter_level() override {
    world_.enter(level());
    automap_picture_.enter(level());
    soundtrack_.forget_choice();
  }

  void start_afresh() override {
    sounds_.silence();
    face_ = Face(viewer());
  }

  void tell(std::string_view text_key) { messages.show(texts()[text_key]); }

  void tell(MapNews news) {
    switch (news) {
      case MapNews::None: return;
      case MapNews::FollowOn: return tell("AMSTR_FOLLOWON");
      case MapNews::FollowOff: return tell("AMSTR_FOLLOWOFF");
      case MapNews::GridOn: return tell("AMSTR_GRIDON");
      case MapNews::GridOff: return tell("AMSTR_GRIDOFF");
      case MapNews::MarksCleared: return tell("AMSTR_MARKSCLEARED");
      case MapNews::Marked:
        return messages.show(fmt::format("{} {}", texts()["AMSTR_MARKEDSPOT"], automap.chart().last_mark()));
    }
  }

  void take_typing(game::Controls& controls) {
    for (const char letter : controls.typed) {
      if (const auto cheat = cheat_codes_.type(letter)) obey(*cheat);
    }
    cheat_codes_.matcher().mute_keys(controls);
    send_impulse(controls);
  }

  void obey(const TypedCheat& cheat) {
    switch (cheat.for_view) {
      case ViewCheat::None: return queue_impulse(impulse_for(cheat.for_game, cheat.argument));
      case ViewCheat::ListPowers:
        if (session_.allows_cheats()) tell("STSTR_BEHOLD");
        return;
      case ViewCheat::ChangeMusic: {
        const auto place = content_.edition().has_episodes() ? PlaceInCampaign{cheat.argument / 10, cheat.argument % 10}
                                                             : PlaceInCampaign{.map = cheat.argument};
        return tell(soundtrack_.choose(content_, place) ? "STSTR_MUS" : "STSTR_NOMUS");
      }
      case ViewCheat::ShowPosition: {
        const Actor& body = level().body_of(viewer());
        return messages.show(fmt::format("X {}  Y {}  Z {}  Angle {}", body.position.x.to_int(),
                                         body.position.y.to_int(), body.z.to_int(),
                                         std::uint64_t{body.angle.raw} * 360 >> 32));
      }
      case ViewCheat::RevealMap:
        if (automap.chart().open && !level().mode.is_deathmatch()) automap.reveal_more();
        return;
    }
  }

  void describe_level(const game::FrameTime& time, const scene::CanvasPlacement& placement,
                      const game::ViewOptions& options, scene::Frame& frame) {
    const Moment moment = motion.at(time.fraction, level(), viewer());
    const Angle facing = steering.facing(level(), viewer(), moment, time.pending_yaw_degrees);
    const bool shows_map = automap.chart().open;
    const Hud hud = shows_map && options.hud == Hud::Minimal ? Hud::StatusBar : options.hud;
    scene::Area area = placement.visible;
    if (hud == Hud::StatusBar) area.bottom -= StatusBar::height;

    if (!shows_map) {
      scene::SectorWorld world = world_.describe(level(), viewer(), moment, facing);
      world.area = area;
      world.lines_seen = automap.lines_seen();
      frame.passes.emplace_back(world);
    }
    Canvas canvas(frame, placement);
    if (shows_map) {
      automap_picture_.draw(canvas, area, automap, level(), viewer(), moment, facing);
    } else if (options.crosshair && viewer().health > 0) {
      canvas.crosshair(area, crosshair_green);
    }
    if (hud == Hud::StatusBar) status_bar_.draw(canvas, level(), viewer(), face_.expression());
    if (hud == Hud::Minimal) status_bar_.draw_minimal(canvas, level(), viewer());
    if (options.messages) font_.write(canvas, messages.text(), area.left, area.top, {.room = area.right - area.left});
  }

  const Session& session_;
  const Content& content_ = session_.content();

  CheatCodes cheat_codes_{texts()};
  Face face_;
  DoomAcoustics acoustics_{content_};
  SoundChannels sounds_{acoustics_};
  Soundtrack soundtrack_;

  DoomWorld world_{content_};
  Font font_ = small_capitals(content_);
  StatusBar status_bar_{content_};
  AutomapPicture automap_picture_{content_, font_};
};

}  // namespace
}  // namespace view

std::unique_ptr<game::View> Session::open_view(game::Seat seat) const {
  return std::make_unique<view::DoomView>(*this, seat);
}

}  // namespace mesquite::games::sector::doom
