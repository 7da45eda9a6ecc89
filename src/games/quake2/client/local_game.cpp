#include "games/quake2/client/local_game.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::uint32_t save_version = 1;

// Turns a fault in the library, outside any step, into an error that says so.
void faults_as_errors(std::string_view where, const auto& action) {
  try {
    action();
  } catch (const GameFault& fault) {
    throw DataError(where, "it cannot be run", fault.what());
  }
}

}  // namespace

LocalGame::LocalGame(const std::shared_ptr<const Assets>& assets, const game::Setup& setup)
    : LiveGame(assets, "the game's own server", setup, 0), server_(assets, server_options_for(setup)) {
  listener_.state.author = game::Author::Mod;
  const std::string map = first_map_for(*assets, setup);
  faults_as_errors(printable(map), [&] {
    for (std::string_view rest = setup.orders; !rest.empty();) {
      const brush::CommandLine line(brush::take_command(rest));
      if (!take_user_info(line) && server_.knows(line.name())) server_.execute(line.spelled());
    }
    server_.execute(rules_for(setup));
    server_.execute("map " + brush::in_quotes(map));
    enter_level();
    server_.take_printed();
  });
}

game::StepResult LocalGame::advance(const game::Command& command) {
  const Intent intent = unpack(command);
  const std::uint32_t levels = client().levels_begun;
  obey(intent.orders);
  listener_.state.is_paused = leading_number(server_.variable("paused")) != 0;
  if (!intent.stands_still && !client().is_paused) {
    server_.advance(step_milliseconds);
    converse();
    play(intent);
  }
  // Where the original offers its saves, the first of which is this.
  if (std::ranges::count(server_.take_requests(), "menu_loadgame") != 0) {
    if (const Bytes checkpoint = server_.checkpoint(); !checkpoint.empty()) load(checkpoint);
  }
  enter_level();
  // A library has much to say while a level loads.
  if (std::string printed = server_.take_printed(); !printed.empty() && client().levels_begun == levels)
    listener_.notice(message::Print{.text = std::move(printed)});

  // A last picture stays for as long as the player likes, and nothing follows it.
  const bool has_ended = !server_.is_running() || connection_.stage() == Connection::Stage::Dismissed ||
                         (has_finished_interlude() && client().level.interlude->is_picture());
  return {has_ended ? game::StepResult::Status::Ended : game::StepResult::Status::Running};
}

void LocalGame::obey(std::string_view orders) {
  while (!orders.empty()) {
    const brush::CommandLine line(brush::take_command(orders));
    if (line.size() == 0 || take_user_info(line)) continue;
    try {
      // The server has a `say` of its own, for an operator who is not playing.
      server_.knows(line.name()) && line.name() != "say" ? server_.execute(line.spelled())
                                                         : connection_.order(line.spelled());
    } catch (const DataError& error) {
      listener_.notice(message::Print{.text = std::string(error.what()) + '\n'});
    }
    enter_level();
  }
}

void LocalGame::converse() {
  constexpr int most_turns = 1000;
  for (int turn = 0; turn < most_turns; ++turn) {
    for (const Packet& packet : server_.take_packets()) receive(packet.bytes);
    connection_.send_owed(false);
    const std::vector<Bytes> packets = connection_.take_packets();
    if (packets.empty()) return;
    for (const Bytes& packet : packets) server_.receive(std::nullopt, packet);
  }
}

void LocalGame::enter_level() {
  constexpr int most_frames = 10;
  converse();
  for (int frame = 0; frame < most_frames && server_.is_running(); ++frame) {
    if (connection_.stage() >= Connection::Stage::Playing || client().level.interlude) return;
    connection_.send_owed(true);
    converse();
    server_.advance(frame_milliseconds);
    converse();
  }
}

void LocalGame::save(ArchiveWriter& archive) const {
  archive.version(save_version);
  faults_as_errors("the game", [&] { archive.write(server_.save()); });
}

void LocalGame::restore(ArchiveReader& archive) {
  Bytes saved;
  archive.version(save_version);
  archive(saved);
  faults_as_errors("the saved game", [&] { load(saved); });
  fault_.clear();
}

void LocalGame::load(ByteSpan saved) {
  server_.restore(saved, "the saved game");
  server_.take_packets();
  connection_.take_packets();
  connection_.rejoin();
  listener_.state.level = {};
  enter_level();
  server_.take_printed();
}

}  // namespace mesquite::games::quake2
