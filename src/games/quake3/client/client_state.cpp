#include "games/quake3/client/client_state.hpp"

#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

std::uint32_t slot_of(std::int32_t message) { return static_cast<std::uint32_t>(message) % snapshots_kept; }

bool is_far(std::int32_t number, std::int32_t last) {
  return std::abs(std::int64_t{number} - last) > max_numbers_skipped;
}

}  // namespace

News ClientState::receive(std::int32_t number, ByteSpan message, const PingOf& ping_of) {
  BitReader in(message);
  if (game_states_ > 0 && is_far(number, last_message_)) in.fail();
  last_message_ = number;
  News news{.acknowledged_command = in.i32()};
  while (true) {
    // One that has failed gives zero, which is no part.
    switch (static_cast<ServerPart>(in.u8())) {
      case ServerPart::End: return news;
      case ServerPart::Nothing: break;
      case ServerPart::Command: receive_command(in, news); break;
      case ServerPart::GameState: receive_game_state(in, news); break;
      case ServerPart::Snapshot: receive_snapshot(in, news, ping_of); break;
      case ServerPart::SpeexVoice:
      case ServerPart::OpusVoice: skip_voice(in); break;
      // A demo may hold one, and nothing that matters follows it.
      case ServerPart::Download: return news;
      default: throw GameFault(fmt::format("The server's message {} cannot be understood.", number));
    }
  }
}

std::string_view ClientState::server_info(std::string_view key) const {
  return info_value(config_strings_[server_info_string], key);
}

std::string_view ClientState::system_info(std::string_view key) const {
  return info_value(config_strings_[system_info_string], key);
}

const ReceivedSnapshot* ClientState::snapshot_in(std::int32_t message) const {
  const ReceivedSnapshot* const snapshot = snapshots_[slot_of(message)].get();
  return snapshot != nullptr && snapshot->message == message ? snapshot : nullptr;
}

void ClientState::receive_command(BitReader& in, News& news) {
  const std::int32_t number = in.i32();
  const std::string text = in.text();
  if (game_states_ > 0 && is_far(number, commands_.latest())) in.fail();
  if (in.has_failed() || number <= commands_.latest()) return;
  commands_.put(number, text);

  const Words command(text);
  if (command[0] == "disconnect") news.farewell = command[1];
  if (!changes_config_string(command)) return;
  const std::optional<Words> change = config_strings_.apply(command);
  if (change && change->integer(1) == system_info_string) news.changes_system_info = true;
}

void ClientState::receive_game_state(BitReader& in, News& news) {
  GameState state = read_game_state(in);
  if (news.has_game_state) in.fail();
  if (in.has_failed()) return;
  ++game_states_;
  numbers_ = state.numbers;
  baselines_ = std::make_shared<std::vector<EntityState>>(std::move(state.baselines));
  config_strings_ = ConfigStrings(std::move(state.config_strings));
  commands_.skip_to(numbers_.last_command);
  snapshots_ = {};
  latest_.reset();
  news.has_game_state = news.changes_system_info = true;
  news.has_snapshot = false;
}

// One that cannot be rebuilt is read and dropped. The server then hears of none, and sends one that stands alone.
void ClientState::receive_snapshot(BitReader& in, News& news, const PingOf& ping_of) {
  static const std::vector<EntityState> no_baselines(max_entities);
  auto snapshot = std::make_shared<ReceivedSnapshot>();
  const int age = read_snapshot_age(in, *snapshot);
  const ReceivedSnapshot* const older = age > 0 ? snapshot_in(lead_of(last_message_, age)) : nullptr;
  read_snapshot_rest(in, *snapshot, older, baselines_ ? *baselines_ : no_baselines);
  if (news.has_snapshot) in.fail();
  if (in.has_failed() || game_states_ == 0 || (age > 0 && older == nullptr)) return;
  // Modules take it as an index.
  if (snapshot->player.client >= max_clients) {
    in.fail();
    return;
  }

  snapshot->message = last_message_;
  snapshot->last_command = commands_.latest();
  snapshot->ping = ping_of ? ping_of(snapshot->player.command_time) : 0;
  latest_ = snapshots_[slot_of(last_message_)] = std::move(snapshot);
  news.has_snapshot = true;
  news.snapshot_stands_alone = age == 0;
}

}  // namespace mesquite::games::quake3
