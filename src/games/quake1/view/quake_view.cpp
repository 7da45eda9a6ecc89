#include "games/quake1/view/quake_view.hpp"

#include <algorithm>
#include <cmath>

#include "games/quake1/items.hpp"
#include "games/quake1/lettering.hpp"

namespace mesquite::games::quake1 {
namespace {

// Each letter is a tenth of a second: "a" is dark, and "m" is a little over normal.
std::uint16_t brightness_of(const std::string& pattern, double now) {
  if (pattern.empty()) return 256;
  const char letter = pattern[static_cast<std::uint32_t>(truncated(now * 10)) % pattern.size()];
  return static_cast<std::uint16_t>(std::clamp((letter - 'a') * 22, 0, 1024));
}

float focal_length(double half_width, double degrees) {
  const Vec3 edge = heading(static_cast<float>(degrees / 2));
  return static_cast<float>(half_width * edge.x / edge.y);
}

formats::Palette tinted(const scene::LightmapWorld& world) {
  formats::Palette palette = world.colouring->palette;
  if (world.tint_strength == 0 && world.gamma == 1) return palette;
  const auto change = [&](std::uint8_t& channel, float tint) {
    const float mixed = std::clamp(std::lerp(static_cast<float>(channel) / 255, tint, world.tint_strength), 0.0F, 1.0F);
    channel = static_cast<std::uint8_t>(rounded(255 * (world.gamma == 1 ? mixed : std::pow(mixed, world.gamma))));
  };
  for (formats::Colour& colour : palette) {
    change(colour.red, world.tint.x);
    change(colour.green, world.tint.y);
    change(colour.blue, world.tint.z);
  }
  return palette;
}

StatusBar::Size bar_size(game::Hud hud, float view_size) {
  using enum StatusBar::Size;
  if (hud == game::Hud::None || view_size >= 120) return None;
  return hud == game::Hud::Minimal ? Figures : view_size >= 110 ? Bar : WithInventory;
}

}  // namespace

QuakeView::QuakeView(const ClientGame& game) : game_(game), client_(game.client()), assets_(game.assets()) {}

void QuakeView::attach(game::Console& console) {
  console_ = &console;
  console.take_printed();
}

// Models are not loaded until they are needed.
void QuakeView::look() {
  if (console_ != nullptr) preferences_ = Preferences(console_);
  if (std::exchange(level_, client_.levels_begun) != client_.levels_begun) {
    senses_.reset();
    captions_.announce({});
  }
  if (!client_.world) return;
  if (!senses_) {
    if (!props_ || !props_->suits(client_)) props_ = Props(*assets_, client_);
    senses_.emplace(*assets_, *props_, client_);
  }
  senses_->cast.observe(preferences_);
  senses_->head.observe(senses_->cast);
  senses_->hearing.observe(preferences_);
  senses_->status_bar.observe(client_);
}

void QuakeView::observe() {
  look();
  captions_.advance(step_seconds);
  if (!senses_) return;
  for (const ServerMessage& event : client_.events) std::visit([this](const auto& kind) { on(kind); }, event);
  if (console_ == nullptr) return;
  console_->execute(game_.console_text(), game::Author::Mod);
  captions_.notify(console_->take_printed());
}

void QuakeView::resynchronise() {
  senses_.reset();
  captions_ = {};
}

void QuakeView::on(const message::Print& print) {
  // A first byte of 1 or 2 asks for the other colour, and 1 is a player talking.
  const bool is_coloured = print.text.starts_with('\1') || print.text.starts_with('\2');
  if (print.text.starts_with('\1')) senses_->hearing.play("misc/talk.wav");
  const std::string text = is_coloured ? in_other_colour(print.text.substr(1)) : print.text;
  console_ != nullptr ? console_->print(text) : captions_.notify(text);
}

void QuakeView::on(const message::Effect& effect) {
  senses_->cast.show(effect);
  senses_->hearing.hear(effect);
}

void QuakeView::on(const message::ConsoleText& stuffed) {
  const std::string lines = stuffed_text_.add(stuffed.text);
  std::string for_console;
  for (std::string_view rest = lines; !rest.empty();) {
    const std::string_view command = brush::take_command(rest);
    if (!obey(brush::CommandLine(command))) for_console += std::string(command) + '\n';
  }
  if (console_ != nullptr)
    console_->execute(for_console, game_.source() == game::Source::Itself ? game::Author::Mod : game::Author::Stranger);
}

// These are part of how a game looks, so they work without a console too.
bool QuakeView::obey(const brush::CommandLine& line) {
  if (!senses_) return false;
  if (line.name() == "bf") {
    senses_->head.dazzle();
  } else if (line.name() == "v_cshift") {
    const Vec3 colour{line.number(1), line.number(2), line.number(3)};
    senses_->head.set_haze({lowest(highest(colour, {}), all_axes(255)), line.number(4)});
  } else if (line.name() == "play") {
    for (std::size_t word = 1; word < line.size(); ++word) senses_->hearing.play(line[word]);
  } else {
    return line.name() == "reconnect";
  }
  return true;
}

void QuakeView::steer(game::Controls& controls) {
  controls.yaw_degrees *= preferences_.yaw_rate;
  controls.pitch_degrees *= preferences_.pitch_rate;
  if (console_ != nullptr) console_->steer(controls);
  wants_scores_ = controls.held.has(game::Button::Map);

  const std::string orders = std::exchange(controls.orders, {});
  for (std::string_view rest = orders; !rest.empty();) {
    const std::string_view command = brush::take_command(rest);
    if (!obey(brush::CommandLine(command))) controls.orders += std::string(command) + '\n';
  }
}

scene::LightmapWorld QuakeView::world_at(double now, const scene::Placement& eye, const scene::Lens& lens) const {
  scene::LightmapWorld world{
      .map = client_.world.map(), .colouring = assets_->colouring(), .eye = eye, .lens = lens, .time = now};
  for (std::size_t style = 0; style < world.styles.size(); ++style)
    world.styles[style] = brightness_of(client_.level.light_styles[style], now);
  world.liquid_opacity = props_->liquid_opacity().value_or(preferences_.liquid_opacity);
  world.gamma = preferences_.gamma;
  return world;
}

void QuakeView::describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                         scene::Frame& frame) {
  if (!senses_ || level_ != client_.levels_begun) look();
  if (console_ != nullptr) preferences_ = Preferences(console_);
  const KnownLevel& level = client_.level;
  if (std::exchange(music_track_, client_.music_track) != client_.music_track) music_ = assets_->music(music_track_);
  frame.sound.music = music_;
  frame.sound.music_paused = level.is_paused;
  frame.sound.music_gain = preferences_.music_volume;
  frame.palette = &assets_->colouring()->palette;
  if (!level.is_visible()) {
    describe_backdrop(*assets_, viewport, scene::CanvasPlacement(viewport).visible.bottom, frame);
    Pen{*assets_, frame}.centred_picture(76, "gfx/loading.lmp");
    return;
  }

  // The field of view is that of the 4:3 middle, and the eye looks at the middle of what the status bar leaves.
  const bool is_playing = level.phase == Phase::Playing;
  const StatusBar::Size size = is_playing ? bar_size(options.hud, preferences_.view_size) : StatusBar::Size::None;
  const scene::CanvasPlacement canvas(viewport);
  const float focal = focal_length(canvas.x_scale * scene::canvas_width / 2, preferences_.field_of_view);
  const double hidden = StatusBar::height_of(size) * small_scale(viewport) * canvas.y_scale;
  const scene::Lens lens{focal, static_cast<float>(focal / viewport.pixel_aspect),
                         static_cast<float>(viewport.width) / 2, static_cast<float>((viewport.height - hidden) / 2)};

  const double now = std::lerp(client_.previous_clock, client_.clock, time.fraction);
  const auto [eye, weapon] = senses_->head.stance(senses_->cast, preferences_, now, time);
  scene::LightmapWorld world = world_at(now, eye, lens);
  senses_->cast.describe(preferences_, viewport, is_playing && preferences_.chases, world);
  if (is_playing && preferences_.shows_weapon && !preferences_.chases && level.stat(Stat::Health) > 0 &&
      !item::is_in(level.status.items, item::ring))
    senses_->cast.describe_weapon(weapon, world);
  senses_->head.tint(preferences_, world);
  palette_ = tinted(world);
  frame.palette = &palette_;
  frame.passes.emplace_back(std::move(world));
  senses_->hearing.describe(eye, preferences_, frame.sound.voices);
  describe_screen(now, size, viewport, options, frame);
}

