// What an entry is and holds, as facts and tables that print as text or as JSON.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/name8.hpp"
#include "study/files/entry.hpp"

namespace mesquite::study {

struct Value {
  Value(bool flag) : content(flag) {}
  Value(std::integral auto number) : content(static_cast<std::int64_t>(number)) {}
  Value(double number);  // To three places.
  Value(std::string text);
  Value(std::string_view text);
  Value(const char* text);
  Value(Name8 name);

  friend bool operator==(const Value&, const Value&) = default;

  // Text is the bytes that the file holds.
  std::string text() const;

  std::variant<std::int64_t, double, bool, std::string> content;
};

// Its keys are fixed words, in lower case with underscores.
struct Description {
  struct Table {
    std::string_view name;
    std::vector<std::string_view> columns;
    std::vector<std::vector<Value>> rows;

    void add(std::initializer_list<Value> row);
  };

  void add(std::string_view key, Value value);
  // Valid until the next is added.
  Table& add_table(std::string_view name, std::initializer_list<std::string_view> columns);
  // Valid while the report stays where it is.
  Diagnostics warn();

  std::vector<std::pair<std::string_view, Value>> facts;
  std::vector<Table> tables;
  std::string text;  // Of what is best read as it stands.
  std::vector<std::string> warnings;
};

// By the engine's own parser. Throws DataError.
Description describe(const Entry& entry);

// Its text, or else its tables with tabs between their columns.
std::string as_plain_text(const Description& report);

}  // namespace mesquite::study
