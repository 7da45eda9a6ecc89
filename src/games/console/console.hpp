// The console of Quake and Quake II. This file has its keys and its queue of commands, and command.cpp has the
// commands.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "game/console.hpp"
#include "games/brush/variables.hpp"
#include "games/console/held_buttons.hpp"
#include "games/console/kept_settings.hpp"
#include "games/console/terminal.hpp"

namespace mesquite::games::console {

// With no `wait` between them. More is taken for an alias that calls itself.
inline constexpr std::size_t max_commands_at_once = 100'000;
inline constexpr std::size_t max_waiting_text = 4 * max_script_size;
inline constexpr std::size_t max_aliases = 4096;  // And likewise bindings.

class Console final : public game::Console {
 public:
  // It has run the first script.
  Console(Customs customs, std::filesystem::path user_folder);

  void execute(std::string_view text, game::Author author) override;
  void advance(game::Seconds elapsed, std::optional<game::Source> playing) override;
  std::vector<game::Wish> take_wishes() override { return std::exchange(wishes_, {}); }

  bool is_open() const override { return mode_ != Mode::Closed; }
  bool press(const game::KeyPress& press) override;
  void release(std::string_view input) override;
  void type(std::string_view utf8) override;

  void prepare(game::Setup& setup) const override;
  void steer(game::Controls& controls) override;
  bool has_orders() const override { return !orders_.empty(); }

  float number(std::string_view variable) const override { return variables_.number(variable); }
  std::string key_for(std::string_view command) const override;
  void print(std::string_view text) override;
  std::string take_printed() override { return std::exchange(printed_, {}); }

  void describe(const scene::Viewport& viewport, scene::Frame& frame) const override;
  void store() override { kept_.store(); }

 private:
  friend class Command;

  enum class Mode : std::uint8_t { Closed, Open, Chat, TeamChat };

  // Where a command comes from.
  struct Origin {
    game::Author author = game::Author::User;
    bool is_typed = false;    // What it sets is kept for next time.
    bool is_default = false;  // Its bindings give way to the program's own keys.
  };

  // Also a binding, or an alias.
  struct Script {
    std::string text;
    Origin origin;
    std::size_t done = 0;
  };

  void queue(Script script, bool is_urgent);
  void run_waiting();
  std::string expanded(std::string_view command) const;
  // The order that gives a game its value.
  std::string assignment(const std::string& variable) const;
  void obey(const brush::CommandLine& line, const Origin& origin);
  std::vector<std::string> completions() const;
  void edit(const std::string& key);
  void set_mode(Mode mode);

  Customs customs_;
  std::filesystem::path user_folder_;
  brush::Variables variables_;
  std::set<std::string, std::less<>> player_variables_;
  std::map<std::string, Script> aliases_;
  std::map<std::string, Script> bindings_;
  KeptSettings kept_;

  std::deque<Script> waiting_;
  std::size_t waiting_size_ = 0;
  std::optional<game::Seconds> waited_;  // Since a `wait`, which the next step ends.
  std::optional<game::Source> playing_;

  HeldButtons buttons_;
  std::map<std::string, Script, std::less<>> on_release_;  // By the platform's name for the key.
  std::deque<std::uint8_t> impulses_;
  bool levels_view_ = false;
  std::string orders_;
  std::vector<game::Wish> wishes_;

  Terminal terminal_;
  std::string printed_;
  Mode mode_ = Mode::Closed;
  bool skips_typing_ = false;  // The key that opened or closed it types a letter too.
  float lowered_ = 0;          // From 0 to 1.
  game::Seconds clock_{};
};

}  // namespace mesquite::games::console
