// The player's view of a Session: it brings the parts in this folder together.
#include <cmath>

#include <fmt/core.h>

#include "games/sector/strife/commands.hpp"
#include "games/sector/strife/player/cheats.hpp"
#include "games/sector/strife/player/player_turn.hpp"
#include "games/sector/strife/view/automap_picture.hpp"
#include "games/sector/strife/view/cursors.hpp"
#include "games/sector/strife/view/soundtrack.hpp"
#include "games/sector/strife/view/story_pictures.hpp"
#include "games/sector/strife/view/world_looks.hpp"
#include "games/sector/view/cheat_matcher.hpp"
#include "games/sector/view/level_view.hpp"

namespace mesquite::games::sector::strife {
namespace view {
namespace {

using game::Hud;

constexpr std::uint8_t crosshair_green = 96;
// Near the horizon.
constexpr float rows_per_degree = 2.8F;

enum class ViewCheat : std::uint8_t { None, ListPowers, ShowPosition, RevealMap };

struct Code {
  std::string_view letters;
  Cheat for_game = Cheat::None;
  int argument = 0;
  std::size_t digits = 0;
  ViewCheat for_view = ViewCheat::None;
};

constexpr Code codes[] = {
    {"omnipotent", Cheat::God},
    {"boomstix", Cheat::Arsenal},
    {"jimmy", Cheat::Keys},
    {"elvis", Cheat::NoClip},
    {"gripper", Cheat::StealthBoots},
    {"pumpupb", Cheat::Power, static_cast<int>(Power::Berserk)},
    {"pumpupi", Cheat::Power, static_cast<int>(Power::Shadow)},
    {"pumpupm", Cheat::Power, static_cast<int>(Power::Suit)},
    {"pumpupt", Cheat::Power, static_cast<int>(Power::Targeter)},
    {"pumpuph", Cheat::Medicine},
    {"pumpupp", Cheat::Satchel},
    {"pumpups", Cheat::Training},
    {"donnytrump", Cheat::Gold},
    {"lego", Cheat::Sigil},
    {"stonecold", Cheat::StoneCold},
    {.letters = "rift", .for_game = Cheat::Map, .digits = 2},
    {.letters = "scoot", .for_game = Cheat::Spot, .digits = 1},
    {.letters = "spin", .for_game = Cheat::Song, .digits = 2},
    {.letters = "pumpup", .for_view = ViewCheat::ListPowers},
    {.letters = "gps", .for_view = ViewCheat::ShowPosition},
    {.letters = "topo", .for_view = ViewCheat::RevealMap},
};

// The parts of a map that were seen on earlier visits.
struct SeenMap {
  int map = 0;
  std::vector<std::uint8_t> lines;
};

void fields(auto& archive, SeenMap& seen) { archive(seen.map, seen.lines); }

class StrifeView final : public LevelView {
 public:
  explicit StrifeView(const Session& session) : LevelView(0), session_(session) {
    for (const Code& code : codes) cheats_.add(code.letters, code.digits);
    follow();
  }

  void observe() override {
    follow();
    soundtrack_.observe(world());
    messages.age();
    for (const Event& event : world().events) {
      if (const auto* text = std::get_if<TextEvent>(&event)) messages.show(text->text);
    }
    pitch_before_ = std::exchange(pitch_, viewer().pitch);
    if (!session_.slide_show()) observe_level();
  }

  void steer(game::Controls& controls) override {
    follow();
    if (!session_.slide_show()) {
      take_typing(controls);
      if (world().conversation) automap.close();
      if (!world().conversation) tell(automap.steer(controls, world().body().position));
      cursors_.steer(controls, world());
    }
    steering.steer(controls, session_.turn_step());
    steer_pitch(controls);
  }

  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) override {
    follow();
    const scene::CanvasPlacement placement(viewport);
    const std::optional<SlideShow>& show = session_.slide_show();
    if (show) {
      Canvas canvas(frame, placement);
      draw_slide(canvas, content_, lettering_, show->slide());
    } else {
      describe_level(time, placement, options, frame);
    }
    if (session_.paused())
      Canvas(frame, placement).stamp_centred(content_.art().find_picture("M_PAUSE"), canvas_centre, 12);
    frame.palette = &content_.art().palette(show ? 0 : flash_palette(world()));
    frame.screen = 2 * session_.levels_entered() + (show ? 1 : 0);
    soundtrack_.describe(session_, frame.sound);
  }

  void resynchronise() override {
    follow();
    LevelView::resynchronise();
  }

  void save(ArchiveWriter& archive) const override {
    LevelView::save(archive);
    archive.write(seen_);
  }

  void restore(ArchiveReader& archive) override {
    LevelView::restore(archive);
    std::vector<SeenMap> seen;
    archive(seen);
    seen_ = std::move(seen);
  }

 private:
  const World& world() const { return session_.level(); }
  const Level& level() const override { return world(); }
  std::uint32_t levels_entered() const override { return session_.levels_entered(); }

  // The automap forgets a level as it enters the next, so what it has seen is put by first.
  void follow() {
    const std::pair visit(world().place.map, session_.levels_entered());
    if (visit_.first != 0 && visit_ != visit) {
      std::erase_if(seen_, [this](const SeenMap& seen) { return seen.map == visit_.first; });
      seen_.push_back({visit_.first, automap.chart().lines_seen});
    }
    visit_ = visit;
    follow_level();
  }

