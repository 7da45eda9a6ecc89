// A demo being played. Each step is one of its frames.
#pragma once

#include <cstddef>
#include <vector>

#include "games/quake2/client/client_game.hpp"

namespace mesquite::games::quake2 {

struct Schedule {
  // Throws DataError.
  Schedule(File demo, const Diagnostics& warn);

  File file;
  std::vector<ByteSpan> blocks;
  // For each step, how many blocks have been played by its end. If one is damaged, the last step meets it.
  std::vector<std::size_t> step_ends;
};

struct DemoOpening {
  std::string folder;
  std::string map_path;
};

// What is not found before the demo's first frame or fault is left empty.
DemoOpening opening_of(const File& demo);

class RecordedGame final : public ClientGame {
 public:
  // Throws DataError.
  RecordedGame(std::shared_ptr<const Assets> assets, const File& demo);

  game::Seconds step_length() const override { return game::Seconds(frame_seconds); }
  game::Source source() const override { return game::Source::Recording; }
  std::unique_ptr<game::Game> clone() const override { return std::make_unique<RecordedGame>(*this); }
  void copy_from(const game::Game& other) override { *this = dynamic_cast<const RecordedGame&>(other); }

 private:
  game::StepResult advance(const game::Command& command) override;
  void play_up_to(std::size_t block);

  std::shared_ptr<const Schedule> schedule_;
  std::size_t next_block_ = 0;
};

}  // namespace mesquite::games::quake2
