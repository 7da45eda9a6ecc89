#include "catalog/selection.hpp"

#include <algorithm>
#include <exception>
#include <map>

#include <fmt/core.h>

#include "catalog/names.hpp"

namespace mesquite::catalog {
namespace {

bool is_mod(const Item& item) {
  const Role role = item.kind.role;
  return role == Role::Game || role == Role::Mod || role == Role::Patch;
}

bool is_demo(const Item& item) { return item.kind.role == Role::Demo; }

std::vector<std::string> names_of(std::span<const Item> items, const auto& is_wanted) {
  std::vector<std::string> names;
  for (const Item& item : items) {
    if (is_wanted(item)) names.push_back(item.name);
  }
  return names;
}

// A package that is made for another program counts as one file that cannot be used.
void collapse_spoiled_packages(std::vector<Item>& items) {
  std::map<std::string, Kind> spoiled;
  for (const Item& item : items) {
    if (item.kind.role == Role::Spoiler) spoiled.emplace(item.package, item.kind);
  }
  std::erase_if(items, [&](const Item& item) { return spoiled.contains(item.package); });
  for (auto& [package, kind] : spoiled) {
    kind.role = Role::Unsupported;
    items.push_back({.name = package, .kind = kind});
  }
}

}  // namespace

bool holds_mod(const Location& location) { return std::ranges::any_of(Unpacker().unpack(location).items, is_mod); }

void Selection::add_game(const Location& location) {
  // A game's folder may also hold any number of zipped mods, so they are opened only if they must be.
  Contents contents = unpacker_.list(location);
  if (take_games(contents)) return;
  if (std::ranges::any_of(contents.items, [](const Item& item) { return item.kind.role == Role::Zip; })) {
    contents = unpacker_.unpack(location);
    if (take_games(contents)) return;
  }

  for (const Item& item : contents.items) {
    const Role role = item.kind.role;
    if (role == Role::Damaged || role == Role::Unsupported || (role == Role::Unrelated && !contents.is_package))
      throw item.refusal();
    if (role == Role::Game) item.kind.engine->require_companions(unpacker_.read_game(item));
  }
  if (contents.is_package) {
    throw DataError(contents.name, "it holds no whole game", "Name a game with --game, and any mods with --mod.");
  }
  throw DataError(contents.name, "it is a mod, a patch or a demo, not a whole game",
                  "Name it with --mod, and the game that it needs with --game.");
}

void Selection::add_file(const Location& location) {
  Contents contents = unpacker_.unpack(location);
  if (games_.empty() && take_games(contents)) {
    if (const std::vector<std::string> others = names_of(contents.items, is_mod); !others.empty())
      warn_(fmt::format("{}: only its game is loaded: to add {}, use --mod", contents.name, listed(others)));
    return;
  }
  if (take_whole(contents)) return;
  drop_unusable(contents);

  Group group{.package = contents.is_package ? contents.name : ""};
  std::vector<File> files = unpacker_.read(contents.items);
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Item& item = contents.items[i];
    note_engine(item);
    if (is_demo(item)) {
      demos_.push_back(std::move(files[i]));
    } else {
      group.parts.push_back({std::move(files[i]), item.kind.role == Role::Game ? Role::Mod : item.kind.role});
    }
  }
  if (!group.parts.empty()) groups_.push_back(std::move(group));
}

std::vector<Part> Selection::parts() const {
  std::vector<Part> parts;
  const GameFile* const game = games_.size() == 1 ? &games_.front() : nullptr;
  for (const Group& group : groups_) {
    std::ranges::copy(group.package.empty() ? group.parts : engine_->arrange(group.package, group.parts, game, warn_),
                      std::back_inserter(parts));
  }
  return parts;
}

bool Selection::take_whole(const Contents& contents) {
  for (const Engine* const engine : engines()) {
    const Engine* const wanted = games_.empty() ? engine_ : games_.front().engine;
    if (std::optional<Part> part = engine->adopt(contents, engine == wanted)) {
      note_engine({.name = contents.name, .kind = {.engine = engine}});
      groups_.push_back({.parts = {std::move(*part)}});
      return true;
    }
  }
  return false;
}

// Moves the whole games out of `contents`. One that cannot be played is an error only if there is no other.
bool Selection::take_games(Contents& contents) {
  std::exception_ptr first_error;
  std::erase_if(contents.items, [&](const Item& item) {
    try {
      if (item.kind.role != Role::Game) return false;
      const auto includes_it = [&](const GameFile& game) {
        return std::ranges::count(game.companions, item.name) != 0;
      };
      if (std::ranges::any_of(games_, includes_it)) return true;
      const std::optional<GameFile> game = item.kind.engine->identify(unpacker_.read_game(item));
      if (game) games_.push_back(*game);
      return game.has_value();
    } catch (const DataError&) {
      if (!first_error) first_error = std::current_exception();
      return true;
    }
  });
  if (games_.empty() && first_error) std::rethrow_exception(first_error);
  for (const GameFile& game : games_)
    std::erase_if(contents.items,
                  [&](const Item& item) { return !game.folder.empty() && item.name.starts_with(game.folder); });
  std::ranges::stable_sort(games_, {}, &GameFile::rank);
  source_of_games_ = contents.name;
  return !games_.empty();
}

// Leaves at least one item.
void Selection::drop_unusable(Contents& contents) const {
  std::vector<Item>& items = contents.items;
  if (!contents.is_package) {
    if (items.front().kind.engine == nullptr || !items.front().kind.cause.empty()) throw items.front().refusal();
    return;
  }

  collapse_spoiled_packages(items);
  // The demos that come with a mod are extras: whoever names the zip wants to play.
  const auto is_wanted = std::ranges::any_of(items, is_mod) ? is_mod : is_demo;
  const bool has_any = std::ranges::any_of(items, is_wanted);
  for (const Item& item : items) {
    if (item.kind.role == Role::Damaged || (item.kind.role == Role::Unsupported && !has_any)) throw item.refusal();
    if (item.kind.role == Role::Unsupported)
      warn_(fmt::format("{}: it is left out, since {}", item.name, item.kind.cause));
  }
  const auto resources = names_of(items, [](const Item& item) { return item.kind.role == Role::Resource; });
  if (!resources.empty()) warn_(fmt::format("{}: not loaded unless named with --mod", listed(resources)));
  if (!has_any) {
    const std::vector<std::string> all = names_of(items, [](const Item&) { return true; });
    throw DataError(contents.name,
                    "it holds no game, mod, patch or demo" + (all.empty() ? "" : ", only " + listed(all)),
                    "Check that it is the one you meant.");
  }
  std::erase_if(items, [&](const Item& item) { return !is_wanted(item); });
}

void Selection::note_engine(const Item& item) {
  if (engine_ == nullptr) engine_ = games_.empty() ? item.kind.engine : games_.front().engine;
  if (item.kind.engine == engine_) return;
  throw DataError(item.name,
                  fmt::format("it is for the {} engine, and the other files are for {}",
                              item.kind.engine->customs().engine, engine_->customs().engine),
                  "Name the files of one game.");
}

}  // namespace mesquite::catalog
