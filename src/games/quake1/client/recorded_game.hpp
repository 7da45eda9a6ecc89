// A demo being played. Its blocks arrive when their times are due, over steps of the usual length.
#pragma once

#include <optional>

#include "formats/quake/demo.hpp"
#include "games/quake1/client/client_game.hpp"

namespace mesquite::games::quake1 {

inline constexpr std::size_t max_demo_hours = 12;

struct Schedule {
  // Throws DataError.
  Schedule(const File& demo_file, const Diagnostics& warn);

  std::size_t steps() const;

  File file;
  formats::quake::Demo demo;
  std::vector<double> moments;  // For each block, the seconds from the demo's start to the last time given so far.
};

// Nothing if the demo is damaged before it has one.
std::optional<message::NewLevel> first_level_of(const File& demo);

class RecordedGame final : public ClientGame {
 public:
  // Throws DataError.
  RecordedGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup);

  game::Source source() const override { return game::Source::Recording; }
  std::unique_ptr<game::Game> clone() const override { return std::make_unique<RecordedGame>(*this); }
  void copy_from(const game::Game& other) override { *this = dynamic_cast<const RecordedGame&>(other); }

 private:
  void exchange(const Intent& intent) override;
  void play_block();

  std::shared_ptr<const Schedule> schedule_;
  std::size_t next_block_ = 0;
};

}  // namespace mesquite::games::quake1