void QuakeView::describe_screen(double now, StatusBar::Size size, const scene::Viewport& viewport,
                                const game::ViewOptions& options, scene::Frame& frame) const {
  const KnownLevel& level = client_.level;
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  const float scale = small_scale(viewport);
  if (level.phase != Phase::Playing) {
    describe_ending(*assets_, level, now, frame);
  } else {
    const bool shows_tally = wants_scores_ || (level.stat(Stat::Health) <= 0 && options.hud != game::Hud::None);
    senses_->status_bar.describe(Pen::centred(*assets_, frame, all.bottom, scale), level, size, now,
                                 senses_->head.is_wincing(now), shows_tally);
    if (shows_tally && level.listing.player_slots > 1)
      describe_scoreboard(Pen::centred(*assets_, frame, 0, scale), level);
    const float middle = (all.top + all.bottom - static_cast<float>(StatusBar::height_of(size)) * scale) / 2;
    if (options.crosshair || preferences_.crosshair != 0)
      Pen::centred(*assets_, frame, middle, scale).centred_text(-letter_size / 2, "+");
  }
  if (options.messages) describe_captions(captions_, *assets_, preferences_, viewport, frame);
  if (level.is_paused) Pen{*assets_, frame}.centred_picture(64, "gfx/pause.lmp");
}

void QuakeView::describe_shot(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame) {
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const float half_width = static_cast<float>(viewport.width) / 2;
  const float focal = focal_length(half_width, shot.field_of_view);
  scene::LightmapWorld world =
      world_at(shot.seconds,
               {{narrow(shot.eye[0]), narrow(shot.eye[1]), narrow(shot.eye[2])},
                axes_of({narrow(shot.pitch), narrow(shot.yaw), 0})},
               {focal, narrow(focal / viewport.pixel_aspect), half_width, static_cast<float>(viewport.height) / 2});
  Preferences plain;
  plain.has_dynamic_light = plain.shows_particles = plain.shows_entities = !shot.is_world_only;
  senses_->cast.describe(plain, viewport, false, world);
  frame.palette = &assets_->colouring()->palette;
  frame.passes.emplace_back(std::move(world));
}

}  // namespace mesquite::games::quake1
