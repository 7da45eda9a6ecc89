#include "games/quake2/view/quake2_view.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "games/console/captions.hpp"
#include "games/quake2/view/hud.hpp"
#include "games/quake2/view/projector.hpp"
#include "games/quake2/view/theatre.hpp"

namespace mesquite::games::quake2 {
namespace {

// The field of view is that of the 4:3 middle.
scene::Lens lens_for(const scene::Viewport& viewport, float degrees) {
  const Vec3 edge = heading((degrees >= 1 ? std::min(degrees, 170.0F) : 90) / 2);
  const double focal = scene::CanvasPlacement(viewport).x_scale * scene::canvas_width / 2 * edge.x / edge.y;
  return {static_cast<float>(focal), static_cast<float>(focal / viewport.pixel_aspect),
          static_cast<float>(viewport.width) / 2, static_cast<float>(viewport.height) / 2};
}

formats::Palette with_gamma(formats::Palette palette, float gamma) {
  if (gamma == 1) return palette;
  for (formats::Colour& colour : palette) {
    for (std::uint8_t* const channel : {&colour.red, &colour.green, &colour.blue})
      *channel = static_cast<std::uint8_t>(rounded(255 * std::pow(static_cast<float>(*channel) / 255, gamma)));
  }
  return palette;
}

class Quake2View final : public game::View {
 public:
  Quake2View(std::shared_ptr<const Assets> assets, const ClientState& client)
      : assets_(std::move(assets)), art_(assets_->art()), client_(client), level_(client.level) {}

  void attach(game::Console& console) override {
    console_ = &console;
    console.take_printed();
  }

  void observe() override {
    // A paused level's clock stands still, but sounds end and captions go.
    const double seconds = std::max(level_.clock - level_.previous_clock, 0.0) + (client_.is_paused ? 0.01 : 0);
    look();
    captions_.advance(seconds);
    if (theatre_) theatre_->observe(seconds);
    for (const Event& event : client_.events) std::visit([this](const auto& kind) { on(kind); }, event);
    if (console_ != nullptr) captions_.notify(console_->take_printed());
  }

  void resynchronise() override {
    levels_begun_.reset();
    captions_ = {};
  }

  void steer(game::Controls& controls) override {
    controls.yaw_degrees *= preferences_.yaw_rate;
    controls.pitch_degrees *= preferences_.pitch_rate;
    if (console_ != nullptr) console_->steer(controls);
  }

  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) override {
    look();
    const double now = level_.clock_at(time.fraction);
    if (projector_) projector_->describe(now, preferences_.volume, viewport, frame);
    // The console could not be read in a film's palette.
    if (projector_ && (console_ == nullptr || !console_->is_open())) return;
    palette_ = with_gamma(art_.colouring()->palette, preferences_.gamma);
    frame.palette = &palette_;
    const Pen pen(art_, viewport, Pen::Size::Small, frame);
    if (!theatre_) {
      describe_backdrop(art_, viewport, scene::CanvasPlacement(viewport).visible.bottom, frame);
      if (!projector_) pen.picture_about(pen.width() / 2, pen.height() / 2, "loading");
      return;
    }
    describe_world(now, time, viewport, frame);
    describe_music(frame.sound);
    describe_screen(options, pen);
  }

  // It knows nothing that a player would miss.
  void save(ArchiveWriter& archive) const override { archive.version(1); }
  void restore(ArchiveReader& archive) override { archive.version(1); }

 private:
  void look() {
    if (console_ != nullptr) preferences_ = Preferences(console_);
    if (std::exchange(levels_begun_, client_.levels_begun) != client_.levels_begun) {
      theatre_.reset();
      projector_.reset();
      is_set_up_ = false;
      captions_.announce({});
    }
    if (level_.is_loading() || std::exchange(is_set_up_, true)) return;
    if (level_.interlude) {
      projector_.emplace(*assets_, *level_.interlude);
    } else {
      theatre_ = or_warning(assets_->warn(), [&] { return std::make_unique<Theatre>(*assets_, level_); });
    }
  }

  void on(const message::Print& print) {
    const bool is_chat = print.level == PrintLevel::Chat;
    if (is_chat && theatre_) theatre_->hearing().start("misc/talk.wav", {.attenuation = attenuation::none});
    const std::string text = is_chat ? in_green(print.text) : print.text;
    console_ != nullptr ? console_->print(text) : captions_.notify(text);
  }

  void on(const message::CentrePrint& print) { captions_.announce(print.text); }

  void on(const message::ConsoleText& stuffed) {
    if (console_ != nullptr) console_->execute(stuffed.text, client_.author);
  }

  void on(const message::Sound& sound) {
    if (theatre_) theatre_->hearing().hear(sound);
  }

  void on(const EntityState& entity) {
    if (theatre_ && (entity.event != EntityEvent::Footstep || preferences_.has_footsteps))
      theatre_->effects().show(entity);
  }

  void on(const auto& effect) {
    if (theatre_) theatre_->effects().show(effect);
  }

