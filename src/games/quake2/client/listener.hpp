// Turns what a server says into a ClientState.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/inspector.hpp"
#include "games/brush/script.hpp"
#include "games/console/stuffed_text.hpp"
#include "games/quake2/assets.hpp"
#include "games/quake2/client/client_state.hpp"
#include "games/quake2/client/decoder.hpp"
#include "games/quake2/client/tape.hpp"

namespace mesquite::games::quake2 {

// More are dropped.
inline constexpr std::size_t max_events_in_a_step = 4096;

class Listener {
 public:
  // `where` names the source of the messages.
  Listener(std::shared_ptr<const Assets> assets, std::string where)
      : assets_(std::move(assets)), where_(std::move(where)) {}

  // Throws DataError.
  void hear(ByteSpan messages);
  void notice(const Event& event);

  // What the server has told the connection to do: `cmd`, `precache`, `changing`, `reconnect`, and for the messages
  // that end it `rejoin` and `disconnect`.
  std::vector<brush::CommandLine> take_directions() { return std::exchange(directions_, {}); }
  // Throws DataError if the game lacks it.
  void load_map();

  const std::shared_ptr<const Assets>& assets() const { return assets_; }
  const std::string& where() const { return where_; }
  const Decoder& decoder() const { return decoder_; }
  // The last is the present one.
  const std::vector<game::LevelResult>& results() const { return results_; }

  ClientState state;
  std::optional<Tape> tape;

 private:
  void on(message::NewLevel listing);
  void on(message::ConfigString string);
  void on(const message::Frame& frame);
  void on(const message::ConsoleText& stuffed);
  void on(message::Layout layout) { state.level.layout = std::move(layout.text); }
  void on(message::Inventory inventory) { state.level.inventory = std::move(inventory.counts); }
  void on(message::Disconnect /*message*/) { directions_.emplace_back("disconnect"); }
  void on(message::Reconnect /*message*/) { directions_.emplace_back("rejoin"); }
  template <class Message>
  void on(const Message& message) {
    if constexpr (std::is_constructible_v<Event, Message>) notice(message);
  }
  void keep_score(const message::Frame& frame);

  std::shared_ptr<const Assets> assets_;
  std::string where_;
  Decoder decoder_;
  std::int32_t frame_number_ = 0;
  games::console::StuffedText stuffed_text_;
  std::vector<brush::CommandLine> directions_;
  std::vector<game::LevelResult> results_;
};

}  // namespace mesquite::games::quake2
