// Saving and loading from one list of fields per type:
//
//   void fields(auto& archive, Door& door) {
//     archive(door.sector, door.phase);
//     archive.since(3, door.open_height, Fixed{});
//   }
//
// An enumeration whose last enumerator is `Count` is checked against it when read.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/id.hpp"

namespace mesquite {

// Takes values apart until only integers are left, which `Direction` reads, writes or examines. It must have
// `integer(value&)`, `length(size_t&)` and `require(bool, cause)`, and may have its own `id(id&)`.
template <class Direction>
class Archive {
 public:
  void operator()(auto&... values) { (visit(values), ...); }

  // Opens a versioned part: what follows was written by version `current`, or an earlier one.
  void version(std::uint32_t current) {
    version_ = current;
    visit(version_);
    self().require(version_ <= current, "it was written by a newer version of Mesquite");
  }

  // A field that earlier versions lack.
  template <class Value>
  void since(std::uint32_t first_version, Value& value, std::type_identity_t<Value> before) {
    if (version_ >= first_version) {
      visit(value);
    } else {
      value = std::move(before);
    }
  }

  void id(auto& value) { self().integer(value.index); }

 private:
  Archive() = default;
  friend Direction;

  Direction& self() { return static_cast<Direction&>(*this); }

  // Stores only into a value that differs, so that writing leaves a shared, constant object untouched.
  template <class Stored, class Value>
  Stored visit_as(Value& value) {
    auto stored = static_cast<Stored>(value);
    self().integer(stored);
    if (stored != static_cast<Stored>(value)) value = static_cast<Value>(stored);
    return stored;
  }

  template <class Value>
  void visit(Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
      visit_as<std::uint8_t>(value);
    } else if constexpr (std::is_integral_v<Value>) {
      self().integer(value);
    } else if constexpr (std::is_floating_point_v<Value>) {
      using Bits = std::conditional_t<sizeof(Value) == 4, std::uint32_t, std::uint64_t>;
      auto bits = std::bit_cast<Bits>(value);
      self().integer(bits);
      if (bits != std::bit_cast<Bits>(value)) value = std::bit_cast<Value>(bits);
    } else if constexpr (std::is_enum_v<Value>) {
      using Stored = std::make_unsigned_t<std::underlying_type_t<Value>>;
      [[maybe_unused]] const auto stored = visit_as<Stored>(value);
      if constexpr (requires { Value::Count; }) {
        self().require(stored < static_cast<Stored>(Value::Count), "a value is out of range");
      }
    } else {
      fields(self(), value);
    }
  }

  template <class Tag, class Index>
  void visit(Id<Tag, Index>& value) {
    self().id(value);
  }

  template <class Element, std::size_t size>
  void visit(std::array<Element, size>& elements) {
    for (Element& element : elements) visit(element);
  }

  template <class Element>
  void visit(std::vector<Element>& elements) {
    visit_sequence(elements);
  }
  template <class Key, class Element>
  void visit(IdVector<Key, Element>& elements) {
    visit_sequence(elements);
  }
  void visit(std::string& text) { visit_sequence(text); }

  // Grows an element at a time, so that a false length runs out of input before it runs out of memory.
  void visit_sequence(auto& elements) {
    std::size_t count = elements.size();
    self().length(count);
    if (count < elements.size()) elements.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
      if (i == elements.size()) elements.resize(i + 1);
      visit(elements.data()[i]);
    }
  }

  template <class Value>
  void visit(std::optional<Value>& value) {
    bool present = value.has_value();
    visit(present);
    if (present != value.has_value()) value = present ? std::optional<Value>(Value{}) : std::nullopt;
    if (present) visit(*value);
  }

  // New alternatives go at the end: their positions are stored.
  template <class... Alternatives>
  void visit(std::variant<Alternatives...>& value) {
    auto index = static_cast<std::uint8_t>(value.index());
    visit(index);
    self().require(index < sizeof...(Alternatives), "a value is out of range");
    if (index != value.index()) {
      std::size_t position = 0;
      ((position++ == index ? void(value.template emplace<Alternatives>()) : void()), ...);
    }
    std::visit([this](auto& alternative) { this->visit(alternative); }, value);
  }

  std::uint32_t version_ = 0;
};

class ArchiveWriter : public Archive<ArchiveWriter> {
 public:
  // `fields` takes a mutable reference because it also reads; writing changes nothing.
  template <class Value>
  void write(const Value& value) {
    (*this)(const_cast<Value&>(value));
  }

  const Bytes& bytes() const { return out_.bytes(); }
  Bytes release() { return out_.release(); }

  void integer(std::integral auto value) { out_.write(value); }
  void length(std::size_t count) { out_.u32(count); }
  static void require(bool /*holds*/, std::string_view /*cause*/) {}

 private:
  ByteWriter out_;
};

class ArchiveReader : public Archive<ArchiveReader> {
 public:
  ArchiveReader(ByteSpan bytes, std::string where)
      : in_(bytes, std::move(where), "Load another save, or update Mesquite if the save is from a newer version.") {}

  bool at_end() const { return in_.at_end(); }

  template <std::integral Value>
  void integer(Value& value) {
    value = in_.read<Value>();
  }
  void length(std::size_t& count) {
    count = in_.u32();
    in_.expect_entries(count, 1);
  }
  void require(bool holds, std::string_view cause) const {
    if (!holds) in_.fail(cause);
  }

 private:
  ByteReader in_;
};

}  // namespace mesquite
