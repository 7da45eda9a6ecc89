// The queue of console text, and the commands that it can name.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "game/console.hpp"
#include "games/quake3/common/words.hpp"

namespace mesquite::games::quake3 {

using game::Author;

inline constexpr std::size_t max_queued_text_size = 1 << 20;
inline constexpr int max_commands_at_once = 20'000;  // Past this, a script is taken to be looping.
inline constexpr int max_command_nesting = 32;

class Commands {
 public:
  using Handler = std::function<void(const Words& words, Author author)>;
  // Returns whether the command was for it.
  using Fallback = std::function<bool(const Words& words, Author author)>;

  explicit Commands(std::function<void(std::string_view)> print) : print_(std::move(print)) {}

  // `least_trusted` is the last kind of author that may use it. It replaces one of the same name.
  void define(std::string_view name, Handler handler, Author least_trusted = Author::Mod);
  void forget(std::string_view name);
  // Has `action` done before a command that is defined, until that is defined anew.
  void precede(std::string_view name, std::function<void()> action);
  // In order, and in lower case.
  std::vector<std::string> names() const;
  // For what is not defined. They are asked in the order in which they were added.
  void add_fallback(Fallback fallback) { fallbacks_.push_back(std::move(fallback)); }

  // After what is queued, or before it. Text that does not end its line is continued by the same author's next.
  void append(std::string_view text, Author author);
  void insert(std::string_view text, Author author);
  // Runs what is queued, up to a `wait`. What a handler throws passes through, and the rest stays queued.
  void run_queued();
  // One command.
  void run(std::string_view line, Author author);
  void wait(int runs) { runs_to_wait_ = runs; }

 private:
  struct Definition {
    Handler handler;
    Author least_trusted;
  };
  struct Script {
    std::string text;
    Author author;
    std::size_t done = 0;
  };

  bool has_room_for(std::string_view text);

  std::function<void(std::string_view)> print_;
  std::map<std::string, Definition, std::less<>> definitions_;
  std::vector<Fallback> fallbacks_;
  std::deque<Script> queue_;
  std::size_t queued_size_ = 0;
  int runs_to_wait_ = 0;
  int nesting_ = 0;
};

}  // namespace mesquite::games::quake3
