// The pages and demos that a game shows in turn while nobody plays.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "apps/player/sitting/match.hpp"
#include "game/content.hpp"
#include "game/front_end.hpp"

namespace mesquite::player {

class TitleLoop {
 public:
  TitleLoop(const game::Content& content, const game::FrontEnd& front_end, bool with_prelude = false);

  // Then the caller draws them.
  bool shows_scores() const { return attractions_[shown_].shows_scores; }

  void advance(Seconds elapsed);
  // As Match::describe.
  bool describe(const scene::Viewport& viewport, const Settings& settings, scene::Frame& frame);

 private:
  void show_next();

  const game::Content& content_;
  const game::FrontEnd& front_end_;
  std::vector<game::Attraction> attractions_;
  std::size_t prelude_size_;
  bool is_in_prelude_ = prelude_size_ > 0;
  std::size_t shown_ = 0;
  Seconds time_shown_{};
  std::unique_ptr<Match> demo_;
  std::shared_ptr<const scene::MusicCue> music_;  // A page without its own lets it play on.
  std::shared_ptr<const scene::SoundCue> narration_;
  bool cut_ = false;
};

}  // namespace mesquite::player
