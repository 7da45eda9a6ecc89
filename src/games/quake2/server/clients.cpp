#include "games/quake2/server/clients.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "games/brush/info_string.hpp"
#include "games/quake2/server/imports.hpp"
#include "games/quake2/server/messaging.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::size_t max_info_word_size = 63;
constexpr std::size_t max_name_size = 31;
constexpr int usual_rate = 5000;
constexpr int least_rate = 1000;
constexpr int most_rate = 100000;
// Nothing will be sent again, so the last packet is sent several times.
constexpr int farewells = 3;

using InfoBuffer = std::array<char, abi::user_info_size>;

// Libraries copy user info into fixed buffers, and trust its "ip", so they get only what is well formed.
InfoBuffer cleaned(std::string_view info, const Peer& peer) {
  const auto is_harmful = [](char c) { return static_cast<std::uint8_t>(c) < ' ' || c == '\xFF'; };
  InfoBuffer buffer{};
  const std::string address = "\\ip\\" + text_of(peer);
  std::string clean;
  for (const auto& [key, value] : brush::info_pairs(info.substr(0, buffer.size()))) {
    if (key.empty() || equal_ignoring_case(key, "ip") || key.size() > max_info_word_size) continue;
    if (std::ranges::any_of(key, is_harmful) || std::ranges::any_of(value, is_harmful)) continue;
    brush::set_info_value(clean, key, value.substr(0, max_info_word_size), buffer.size() - 1 - address.size());
  }
  (clean + address).copy(buffer.data(), buffer.size() - 1);
  return buffer;
}

std::string text_in(const InfoBuffer& buffer) { return {buffer.begin(), std::ranges::find(buffer, '\0')}; }

void take_user_info(Match& match, Client& client, InfoBuffer& buffer) {
  call_game(match, &abi::Exports::change_user_info, &match.entity_of(client), buffer.data());
  client.user_info = text_in(buffer);
  client.name = brush::info_value(client.user_info, "name").substr(0, max_name_size);
  const int rate = brush::leading_integer(brush::info_value(client.user_info, "rate"));
  client.bytes_per_second = rate == 0 ? usual_rate : std::clamp(rate, least_rate, most_rate);
  client.least_print_level = brush::leading_integer(brush::info_value(client.user_info, "msg"));
}

}  // namespace

std::string text_of(const Peer& peer) { return peer ? peer->text() : "loopback"; }

int frags_of(const Match& match, const Client& client) {
  const abi::Player* const player = client.phase != Client::Phase::Free ? match.entity_of(client).player : nullptr;
  return player != nullptr ? player->state.stats[stat::frags] : 0;
}

std::optional<std::string> admit(Match& match, Client& client, std::string_view user_info) {
  InfoBuffer buffer = cleaned(user_info, client.peer);
  abi::Entity& entity = match.entity_of(client);
  entity.state.number = match.slot_of(client) + 1;
  if (call_game(match, &abi::Exports::admit, &entity, buffer.data()) == 0) {
    const std::string reason(brush::info_value(text_in(buffer), "rejmsg"));
    return (reason.empty() ? "" : reason + '\n') + "Connection refused.\n";
  }
  client.phase = Client::Phase::Joining;
  client.heard_at = match.site.milliseconds;
  take_user_info(match, client, buffer);
  return std::nullopt;
}

void change_user_info(Match& match, Client& client, std::string_view user_info) {
  InfoBuffer buffer = cleaned(user_info, client.peer);
  take_user_info(match, client, buffer);
}

void summon(Match& match, Client& client) {
  if (client.phase == Client::Phase::Free) return;
  client.phase = Client::Phase::Joining;
  client.events.clear();
  send_to(client, message::ConsoleText{"changing\n"});
  send_to(client, message::ConsoleText{"reconnect\n"});
  transmit(match.site, client);
}

void enter_level(Match& match, Client& client) {
  client.phase = Client::Phase::Playing;
  client.frames = {};
  client.acknowledged_frame = -1;
  client.last_command = {};
  match.level->has_been_entered = true;
  abi::Entity& entity = match.entity_of(client);
  entity.state.number = match.slot_of(client) + 1;
  call_game(match, &abi::Exports::enter, &entity);
}

void drop(Match& match, Client& client) {
  // One who was playing when the level changed is still known to the game, but has no body for it to remove.
  const bool was_playing = client.phase == Client::Phase::Playing;
  dismiss(match.site, client, {});
  if (was_playing) call_game(match, &abi::Exports::leave, &match.entity_of(client));
}

void dismiss(Site& site, Client& client, std::string_view farewell) {
  if (client.channel) {
    ByteWriter last;
    if (!farewell.empty()) last.append(bytes_for(message::Print{PrintLevel::High, std::string(farewell)}));
    last.append(bytes_for(message::Disconnect{}));
    for (int repeat = 0; repeat < (client.peer ? farewells : 1); ++repeat) transmit(site, client, last.bytes());
  }
  client = {};
}

}  // namespace mesquite::games::quake2
