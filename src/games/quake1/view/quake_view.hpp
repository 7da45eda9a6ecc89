// One watcher of a Quake game. It shares out each step's events, and puts the frame together.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/probe.hpp"
#include "game/view.hpp"
#include "games/brush/script.hpp"
#include "games/console/stuffed_text.hpp"
#include "games/quake1/client/client_game.hpp"
#include "games/quake1/view/captions.hpp"
#include "games/quake1/view/cast.hpp"
#include "games/quake1/view/head.hpp"
#include "games/quake1/view/hearing.hpp"
#include "games/quake1/view/status_bar.hpp"

namespace mesquite::games::quake1 {

class QuakeView final : public game::View {
 public:
  explicit QuakeView(const ClientGame& game);

  void attach(game::Console& console) override;
  void observe() override;
  void resynchronise() override;
  bool shows_passing_events() const override { return true; }
  void steer(game::Controls& controls) override;
  void describe(const game::FrameTime& time, const scene::Viewport& viewport, const game::ViewOptions& options,
                scene::Frame& frame) override;
  // From anywhere, with nothing of the player's.
  void describe_shot(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame);

  // It knows nothing that a player would miss.
  void save(ArchiveWriter& archive) const override { archive.version(1); }
  void restore(ArchiveReader& archive) override { archive.version(1); }

 private:
  // All that lasts for one level.
  struct Senses {
    Senses(const Assets& assets, const Props& props, const ClientState& client)
        : cast(assets, props, client), head(client), hearing(assets, client) {}

    Cast cast;
    Head head;
    Hearing hearing;
    StatusBar status_bar;
  };

  void look();
  void on(const message::Print& print);
  void on(const message::ConsoleText& stuffed);
  void on(const message::CentrePrint& print) { captions_.announce(print.text); }
  void on(const message::Sound& sound) { senses_->hearing.hear(sound); }
  void on(const message::StopSound& stop) { senses_->hearing.hear(stop); }
  void on(const message::Particles& puff) { senses_->cast.show(puff); }
  void on(const message::Damage& damage) { senses_->head.flinch(damage); }
  void on(const message::BonusFlash& /*flash*/) { senses_->head.dazzle(); }
  void on(const message::SellScreen& /*screen*/) { on(message::ConsoleText{"help\n"}); }
  void on(const message::Effect& effect);
  void on(const auto& /*nothing_to_show*/) {}
  bool obey(const brush::CommandLine& line);

  scene::LightmapWorld world_at(double now, const scene::Placement& eye, const scene::Lens& lens) const;
  void describe_screen(double now, StatusBar::Size size, const scene::Viewport& viewport,
                       const game::ViewOptions& options, scene::Frame& frame) const;

  const ClientGame& game_;
  const ClientState& client_;
  std::shared_ptr<const Assets> assets_;
  game::Console* console_ = nullptr;
  Preferences preferences_;

  std::uint32_t level_ = 0;
  std::optional<Props> props_;
  std::optional<Senses> senses_;
  console::Captions captions_;
  games::console::StuffedText stuffed_text_;
  bool wants_scores_ = false;
  int music_track_ = 0;
  std::shared_ptr<const scene::MusicCue> music_;
  formats::Palette palette_;
};

}  // namespace mesquite::games::quake1
