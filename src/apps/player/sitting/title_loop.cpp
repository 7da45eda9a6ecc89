#include "apps/player/sitting/title_loop.hpp"

#include <algorithm>
#include <iterator>

namespace mesquite::player {
namespace {

// Mods often break a game's own demos, and nobody has asked to see them, so one that cannot start is passed over.
std::unique_ptr<Match> try_to_start(const game::Content& content, const std::string& name) {
  try {
    game::Demo demo = content.read_demo(content.builtin_demo(name));
    const game::Seat seat = demo.watched;
    return std::make_unique<Match>(host::Timeline(content, std::move(demo)), Match::Kind::Replay, seat);
  } catch (const DataError&) {
    return nullptr;
  }
}

}  // namespace

TitleLoop::TitleLoop(const game::Content& content, const game::FrontEnd& front_end, bool with_prelude)
    : content_(content),
      front_end_(front_end),
      attractions_(with_prelude ? front_end.prelude() : std::vector<game::Attraction>{}),
      prelude_size_(attractions_.size()) {
  std::ranges::move(front_end.attractions(), std::back_inserter(attractions_));
  music_ = attractions_.front().music;
}

void TitleLoop::advance(Seconds elapsed) {
  time_shown_ += elapsed;
  if (demo_) demo_->advance(elapsed, [] { return game::Controls{}; });
  if (demo_ ? demo_->is_over() : time_shown_ >= attractions_[shown_].duration) show_next();
}

// The title page ends the search.
void TitleLoop::show_next() {
  cut_ |= demo_ != nullptr;
  time_shown_ = {};
  demo_.reset();
  do {
    if (++shown_ == attractions_.size()) shown_ = prelude_size_;
    if (!attractions_[shown_].demo.empty()) demo_ = try_to_start(content_, attractions_[shown_].demo);
  } while (!demo_ && !attractions_[shown_].demo.empty());
  cut_ |= demo_ != nullptr;
  const auto& narration = attractions_[shown_].narration;
  narration_ = narration ? std::make_shared<const scene::SoundCue>(scene::SoundCue{narration}) : nullptr;
  // A copy, so that the tune starts again even if it was the last to be heard. A prelude's plays on into the title.
  const bool plays_on = std::exchange(is_in_prelude_, shown_ < prelude_size_) && music_;
  if (const auto& music = attractions_[shown_].music; music && !plays_on)
    music_ = std::make_shared<scene::MusicCue>(*music);
}

bool TitleLoop::describe(const scene::Viewport& viewport, const Settings& settings, scene::Frame& frame) {
  if (demo_) {
    cut_ |= demo_->describe(viewport, settings, {}, frame);
    music_ = frame.sound.music;
  } else {
    front_end_.describe_page(attractions_[shown_].page, viewport, frame);
    frame.sound.music = music_;
    if (narration_) frame.sound.voices.push_back({narration_});
  }
  return std::exchange(cut_, false);
}

}  // namespace mesquite::player
