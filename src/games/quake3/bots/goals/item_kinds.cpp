#include "games/quake3/bots/goals/item_kinds.hpp"

#include <fmt/core.h>

#include "games/quake3/bots/record.hpp"

namespace mesquite::games::quake3::bots {

std::vector<ItemKind> read_item_kinds(script::Reader& reader) {
  std::vector<ItemKind> kinds;
  while (!reader.is_at_end()) {
    reader.expect("iteminfo");
    if (kinds.size() == max_item_kinds) reader.fail(fmt::format("it has more than {} items", max_item_kinds));
    ItemKind& kind = kinds.emplace_back();
    kind.class_name = reader.string();
    ShortText name{};
    ShortText unused_text{};
    std::int32_t unused_number = 0;
    read_record(reader, {{"name", &name},
                         {"modelindex", &kind.model},
                         {"respawntime", &kind.respawn_time},
                         {"mins", &kind.box.low},
                         {"maxs", &kind.box.high},
                         {"model", &unused_text},
                         {"type", &unused_number},
                         {"index", &unused_number}});
    kind.name = text_of(name);
  }
  return kinds;
}

}  // namespace mesquite::games::quake3::bots
