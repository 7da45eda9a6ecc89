// The two directions of the codec. A layout is written once, for either, so that they cannot disagree.
#pragma once

#include <concepts>
#include <string>
#include <type_traits>

#include "games/quake2/protocol/states.hpp"
#include "games/quake2/protocol/values.hpp"

namespace mesquite::games::quake2::wire {

using brush::bit;
using brush::bit_if;

class Writer {
 public:
  explicit Writer(ByteWriter& out) : out_(out) {}

  void operator()(const auto&... values) { (value(values), ...); }
  // In a narrower field than its own.
  template <std::integral Field>
  void as(auto number) {
    out_.write(static_cast<Field>(number));
  }
  // As a whole number of parts, of which `per_unit` make one.
  template <std::integral Field>
  void scaled(float number, float per_unit) {
    out_.write(static_cast<Field>(truncated(number * per_unit)));
  }
  void angle(float degrees) { write_angle(out_, degrees); }
  void fine_angle(float degrees) { out_.write(short_angle(degrees)); }
  void direction(Vec3 way) { write_direction(out_, way); }
  void skip(std::size_t count) { out_.append(Bytes(count)); }
  static void require(bool /*holds*/, std::string_view /*cause*/) {}

 private:
  void value(std::integral auto number) { out_.write(number); }
  template <class Kind>
    requires std::is_enum_v<Kind>
  void value(Kind kind) {
    as<std::uint8_t>(kind);
  }
  void value(const Shorts& numbers) { (*this)(numbers[0], numbers[1], numbers[2]); }
  void value(Vec3 point) { write_point(out_, point); }
  void value(const std::string& text) { write_text(out_, text); }

  ByteWriter& out_;
};

class Reader {
 public:
  explicit Reader(ByteReader& in) : in_(in) {}

  void operator()(auto&... values) { (value(values), ...); }
  template <std::integral Field, class Number>
  void as(Number& number) {
    number = static_cast<Number>(in_.read<Field>());
  }
  template <std::integral Field>
  void scaled(float& number, float per_unit) {
    number = static_cast<float>(in_.read<Field>()) / per_unit;
  }
  void angle(float& degrees) { degrees = static_cast<float>(in_.i8()) * (360.0F / 256); }
  void fine_angle(float& degrees) { degrees = degrees_of(in_.i16()); }
  void direction(Vec3& way) { way = read_direction(in_); }
  void skip(std::size_t count) { in_.skip(count); }
  void require(bool holds, std::string_view cause) const {
    if (!holds) in_.fail(cause);
  }

 private:
  template <std::integral Number>
  void value(Number& number) {
    number = in_.read<Number>();
  }
  template <class Kind>
    requires std::is_enum_v<Kind>
  void value(Kind& kind) {
    as<std::uint8_t>(kind);
  }
  void value(Shorts& numbers) { (*this)(numbers[0], numbers[1], numbers[2]); }
  void value(Vec3& point) { point = read_point(in_); }
  void value(std::string& text) { text = read_text(in_); }

  ByteReader& in_;
};

}  // namespace mesquite::games::quake2::wire
