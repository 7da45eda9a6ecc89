// One command being obeyed, and all that it may do. A game's own commands are made of these.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "games/brush/script.hpp"
#include "games/console/console.hpp"

namespace mesquite::games::console {

class Command {
 public:
  const brush::CommandLine& line;

  const std::string& name() const { return line.name(); }
  const Customs& customs() const { return console_.customs_; }
  const brush::Variables& variables() const { return console_.variables_; }
  bool has_own_server() const { return console_.playing_ == game::Source::Itself; }
  bool has_server() const { return console_.playing_ && console_.playing_ != game::Source::Recording; }

  // What is not worth a notice over the game still goes among the console's lines.
  void say(const std::string& text, bool is_notice = true) const;
  void show(const std::string& variable) const;
  void assign(const std::string& variable, const std::string& value) const;
  // As the game has already set it.
  void adopt(const std::string& variable, const std::string& value) const { console_.variables_.set(variable, value); }
  // Hands it to the game. A stranger's words never reach a server of the user's own.
  void forward() const;
  void close_console() const { console_.set_mode(Console::Mode::Closed); }

  // What follows waits for it to happen.
  void wish(game::Wish::Kind kind, const std::string& subject = {}, const std::string& map = {}) const;
  // For the save or the demo that the first word names.
  void wish_for_file(game::Wish::Kind kind) const;

 private:
  friend class Console;

  using Scripts = std::map<std::string, Console::Script>;

  Command(Console& console, const brush::CommandLine& words, const Console::Origin& origin)
      : line(words), console_(console), origin_(origin) {}

  static std::span<const CommandEntry> common();
  static std::vector<std::string> names(const Customs& customs);

  void obey() const;
  void keep(const brush::CommandLine& command) const;
  void order(const std::string& text) const;
  void set() const;
  void add_to(const std::string& variable, float amount, float least, float most) const;
  void define(Scripts& scripts, const std::string& subject) const;
  void undefine(Scripts& scripts, const std::string& subject) const;
  void run_script() const;
  void list_variables() const;
  void list(const std::vector<std::string>& words) const;
  void queue_impulse() const;

  Console& console_;
  const Console::Origin& origin_;
};

}  // namespace mesquite::games::console
