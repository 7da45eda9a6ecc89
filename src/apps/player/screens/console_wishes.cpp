// The part of GameScreen that serves a game's console: it hands over keys, and does what commands ask.
#include <algorithm>

#include "apps/player/screens/game_screen.hpp"

namespace mesquite::player {
namespace {

// No game with a console has the automap, or the inventory and the looking of Doom's licensees.
bool means_nothing_here(Action action) {
  return game::works_the_map(action) || (action >= Action::Jump && action <= Action::ShowKeys);
}

}  // namespace

bool GameScreen::is_for_console(const platform::Press& press) {
  game::Console* const console = sitting_.console();
  if (console == nullptr) return false;
  // Away from play, keys work the demo or open the menu.
  if (!sitting_.is_playing() && !console->is_open() && press.input != "`") return false;
  const bool is_in_use = !std::ranges::all_of(settings().bindings.actions(press.input), means_nothing_here);
  const bool is_taken = console->press({press.input, press.repeat, is_in_use});
  if (console->is_open()) input_.release_all();
  return is_taken;
}

void GameScreen::advance_console(Seconds elapsed) {
  game::Console* const console = sitting_.console();
  if (console == nullptr) return;
  const Match* const match = sitting_.match();
  console->advance(elapsed,
                   match != nullptr && !match->is_over() ? std::optional(match->game().source()) : std::nullopt);
  for (const game::Wish& wish : console->take_wishes()) {
    try {
      grant(wish);
    } catch (const DataError& error) {
      console->print(std::string(error.what()) + '\n');
      warn_(error.what());
    }
  }
}

File GameScreen::demo_named(const game::Wish& wish) const {
  const std::string& name = wish.name;
  const std::filesystem::path own =
      SaveSlots(data_folder_, sitting_.content().identity()).folder() / (name + wish.demo_extension);
  std::error_code error;
  return name.find('/') == std::string::npos && std::filesystem::exists(own, error)
             ? read_file(own)
             : sitting_.content().builtin_demo(name);
}

void GameScreen::grant(const game::Wish& wish) {
  using enum game::Wish::Kind;
  game::Setup setup = sitting_.setup();
  setup.map = wish.map;
  switch (wish.kind) {
    case Connect: setup.server = wish.name.empty() ? "localhost" : wish.name; [[fallthrough]];
    case Play: return sitting_.play(setup);
    case Record: {
      const std::filesystem::path path =
          SaveSlots(data_folder_, sitting_.content().identity()).folder() / (wish.name + wish.demo_extension);
      if (wish.map.empty()) return sitting_.record_from_here(path, data_folder_ / "demos");
      setup.purpose = game::Purpose::Record;
      sitting_.play(setup);
      return sitting_.record(path, data_folder_ / "demos");
    }
    case Watch: return watch({demo_named(wish)});
    case TimeDemo:
      watch({demo_named(wish)});
      timing_ = true;
      stopwatch_ = Stopwatch{};
      return;
    case Disconnect: return sitting_.show_title();
    case StopRecording: return sitting_.finish_recording();
    case Save: return menus_.save_named(wish.name);
    case Load: return menus_.load_named(wish.name);
    case Screenshot: return perform(Action::Screenshot);
    case Pause: return perform(Action::Pause);
    case Quit: return quit();
    case MainMenu: return menus_.open_main();
    case SaveMenu: return menus_.open_save();
    case LoadMenu: return menus_.open_load();
    case OptionsMenu: return menus_.open_options();
    case Help: return menus_.open_help();
  }
}

}  // namespace mesquite::player
