// A game of Hexen: the map in play, the others of its hub as they were left, and what comes between them.
#pragma once

#include <map>
#include <memory>
#include <variant>

#include "games/sector/hexen/content.hpp"
#include "games/sector/hexen/story/interludes.hpp"
#include "games/sector/sector_game.hpp"

namespace mesquite::games::sector::hexen {

class Session final : public SectorGame {
 public:
  using Phase = std::variant<Playing, Intermission, Finale>;

  Session(std::shared_ptr<const Content> content, const game::Setup& setup);

  game::Command encode(game::Seat seat, const game::Controls& controls) const override;
  void save(ArchiveWriter& archive) const override;
  void restore(ArchiveReader& archive) override;
  std::unique_ptr<Game> clone() const override;
  void copy_from(const Game& other) override;
  // Each visit to a map is a level, and only the first has monsters and secrets to its name.
  game::Progress progress(game::Seat seat) const override;
  void take_over() override;
  void resume_from(const Game& other) override;
  std::unique_ptr<game::View> open_view(game::Seat seat) const override;

  const Content& content() const { return *content_; }
  const HexenLevel& level() const override { return level_; }
  const Phase& phase() const { return phase_; }
  bool is_replay() const { return is_replay_; }

 private:
  // A level that is put by never changes, so snapshots share it.
  using PutBy = std::shared_ptr<const HexenLevel>;
  enum class Change : std::uint8_t { None, Travel, Restart, Count };

  friend void fields(auto& archive, Session& session) {
    archive(session.phase_, session.change_, session.time_entered_, session.is_replay_);
    session.shared_fields(archive);
  }

  int armour_of(const Player& player) const override;
  int ammo_in_hand(const Player& player) const override;
  void run_tic(std::span<const game::Command> commands) override;
  void add_scenery_words(std::vector<std::int32_t>& words) const override;
  void change_phase();
  void obey(Player& player, std::uint16_t impulse);
  void play_tic();
  void finish_map();
  void travel();
  void be_reborn();
  void start_afresh(int map, const HexenLevel& former);
  HexenLevel new_level(int map, const HexenLevel& former, bool random_classes) const;
  void enter(HexenLevel next);

  std::shared_ptr<const Content> content_;
  HexenLevel level_;
  std::map<int, PutBy> hub_;  // By map number.
  PutBy as_entered_;          // Where a lone player who dies starts again. Null on the first map.
  Phase phase_;
  Change change_ = Change::None;  // To be made on the next tic.
  int time_entered_ = 0;          // By the level's clock, which goes on from one visit to the next.
  bool is_replay_ = false;
};

}  // namespace mesquite::games::sector::hexen
