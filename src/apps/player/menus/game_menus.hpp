// The menus' tree, and the pages that start, save, load and end games.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "apps/player/menus/high_scores.hpp"
#include "apps/player/menus/menu.hpp"
#include "apps/player/settings/settings.hpp"
#include "apps/player/sitting/save_slots.hpp"
#include "apps/player/sitting/sitting.hpp"

namespace mesquite::player {

// Its functions, and the menu's keys after them, throw what Sitting throws.
class GameMenus {
 public:
  struct Outlets {
    std::function<void(std::string)> notify;
    std::function<void()> quit;
    std::function<void()> choose_another_game;
  };

  GameMenus(Menu& menu, Sitting& sitting, Settings& settings, std::filesystem::path data_folder, Outlets outlets);

  void open_main();
  void open_help();
  void open_options();
  void open_load();
  void open_save();
  void quicksave();
  void quickload();
  // By a plain file's name. Unless `is_original`, a save of Mesquite's comes before the original game's.
  void save_named(const std::string& name);
  void load_named(const std::string& name, bool is_original = false);
  void ask_to_end_game();
  void ask_to_quit();
  // Leaves a game that is over, and asks for a name if its score is one of the best.
  void close_game();

  // For the title loop. Empty if they cannot be read.
  game::MenuPage scores_shown();

 private:
  Entry opens(game::MenuItem item, PageSource source);
  Page main_page();
  Page options_page();
  // Each of these adds its choice to the setup, and hands it on.
  Page classes_page();
  Page episodes_page(game::Setup setup);
  Page skills_page(const game::Setup& setup);
  Page load_page();
  Page save_page();
  Page scores_page();
  void open_scores(std::size_t selected);

  void open_new_game();
  void choose_episode(game::Setup setup);
  void start(game::Setup setup, const game::Skill& skill);
  bool refuses_to_save();
  void save(const SaveSlot& slot, const std::string& description);
  void load(const SaveSlot& slot);
  SaveSlots slots() const { return {data_folder_, sitting_.content().identity()}; }

  Menu& menu_;
  Sitting& sitting_;
  Settings& settings_;
  std::filesystem::path data_folder_;
  Outlets outlets_;
  std::optional<std::vector<HighScore>> scores_;
};

}  // namespace mesquite::player
