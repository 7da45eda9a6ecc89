// The ways into and out of games, demos, films and mods.
#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake3/shell/mods.hpp"
#include "games/quake3/shell/shell.hpp"

namespace mesquite::games::quake3 {

void Shell::join_local_server() {
  if (visit_.is_local && phase() >= Phase::AwaitingGameState) {
    session()->await_new_map();
    if (menus_) menus_->show(Menus::Page::None);
    return;
  }
  leave();
  ClientShell& self = *this;
  begin_visit({.session = std::make_unique<Session>(environment_, media_, self, Link(server_.loopback())),
               .name = "localhost",
               .is_local = true});
}

void Shell::connect(const std::string& name) {
  const net::Address address = net::Address::resolve(name, usual_server_port);
  disconnect("The server's player has left");
  last_server_ = name;
  ClientShell& self = *this;
  begin_visit({.session = std::make_unique<Session>(environment_, media_, self, Link(address)), .name = name});
  browser_.set_current_server(address);
  environment_.cvars.set("cl_currentServerAddress", name);
}

void Shell::watch(File demo) {
  static_cast<void>(DemoReader(demo));
  inputs_.emplace_back([this, demo = std::move(demo)] { begin_demo(demo); });
}

void Shell::begin_demo(File demo) {
  disconnect("The server's player has left");
  const bool is_timed = environment_.cvars.integer("timedemo") != 0;
  const std::string file = demo.name;
  ClientShell& self = *this;
  begin_visit({.session = std::make_unique<Session>(environment_, media_, self, std::move(demo),
                                                    is_timed ? Session::Pace::Timed : Session::Pace::RealTime),
               .name = std::filesystem::path(file).stem(),
               .demo_file = file,
               .is_timed = is_timed});
}

void Shell::begin_visit(Visit visit) {
  media_.cinema().stop_all();
  media_.sounds().stop_all();
  is_showing_film_ = false;
  environment_.cvars.set("com_errorMessage", "");
  if (menus_) menus_->show(Menus::Page::None);
  keyboard_.set_catchers(0);
  visit_ = std::move(visit);
  visit_.is_taped = taping_ == Taping::Waiting && !session()->is_demo();
  if (visit_.is_taped) session()->copy_messages_to(tape_ = {});
  // For the connect screen. A demo loads at once.
  if (is_media_stale_ && !session()->is_demo()) restart_media();
}

Bytes Shell::recording() const { return taping_ >= Taping::Running ? DemoWriter(tape_).finish() : Bytes(); }

void Shell::note_beginning() {
  if (visit_.is_taped) taping_ = Taping::Running;
  console_.set_module_commands(session()->command_names());
  environment_.commands.append(std::exchange(orders_for_the_game_, {}), Author::User);
  run_variable("activeAction");
}

void Shell::note_ending(const Ending& ending) {
  if (ending.kind == Ending::Kind::Dropped) return complain(ending.message);
  const game::Timing timing{session()->timed_frames(), visit_.timed_seconds};
  const bool was_timed = visit_.is_timed;
  leave();
  if (ending.kind == Ending::Kind::NeedsOtherMod) {
    environment_.print(ending.message + '\n');
    if (!change_mod(ending.mod, {.orders = orders_for_the_game_, .server = last_server_})) complain(ending.message);
    return;
  }
  if (was_timed) {
    timing_ = timing;
    environment_.print(fmt::format("{} frames {:.1f} seconds {:.1f} fps\n", timing.frames, timing.seconds,
                                   static_cast<double>(timing.frames) / std::max(timing.seconds, 1e-6)));
  }
  if (setup_.has("timedemo")) wishes_.push_back({.kind = game::ShellWish::Kind::Quit});
  run_variable("nextdemo");
}

// Any module can write a variable, so what it holds has no more than a mod's authority.
void Shell::run_variable(std::string_view name) {
  const std::string text(environment_.cvars.text(name));
  if (text.empty()) return;
  environment_.cvars.set(name, "");
  environment_.commands.append(text + '\n', Author::Mod);
}

void Shell::leave() {
  if (session() == nullptr) return;
  // While it stops, cgame may still ask about the visit.
  visit_.session.reset();
  visit_ = {};
  if (taping_ == Taping::Running) taping_ = Taping::Done;
  is_media_stale_ = true;
  browser_.set_current_server(std::nullopt);
  keyboard_.set_catchers_for_module(0);
  environment_.cvars.set("cl_paused", "0");
}

void Shell::disconnect(std::string_view reason) {
  leave();
  server_.stop(reason);
  if (std::exchange(is_showing_film_, false)) media_.cinema().stop_all();
}

void Shell::show_film(const Words& words) {
  disconnect("The server's player has left");
  if (is_media_stale_) restart_media();
  is_showing_film_ = true;
  if (media_.cinema().play_film(words) < 0) return;
  media_.sounds().stop_all();
  if (menus_) menus_->show(Menus::Page::None);
  keyboard_.set_catchers(0);
}

// A single player's campaign goes on by that variable.
void Shell::end_film() {
  is_showing_film_ = false;
  run_variable("nextmap");
}

bool Shell::change_mod(std::string_view name, game::Setup setup) {
  const Assets& assets = *media_.own_assets();
  if (equal_ignoring_case(name, assets.path().folders().front()->name)) name = {};
  environment_.cvars.set("fs_game", assets.mod_name());
  if (equal_ignoring_case(name, assets.mod_name())) return false;
  const std::optional<Mod> mod = name.empty() ? Mod{} : find_mod(assets.path(), name);
  if (!mod) {
    throw DataError(printable(name), "there is no such mod beside " + assets.path().folders().front()->name,
                    "Put its folder there, or start it with --mod.");
  }
  if (mod->name == assets.mod_name()) return false;
  wishes_.push_back({.kind = game::ShellWish::Kind::ChangeMod, .mod = mod->folder, .setup = std::move(setup)});
  return true;
}

}  // namespace mesquite::games::quake3
