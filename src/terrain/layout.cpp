#include "terrain/layout.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "base/error.hpp"

namespace mesquite::terrain {
namespace {

constexpr std::uint32_t format_version = 1;
constexpr std::size_t checked_size = Header::size - sizeof(std::uint32_t);

bool is_sane(const Header& header) {
  const auto within = [](auto pair, auto least, auto most) {
    return pair.x >= least && pair.x <= most && pair.y >= least && pair.y <= most;
  };
  return within(header.heights.size, 2, max_side) && within(header.colours.size, 1, max_side) &&
         within(header.extent, least_extent, greatest_extent) && header.height_step > 0 && header.height_step <= 1 &&
         std::abs(length(header.sun) - 1) < 0.01F;
}

}  // namespace

int Pyramid::levels() const {
  int top = 0;
  while (std::max(size_at(top).x, size_at(top).y) > top_side) ++top;
  return top + 1;
}

std::uint64_t Pyramid::pages_before(int level) const {
  std::uint64_t count = 0;
  for (int finer = 0; finer < level; ++finer) count += pages_at(finer).x * pages_at(finer).y;
  return count;
}

std::uint64_t Header::number_of(PageId page) const {
  const Pyramid& pyramid = (*this)[page.layer];
  return (page.layer == Layer::Colours ? heights.pages_before(heights.levels()) : 0) +
         pyramid.pages_before(page.level) + page.cell.y * pyramid.pages_at(page.level).x + page.cell.x;
}

std::uint64_t Header::page_count() const { return number_of({Layer::Colours, colours.levels(), {}}); }

Bytes write_header(const Header& header) {
  ByteWriter out;
  out.append(bytes_of(signature)).u32(format_version).u32(header.recipe).write(header.file_size);
  for (const Layer layer : layers) out.u32(header[layer].size.x).u32(header[layer].size.y);
  for (const double side : {header.extent.x, header.extent.y}) out.write(std::bit_cast<std::uint64_t>(side));
  out.f32(header.height_step).f32(header.sun.x).f32(header.sun.y).f32(header.sun.z);
  while (out.size() < checked_size) out.u8(0);
  return out.u32(checksum(out.bytes())).release();
}

Header read_header(ByteSpan bytes, const std::string& name) {
  constexpr std::string_view remedy = "Get a fresh copy, or build it again.";
  if (!as_text(bytes).starts_with(signature))
    throw DataError(name, "it is not a terrain file", "Make one with `mesquite terrain build`.");
  ByteReader in(bytes, name, remedy);
  in.skip(signature.size());
  if (const std::uint32_t version = in.u32(); version != format_version) {
    throw DataError(name, fmt::format("it is of version {}, and this Mesquite knows {}", version, format_version),
                    "Use a later Mesquite.");
  }
  const auto real = [&] { return std::bit_cast<double>(in.read<std::uint64_t>()); };
  Header header;
  header.recipe = in.u32();
  header.file_size = in.read<std::uint64_t>();
  header.heights.size = {in.i32(), in.i32()};
  header.colours.size = {in.i32(), in.i32()};
  header.extent = {real(), real()};
  header.height_step = in.f32();
  header.sun = {in.f32(), in.f32(), in.f32()};
  in.seek(checked_size);
  if (in.u32() != checksum(bytes.first(checked_size)) || !is_sane(header))
    throw DataError(name, "its header is damaged", remedy);
  return header;
}

}  // namespace mesquite::terrain
