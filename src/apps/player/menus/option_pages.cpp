#include "apps/player/menus/option_pages.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::player {
namespace {

// For an enumeration or a bool. `names` are in the order of its values.
template <class Value>
Entry choice(const std::string& label, Value& value, const std::vector<std::string>& names,
             const std::string& footer = {}) {
  const int count = static_cast<int>(names.size());
  return {.item = {.label = label, .value = names[static_cast<int>(value)]},
          .adjust =
              [&value, count](int direction) {
                value = static_cast<Value>((static_cast<int>(value) + direction + count) % count);
              },
          .footer = footer};
}

Entry on_or_off(const std::string& label, bool& value, const std::string& footer = {}) {
  return choice(label, value, {"Off", "On"}, footer);
}

Entry slider(std::string label, int& value, game::Range range, int step) {
  const auto span = static_cast<float>(range.most - range.least);
  const auto set = [&value, range](int wanted) { value = std::clamp(wanted, range.least, range.most); };
  return {.item = {.label = std::move(label),
                   .value = std::to_string(value),
                   .slider = static_cast<float>(value - range.least) / span},
          .adjust = [&value, set, step](int direction) { set((value / step + direction) * step); },
          .slide = [set, range,
                    span](float position) { set(range.least + static_cast<int>(std::lround(position * span))); }};
}

Entry binding(const game::ActionInfo& info, game::Bindings& bindings, Menu& menu) {
  const Action action = info.action;
  const std::vector<std::string>& inputs = bindings.inputs(action);
  std::string all;
  for (const std::string& input : inputs) all += (all.empty() ? "" : ", ") + input;
  return {.item = {.label = std::string(info.label), .value = inputs.empty() ? "---" : inputs.front()},
          .choose =
              [&bindings, &menu, action] {
                menu.await_input([&bindings, action](const std::string& input) { bindings.bind(action, input); });
              },
          .clear = [&bindings, action] { bindings.assign(action, {}); },
          .footer = inputs.size() > 1 ? all : "Enter adds a key, Delete clears"};
}

}  // namespace

Page options_page(Settings& settings, Menu& menu) {
  const auto opens = [&menu](std::string label, PageSource source) {
    return Entry{{.label = std::move(label)}, [&menu, source = std::move(source)] { menu.open(source); }};
  };
  return {.role = game::MenuRole::Options,
          .title = "Options",
          .entries = {
              opens("Video", [&settings] { return video_page(settings); }),
              opens("Screen", [&settings] { return screen_page(settings); }),
              opens("Sound", [&settings] { return sound_page(settings); }),
              opens("Controls", [&settings] { return controls_page(settings); }),
              opens("Keys", [&settings, &menu] { return keys_page(settings, menu); }),
          }};
}

Page video_page(Settings& settings) {
  return {.title = "Video",
          .entries = {
              on_or_off("Full screen", settings.fullscreen, "Also Alt and Enter"),
              choice("Resolution", settings.classic, {"Window", "320x200"}),
              on_or_off("Smooth motion", settings.interpolate, "Draws between the game's steps"),
              on_or_off("Vertical sync", settings.vsync, "Prevents tearing"),
              slider("Gamma", settings.gamma, game::gamma_range, 1),
              choice("Renderer", settings.renderer, {"Software", "OpenGL"}, "For the Quakes and terrain"),
          }};
}

Page screen_page(Settings& settings) {
  return {.title = "Screen",
          .entries = {
              choice("Status", settings.hud, {"Bar", "Minimal", "None"}),
              on_or_off("Messages", settings.messages),
              on_or_off("Crosshair", settings.crosshair),
              on_or_off("Wipes", settings.wipes),
          }};
}

Page sound_page(Settings& settings) {
  return {.title = "Sound",
          .entries = {
              slider("Effects", settings.effects_volume, game::volume_range, 5),
              slider("Music", settings.music_volume, game::volume_range, 5),
              choice("Synthesiser", settings.synthesiser, {"OPL", "FluidSynth"}),
              choice("Effects on", settings.effects_device, {"Sound Blaster", "AdLib", "PC speaker"}),
          }};
}

Page controls_page(Settings& settings) {
  return {.title = "Controls",
          .entries = {
              slider("Mouse speed", settings.mouse_sensitivity, game::sensitivity_range, 5),
              slider("Stick speed", settings.stick_sensitivity, game::sensitivity_range, 10),
              on_or_off("Always run", settings.always_run),
              on_or_off("Mouse look", settings.mouse_look, "Up and down, in games that can"),
              on_or_off("Invert look", settings.invert_look),
          }};
}

Page keys_page(Settings& settings, Menu& menu) {
  Page page{.title = "Keys"};
  for (const game::ActionInfo& info : game::all_actions())
    page.entries.push_back(binding(info, settings.bindings, menu));
  page.entries.push_back({.item = {.label = "Reset all"}, .choose = [&settings, &menu] {
                            menu.ask("Reset every key?", [&settings] { settings.bindings = {}; });
                          }});
  return page;
}

}  // namespace mesquite::player
