// Plays a Game through its View, as the player program does.
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "fuzz/soak/audience.hpp"
#include "fuzz/soak/cheats.hpp"
#include "fuzz/soak/hands.hpp"
#include "fuzz/soak/subject.hpp"
#include "game/console.hpp"
#include "game/front_end.hpp"
#include "game/view.hpp"
#include "host/save_file.hpp"

namespace mesquite::soak {
namespace {

std::string map_of(const game::Game& game) {
  const game::Progress progress = game.progress(0);
  return progress.levels.empty() ? "" : progress.levels.back().map;
}

std::vector<std::string> listed_maps(game::Console& console) {
  console.advance({}, std::nullopt);
  console.take_printed();
  console.execute("maps", game::Author::User);
  console.advance({}, std::nullopt);
  std::istringstream words(console.take_printed());
  return {std::istream_iterator<std::string>(words), {}};
}

std::vector<std::string> numbered_maps(const game::Content& content) {
  std::set<std::string> maps;
  const auto try_map = [&](std::string name) {
    try {
      maps.insert(map_of(*content.start({.map = std::move(name)})));
    } catch (const DataError&) {  // NOLINT(bugprone-empty-catch): it has no such map.
    }
  };
  for (int number = 1; number <= 60; ++number) {
    try_map(fmt::format("MAP{:02}", number));
    try_map(fmt::format("E{}M{}", (number + 9) / 10, (number - 1) % 10 + 1));
  }
  return {maps.begin(), maps.end()};
}

class GameSubject final : public Subject {
 public:
  GameSubject(std::shared_ptr<const game::Content> content, const std::filesystem::path& folder)
      : content_(std::move(content)),
        front_end_(content_->open_front_end()),
        console_(content_->open_console(folder)),
        maps_(console_ ? listed_maps(*console_) : numbered_maps(*content_)),
        cheats_(cheats_of(content_->identity().id)),
        save_(folder / "soak.save") {}

  Seconds visit_length() const override { return Seconds(45); }

  void begin(Manner manner, Chance& chance) override {
    manner_ = manner;
    setup_ = {.map = manner == Manner::Roving ? maps_[visits_++ % maps_.size()] : chance.among(maps_)};
    // Doom allows no cheats at its last skill.
    const std::vector<game::Skill> skills = front_end_->skills();
    setup_.skill = manner == Manner::Roving ? chance.among(skills).number : skills[skills.size() / 2].number;
    if (const auto classes = front_end_->classes(); !classes.empty())
      setup_.options["class"] = chance.among(classes).option;
    start();
  }

  Seconds step(Chance& chance, Tally& tally) override {
    const Seconds length = game_->step_length();
    const bool has_ended = play(length, chance);
    const game::Progress progress = game_->progress(0);
    if (!progress.levels.empty()) tally.maps.insert(progress.levels.back().map);
    if (std::exchange(is_alive_, progress.health > 0) && !is_alive_) ++tally.deaths;

    if (chance.every(1, length)) {
      show(chance);
      ++tally.frames;
    }
    if (has_ended) {
      start();
    } else if (manner_ == Manner::Roving && chance.every(20, length)) {
      tally.loads += chance.one_in(2) ? save_and_load() : go_back_or_mark();
    }
    return length;
  }

  std::string map() const override { return game_ ? map_of(*game_) : setup_.map; }

  // The games with a console are those with lightmaps, whose renderer keeps lit surfaces.
  void empty_caches() override {
    if (console_) audience_.replace_renderer();
  }

  void rest() override {
    close();
    visits_ = 0;
  }

 private:
  void close() {
    frame_.clear();
    view_.reset();
    game_.reset();
    snapshot_.reset();
  }

  void adopt(std::unique_ptr<game::Game> game, std::unique_ptr<game::View> view) {
    close();
    game_ = std::move(game);
    view_ = view ? std::move(view) : game_->open_view(0);
    if (console_) view_->attach(*console_);
  }

  void start() {
    close();
    game::Setup setup = setup_;
    if (console_) console_->prepare(setup);
    adopt(content_->start(setup), nullptr);
    hands_ = {};
    age_ = {};
    is_alive_ = false;
    wants_god_ = manner_ == Manner::Staying;
  }

