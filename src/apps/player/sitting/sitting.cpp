#include "apps/player/sitting/sitting.hpp"

#include <utility>

#include "host/save_file.hpp"

namespace mesquite::player {

Sitting::Sitting(std::shared_ptr<const game::Content> content, game::Setup setup, Diagnostics warn)
    : content_(std::move(content)),
      front_end_(content_->open_front_end()),
      setup_(std::move(setup)),
      warn_(std::move(warn)),
      title_(std::in_place, *content_, *front_end_, true) {
  setup_.server.clear();
}

// Whatever ends the program, the demo is written first.
Sitting::~Sitting() {
  finish_recording_or_warn();
  try {
    if (console_) console_->store();
  } catch (const std::exception& error) {
    warn_(error.what());
  }
}

// The command line's orders come after the scripts, and so have the last word.
void Sitting::open_console(const std::filesystem::path& user_folder) {
  console_ = content_->open_console(user_folder);
  if (!console_) return;
  console_->execute(std::exchange(setup_.orders, {}), game::Author::User);
  console_->advance({}, std::nullopt);
}

void Sitting::begin(std::unique_ptr<Match> match) {
  finish_recording_or_warn();
  match_ = std::move(match);
  title_.reset();
  if (match_ && console_) match_->attach(*console_);
  if (!match_) title_.emplace(*content_, *front_end_);
  cut_ = true;
}

void Sitting::show_title() { begin(nullptr); }

void Sitting::play(game::Setup setup) {
  if (console_) console_->prepare(setup);
  if (!console_ && !setup.server.empty())
    throw DataError(content_->identity().name, "it has no servers", "Name Quake with --game.");
  begin(std::make_unique<Match>(host::Timeline(*content_, setup), Match::Kind::Live));
}

void Sitting::watch(game::Demo demo) {
  const game::Seat seat = demo.watched;
  begin(std::make_unique<Match>(host::Timeline(*content_, std::move(demo)), Match::Kind::Replay, seat));
}

void Sitting::take_over() { match_->take_over(is_recording()); }

// A save has its own rules, but it does not say what code may be run, or who the player is.
void Sitting::load(const std::filesystem::path& path) {
  game::Setup setup;
  if (const auto machine = setup_.options.find("vm"); machine != setup_.options.end()) setup.options.insert(*machine);
  if (console_) console_->prepare(setup);
  load(host::load_save(path, *content_, setup));
}

void Sitting::load(host::LoadedGame loaded) {
  loaded.game->take_over();  // It may have been saved during a recording.
  begin(std::make_unique<Match>(host::Timeline(std::move(loaded.game)), Match::Kind::Live, 0, std::move(loaded.view)));
}

void Sitting::save(const std::filesystem::path& path, std::string_view description) const {
  host::write_save(path, *content_, match_->game(), &match_->view(), description);
}

void Sitting::replace_content(std::shared_ptr<const game::Content> content) {
  std::unique_ptr<game::FrontEnd> front_end = content->open_front_end();
  std::unique_ptr<Match> match;
  if (is_playing()) {
    game::Setup setup = setup_;
    setup.map = match_->map();
    if (console_) console_->prepare(setup);
    std::unique_ptr<game::Game> game = content->start(setup);
    game->resume_from(match_->game());
    match = std::make_unique<Match>(host::Timeline(std::move(game)), Match::Kind::Live);
    if (match_->is_paused()) match->toggle_pause();
  }
  finish_recording_or_warn();
  title_.reset();
  content_ = std::move(content);
  front_end_ = std::move(front_end);
  begin(std::move(match));
  cut_ = false;
}

void Sitting::record(const std::filesystem::path& path, const std::filesystem::path& refuge) {
  const auto encode = [this] {
    if (std::optional<Bytes> own = match_->game().recording()) return std::move(*own);
    return content_->write_demo(match_->timeline().recording().value());
  };
  recorder_.emplace(encode, path, refuge, warn_);
}

void Sitting::record_from_here(const std::filesystem::path& path, const std::filesystem::path& refuge) {
  finish_recording();
  if (!is_playing() || !match_->set_recording(true))
    throw DataError(path.filename().string(), "there is no game to record from here", "Name a map too.");
  record(path, refuge);
}

void Sitting::finish_recording() {
  if (std::optional<Recorder> recorder = std::move(recorder_)) {
    recorder_.reset();
    recorder->finish();
    match_->set_recording(false);
  }
}

void Sitting::finish_recording_or_warn() {
  try {
    finish_recording();
  } catch (const std::exception& error) {
    warn_(error.what());
  }
}

void Sitting::advance(Seconds elapsed) {
  if (title_) title_->advance(elapsed);
  if (recorder_) recorder_->advance(elapsed, match_->position());
}

bool Sitting::describe(const scene::Viewport& viewport, const Settings& settings, Match::Turn pending,
                       scene::Frame& frame) {
  cut_ |= match_ ? match_->describe(viewport, settings, pending, frame) : title_->describe(viewport, settings, frame);
  return std::exchange(cut_, false);
}

}  // namespace mesquite::player
