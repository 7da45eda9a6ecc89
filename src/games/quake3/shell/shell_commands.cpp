// The client's own console commands, and where the rest go.
#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/shell/shell.hpp"
#include "games/quake3/shell/video_mode.hpp"

namespace mesquite::games::quake3 {
namespace {

using Wish = game::ShellWish;

// How long a window may take to become what was asked for.
constexpr int window_patience = 1000;

}  // namespace

void Shell::define_commands() {
  Commands& commands = environment_.commands;
  const auto define_wish = [&](std::string_view name, Wish::Kind kind) {
    commands.define(name, [this, kind](const Words&, Author) { wishes_.push_back({.kind = kind}); });
  };
  define_wish("quit", Wish::Kind::Quit);
  define_wish("screenshot", Wish::Kind::Screenshot);
  define_wish("screenshotJPEG", Wish::Kind::Screenshot);

  for (const char* const name : {"vid_restart", "snd_restart"}) {
    commands.define(name, [this](const Words&, Author) {
      if (change_mod(std::string(environment_.cvars.text("fs_game")), {})) return;
      const std::optional<Wish> wish = video_mode_wish(environment_.cvars, window_.first, window_.second);
      if (wish) wishes_.push_back(*wish);
      video_restart_time_ = environment_.milliseconds + (wish ? window_patience : 0);
    });
  }
  commands.define("game_restart", [this](const Words& words, Author) { change_mod(words[1], {}); });
  commands.define("in_restart", [this](const Words&, Author) { keyboard_.release_all(); });
  commands.define("toggleconsole", [this](const Words&, Author) { toggle_console(); });
  commands.define("togglemenu", [this](const Words&, Author) { press_escape(); });
  commands.define("model", [this](const Words& words, Author) { choose_model(words); });
  define_visit_commands();
  define_chat_commands();
  commands.add_fallback([this](const Words& words, Author) { return pass_on(words); });
}

void Shell::define_visit_commands() {
  Commands& commands = environment_.commands;
  const auto define_for_a_game = [&](std::string_view name, auto action) {
    commands.define(name, [this, action](const Words& words, Author) {
      session() != nullptr ? action(*session(), words) : environment_.print("There is no game in progress.\n");
    });
  };
  define_for_a_game("record", [](Session& game, const Words& words) { game.start_recording(words[1]); });
  define_for_a_game("stoprecord", [](Session& game, const Words&) { game.stop_recording(); });
  define_for_a_game("cmd", [](Session& game, const Words& words) {
    if (words.size() > 1) game.tell_server(words.from(1));
  });

  commands.define("connect", [this](const Words& words, Author) {
    // Other engines take -4 or -6 first.
    words.size() > 1 ? connect(words[words.size() - 1]) : environment_.print("Usage: connect HOST[:PORT]\n");
  });
  commands.define("reconnect", [this](const Words&, Author) {
    last_server_.empty() ? environment_.print("No server has been joined yet.\n") : connect(std::string(last_server_));
  });
  commands.define("disconnect", [this](const Words&, Author) { disconnect("The server's player has left"); });
  commands.define("demo", [this](const Words& words, Author) { play_demo(words); });
  commands.define("cinematic", [this](const Words& words, Author) { show_film(words); });
}

void Shell::define_chat_commands() {
  const auto define = [this](std::string_view name, auto command) {
    environment_.commands.define(name, [this, command](const Words&, Author) {
      const std::string prefix = phase() == Phase::Active ? command(*session()) : "";
      if (prefix.empty()) return;
      console_.begin_chat(prefix);
      keyboard_.set_catcher(Keyboard::Chat, true);
    });
  };
  const auto tell = [](int player) {
    return player >= 0 && player < max_clients ? fmt::format("tell {}", player) : "";
  };
  define("messagemode", [](Session&) { return std::string("say"); });
  define("messagemode2", [](Session&) { return std::string("say_team"); });
  define("messagemode3", [tell](Session& game) { return tell(game.player_in_sights()); });
  define("messagemode4", [tell](Session& game) { return tell(game.last_attacker()); });
}

void Shell::play_demo(const Words& words) {
  if (words.size() < 2) return environment_.print("Usage: demo NAME\n");
  std::optional<File> demo = find_demo(environment_, words.from(1));
  if (demo) return begin_demo(std::move(*demo));
  const DataError error(printable(words.from(1)), "there is no such demo", "Put it in the folder demos.");
  // A slip of the finger does not end a match.
  session() != nullptr ? environment_.print(fmt::format("^3{}\n", error.what())) : complain(error.what());
}

void Shell::choose_model(const Words& words) {
  if (words.size() < 2) return environment_.print(fmt::format("The model is {}.\n", environment_.cvars.text("model")));
  for (const char* const variable : {"model", "headmodel"}) environment_.cvars.set(variable, words[1]);
}

bool Shell::pass_on(const Words& words) {
  if (session() != nullptr && session()->obey(words)) return true;
  if (server_.obey(words) || (menus_ && menus_->obey(words))) return true;
  // A button is nothing to a server, and its release is nothing to complain of.
  if (words.name().starts_with('-')) return true;
  return !words.name().starts_with('+') && session() != nullptr && session()->tell_server(trim(words.text()));
}

}  // namespace mesquite::games::quake3
