// Plays matches against bots through a Shell's keys. It chooses nothing in the menus, which can reach the network.
#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

#include "fuzz/soak/audience.hpp"
#include "fuzz/soak/hands.hpp"
#include "fuzz/soak/subject.hpp"
#include "game/shell.hpp"
#include "vfs/zip.hpp"

namespace mesquite::soak {
namespace {

constexpr Seconds shell_step{0.05};
constexpr std::string_view player_name = "Soaker";

std::vector<std::string> maps_for_bots(const game::Content& content) {
  std::set<std::string> maps;
  const std::filesystem::path first_pak = content.identity().files.front().name;
  for (const std::filesystem::path& pak : std::filesystem::directory_iterator(first_pak.parent_path())) {
    if (pak.extension() != ".pk3") continue;
    const vfs::Zip zip(map_file(pak));
    for (const vfs::Zip::Entry& entry : zip.entries()) {
      if (entry.path.starts_with("maps/") && entry.path.ends_with(".aas"))
        maps.insert(std::filesystem::path(entry.path).stem());
    }
  }
  return {maps.begin(), maps.end()};
}

class ShellSubject final : public Subject {
 public:
  ShellSubject(std::unique_ptr<game::Shell> shell, std::vector<std::string> maps)
      : shell_(std::move(shell)), maps_(std::move(maps)) {
    shell_->execute(fmt::format("name {}", player_name));
    advance();
  }

  Seconds visit_length() const override { return Seconds(180); }
  // Each match works out its bots' routes afresh, as they are needed.
  std::int64_t allowed_growth() const override { return 1 << 20; }

  void begin(Manner manner, Chance& chance) override {
    constexpr std::array bots{"sarge", "grunt", "major", "angelyss"};
    const bool roves = manner == Manner::Roving;
    shell_->execute("disconnect");
    advance();
    map_ = chance.among(maps_);
    // Each for himself, in teams, or for flags on a map that is made for that.
    const std::array game_types{0, map_.find("ctf") != std::string::npos ? 4 : 3};
    shell_->execute(fmt::format("set g_gametype {}; set timelimit {}; set fraglimit 0; set capturelimit 0; devmap {}",
                                roves ? chance.among(game_types) : 0, roves ? 2 : 0, map_));
    for (int steps = 0; shell_->state().activity != map_; ++steps) {
      if (steps == 200) throw std::runtime_error("the match does not start: " + printed_);
      advance();
    }
    for (const char* const bot : bots) shell_->execute(fmt::format("addbot {} {}", bot, 1 + chance.below(5)));
    hands_ = {};
  }

  Seconds step(Chance& chance, Tally& tally) override {
    play(chance);
    // Giving one item by name is a fault in the game's own code, wherever there is no room for it to appear.
    if (chance.every(15, shell_step)) shell_->execute("give all");
    if (chance.every(30, shell_step)) talk(chance);
    if (chance.every(60, shell_step)) look_at_menu();
    advance();
    if (shell_->state().activity.empty()) throw std::runtime_error("the match has ended: " + printed_);

    tally.maps.insert(map_);
    tally.deaths += obituaries();
    if (chance.every(4, shell_step)) {
      audience_.attend(frame_, surroundings_.viewport);
      ++tally.frames;
    }
    return shell_step;
  }

  std::string map() const override { return map_; }

  void empty_caches() override {
    audience_.replace_renderer();
    shell_->execute("clear");
    advance();
  }

  void rest() override {
    shell_->execute("disconnect");
    advance();
  }

 private:
  void advance() {
    frame_.clear();
    shell_->advance(shell_step, surroundings_);
    shell_->describe(frame_);
    shell_->take_wishes();
    shell_->take_spare_inputs();
    printed_ = shell_->take_printed();
  }

  void tap(std::string_view key) {
    shell_->press(key);
    shell_->release(key);
  }

  void hold(std::string_view key, bool is_down) {
    if (is_down && held_.insert(key).second) shell_->press(key);
    if (!is_down && held_.erase(key) != 0) shell_->release(key);
  }

  void play(Chance& chance) {
    using enum game::Button;
    constexpr float counts_per_degree = 9;
    const game::Controls controls = hands_.next(shell_step, chance);
    hold("W", controls.forward > 0);
    hold("S", controls.forward < 0);
    hold("D", controls.right > 0);
    hold("A", controls.right < 0);
    hold("Left", controls.turn_left > 0);
    hold("Right", controls.turn_left < 0);
    hold("Space", controls.up > 0);
    hold("C", controls.up < 0);
    hold("Mouse Left", controls.held.has(Fire));
    hold("Mouse Middle", controls.held.has(MapZoomIn));
    hold("Tab", controls.held.has(Map));
    hold("Return", controls.held.has(UseItem));
    if (controls.pressed.has(NextWeapon)) tap("Wheel Down");
    if (controls.weapon_slot != 0) tap(std::to_string(controls.weapon_slot % 10));
    if (controls.levels_view) tap("End");
    shell_->move_mouse(static_cast<int>(-controls.yaw_degrees * counts_per_degree),
                       static_cast<int>(controls.pitch_degrees * counts_per_degree));
  }

  void talk(Chance& chance) {
    shell_->execute("messagemode");
    advance();
    shell_->type(std::string(chance.below(200), 'a'));
    tap("Return");
  }

  void look_at_menu() {
    tap("Escape");
    advance();
    tap("Down");
    advance();
    audience_.attend(frame_, surroundings_.viewport);
    tap("Escape");
  }

  std::size_t obituaries() const {
    constexpr std::array other_news{"entered", "joined", "connected", "got ", "captured", "returned", "defends", "'s "};
    std::size_t count = 0;
    std::istringstream lines(printed_);
    for (std::string line; std::getline(lines, line);) {
      const auto is_said = [&](const char* word) { return line.find(word) < player_name.size() + 2; };
      count += line.starts_with(fmt::format("{} ", player_name)) && std::ranges::none_of(other_news, is_said);
    }
    return count;
  }

  std::unique_ptr<game::Shell> shell_;
  std::vector<std::string> maps_;
  game::Surroundings surroundings_{.viewport = {160, 120}};
  Audience audience_;
  scene::Frame frame_;
  Hands hands_;
  std::set<std::string_view> held_;
  std::string map_;
  std::string printed_;  // In the last step.
};

}  // namespace

std::unique_ptr<Subject> shell_subject(const game::Content& content, const std::filesystem::path& folder) {
  std::unique_ptr<game::Shell> shell = content.open_shell(folder, {});
  return shell ? std::make_unique<ShellSubject>(std::move(shell), maps_for_bots(content)) : nullptr;
}

}  // namespace mesquite::soak
