#include "games/quake3/client/handshake.hpp"

#include <random>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/protocol/out_of_band.hpp"

namespace mesquite::games::quake3 {
namespace {

// Servers refuse a client that asks to connect again any sooner.
constexpr int request_interval = 3000;

}  // namespace

Handshake::Handshake(Edition edition, bool is_local) : edition_(std::move(edition)), protocol_(edition_.protocol) {
  if (is_local) return;
  std::random_device random;
  phase_ = Phase::AskingForChallenge;
  challenge_ = static_cast<std::int32_t>(random() >> 1);
  qport_ = static_cast<std::uint16_t>(random());
}

std::optional<Bytes> Handshake::request(std::int64_t now, std::string user_info) {
  if (phase_ == Phase::AwaitingGameState || now < next_request_) return {};
  next_request_ = now + request_interval;
  ++requests_sent_;
  if (phase_ == Phase::AskingForChallenge)
    return out_of_band_packet(fmt::format("getchallenge {} {}", challenge_, edition_.name));

  constexpr std::size_t longest_info = max_text_size - std::string_view("connect \"\"").size();
  const auto add = [&](std::string_view key, int value) {
    if (!set_info_value(user_info, key, std::to_string(value), longest_info))
      throw GameFault("The player's settings are too long to be sent. Shorten the name, or those made with setu.");
  };
  add("protocol", protocol_);
  add("qport", qport_);
  add("challenge", challenge_);
  return connect_packet(user_info);
}

std::optional<Channel> Handshake::hear(const Words& answer) {
  if (phase_ == Phase::AskingForChallenge && answer.name() == "challengeresponse") hear_challenge(answer);
  if (phase_ != Phase::AskingToConnect || answer.name() != "connectresponse") return {};
  const Dialect dialect = protocol_ == edition_.protocol ? Dialect::Legacy : Dialect::Checked;
  if (dialect == Dialect::Checked && answer.integer(1) != challenge_) return {};
  phase_ = Phase::AwaitingGameState;
  return Channel(Channel::End::Client, dialect, challenge_, qport_);
}

// The oldest servers give the first number alone.
void Handshake::hear_challenge(const Words& answer) {
  if (answer.size() > 3 && answer.integer(2) != challenge_) return;
  if (answer.integer(3) == checked_protocol) protocol_ = checked_protocol;
  challenge_ = answer.integer(1);
  phase_ = Phase::AskingToConnect;
  requests_sent_ = 0;
  next_request_ = 0;
}

}  // namespace mesquite::games::quake3
