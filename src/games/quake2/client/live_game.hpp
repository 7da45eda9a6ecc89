// A game that is played on a server, whether that is in this program or not.
#pragma once

#include "game/setup.hpp"
#include "games/quake2/client/client_game.hpp"
#include "games/quake2/client/connection.hpp"
#include "games/quake2/client/intent.hpp"
#include "games/quake2/client/prediction.hpp"

namespace mesquite::games::quake2 {

class LiveGame : public ClientGame {
 public:
  game::Seconds step_length() const final { return game::Seconds(step_seconds); }

  bool can_be_copied() const final { return false; }
  std::unique_ptr<game::Game> clone() const final;
  void copy_from(const game::Game& other) final;

  bool set_recording(bool is_on) final;
  std::optional<Bytes> recording() const final;

 protected:
  LiveGame(std::shared_ptr<const Assets> assets, std::string where, const game::Setup& setup, std::uint16_t tag);

  // Returns whether it sets the player's own details, as `set name Bitterman u` does.
  bool take_user_info(const brush::CommandLine& line);
  void receive(ByteSpan packet);
  // A step's time: it aims, makes the step's packet, and moves the player ahead of the server.
  void play(const Intent& intent);

  // The interlude has run out or been skipped, and the server has been asked for what follows.
  bool has_finished_interlude() const { return level_play_.has_finished_interlude; }

  Connection connection_;

 private:
  // What is forgotten when another level begins.
  struct LevelPlay {
    Vec3 aim;  // As commands have it. The server's delta angles are added to give the view.
    Prediction prediction;
    bool has_jumped = true;
    double interlude_seconds = 0;
    bool has_finished_interlude = false;
  };

  void sit_through_interlude(bool skips);
  void aim(const Intent& intent);
  void move(const Intent& intent);

  LevelPlay level_play_;
  bool was_pressing_ = false;
};

}  // namespace mesquite::games::quake2
