#include "catalog/demos.hpp"

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "catalog/names.hpp"
#include "catalog/search.hpp"

namespace mesquite::catalog {

const Engine* engine_of(const File& demo) {
  return classify({.path = demo.name, .head = demo.bytes.first(std::min(demo.bytes.size(), head_size))}).engine;
}

std::filesystem::path origin_of(const File& demo) {
  return find_inside_zip(demo.name).value_or(Location{demo.name}).path;
}

std::vector<File> gather_demos(const std::filesystem::path& path, const Diagnostics& left_out) {
  const std::vector<std::string_view> extensions = from_all_engines(&Customs::demo_extensions);
  const std::optional<Location> location = find_path(path, extensions);
  if (!location) throw DataError(printable(path.native()), "there is no such file or folder", "Check the name.");

  Unpacker unpacker;
  const Contents contents = unpacker.unpack(*location, left_out);
  std::vector<Item> demos;
  for (const Item& item : contents.items) {
    const Role role = item.kind.role;
    // A damaged demo is kept, so that it gets a verdict rather than drop out of a batch unseen.
    const bool is_demo = role == Role::Demo || role == Role::Resource ||
                         (contents.is_package && is_among(extension_of(item.name), extensions));
    if (is_demo) {
      demos.push_back(item);
    } else if (!contents.is_package) {
      if (item.kind.engine == nullptr) throw item.refusal();
      throw DataError(item.name, "it is a game, a mod or a patch, not a demo", "Name it with --game or --mod.");
    } else if (role == Role::Unsupported || (role == Role::Damaged && extension_of(item.name) == ".zip")) {
      left_out(item.refusal().what());
    }
  }
  if (demos.empty()) throw DataError(contents.name, "it holds no demos", "Check that it is the one you meant.");
  return unpacker.read(demos);
}

}  // namespace mesquite::catalog
