// Time spent with one game's data: its title loop, or a match with perhaps a recording, and the ways from one to
// another.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "apps/player/demos/recorder.hpp"
#include "apps/player/sitting/match.hpp"
#include "apps/player/sitting/title_loop.hpp"
#include "game/console.hpp"
#include "game/content.hpp"
#include "game/front_end.hpp"
#include "host/save_file.hpp"

namespace mesquite::player {

// A function that throws DataError leaves running what was running.
class Sitting {
 public:
  // It begins at the title. `setup` has the switches for every new game.
  Sitting(std::shared_ptr<const game::Content> content, game::Setup setup, Diagnostics warn);
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  ~Sitting();

  const game::Content& content() const { return *content_; }
  const game::FrontEnd& front_end() const { return *front_end_; }
  const game::Setup& setup() const { return setup_; }
  // Null if the game has none, or until it is opened.
  game::Console* console() const { return console_.get(); }
  void open_console(const std::filesystem::path& user_folder);
  // Null during the title loop.
  Match* match() { return match_.get(); }
  const Match* match() const { return match_.get(); }
  bool is_playing() const { return match_ && match_->is_live(); }
  bool is_watching() const { return match_ && !match_->is_live(); }
  bool title_shows_scores() const { return title_ && title_->shows_scores(); }
  bool is_recording() const { return recorder_.has_value(); }

  void show_title();
  void play(game::Setup setup);
  void watch(game::Demo demo);
  void take_over();
  void load(const std::filesystem::path& path);
  void load(host::LoadedGame loaded);
  void save(const std::filesystem::path& path, std::string_view description) const;
  // Live play goes on in the same place of the edited map. Anything else returns to the title.
  void replace_content(std::shared_ptr<const game::Content> content);

  // Of the match just begun, whose setup had Purpose::Record. It lasts as long as the match.
  void record(const std::filesystem::path& path, const std::filesystem::path& refuge);
  // The same, of a game that is under way.
  void record_from_here(const std::filesystem::path& path, const std::filesystem::path& refuge);
  void finish_recording();

  // The title loop and the recording. The match's pace is the caller's business.
  void advance(Seconds elapsed);
  // As Match::describe.
  bool describe(const scene::Viewport& viewport, const Settings& settings, Match::Turn pending, scene::Frame& frame);

 private:
  void begin(std::unique_ptr<Match> match);
  void finish_recording_or_warn();

  std::shared_ptr<const game::Content> content_;
  std::unique_ptr<game::FrontEnd> front_end_;
  game::Setup setup_;
  Diagnostics warn_;
  std::unique_ptr<game::Console> console_;
  std::optional<TitleLoop> title_;  // Exactly when there is no match.
  std::unique_ptr<Match> match_;
  std::optional<Recorder> recorder_;
  bool cut_ = false;
};

}  // namespace mesquite::player
