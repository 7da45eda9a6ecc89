#include "apps/player/menus/game_menus.hpp"

#include <algorithm>
#include <chrono>
#include <random>

#include <fmt/chrono.h>

#include "apps/player/menus/option_pages.hpp"
#include "base/text.hpp"
#include "base/tolerance.hpp"

namespace mesquite::player {
namespace {

using game::MenuRole;

std::string label_of(const SaveSlot& slot) {
  if (!slot.is_used) return "Empty";
  return slot.header ? printable(slot.header->description) : "Unreadable";
}

std::string footer_of(const SaveSlot& slot) {
  if (!slot.header) return {};
  const auto written =
      std::chrono::time_point_cast<std::chrono::seconds>(std::chrono::file_clock::to_sys(slot.written));
  return fmt::format("{}, {:%Y-%m-%d %H:%M}", printable(slot.header->map),
                     fmt::localtime(std::chrono::system_clock::to_time_t(written)));
}

// It opens at the slot that was written last.
Page slots_page(MenuRole role, std::string title, const std::vector<SaveSlot>& slots,
                const std::function<void(const SaveSlot&)>& choose) {
  Page page{.role = role, .title = std::move(title)};
  for (const SaveSlot& slot : slots) {
    page.entries.push_back({.item = {.label = label_of(slot), .enabled = slot.is_used || role == MenuRole::Save},
                            .choose = [choose, slot] { choose(slot); },
                            .footer = footer_of(slot)});
  }
  page.first_selected = std::ranges::max_element(slots, {}, &SaveSlot::written) - slots.begin();
  return page;
}

}  // namespace

GameMenus::GameMenus(Menu& menu, Sitting& sitting, Settings& settings, std::filesystem::path data_folder,
                     Outlets outlets)
    : menu_(menu),
      sitting_(sitting),
      settings_(settings),
      data_folder_(std::move(data_folder)),
      outlets_(std::move(outlets)) {}

void GameMenus::open_main() {
  menu_.open([this] { return main_page(); });
}

void GameMenus::open_help() { menu_.leaf_through(sitting_.front_end().help_pages()); }

void GameMenus::open_options() {
  menu_.open([this] { return options_page(); });
}

void GameMenus::open_load() {
  menu_.open([this] { return load_page(); });
}

void GameMenus::open_save() {
  if (!refuses_to_save()) menu_.open([this] { return save_page(); });
}

void GameMenus::quicksave() {
  if (!refuses_to_save()) save(slots().quick(), "Quicksave " + sitting_.match()->map());
}

void GameMenus::quickload() {
  const SaveSlot slot = slots().quick();
  if (!slot.is_used) return outlets_.notify("There is no quicksave yet");
  load(slot);
}

void GameMenus::ask_to_end_game() {
  if (sitting_.match() == nullptr) return;
  menu_.ask(sitting_.is_playing() ? "End this game?" : "Stop watching?", [this] {
    sitting_.show_title();
    menu_.close();
  });
}

void GameMenus::ask_to_quit() { menu_.ask(sitting_.front_end().quit_question(std::random_device()()), outlets_.quit); }

Entry GameMenus::opens(game::MenuItem item, PageSource source) {
  return {.item = std::move(item), .choose = [this, source = std::move(source)] { menu_.open(source); }};
}

Page GameMenus::main_page() {
  Page page{.role = MenuRole::Main,
            .title = sitting_.content().identity().name,
            .entries = {
                {{MenuRole::NewGame, "New game"}, [this] { open_new_game(); }},
                opens({MenuRole::Options, "Options"}, [this] { return options_page(); }),
                {{MenuRole::Load, "Load game"}, [this] { open_load(); }},
                {{MenuRole::Save, "Save game"}, [this] { open_save(); }},
                {{MenuRole::Help, "Read this"}, [this] { open_help(); }},
                {{MenuRole::Scores, "View scores"}, [this] { open_scores(0); }},
                {{MenuRole::Quit, "Quit game"}, [this] { ask_to_quit(); }},
            }};
  const game::FrontEnd& front_end = sitting_.front_end();
  std::erase_if(page.entries, [&](const Entry& entry) {
    const MenuRole role = entry.item.role;
    return (role == MenuRole::Help && front_end.help_pages().empty()) ||
           (role == MenuRole::Scores && !front_end.keeps_scores());
  });
  return page;
}

Page GameMenus::options_page() {
  const auto choose_another_game = [this] {
    if (!sitting_.is_playing()) return outlets_.choose_another_game();
    menu_.ask("Leave this game?", outlets_.choose_another_game);
  };
  Page page = player::options_page(settings_, menu_);
  page.entries.push_back(
      {{.label = "End game", .enabled = sitting_.match() != nullptr}, [this] { ask_to_end_game(); }});
  page.entries.push_back({{.label = "Play another game"}, choose_another_game});
  return page;
}

void GameMenus::open_new_game() {
  if (sitting_.front_end().classes().empty()) return choose_episode(sitting_.setup());
  menu_.open([this] { return classes_page(); });
}

Page GameMenus::classes_page() {
  Page page{.role = MenuRole::Classes, .title = "Choose a class"};
  for (const game::PlayerClass& each : sitting_.front_end().classes()) {
    game::Setup setup = sitting_.setup();
    if (setup.has("class") && setup.options["class"] == each.option) page.first_selected = page.entries.size();
    setup.options["class"] = each.option;
    page.entries.push_back({{.label = each.name}, [this, setup] { choose_episode(setup); }});
  }
  return page;
}

void GameMenus::choose_episode(game::Setup setup) {
  const std::vector<game::Episode> episodes = sitting_.front_end().episodes();
  if (episodes.size() > 1) return menu_.open([this, setup] { return episodes_page(setup); });
  setup.map = episodes.front().first_map;
  if (const std::vector<game::Skill> skills = sitting_.front_end().skills(); skills.size() == 1) {
    const auto begin = [this, setup, skill = skills.front()] { start(setup, skill); };
    return sitting_.is_playing() ? menu_.ask("Start a new game?", begin) : begin();
  }
  menu_.open([this, setup] { return skills_page(setup); });
}

Page GameMenus::episodes_page(game::Setup setup) {
  Page page{.role = MenuRole::Episodes, .title = "Which episode?"};
  for (const game::Episode& episode : sitting_.front_end().episodes()) {
    setup.map = episode.first_map;
    Entry entry = opens({.label = episode.name}, [this, setup] { return skills_page(setup); });
    if (!episode.refusal.empty()) entry.choose = [this, episode] { menu_.tell(episode.refusal); };
    page.entries.push_back(std::move(entry));
  }
  return page;
}

Page GameMenus::skills_page(const game::Setup& setup) {
  Page page{.role = MenuRole::Skills, .title = "Choose a skill"};
  std::vector<game::Skill> skills = sitting_.front_end().skills();
  for (game::PlayerClass& each : sitting_.front_end().classes()) {
    if (setup.options.at("class") == each.option) skills = std::move(each.skills);
  }
  for (const game::Skill& skill : skills) {
    if (setup.skill ? skill.number == *setup.skill : skill.is_default) page.first_selected = page.entries.size();
    const auto begin = [this, setup, skill] { start(setup, skill); };
    page.entries.push_back({.item = {.label = skill.name}, .choose = [this, begin, warning = skill.warning] {
                              if (warning.empty()) return begin();
                              menu_.ask(warning, begin);
                            }});
  }
  return page;
}

void GameMenus::start(game::Setup setup, const game::Skill& skill) {
  setup.skill = skill.number;
  sitting_.play(setup);
  menu_.close();
}

Page GameMenus::load_page() {
  std::vector<SaveSlot> all;
  for (int number = 1; number <= SaveSlots::count; ++number) all.push_back(slots().numbered(number));
  all.push_back(slots().quick());
  Page page = slots_page(MenuRole::Load, "Load game", all, [this](const SaveSlot& slot) { load(slot); });
  for (const std::string& name : sitting_.content().original_saves()) {
    page.entries.push_back({.item = {.label = printable(name) + ".sav"},
                            .choose = [this, name] { load_named(name, true); },
                            .footer = "Saved by the original game"});
  }
  return page;
}

Page GameMenus::save_page() {
  std::vector<SaveSlot> all;
  for (int number = 1; number <= SaveSlots::count; ++number) all.push_back(slots().numbered(number));
  return slots_page(MenuRole::Save, "Save game", all, [this](const SaveSlot& slot) {
    const bool is_named = slot.header && slot.header->description != slot.header->map;
    menu_.edit(is_named ? label_of(slot) : sitting_.match()->map(), !is_named,
               [this, slot](const std::string& description) { save(slot, description); });
  });
}

Page GameMenus::scores_page() {
  Page page{.role = MenuRole::Scores, .title = "High scores"};
  for (const auto& [name, map, score] : *scores_)
    page.entries.push_back({.item = {.label = name, .value = fmt::format("{}\t{}", map, score)}});
  page.entries.resize(HighScores::most);
  for (Entry& entry : page.entries) entry.choose = [this] { menu_.close(); };
  return page;
}

void GameMenus::open_scores(std::size_t selected) {
  scores_ = HighScores(slots().scores_file()).entries();
  menu_.open([this, selected] {
    Page page = scores_page();
    page.first_selected = selected;
    return page;
  });
}

game::MenuPage GameMenus::scores_shown() {
  if (!scores_) scores_ = or_warning(ignore_warning, [this] { return HighScores(slots().scores_file()).entries(); });
  game::MenuPage page{.role = MenuRole::Scores};
  for (const Entry& entry : scores_page().entries) page.items.push_back(entry.item);
  return page;
}

// The score is stored before it has a name, so that it is kept however the program ends.
void GameMenus::close_game() {
  const std::optional<int> score = sitting_.match()->game().progress(0).score;
  const HighScore entry{.name = "Player", .map = sitting_.match()->map(), .score = score.value_or(0)};
  sitting_.show_title();
  if (!score) return;
  const std::optional<std::size_t> place = HighScores(slots().scores_file()).add(entry);
  open_scores(place.value_or(0));
  if (!place) return;
  menu_.edit(entry.name, true, [this, place](const std::string& name) {
    HighScores scores(slots().scores_file());
    if (*place < scores.entries().size()) scores.rename(*place, name);
    scores_ = scores.entries();
  });
}

bool GameMenus::refuses_to_save() {
  if (sitting_.match() != nullptr && sitting_.match()->game().source() != game::Source::Itself) {
    menu_.tell("Only a game of your own can be saved.");
  } else if (!sitting_.is_playing()) {
    menu_.tell(sitting_.is_watching() ? "Take over the demo first, with Enter." : "There is no game to save.");
  } else if (sitting_.match()->is_over()) {
    menu_.tell("This game has stopped. Rewind it first.");
  } else {
    return false;
  }
  return true;
}

void GameMenus::save(const SaveSlot& slot, const std::string& description) {
  sitting_.save(slot.path, description);
  menu_.close();
  outlets_.notify("Game saved");
}

void GameMenus::save_named(const std::string& name) {
  if (!refuses_to_save()) save(slots().named(name), name);
}

void GameMenus::load_named(const std::string& name, bool is_original) {
  const SaveSlot slot = slots().named(name);
  const std::optional<File> original =
      slot.is_used && !is_original ? std::nullopt : sitting_.content().original_save(name);
  if (!original) return load(slot);
  sitting_.load(host::load_original_save(*original, sitting_.content()));
  menu_.close();
}

void GameMenus::load(const SaveSlot& slot) {
  sitting_.load(slot.path);
  menu_.close();
}

}  // namespace mesquite::player
