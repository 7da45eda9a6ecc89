#include "games/quake2/server/rehearsal.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/brush/script.hpp"

namespace mesquite::games::quake2 {

std::shared_ptr<const Assets> assets_of(const test::NamedFiles& files) {
  return std::make_shared<const Assets>(test::tree_of(files), "gallery", ignore_warning);
}

Peer peer_numbered(std::uint8_t number) { return net::Address{.host = {192, 0, 2, number}, .port = 1000}; }

int Guest::barrels_in_sight() const {
  return static_cast<int>(std::ranges::count_if(frame().entities, [&](const EntityState& state) {
    const auto model = config_strings.find(config::models + state.models[0]);
    return model != config_strings.end() && model->second.ends_with(".md2");
  }));
}

Rehearsal::Rehearsal(const std::string& commands, const test::NamedFiles& files)
    : server(assets_of(files), {.library = test::unruly_library(), .calendar_seconds = 1000}) {
  server.execute(commands);
}

std::string Rehearsal::ask(const Peer& peer, std::string_view text) {
  deliver();
  server.receive(peer, out_of_band(text));
  std::string answers;
  for (const Packet& packet : server.take_packets()) {
    if (const auto answer = out_of_band_text(packet.bytes)) answers += *answer;
  }
  return answers;
}

Guest& Rehearsal::join(const Peer& peer, const std::string& user_info) {
  const std::string challenge = brush::CommandLine(ask(peer, "getchallenge\n"))[1];
  const std::string answer = ask(peer, fmt::format("connect 34 7 {} \"{}\"\n", challenge, user_info));
  for (Guest& guest : guests_) guest.is_deaf |= guest.peer == peer;
  Guest& guest = guests_.emplace_back(Guest{.peer = peer, .replies = {answer}});
  if (answer == "client_connect") order(guest, "new");
  wait();
  return guest;
}

void Rehearsal::send(Guest& guest, const ClientMessage& message) {
  ByteWriter out;
  write_request(out, message, guest.channel.next_sequence());
  server.receive(guest.peer, guest.channel.pack(out.bytes()));
}

void Rehearsal::play(Guest& guest, UserCommand command, int frames) {
  command.milliseconds = frame_milliseconds;
  for (int frame = 0; frame < frames; ++frame) {
    send(guest, request::Move{guest.frames.empty() ? -1 : guest.frame().number, {command, command, command}});
    wait();
  }
}

void Rehearsal::shoot(Guest& guest, float yaw) {
  const Shorts aim{short_angle(8), short_angle(yaw), 0};
  play(guest, {.buttons = CommandButton::Attack, .angles = aim});
  play(guest, {.angles = aim});
}

void Rehearsal::wait(int frames) {
  for (int frame = 0; frame < frames; ++frame) {
    deliver();
    server.advance(frame_milliseconds);
    deliver();
  }
}

void Rehearsal::deliver() {
  for (std::vector<Packet> packets; !(packets = server.take_packets()).empty();) {
    for (const Packet& packet : packets) {
      EXPECT_TRUE(!packet.peer || packet.bytes.size() <= max_packet_size);
      for (Guest& guest : guests_) {
        if (guest.peer == packet.peer && !guest.is_deaf) hear(guest, packet.bytes);
      }
    }
  }
}

std::string Rehearsal::console(std::string_view commands) {
  server.take_printed();
  server.execute(commands);
  return server.take_printed();
}

void Rehearsal::hear(Guest& guest, ByteSpan packet) {
  const std::optional<ByteSpan> messages = guest.channel.unpack(packet);
  if (!messages) return;
  guest.last_packet_size = packet.size();
  for (ByteReader in(*messages, "the server"); !in.at_end();)
    heed(guest, read_message(in, {.baselines = guest.baselines, .frames = guest.frames}));
  send(guest, request::Nothing{});
}

void Rehearsal::heed(Guest& guest, ServerMessage message) {
  if (const auto* const level = std::get_if<message::NewLevel>(&message)) {
    guest.level = *level;
    guest.config_strings.clear();
    guest.frames.clear();
  } else if (const auto* const string = std::get_if<message::ConfigString>(&message)) {
    guest.config_strings[string->number] = string->text;
  } else if (const auto* const baseline = std::get_if<message::Baseline>(&message)) {
    guest.baselines[baseline->state.number] = baseline->state;
  } else if (const auto* const frame = std::get_if<message::Frame>(&message)) {
    EXPECT_TRUE(frame->is_whole);
    guest.frames.push_back(std::make_shared<const message::Frame>(*frame));
  } else if (const auto* const print = std::get_if<message::Print>(&message)) {
    guest.printed += print->text;
  } else if (const auto* const text = std::get_if<message::ConsoleText>(&message)) {
    const brush::CommandLine line(text->text);
    if (line.name() == "cmd") order(guest, line.from(1));
    if (line.name() == "precache") order(guest, "begin " + line[1]);
    if (line.name() == "reconnect") order(guest, "new");
  } else {
    guest.is_disconnected |= std::holds_alternative<message::Disconnect>(message);
    guest.events.push_back(std::move(message));
  }
}

}  // namespace mesquite::games::quake2