  std::string choose_cheat(Seconds length, Chance& chance) {
    // Quake II's client takes a moment to join its server.
    if (age_ > Seconds(1) && std::exchange(wants_god_, false)) return std::string(cheats_.god);
    if (!chance.every(8, length)) return {};
    const bool upsets = manner_ == Manner::Roving && chance.one_in(3);
    std::string cheat;
    for (const char letter : chance.among(upsets ? cheats_.upsets : cheats_.gifts)) {
      if (letter == '@') {
        cheat += chance.among(maps_);
      } else {
        cheat += letter == '#' ? static_cast<char>('0' + chance.below(10)) : letter;
      }
    }
    return cheat;
  }

  // Returns whether the game has ended.
  bool play(Seconds length, Chance& chance) {
    age_ += length;
    game::Controls controls = hands_.next(length, chance);
    const std::string cheat = choose_cheat(length, chance);
    if (console_) {
      if (!cheat.empty()) console_->execute(cheat, game::Author::User);
      console_->advance(length, game_->source());
      console_->take_wishes();
      console_->take_printed();
    } else {
      controls.typed = cheat;
    }
    view_->steer(controls);
    const std::array commands{game_->encode(0, controls)};
    const game::StepResult result = game_->step(commands);
    if (result.faulted()) throw std::runtime_error(result.fault);
    view_->observe();
    return result.ended();
  }

  void show(Chance& chance) {
    constexpr std::array huds{game::Hud::StatusBar, game::Hud::Minimal, game::Hud::None};
    const scene::Viewport viewport =
        chance.one_in(10) ? scene::classic_viewport : scene::Viewport{1 + chance.below(240), 1 + chance.below(150)};
    frame_.clear();
    const game::FrameTime time{.fraction = chance.between(0, 1)};
    view_->describe(time, viewport, {.hud = chance.among(huds), .crosshair = chance.one_in(2)}, frame_);
    if (console_) console_->describe(viewport, frame_);
    audience_.attend(frame_, viewport);
  }

  // Each of these returns whether it loaded anything.

  bool save_and_load() {
    try {
      host::write_save(save_, *content_, *game_, view_.get(), "");
    } catch (const DataError&) {
      if (game_->can_be_copied()) throw;
      return false;  // Quake II saves only the living, in a level.
    }
    game::Setup setup;
    if (console_) console_->prepare(setup);
    host::LoadedGame loaded = host::load_save(save_, *content_, setup);
    if (game_->can_be_copied() && game::state_hash(*loaded.game) != game::state_hash(*game_))
      throw std::runtime_error("a save loads as another state");
    adopt(std::move(loaded.game), std::move(loaded.view));
    return true;
  }

  bool go_back_or_mark() {
    if (!game_->can_be_copied()) return false;
    const std::unique_ptr<game::Game> earlier = std::exchange(snapshot_, game_->clone());
    if (!earlier) return false;
    game_->copy_from(*earlier);
    view_->resynchronise();
    if (game::state_hash(*earlier) != game::state_hash(*game_)) throw std::runtime_error("a copy is in another state");
    return true;
  }

  std::shared_ptr<const game::Content> content_;
  std::unique_ptr<game::FrontEnd> front_end_;
  std::unique_ptr<game::Console> console_;
  std::vector<std::string> maps_;
  Cheats cheats_;
  std::filesystem::path save_;
  Audience audience_;
  std::size_t visits_ = 0;

  Manner manner_ = Manner::Roving;
  game::Setup setup_;
  std::unique_ptr<game::Game> game_;
  std::unique_ptr<game::Game> snapshot_;
  std::unique_ptr<game::View> view_;
  scene::Frame frame_;
  Hands hands_;
  Seconds age_{};
  bool is_alive_ = false;
  bool wants_god_ = false;
};

}  // namespace

std::unique_ptr<Subject> game_subject(std::shared_ptr<const game::Content> content,
                                      const std::filesystem::path& folder) {
  return std::make_unique<GameSubject>(std::move(content), folder);
}

}  // namespace mesquite::soak
