#include "formats/strife/dialogue.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"

namespace mesquite::formats::strife {
namespace {

constexpr std::size_t name_size = 16;
constexpr std::size_t text_size = 320;
constexpr std::size_t reply_size = 32;
constexpr std::size_t response_size = 80;
constexpr std::string_view voice_prefix = "VOC";

constexpr std::size_t speech_size(Dialect dialect) { return dialect == Dialect::Full ? 1516 : 1488; }

Reply read_reply(ByteReader& in) {
  Reply reply{.gives = in.i32()};
  for (Need& need : reply.needs) need.item = in.i32();
  for (Need& need : reply.needs) need.amount = in.i32();
  reply.text = in.padded_text(reply_size);
  reply.accepted = in.padded_text(response_size);
  reply.next = in.i32();
  reply.log = in.i32();
  reply.refused = in.padded_text(response_size);
  return reply;
}

Speech read_speech(ByteReader& in, Dialect dialect) {
  Speech speech{.speaker = in.i32(), .drops = in.i32()};
  if (dialect == Dialect::Full) {
    for (int& item : speech.detour_items) item = in.i32();
    speech.detour = in.i32();
    speech.name = in.padded_text(name_size);
    speech.voice = in.name8();
    speech.backdrop = in.name8();
  } else {
    if (const int voice = in.i32(); voice > 0) speech.voice = fmt::format("{}{}", voice_prefix, voice);
    speech.name = in.padded_text(name_size);
  }
  speech.text = in.padded_text(text_size);
  for (std::size_t i = 0; i < max_replies; ++i) speech.replies.push_back(read_reply(in));
  speech.replies.erase(std::ranges::find(speech.replies, 0, &Reply::gives), speech.replies.end());
  return speech;
}

void write_text(ByteWriter& out, std::string text, std::size_t size) {
  text.resize(size);
  out.append(bytes_of(text));
}

void write_reply(ByteWriter& out, const Reply& reply) {
  out.u32(reply.gives);
  for (const Need& need : reply.needs) out.u32(need.item);
  for (const Need& need : reply.needs) out.u32(need.amount);
  write_text(out, reply.text, reply_size);
  write_text(out, reply.accepted, response_size);
  out.u32(reply.next).u32(reply.log);
  write_text(out, reply.refused, response_size);
}

int voice_number(const Name8& voice) {
  const std::string_view digits = voice.text().substr(std::min(voice_prefix.size(), voice.text().size()));
  int number = 0;
  std::from_chars(digits.begin(), digits.end(), number);
  return number;
}

}  // namespace

std::vector<Speech> read_dialogue(const vfs::Lump& lump, Dialect dialect, const Diagnostics& warn) {
  ByteReader in(lump.bytes, lump.where(), "Compile the dialogue again, or get a fresh copy.");
  const std::size_t count = in.size() / speech_size(dialect);
  if (count > max_speeches) in.fail(fmt::format("it has {} speeches, and the limit is {}", count, max_speeches));
  if (in.size() % speech_size(dialect) != 0) {
    const bool is_full = dialect == Dialect::Full;
    if (in.size() % speech_size(is_full ? Dialect::Teaser : Dialect::Full) == 0) {
      throw DataError(lump.where(), fmt::format("it is dialogue for {}", is_full ? "the teaser" : "the full game"),
                      "Play it with that edition of Strife.");
    }
    warn(fmt::format("{}: its last speech is cut short, and is left out", lump.where()));
  }
  std::vector<Speech> speeches(count);
  for (Speech& speech : speeches) speech = read_speech(in, dialect);
  return speeches;
}

Bytes write_dialogue(std::span<const Speech> speeches, Dialect dialect) {
  ByteWriter out;
  for (const Speech& speech : speeches) {
    out.u32(speech.speaker).u32(speech.drops);
    if (dialect == Dialect::Full) {
      for (const int item : speech.detour_items) out.u32(item);
      write_text(out.u32(speech.detour), speech.name, name_size);
      out.name8(speech.voice).name8(speech.backdrop);
    } else {
      write_text(out.u32(voice_number(speech.voice)), speech.name, name_size);
    }
    write_text(out, speech.text, text_size);
    for (std::size_t i = 0; i < max_replies; ++i)
      write_reply(out, i < speech.replies.size() ? speech.replies[i] : Reply{.gives = 0});
  }
  return out.release();
}

}  // namespace mesquite::formats::strife