  Vec3 view_angles(const game::FrameTime& time, float frame_fraction) const {
    Vec3 angles = between_angles(level_.previous_stance.angles, level_.stance.angles, time.fraction);
    if (level_.is_steered && time.pending_yaw_degrees) {
      const float pitch = std::remainder(level_.stance.angles.x, 360.0F);
      angles = {std::clamp(pitch + time.pending_pitch_degrees * preferences_.pitch_rate, -89.0F, 89.0F),
                level_.stance.angles.y + *time.pending_yaw_degrees * preferences_.yaw_rate, level_.stance.angles.z};
    }
    if (!preferences_.has_kick) return angles;
    return angles + between_angles(level_.previous_player.kick_angles, level_.player.kick_angles, frame_fraction);
  }

  void describe_world(double now, const game::FrameTime& time, const scene::Viewport& viewport, scene::Frame& frame) {
    const PlayerState& before = level_.previous_player;
    const PlayerState& player = level_.player;
    const float fraction = level_.frame_fraction(now);
    const Vec3 angles = view_angles(time, fraction);
    // The server's places are in eighths of a unit, so this keeps the eye off the very surface of water.
    const Vec3 origin = between(level_.previous_stance.origin, level_.stance.origin, time.fraction) +
                        between(before.view_offset, player.view_offset, fraction) + all_axes(1.0F / 16);
    const scene::Placement eye{origin, axes_of(angles)};
    const scene::Lens lens = lens_for(viewport, std::lerp(before.fov, player.fov, fraction));
    scene::LightmapWorld world = theatre_->world_at(now, eye, lens, viewport, preferences_);

    if (preferences_.shows_weapon) {
      const bool continues = player.gun_frame != 0 && player.gun_model == before.gun_model;
      Stage(world, viewport, false)
          .hold(theatre_->wardrobe().model(player.gun_model),
                {.origin = origin + between(before.gun_offset, player.gun_offset, fraction),
                 .angles = angles + between_angles(before.gun_angles, player.gun_angles, fraction),
                 .frames = {continues ? before.gun_frame : player.gun_frame, player.gun_frame},
                 .blend = fraction,
                 .looks = Look::MinimumLight},
                preferences_.hand == Hand::Left);
    }
    world.is_submerged = player.vision.has(Vision::Underwater);
    world.tint = {player.blend[0], player.blend[1], player.blend[2]};
    world.tint_strength = preferences_.has_blend ? player.blend[3] : 0;
    frame.passes.emplace_back(std::move(world));
    theatre_->hearing().describe(eye, preferences_.volume, client_.is_paused, frame.sound.voices);
  }

  void describe_music(scene::Soundscape& sound) {
    const int track = truncated(leading_number(level_.config_string(config::music_track)));
    if (std::exchange(music_track_, track) != track) music_ = assets_->music(track);
    sound.music = music_;
    sound.music_paused = client_.is_paused;
    sound.music_gain = preferences_.music_volume;
  }

  void describe_screen(const game::ViewOptions& options, const Pen& pen) {
    const int middle = pen.width() / 2;
    const int crosshair = std::max(preferences_.crosshair, options.crosshair ? 1 : 0);
    if (crosshair > 0) pen.picture_about(middle, pen.height() / 2, fmt::format("ch{}", crosshair));
    if (options.hud != game::Hud::None)
      describe_layout(level_.config_string(config::status_bar), level_, theatre_->wardrobe(), pen);
    const int layouts = level_.player.stats[stat::layouts];
    if ((layouts & 1) != 0) describe_layout(level_.layout, level_, theatre_->wardrobe(), pen);
    if ((layouts & 2) != 0) describe_inventory(level_, console_, pen);
    if (client_.is_paused) pen.picture_about(middle, pen.height() / 3, "pause");
    if (!options.messages) return;

    const std::size_t columns = pen.width() / letter_size - 2;
    for (int y = 0; const std::string_view line : captions_.notice_lines(preferences_.notice_seconds, columns))
      pen.text(letter_size, std::exchange(y, y + letter_size), line);
    const auto lines = console::wrapped(captions_.announcement(preferences_.caption_seconds), columns + 2);
    for (int y = lines.size() <= 4 ? pen.height() * 35 / 100 : 48; const std::string_view line : lines)
      pen.centred_text(middle, std::exchange(y, y + letter_size), line);
  }

  std::shared_ptr<const Assets> assets_;
  const Art& art_;
  const ClientState& client_;
  const KnownLevel& level_;
  game::Console* console_ = nullptr;
  Preferences preferences_;

  std::optional<std::uint32_t> levels_begun_;
  bool is_set_up_ = false;
  std::unique_ptr<Theatre> theatre_;
  std::optional<Projector> projector_;
  console::Captions captions_;
  int music_track_ = 0;
  std::shared_ptr<const scene::MusicCue> music_;
  formats::Palette palette_;
};

}  // namespace

std::unique_ptr<game::View> open_view(std::shared_ptr<const Assets> assets, const ClientState& client) {
  return std::make_unique<Quake2View>(std::move(assets), client);
}

}  // namespace mesquite::games::quake2
