// `map sweep`.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/output/json_row.hpp"
#include "base/text.hpp"
#include "formats/xz.hpp"
#include "game/collider.hpp"
#include "host/input_table.hpp"
#include "host/trace.hpp"

namespace mesquite::cli {
namespace {

constexpr double largest_coordinate = 1e9;

struct Query {
  Vec3 start;
  Vec3 end;
  Box box;
  std::int32_t mask = 0;
};

std::vector<host::WantedColumn> query_columns() {
  std::vector<host::WantedColumn> columns;
  for (const std::string name : {"start_", "end_", "min_", "max_"}) {
    for (const char axis : {'x', 'y', 'z'}) columns.push_back({name + axis});
  }
  for (host::WantedColumn& of_box : std::span(columns).subspan(6)) of_box.fallback = 0;
  columns.push_back({"mask", 1});
  return columns;
}

Query query_in(std::span<const double> row, const std::string& file_name, std::size_t number) {
  const auto refuse = [&](std::string_view cause) {
    throw DataError(fmt::format("{} query {}", file_name, number), cause, "Mend it.");
  };
  const double mask = row.back();
  if (mask != std::floor(mask) || mask < -0x1p31 || mask >= 0x1p32) refuse("its mask is not a whole number of 32 bits");
  if (std::ranges::any_of(row.first(12), [](double value) { return std::abs(value) > largest_coordinate; }))
    refuse("a coordinate is beyond the limit of a thousand million");
  const auto point = [&](std::size_t first) {
    return Vec3{static_cast<float>(row[first]), static_cast<float>(row[first + 1]), static_cast<float>(row[first + 2])};
  };
  const Box box{point(6), point(9)};
  if (lowest(box.low, box.high) != box.low) refuse("its box's min is above its max");
  return {point(0), point(3), box, static_cast<std::int32_t>(static_cast<std::int64_t>(mask))};
}

std::vector<Query> read_queries(const std::string& path, Console& console) {
  File file = read_file(path, host::max_input_table_size);
  if (formats::is_xz(file.bytes)) file = File::holding(file.name, formats::unpack_xz(file, host::max_input_table_size));
  std::vector<Query> queries;
  for (const std::vector<double>& row : host::pick_columns(file, query_columns(), console.warnings()))
    queries.push_back(query_in(row, file.name, queries.size() + 1));
  return queries;
}

void describe(const Query& query, const game::Impact& impact, game::Inspector& inspector) {
  // With no more digits than single precision needs, and no minus sign on zero.
  const auto real = [&](std::string_view name, float value) {
    inspector.column(name, leading_number(fmt::format("{}", value)) + 0.0);
  };
  const auto point = [&](std::string_view name, Vec3 value) {
    for (int axis = 0; axis < 3; ++axis) real(fmt::format("{}_{}", name, "xyz"[axis]), value[axis]);
  };
  const auto whole = [&](std::string_view name, std::int64_t value) { inspector.column(name, value); };
  point("start", query.start);
  point("end", query.end);
  point("min", query.box.low);
  point("max", query.box.high);
  whole("mask", query.mask);
  real("fraction", impact.fraction);
  point("normal", impact.normal);
  whole("contents", impact.contents);
  whole("startsolid", impact.starts_solid ? 1 : 0);
  whole("allsolid", impact.is_all_solid ? 1 : 0);
  whole("surface_flags", impact.surface_flags);
  point("endpos", impact.end);
  whole("start_contents", impact.start_contents);
}

}  // namespace

Status sweep_map(const Arguments& arguments, Console& console) {
  if (arguments.setup.map.empty()) throw DataError("--map", "no map is named", "Name one, as in --map oa_dm1.");
  const std::vector<Query> queries = read_queries(arguments.sweep.queries, console);
  const std::unique_ptr<const game::Collider> collider =
      load_game_with_servers(arguments, console)->open_collider(arguments.setup.map);
  if (!arguments.json)
    console.print(host::trace_header([](game::Inspector& inspector) { describe({}, {}, inspector); }));
  for (const Query& query : queries) {
    const game::Impact impact = collider->sweep(query.start, query.end, query.box, query.mask);
    const host::Columns columns = [&](game::Inspector& inspector) { describe(query, impact, inspector); };
    JsonRow json;
    if (arguments.json) columns(json);
    console.print(arguments.json ? json.text() : host::trace_row(columns));
  }
  return Status::Done;
}

}  // namespace mesquite::cli
