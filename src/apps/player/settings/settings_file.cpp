#include "apps/player/settings/settings_file.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "apps/player/settings/toml_text.hpp"
#include "base/decode_text.hpp"
#include "base/text.hpp"
#include "platform/events.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

constexpr int format_version = 1;

struct Key {
  std::string_view table;
  std::string_view name;
  std::string_view comment;
};

// The kinds of value. Each reads a node or refuses it, says what it expected, and writes a value as TOML.

std::string toml_string(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

struct Switch {
  static std::optional<bool> read(const toml::node& node) { return node.value_exact<bool>(); }
  static std::string expected() { return "true or false"; }
  static std::string write(bool value) { return value ? "true" : "false"; }
};

struct Number {
  game::Range range;

  std::optional<int> read(const toml::node& node) const {
    const std::optional<double> value = node.value<double>();
    if (!value || !(*value >= range.least && *value <= range.most) || *value != static_cast<int>(*value)) return {};
    return static_cast<int>(*value);
  }
  std::string expected() const { return fmt::format("a whole number from {} to {}", range.least, range.most); }
  static std::string write(int value) { return std::to_string(value); }
};

template <class Enum>
struct Choice {
  std::vector<std::string_view> names;  // In the enumeration's order.

  std::optional<Enum> read(const toml::node& node) const {
    const auto found = std::ranges::find(names, to_lower(node.value_or(std::string())));
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
  }
  std::string expected() const {
    std::string text;
    for (const std::string_view name : names) text += (text.empty() ? "one of " : ", ") + toml_string(name);
    return text;
  }
  std::string write(Enum value) const { return toml_string(names[static_cast<std::size_t>(value)]); }
};

struct Path {
  using Value = fs::path;

  static std::optional<Value> read(const toml::node& node) { return node.value_exact<std::string>(); }
  static std::string expected() { return "a path in quotes"; }
  static std::string write(const Value& value) { return toml_string(value.string()); }
};

struct InputName {
  using Value = std::string;

  static std::optional<Value> read(const toml::node& node) {
    return platform::input_named(node.value_or(std::string()));
  }
  static std::string expected() { return R"(a key's name in quotes, such as "W", "Left Ctrl" or "Mouse Left")"; }
  static std::string write(const Value& value) { return toml_string(value); }
};

// A lone element counts as a list of one.
template <class Element>
struct List {
  using Values = std::vector<typename Element::Value>;

  static std::optional<Values> read(const toml::node& node) {
    Values values;
    const auto add = [&](const toml::node& element) {
      auto value = Element::read(element);
      if (value) values.push_back(std::move(*value));
      return value.has_value();
    };
    const bool sound = node.is_array() ? std::ranges::all_of(*node.as_array(), add) : add(node);
    return sound ? std::optional(values) : std::nullopt;
  }
  static std::string expected() { return "a list, each item " + Element::expected(); }
  static std::string write(const Values& values) {
    std::string text;
    for (const auto& value : values) text += (text.empty() ? "" : ", ") + Element::write(value);
    return "[" + text + "]";
  }
};

// The one list that reading, writing and merging share. The bindings come on top of it.
void for_each_setting(auto&& visit) {
  constexpr game::Range side{1, scene::max_viewport_side};
  visit(Key{"video", "fullscreen"}, &Settings::fullscreen, Switch{});
  visit(Key{"video", "width", "Of the window."}, &Settings::width, Number{side});
  visit(Key{"video", "height"}, &Settings::height, Number{side});
  visit(Key{"video", "classic", "320x200, shown at 4:3."}, &Settings::classic, Switch{});
  visit(Key{"video", "vsync"}, &Settings::vsync, Switch{});
  visit(Key{"video", "frame_limit", "Frames a second without vsync; 0 for the display's rate."}, &Settings::frame_limit,
        Number{{0, 1000}});
  visit(Key{"video", "acceleration", "Show frames through the graphics card: auto, on or off."},
        &Settings::acceleration, Choice<platform::Acceleration>{{"auto", "on", "off"}});
  visit(Key{"video", "renderer", "For Quake and terrain: software or gl."}, &Settings::renderer,
        Choice<render::Backend>{{"software", "gl"}});
  visit(Key{"video", "interpolate", "Smooth motion between the game's steps."}, &Settings::interpolate, Switch{});
  visit(Key{"video", "gamma", "0 to 4."}, &Settings::gamma, Number{game::gamma_range});
  visit(Key{"screen", "hud", "status_bar, minimal or none."}, &Settings::hud,
        Choice<game::Hud>{{"status_bar", "minimal", "none"}});
  visit(Key{"screen", "messages"}, &Settings::messages, Switch{});
  visit(Key{"screen", "crosshair"}, &Settings::crosshair, Switch{});
  visit(Key{"screen", "wipes"}, &Settings::wipes, Switch{});
  visit(Key{"sound", "effects", "0 to 100."}, &Settings::effects_volume, Number{game::volume_range});
  visit(Key{"sound", "music"}, &Settings::music_volume, Number{game::volume_range});
  visit(Key{"sound", "effects_device", "For Wolfenstein 3D: sound_blaster, adlib or pc_speaker."},
        &Settings::effects_device, Choice<audio::EffectsDevice>{{"sound_blaster", "adlib", "pc_speaker"}});
  visit(Key{"sound", "synthesiser", "opl or fluidsynth."}, &Settings::synthesiser,
        Choice<audio::Synthesiser>{{"opl", "fluidsynth"}});
  visit(Key{"sound", "soundfont", "For fluidsynth; empty for the system's own."}, &Settings::soundfont, Path{});
  visit(Key{"controls", "always_run"}, &Settings::always_run, Switch{});
  visit(Key{"controls", "mouse_sensitivity", "1 to 400; at 100, a count turns a fifth of a degree."},
        &Settings::mouse_sensitivity, Number{game::sensitivity_range});
  visit(Key{"controls", "stick_sensitivity", "1 to 400; at 100, half a turn a second."}, &Settings::stick_sensitivity,
        Number{game::sensitivity_range});
  visit(Key{"controls", "mouse_look", "The mouse looks up and down, in games that can."}, &Settings::mouse_look,
        Switch{});
  visit(Key{"controls", "invert_look", "Pushing forwards looks down."}, &Settings::invert_look, Switch{});
  visit(Key{"terrain", "window", "The most texels across each level's window, from 512."}, &Settings::terrain_window,
        Number{{terrain::Budget::least_window, terrain::Budget::greatest_window}});
  visit(Key{"terrain", "memory", "MiB for all the windows, from 48."}, &Settings::terrain_memory,
        Number{{terrain::Budget::least_mebibytes, terrain::Budget::most_mebibytes}});
  visit(Key{"games", "folders", "More places to look for games."}, &Settings::folders, List<Path>{});
}

bool knows_version(const toml::table& root) {
  const toml::node* const version = root.get("version");
  return version == nullptr || Number{{1, format_version}}.read(*version);
}

class Reader {
 public:
  Reader(const toml::table& root, std::string_view file_name, ParsedSettings& parsed)
      : root_(root), file_name_(file_name), parsed_(parsed) {}

  void read_all() {
    read_version();
    for_each_setting([&](const Key& key, auto member, const auto& kind) {
      if (auto value = read(key, kind)) parsed_.settings.*member = std::move(*value);
    });
    read_bindings();
    report_unknown();
  }

 private:
  void report(const toml::node& node, std::string_view cause, std::string_view remedy) {
    const std::string where = fmt::format("{} line {}", file_name_, node.source().begin.line);
    parsed_.problems.emplace_back(DataError(where, printable(cause), remedy).what());
  }

  template <class Kind>
  auto read(const Key& key, const Kind& kind) -> decltype(kind.read(std::declval<toml::node&>())) {
    known_.insert({root_.get(key.table), root_[key.table][key.name].node()});
    const toml::node* const node = root_[key.table][key.name].node();
    if (node == nullptr) return {};
    auto value = kind.read(*node);
    if (!value) {
      report(*node, fmt::format("{} must be {}", key.name, kind.expected()), "Its default is used until it is mended.");
    }
    return value;
  }

  void read_version() {
    if (!knows_version(root_)) {
      report(*root_.get("version"), fmt::format("this Mesquite knows only version {}", format_version),
             "Update Mesquite.");
    }
  }

  // An input that the file names gives up the actions that it has only by default.
  void read_bindings() {
    std::vector<std::pair<Action, std::vector<std::string>>> named;
    for (const game::ActionInfo& info : game::all_actions()) {
      if (auto inputs = read({"keys", info.key}, List<InputName>{})) {
        for (const std::string& input : *inputs) parsed_.settings.bindings.unbind(input);
        named.emplace_back(info.action, std::move(*inputs));
      }
    }
    for (auto& [action, inputs] : named) parsed_.settings.bindings.assign(action, std::move(inputs));
  }

  void report_unknown() {
    constexpr std::string_view remedy = "Check its spelling and its [section], or remove it.";
    for (const auto& [name, node] : root_) {
      if (name == "version") continue;
      if (!known_.contains(&node) || !node.is_table()) {
        report(node, fmt::format("there is no setting or section \"{}\" here", name.str()), remedy);
        continue;
      }
      for (const auto& [key, value] : *node.as_table()) {
        if (!known_.contains(&value)) report(value, fmt::format("[{}] has no \"{}\"", name.str(), key.str()), remedy);
      }
    }
  }

  const toml::table& root_;
  std::string_view file_name_;
  ParsedSettings& parsed_;
  std::set<const toml::node*> known_;
};

std::optional<File> read_if_present(const fs::path& path) {
  std::error_code ignored;
  if (fs::status(path, ignored).type() == fs::file_type::not_found) return std::nullopt;
  return read_file(path, max_settings_size);
}

}  // namespace

