// One player's view of Heretic or Hexen. Each game adds its world, its bar, its cheats and what comes between levels.
#pragma once

#include <array>

#include "games/sector/raven/view/acoustics.hpp"
#include "games/sector/raven/view/gaze.hpp"
#include "games/sector/raven/view/parchment.hpp"
#include "games/sector/raven/view/raven_status_bar.hpp"
#include "games/sector/sector_game.hpp"
#include "games/sector/view/cheat_matcher.hpp"
#include "games/sector/view/level_view.hpp"
#include "games/sector/view/sound_lumps.hpp"

namespace mesquite::games::sector::raven::view {

// Which of PLAYPAL's palettes shows the player's pain or pickups.
int flash_palette(const Player& player);

// Of a run of `count` palettes, the one for a flash with this many tics left.
constexpr int flash_step(int tics_left, int count) { return std::clamp((tics_left - 1) / 8 + 1, 0, count - 1); }

class RavenView : public LevelView {
 public:
  void observe() override;
  void steer(game::Controls& controls) final;
  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) final;

 protected:
  struct Style {
    int earshot = 0;
    PitchVaries pitch_varies = nullptr;
    SoundId cheat_sound = no_sound;
    std::uint8_t crosshair_colour = 0;
    std::array<std::uint8_t, 9> quick_items{};  // The artifact for each game::QuickItem.
  };
  struct Song {
    Name8 lump;
    bool loops = true;
  };

  RavenView(const SectorGame& game, const SectorContent& content, game::Seat seat, const Style& style);

  const Level& level() const override { return game_.level(); }
  const Gallery& gallery() const { return gallery_; }
  CheatMatcher& cheats() { return cheats_; }
  void start_afresh() override;

  // Both do nothing where cheating is not allowed.
  void send_cheat(std::uint16_t impulse);
  void prompt_cheat(std::string_view words);
  // The cheat that both games have for the map.
  void reveal_map();

 private:
  virtual bool is_playing() const = 0;
  // Tells one screen between levels from another. It is below 8.
  virtual std::uint32_t interlude_number() const = 0;
  virtual Song song() const = 0;
  virtual std::string_view text_of(std::string_view key) const { return key; }
  virtual void obey(const CheatMatcher::Match& cheat) = 0;

  virtual RavenStatusBar& status_bar() = 0;
  virtual const MapLegend& legend() const = 0;
  // All but the area, pitch and lines seen.
  virtual scene::SectorWorld describe_world(const Moment& moment, Angle facing, bool fills_screen) = 0;
  virtual void write_on_map(Canvas& canvas, const scene::Area& area) const = 0;
  // If so, it is drawn over the level as that was left. Otherwise it covers the canvas.
  virtual bool interlude_shows_level() const { return false; }
  virtual void draw_interlude(Canvas& canvas) const = 0;
  virtual const formats::Palette& palette() = 0;

  std::uint32_t levels_entered() const final { return game_.levels_entered(); }
  void take_messages();
  void tell(MapNews news);
  void describe_level(const game::FrameTime& time, const scene::CanvasPlacement& placement,
                      const game::ViewOptions& options, scene::Frame& frame);

  const SectorGame& game_;
  Style style_;
  Gallery gallery_;
  Gaze gaze_;
  CheatMatcher cheats_;
  RavenAcoustics acoustics_;
  SoundChannels sounds_{acoustics_};
  SoundLumps songs_;
};

}  // namespace mesquite::games::sector::raven::view
