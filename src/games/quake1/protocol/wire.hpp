// The two directions of the codec. A layout is written once, for either, so that they cannot disagree.
#pragma once

#include <cmath>
#include <concepts>

#include "games/quake1/protocol/codec.hpp"
#include "games/quake1/protocol/values.hpp"

namespace mesquite::games::quake1::wire {

using brush::bit;
using brush::bit_if;

class Writer {
 public:
  Writer(ByteWriter& out, const Dialect& given) : dialect(given), out_(out) {}

  void operator()(auto&... values) { (value(values), ...); }
  void low_byte(std::integral auto& number) { out_.u8(number); }
  void byte_at(int shift, std::integral auto& number) { out_.u8(number >> shift); }
  void coordinate(float& place) { write_coordinate(out_, dialect.protocol, place); }
  void angle(float& degrees, std::uint32_t flags) { write_angle(out_, {.flags = flags}, degrees); }
  void list(std::vector<std::string>& names) {
    for (const std::string& name : names) write_text(out_, name);
    out_.u8(0);
  }
  static void require(bool /*holds*/, std::string_view /*cause*/) {}

  const Dialect& dialect;

 private:
  void value(std::integral auto number) { out_.write(number); }
  void value(float number) { out_.f32(number); }
  void value(const std::string& text) { write_text(out_, text); }

  ByteWriter& out_;
};

class Reader {
 public:
  Reader(ByteReader& in, const Dialect& given) : dialect(given), in_(in) {}

  void operator()(auto&... values) { (value(values), ...); }
  void low_byte(std::integral auto& number) { number = in_.u8(); }
  void byte_at(int shift, std::integral auto& number) {
    number = (number & ~(0xFFU << shift)) | std::uint32_t{in_.u8()} << shift;
  }
  void coordinate(float& place) {
    const std::uint32_t flags = dialect.protocol.flags;
    if ((flags & Protocol::float_coordinates) != 0) return value(place);
    if ((flags & Protocol::four_byte_coordinates) != 0) {
      place = static_cast<float>(in_.i32()) / 16;
    } else {
      place = in_.i16();
      place = (flags & Protocol::three_byte_coordinates) != 0 ? place + in_.u8() / 255.0F : place / 8;
    }
  }
  void angle(float& degrees, std::uint32_t flags) {
    if ((flags & Protocol::float_angles) != 0) return value(degrees);
    degrees = (flags & Protocol::short_angles) != 0 ? in_.i16() * (360.0F / 65536) : in_.i8() * (360.0F / 256);
  }
  void list(std::vector<std::string>& names) {
    for (std::string name; !(name = read_text(in_)).empty(); names.push_back(name))
      require(names.size() < max_precached, "it lists too many models or sounds");
  }
  void require(bool holds, std::string_view cause) const {
    if (!holds) in_.fail(cause);
  }

  const Dialect& dialect;

 private:
  template <std::integral Value>
  void value(Value& number) {
    number = in_.read<Value>();
  }
  void value(float& number) {
    number = in_.f32();
    if (!(std::abs(number) < 1e9F)) number = 0;
  }
  void value(std::string& text) { text = read_text(in_); }

  ByteReader& in_;
};

void angle(auto& wire, float& degrees) { wire.angle(degrees, wire.dialect.protocol.flags); }

void point(auto& wire, Vec3& place) {
  for (int axis = 0; axis < 3; ++axis) wire.coordinate(place[axis]);
}

void one_or_two_bytes(auto& wire, std::uint16_t& number, bool is_wide) {
  is_wide ? wire(number) : wire.low_byte(number);
}

// The extended protocols chain two more bytes of flags to the first two.
inline std::uint32_t with_chain(std::uint32_t flags, const Protocol& protocol) {
  if (!protocol.is_extended()) return flags % bit(16);
  return flags | bit_if(flags >= bit(24), 23) | bit_if(flags >= bit(16), 15);
}

void chained_flags(auto& wire, std::uint32_t& flags) {
  if (!wire.dialect.protocol.is_extended()) return;
  if (flags & bit(15)) wire.byte_at(16, flags);
  if (flags & bit(23)) wire.byte_at(24, flags);
}

}  // namespace mesquite::games::quake1::wire