ParsedSettings parse_settings(const File& file) {
  ParsedSettings parsed;
  try {
    Reader(parse_toml(decode_text(file.bytes, file.name)), file.name, parsed).read_all();
  } catch (const toml::parse_error& error) {
    const std::string where = fmt::format("{} line {}", file.name, error.source().begin.line);
    parsed.problems.emplace_back(
        DataError(where, printable(error.description()), "The defaults are used until it is mended.").what());
  }
  return parsed;
}

std::string format_settings(const Settings& settings) {
  std::string text = fmt::format("# Mesquite's settings.\nversion = {}\n", format_version);
  std::string_view table;
  const auto add = [&](const Key& key, const std::string& value) {
    if (key.table != std::exchange(table, key.table)) text += fmt::format("\n[{}]\n", key.table);
    text += fmt::format("{} = {}{}{}\n", key.name, value, key.comment.empty() ? "" : "  # ", key.comment);
  };
  for_each_setting([&](const Key& key, auto member, const auto& kind) { add(key, kind.write(settings.*member)); });
  for (const game::ActionInfo& info : game::all_actions()) {
    add({"keys", info.key}, List<InputName>::write(settings.bindings.inputs(info.action)));
  }
  return text;
}

Settings load_settings(const fs::path& path, const Diagnostics& warn) {
  try {
    const std::optional<File> file = read_if_present(path);
    if (!file) return {};
    ParsedSettings parsed = parse_settings(*file);
    std::ranges::for_each(parsed.problems, warn);
    return std::move(parsed.settings);
  } catch (const DataError& error) {
    warn(error.what());
    return {};
  }
}

void store_changes(const fs::path& path, const Settings& before, const Settings& after) {
  const std::optional<File> file = read_if_present(path);
  std::string text = file ? decode_text(file->bytes, file->name) : format_settings({});
  try {
    if (!knows_version(parse_toml(text))) {
      throw DataError(path.string(), "the settings were not saved, since it is of a later version", "Update Mesquite.");
    }
    for_each_setting([&](const Key& key, auto member, const auto& kind) {
      if (after.*member != before.*member) text = with_value(text, key.table, key.name, kind.write(after.*member));
    });
    for (const game::ActionInfo& info : game::all_actions()) {
      const std::vector<std::string>& inputs = after.bindings.inputs(info.action);
      if (inputs != before.bindings.inputs(info.action)) {
        text = with_value(text, "keys", info.key, List<InputName>::write(inputs));
      }
    }
    static_cast<void>(toml::parse(text));
  } catch (const toml::parse_error& error) {
    throw DataError(path.string(), "the settings were not saved: " + printable(error.description()),
                    "Mend the file, or delete it.");
  }
  write_file_atomically(path, bytes_of(text));
}

}  // namespace mesquite::player
