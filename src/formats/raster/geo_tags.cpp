#include "formats/raster/geo_tags.hpp"

#include <charconv>
#include <cmath>
#include <cstring>
#include <numbers>
#include <string_view>

#include "base/text.hpp"

namespace mesquite::formats::raster {
namespace {

enum Tag : std::uint16_t { PixelScale = 33550, TiePoints = 33922, Keys = 34735, Metadata = 42112, NoData = 42113 };
enum Key : std::uint16_t { ModelType = 1024, LinearUnit = 3076 };

// libtiff passes a count with the tags that it does not know, and newer versions know some of these.
template <class Item>
std::span<const Item> items_of(TIFF* tiff, Tag tag, TIFFDataType type) {
  const TIFFField* const field = TIFFFindField(tiff, tag, type);
  if (field == nullptr) return {};
  const Item* items = nullptr;
  const auto counted = [&](auto count) {
    return TIFFGetField(tiff, tag, &count, &items) != 0 ? std::span(items, count) : std::span<const Item>();
  };
  if (TIFFFieldPassCount(field) != 0)
    return TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? counted(std::uint32_t{}) : counted(std::uint16_t{});
  if constexpr (std::is_same_v<Item, char>) {
    if (TIFFGetField(tiff, tag, &items) != 0) return {items, std::strlen(items)};
  }
  return {};
}

std::string_view text_of(TIFF* tiff, Tag tag) {
  const std::span text = items_of<char>(tiff, tag, TIFF_ASCII);
  return {text.data(), text.size()};
}

std::optional<double> number_in(std::string_view text) {
  text = trim(text);
  double number = 0;
  const bool is_read = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
  return is_read && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

// As in <Item name="SCALE" sample="0" role="scale">0.1</Item>.
std::optional<double> metadata_item(std::string_view xml, std::string_view role) {
  const std::size_t end = xml.find('>', xml.find(role));
  return end != std::string_view::npos ? number_in(xml.substr(end + 1)) : std::nullopt;
}

int key_value(std::span<const std::uint16_t> keys, Key key) {
  for (std::size_t i = 4; i + 3 < keys.size(); i += 4) {
    if (keys[i] == key && keys[i + 1] == 0) return keys[i + 3];
  }
  return 0;
}

std::optional<std::array<double, 2>> cell_metres(TIFF* tiff, int rows) {
  constexpr int in_degrees = 2;
  constexpr double degree = 111'320;
  const std::span scale = items_of<double>(tiff, PixelScale, TIFF_DOUBLE);
  const std::span ties = items_of<double>(tiff, TiePoints, TIFF_DOUBLE);
  const std::span keys = items_of<std::uint16_t>(tiff, Keys, TIFF_SHORT);
  if (scale.size() < 2) return std::nullopt;

  const bool is_in_feet = key_value(keys, LinearUnit) == 9002 || key_value(keys, LinearUnit) == 9003;
  std::array unit{is_in_feet ? 0.3048 : 1, is_in_feet ? 0.3048 : 1};
  if (key_value(keys, ModelType) == in_degrees) {
    const double middle_latitude = ties.size() >= 6 ? ties[4] - (rows / 2.0 - ties[1]) * scale[1] : 0;
    unit = {degree * std::cos(middle_latitude * std::numbers::pi / 180), degree};
  }
  const std::array cell{std::abs(scale[0]) * unit[0], std::abs(scale[1]) * unit[1]};
  return cell[0] > 0 && cell[1] > 0 && std::isfinite(cell[0] + cell[1]) ? std::optional(cell) : std::nullopt;
}

}  // namespace

void read_geo_tags(TIFF* tiff, Shape& shape) {
  shape.no_data = number_in(text_of(tiff, NoData));
  shape.cell_metres = cell_metres(tiff, shape.height);
  shape.scale = metadata_item(text_of(tiff, Metadata), R"(role="scale")");
  shape.offset = metadata_item(text_of(tiff, Metadata), R"(role="offset")").value_or(0);
}

}  // namespace mesquite::formats::raster
