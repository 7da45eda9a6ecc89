// A game's data with its mods and patches applied. Immutable and thread-safe, so any number of games share one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "game/setup.hpp"

namespace mesquite::game {

class Collider;
class Console;
class DedicatedServer;
class FrontEnd;
class Game;
class Probe;
class Shell;
struct Hosting;

struct Identity {
  std::string id;           // As `mesquite games` lists it: "freedoom2".
  std::string name;         // "Freedoom: Phase 2"
  std::vector<File> files;  // The game's own first, then mods and patches in load order.
};

// Always owned by a shared_ptr. Its functions throw DataError.
class Content : public std::enable_shared_from_this<Content> {
 public:
  virtual ~Content() = default;

  virtual const Identity& identity() const = 0;

  virtual std::unique_ptr<Game> start(const Setup& setup) const = 0;
  virtual std::unique_ptr<FrontEnd> open_front_end() const = 0;

  virtual File builtin_demo(std::string_view name) const = 0;
  virtual Demo read_demo(const File& file) const = 0;
  // In the original game's format.
  virtual Bytes write_demo(const Demo& demo) const = 0;

  // The rest are for the games that have such things.

  // What scene::labels::first_object and each label after it stand for. They are the same on every map.
  virtual std::vector<std::string> label_names() const { return {}; }
  // Null if it has none. It reads the game's scripts, and writes only in `user_folder`.
  virtual std::unique_ptr<Console> open_console(const std::filesystem::path& user_folder) const;
  // Null unless it brings its own menus. It writes only in `user_folder`, which all of the game's mods share. The
  // setup's `messages` are a demo to watch, and with the option `timedemo` it is timed and the shell then wishes to
  // quit.
  virtual std::unique_ptr<Shell> open_shell(const std::filesystem::path& user_folder, const Setup& setup) const;
  virtual std::unique_ptr<Probe> open_probe(const Setup& setup) const;
  virtual std::unique_ptr<Collider> open_collider(std::string_view map) const;
  virtual std::unique_ptr<DedicatedServer> serve(const Setup& setup, const Hosting& hosting) const;
  // Whether that reads scripts and typed commands by itself, with no Console beside it.
  virtual bool server_has_console() const { return false; }
  // The names of the original game's saves that are among the data, and one of those.
  virtual std::vector<std::string> original_saves() const { return {}; }
  virtual std::optional<File> original_save(std::string_view name) const;
  virtual std::unique_ptr<Game> load_original_save(const File& file) const;
};

}  // namespace mesquite::game
