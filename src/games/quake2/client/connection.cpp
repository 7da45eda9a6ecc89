#include "games/quake2/client/connection.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/brush/info_string.hpp"
#include "games/quake2/collision/collision_map.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::size_t max_user_info_size = 511;
constexpr std::size_t max_user_value_size = 63;
constexpr std::size_t max_order_size = 1000;

constexpr auto default_values = std::to_array<brush::DefaultValue>({{"name", "Player"},
                                                                    {"skin", "male/grunt"},
                                                                    {"gender", "male"},
                                                                    {"hand", "0"},
                                                                    {"fov", "90"},
                                                                    {"rate", "25000"},
                                                                    {"msg", "0"},
                                                                    {"spectator", "0"},
                                                                    {"password", ""}});

// Prediction would go astray in any other version.
void require_same_map(const Listener& listener) {
  const KnownLevel& level = listener.state.level;
  if (brush::leading_integer(level.config_string(config::map_checksum)) == level.collision->checksum()) return;
  throw DataError(listener.where(),
                  fmt::format("its map {} is not the same as yours", printable(map_name(level.map_path()))),
                  "Get the server's version, and name it with --mod.");
}

}  // namespace

std::span<const brush::DefaultValue> player_variables() { return default_values; }

Connection::Connection(std::uint16_t tag) : tag_(tag), channel_(Channel::to_server(tag)) {
  for (const auto& [name, value] : default_values) set_user_info(name, value);
}

void Connection::rejoin() {
  stage_ = Stage::AskingForChallenge;
  owes_request_ = true;
}

void Connection::set_user_info(std::string_view key, std::string_view value) {
  value = value.substr(0, max_user_value_size);
  if (brush::info_value(user_info_, key) == value) return;
  if (brush::set_info_value(user_info_, key.substr(0, max_user_value_size), value, max_user_info_size))
    send_reliable(request::UserInfo{user_info_});
}

void Connection::order(const std::string& command) { send_reliable(request::Order{command.substr(0, max_order_size)}); }

void Connection::send_reliable(const ClientMessage& message) {
  ByteWriter out;
  write_request(out, message, 0);
  if (has_joined()) channel_.send_reliable(out.bytes());
}

void Connection::receive(ByteSpan packet, Listener& listener) {
  if (const std::optional<std::string_view> text = out_of_band_text(packet)) return receive_text(*text, listener);
  const std::optional<ByteSpan> messages = has_joined() ? channel_.unpack(packet) : std::nullopt;
  if (!messages) return;
  const std::uint32_t levels = listener.state.levels_begun;
  const std::uint32_t frames = listener.state.level.frames;
  listener.hear(*messages);
  if (listener.state.levels_begun != levels) {
    stage_ = Stage::SigningOn;
    last_commands_ = {};
  }
  if (listener.state.level.frames == 1 && frames == 0) stage_ = Stage::Playing;
  for (const brush::CommandLine& direction : listener.take_directions()) follow(direction, listener);
}

void Connection::receive_text(std::string_view text, const Listener& listener) {
  if (has_joined()) return;
  const std::size_t end = std::min(text.find('\n'), text.size());
  const brush::CommandLine line(text.substr(0, end));
  if (line.name() == "print") {
    throw DataError(listener.where(), fmt::format("it refuses: \"{}\"", printable(trim(text.substr(end)))),
                    "Try again later, or with `+set password` if it has one.");
  }
  if (line.name() == "challenge" && stage_ == Stage::AskingForChallenge) {
    challenge_ = brush::leading_integer(line[1]);
    stage_ = Stage::AskingToJoin;
    owes_request_ = true;
  } else if (line.name() == "client_connect" && stage_ == Stage::AskingToJoin) {
    channel_ = Channel::to_server(tag_);
    stage_ = Stage::SigningOn;
    order("new");
  }
}

void Connection::follow(const brush::CommandLine& direction, Listener& listener) {
  const std::string& name = direction.name();
  if (name == "cmd") {
    order(std::string(trim(direction.spelled().substr(name.size()))));
  } else if (name == "precache") {
    listener.load_map();
    require_same_map(listener);
    order(fmt::format("begin {}", listener.state.level.listing.serial));
  } else if (name == "disconnect") {
    stage_ = Stage::Dismissed;
  } else if (name == "changing" && stage_ == Stage::Playing) {
    stage_ = Stage::SigningOn;
  } else if (name == "reconnect" && stage_ == Stage::SigningOn) {
    order("new");
  } else if (name != "changing") {
    rejoin();
  }
}

void Connection::send_move(const UserCommand& command, const Decoder& decoder) {
  last_commands_ = {last_commands_[1], last_commands_[2], command};
  const std::shared_ptr<const message::Frame>& frame = decoder.last_frame();
  ByteWriter out;
  write_request(out, request::Move{frame ? frame->number : request::Move::no_frame, last_commands_},
                channel_.next_sequence());
  packets_.push_back(channel_.pack(out.bytes()));
}

void Connection::send_owed(bool insists) {
  if (has_joined()) {
    if (insists || channel_.has_reliable_to_send()) packets_.push_back(channel_.pack({}));
  } else if (std::exchange(owes_request_, false) || insists) {
    packets_.push_back(
        out_of_band(stage_ == Stage::AskingForChallenge
                        ? "getchallenge\n"
                        : fmt::format("connect {} {} {} \"{}\"\n", protocol_version, tag_, challenge_, user_info_)));
  }
}

// It is said a few times, since nobody will be here to repeat it.
void Connection::send_farewell() {
  ByteWriter out;
  write_request(out, request::Order{"disconnect"}, 0);
  for (int time = 0; time < 3 && has_joined(); ++time) packets_.push_back(channel_.pack(out.bytes()));
}

}  // namespace mesquite::games::quake2
