// A game of Strife: one world of maps, each of which stays as the player left it.
#pragma once

#include <map>

#include "games/sector/sector_game.hpp"
#include "games/sector/strife/content.hpp"
#include "games/sector/strife/story/slides.hpp"
#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// Throws DataError, as for a second player.
Mode mode_of(const game::Setup& setup);

class Session final : public SectorGame {
 public:
  Session(std::shared_ptr<const Content> content, const game::Setup& setup);

  game::Command encode(game::Seat seat, const game::Controls& controls) const override;
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<Game> clone() const override;
  void copy_from(const Game& other) override;
  void resume_from(const Game& other) override;
  std::unique_ptr<game::View> open_view(game::Seat seat) const override;

  const Content& content() const { return *content_; }
  const World& level() const override { return world_; }
  const std::optional<SlideShow>& slide_show() const { return show_; }

  // For setting a scene, as tests do.
  World& world() { return world_; }

 private:
  friend void fields(auto& archive, Session& session) {
    archive(session.show_);
    session.shared_fields(archive);
  }

  // Copies of the game share them, so a snapshot costs only the map in play.
  using Kept = std::shared_ptr<const World>;

  void run_tic(std::span<const game::Command> commands) override;
  void change_phase();
  void obey(std::uint16_t impulse);
  void play_tic();
  World first_visit(PlaceInCampaign place, const Continuity& carried) const;
  void travel(Departure departure);
  void enter(World world);
  void start_again();

  std::shared_ptr<const Content> content_;
  World world_;
  Kept on_arrival_;  // Death returns to it.
  std::map<int, Kept> elsewhere_;
  std::optional<SlideShow> show_;
};

}  // namespace mesquite::games::sector::strife