  void enter_level() override {
    looks_.enter(world());
    const auto seen = std::ranges::find(seen_, world().place.map, &SeenMap::map);
    if (seen != seen_.end() && seen->lines.size() == automap.lines_seen().size())
      std::ranges::copy(seen->lines, automap.lines_seen().begin());
  }

  void start_afresh() override {
    soundtrack_.silence();
    pitch_before_ = pitch_ = viewer().pitch;
  }

  void tell(MapNews news) {
    constexpr std::array<std::string_view, 7> texts{"",         "Follow Mode ON", "Follow Mode OFF",  "Grid ON",
                                                    "Grid OFF", "Marked Spot",    "All Marks Cleared"};
    if (news != MapNews::None) messages.show(texts.at(static_cast<std::size_t>(news)));
  }

  void take_typing(game::Controls& controls) {
    for (const char letter : controls.typed) {
      if (const auto match = cheats_.type(letter))
        obey(codes[match->code], match->argument.empty() ? codes[match->code].argument : std::stoi(match->argument));
    }
    cheats_.mute_keys(controls);
    send_impulse(controls);
  }

  void obey(const Code& code, int argument) {
    const Actor& body = world().body();
    switch (code.for_view) {
      case ViewCheat::None: return queue_impulse(impulse_for(code.for_game, argument));
      case ViewCheat::ListPowers:
        if (session_.allows_cheats()) messages.show("Bzrk, Inviso, Mask, Health, Pack, Stats");
        return;
      case ViewCheat::ShowPosition:
        return messages.show(fmt::format("X {}  Y {}  Z {}  Angle {}", body.position.x.to_int(),
                                         body.position.y.to_int(), body.z.to_int(),
                                         std::uint64_t{body.angle.raw} * 360 >> 32));
      case ViewCheat::RevealMap:
        if (automap.chart().open) automap.reveal_more();
        return;
    }
  }

  // What is rounded away joins the next look. A demo holds only a key's step.
  void steer_pitch(game::Controls& controls) {
    const float step = session_.turn_step() > 1 ? look_step : 1;
    const float rows = std::isfinite(controls.pitch_degrees) ? -controls.pitch_degrees * rows_per_degree : 0;
    const float wanted = std::clamp<float>(spare_rows_ + rows, lowest_pitch, -lowest_pitch);
    controls.look_steps = static_cast<int>(std::round(wanted / step) * step);
    spare_rows_ = wanted - static_cast<float>(controls.look_steps);
  }

  void describe_level(const game::FrameTime& time, const scene::CanvasPlacement& placement,
                      const game::ViewOptions& options, scene::Frame& frame) {
    const bool is_talking = world().conversation.has_value();
    const Moment moment = motion.at(time.fraction, world(), viewer());
    const Angle facing =
        steering.facing(world(), viewer(), moment, is_talking ? std::nullopt : time.pending_yaw_degrees);
    const bool shows_map = automap.chart().open;
    const bool needs_bar = shows_map || is_talking || cursors_.panel() != Panel::None;
    const Hud hud = needs_bar && options.hud == Hud::Minimal ? Hud::StatusBar : options.hud;
    scene::Area area = placement.visible;
    if (hud == Hud::StatusBar) area.bottom -= StatusBar::height;

    if (!shows_map) {
      scene::SectorWorld pass = looks_.describe(world(), moment, facing);
      pass.area = area;
      pass.pitch = moment.between(Fixed::from_int(pitch_before_), Fixed::from_int(viewer().pitch));
      pass.lines_seen = automap.lines_seen();
      frame.passes.emplace_back(pass);
    }
    Canvas canvas(frame, placement);
    if (shows_map) draw_automap(canvas, area, automap, lettering_, world(), moment, facing);
    if (!needs_bar && options.crosshair && viewer().health > 0) canvas.crosshair(area, crosshair_green);
    draw_hud(canvas, hud);
    if (is_talking) draw_conversation(canvas, content_, lettering_, world(), cursors_.reply(), world().game_tic);
    if (options.messages) draw_message(canvas, area);
  }

  void draw_hud(Canvas& canvas, Hud hud) const {
    const std::size_t item = cursors_.item(world().hero);
    if (hud == Hud::StatusBar) status_bar_.draw(canvas, world(), item);
    if (hud == Hud::Minimal) status_bar_.draw_minimal(canvas, world(), item);
    status_bar_.draw_panel(canvas, world(), cursors_.panel(), cursors_.page());
  }

  // In a conversation it has one line, above the speaker's name.
  void draw_message(Canvas& canvas, const scene::Area& area) const {
    const Font& font = lettering_.plain;
    const float room = area.right - area.left - 2;
    if (world().conversation) {
      font.write(canvas, messages.text(), area.left + 1, area.top + 1, {.room = room});
    } else {
      write_lines(canvas, font, paragraph(font, messages.text(), static_cast<int>(room)), area.left + 1, area.top + 1);
    }
  }

  const Session& session_;
  const Content& content_ = session_.content();
  CheatMatcher cheats_;
  Cursors cursors_;
  Soundtrack soundtrack_{content_};
  WorldLooks looks_{content_.art()};
  Lettering lettering_{content_.art()};
  StatusBar status_bar_{content_.art(), lettering_};
  std::vector<SeenMap> seen_;
  std::pair<int, std::uint32_t> visit_;
  int pitch_ = 0;
  int pitch_before_ = 0;
  float spare_rows_ = 0;
};

}  // namespace
}  // namespace view

std::unique_ptr<game::View> Session::open_view(game::Seat /*seat*/) const {
  return std::make_unique<view::StrifeView>(*this);
}

}  // namespace mesquite::games::sector::strife
