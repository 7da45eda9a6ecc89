// An Inspector's columns as one JSON object.
#pragma once

#include <fmt/core.h>

#include "apps/cli/output/json_line.hpp"
#include "game/inspector.hpp"

namespace mesquite::cli {

class JsonRow final : public game::Inspector {
 public:
  void column(std::string_view name, const Value& value) override {
    std::visit([&](const auto& cell) { add(name, cell); }, value);
  }

  std::string text() const { return json_.text(); }

 private:
  void add(std::string_view name, const auto& cell) { json_.add(name, cell); }
  void add(std::string_view name, game::Checksum cell) { json_.add(name, fmt::format("{:08x}", cell.value)); }

  JsonLine json_;
};

}  // namespace mesquite::cli
