// Typed indices, and containers that only their own kind of index can subscript.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

namespace mesquite {

// Names nothing until it is given an index.
template <class Tag, std::unsigned_integral Index = std::uint32_t>
struct Id {
  static constexpr Index no_index = std::numeric_limits<Index>::max();

  Index index = no_index;

  constexpr Id() = default;
  constexpr explicit Id(std::integral auto position) : index(static_cast<Index>(position)) {}

  // An enumeration lends its names to a kind of id by declaring `TheId id_named_by(TheEnum);`.
  template <class Name>
    requires std::is_enum_v<Name> && std::same_as<decltype(id_named_by(Name{})), Id>
  constexpr Id(Name name) : index(static_cast<Index>(name)) {}

  constexpr explicit operator bool() const { return index != no_index; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

template <class Key, class Value, std::size_t size>
struct IdArray {
  std::array<Value, size> values{};

  constexpr Value& operator[](Key id) { return values[id.index]; }
  constexpr const Value& operator[](Key id) const { return values[id.index]; }
};

template <class Key, class Value, std::size_t size>
void fields(auto& archive, IdArray<Key, Value, size>& array) {
  archive(array.values);
}

template <class Key, class Value>
struct IdVector : std::vector<Value> {
  using std::vector<Value>::vector;

  Value& operator[](Key id) { return std::vector<Value>::operator[](id.index); }
  const Value& operator[](Key id) const { return std::vector<Value>::operator[](id.index); }

  bool holds(Key id) const { return id.index < this->size(); }
  Key id_of(const Value& element) const { return Key(&element - this->data()); }

  Key add(Value value) {
    this->push_back(std::move(value));
    return Key(this->size() - 1);
  }
};

}  // namespace mesquite
