#include "games/quake3/shell/menus.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/shell/browser/browser_calls.hpp"
#include "games/quake3/shell/mods.hpp"

namespace mesquite::games::quake3 {
namespace {

// clang-format off
enum Entry : std::uint8_t { Version, Start, Stop, PressKey, MoveMouse, Draw, CoversScreen, Show, Obey, DrawConnectScreen };

enum OwnCall : std::uint8_t {
  ListMods = 17,
  UpdateScreen = 28,
  KeyName = 33, GetBinding, SetBinding, IsKeyDown, GetOverstrike, SetOverstrike, ReleaseKeys, GetCatchers, SetCatchers,
  Clipboard,
  ClientStatus = 44, ConfigString,
  GetCdKey = 53, SetCdKey,
  FirstOfScripts = 57, LastOfScripts = 61,
  VerifyCdKey = 81,
  SetPunkBuster = 87,
};
// clang-format on

// Quake III's own menus, and Team Arena's.
constexpr auto known_versions = std::to_array<Word>({4, 6});

// uiClientState_t.
struct ClientDescription {
  std::int32_t phase = 0;
  std::int32_t requests_sent = 0;
  std::int32_t client = 0;
  std::array<char, 1024> server_name{};
  std::array<char, 1024> news{};
  std::array<char, 1024> server_remark{};
};
static_assert(sizeof(ClientDescription) == 3084);

}  // namespace

Menus::Menus(Environment& environment, Media& media, Keyboard& keyboard, Browser& browser, std::function<Visit()> visit,
             std::function<std::string()> clipboard)
    : ModuleHost(environment, ModuleKind::Menus),
      media_(media),
      keyboard_(keyboard),
      browser_(browser),
      visit_(std::move(visit)),
      clipboard_(std::move(clipboard)),
      scripts_([&environment](std::string_view path) { return environment.find_file(path); },
               [&environment](std::string_view text) { environment.print(text); }) {}

void Menus::start(bool is_joining_a_game) {
  if (const Word version = enter(Version); std::ranges::count(known_versions, version) == 0)
    throw GameFault(fmt::format("ui is of version {}, and only 4 and 6 are known", version));
  enter(Start, {is_joining_a_game ? 1 : 0});
}

void Menus::stop() { enter(Stop); }
void Menus::show(Page page) { enter(Show, {static_cast<int>(page)}); }
void Menus::press_key(int key, bool is_down) { enter(PressKey, {key, is_down ? 1 : 0}); }
void Menus::move_mouse(int right, int down) { enter(MoveMouse, {right, down}); }
bool Menus::covers_screen() { return enter(CoversScreen) != 0; }
void Menus::draw() { enter(Draw, {environment().milliseconds}); }
void Menus::draw_connect_screen(bool is_over_loading_screen) {
  enter(DrawConnectScreen, {is_over_loading_screen ? 1 : 0});
}

bool Menus::obey(const Words& command) {
  show_words(command);
  return enter(Obey, {environment().milliseconds}) != 0;
}

Word Menus::answer_own(const Call& call) {
  if (const std::optional<Word> answer = media_.answer(ModuleKind::Menus, call)) return *answer;
  if (const std::optional<Word> answer = answer_about_keys(call)) return *answer;
  if (const std::optional<Word> answer = answer_browser_call(browser_, call)) return *answer;
  if (call.number >= FirstOfScripts && call.number <= LastOfScripts)
    return scripts_.answer(static_cast<script::ScriptCall>(call.number - FirstOfScripts), call);
  switch (call.number) {
    case ListMods: return list_mods(call);
    case ClientStatus: describe_client(call); return 0;
    case ConfigString: return show_config_string(call) ? 1 : 0;
    // No key is kept or sent, and any passes.
    case GetCdKey: call.write_text(0, call.integer(1), std::string(16, 'a')); return 0;
    case VerifyCdKey: return 1;
    case SetCdKey:
    case SetPunkBuster:
    case UpdateScreen: return 0;
    default: refuse(call);
  }
}

std::optional<Word> Menus::answer_about_keys(const Call& call) {
  switch (call.number) {
    case KeyName: call.write_text(1, call.integer(2), name_of_key(call.integer(0))); return 0;
    case GetBinding: call.write_text(1, call.integer(2), keyboard_.bindings.of(call.integer(0)).text); return 0;
    case SetBinding: keyboard_.bindings.bind(call.integer(0), call.text(1), Author::Mod); return 0;
    case IsKeyDown: return keyboard_.is_down(call.integer(0)) ? 1 : 0;
    case GetOverstrike: return keyboard_.overstrikes ? 1 : 0;
    case SetOverstrike: keyboard_.overstrikes = call.integer(0) != 0; return 0;
    case ReleaseKeys: keyboard_.release_all(); return 0;
    case GetCatchers: return keyboard_.catchers();
    case SetCatchers: keyboard_.set_catchers_for_module(call.integer(0)); return 0;
    // A mod may read it only while the user is pasting.
    case Clipboard: call.write_text(0, call.integer(1), keyboard_.is_down(key::control) ? clipboard_() : ""); return 0;
    default: return std::nullopt;
  }
}

void Menus::describe_client(const Call& call) const {
  const Visit visit = visit_();
  ClientDescription client{.phase = static_cast<std::int32_t>(Phase::Disconnected)};
  visit.server_name.copy(client.server_name.data(), client.server_name.size() - 1);
  if (const Session* const session = visit.session) {
    const ReceivedSnapshot* const snapshot = session->state().latest_snapshot();
    client.phase = static_cast<std::int32_t>(session->phase());
    client.requests_sent = session->requests_sent();
    client.client = std::clamp(snapshot != nullptr ? snapshot->player.client : 0, 0, max_clients - 1);
    session->server_remark().copy(client.server_remark.data(), client.server_remark.size() - 1);
  }
  call.write(0, client);
}

bool Menus::show_config_string(const Call& call) const {
  const Session* const session = visit_().session;
  const int index = call.integer(0);
  const bool exists = session != nullptr && index >= 0 && index < max_config_strings;
  const std::string_view text = exists ? std::string_view(session->state().config_strings()[index]) : "";
  call.write_text(1, call.integer(2), text);
  return !text.empty();
}

// Each is a name and a description, with a zero after both.
Word Menus::list_mods(const Call& call) const {
  std::span<std::uint8_t> room = call.bytes(2, std::max(call.integer(3), 0));
  Word count = 0;
  if (!room.empty()) room[0] = 0;
  for (const Mod& mod : find_mods(environment().assets->path())) {
    const std::string entry = mod.name + '\0' + mod.description + '\0';
    if (entry.size() > room.size()) break;
    std::ranges::copy(bytes_of(entry), room.begin());
    room = room.subspan(entry.size());
    ++count;
  }
  return count;
}

}  // namespace mesquite::games::quake3
