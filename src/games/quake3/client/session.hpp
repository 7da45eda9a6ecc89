// One stay on a server, or one playing of a demo, from the first packet to the last frame.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/client/client_shell.hpp"
#include "games/quake3/client/client_state.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/client/link.hpp"
#include "games/quake3/client/media.hpp"
#include "games/quake3/client/phase.hpp"
#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

struct Ending {
  enum class Kind : std::uint8_t {
    DemoOver,
    Dropped,        // By the server, or by a fault.
    NeedsOtherMod,  // Load it, and connect again.
  };

  Kind kind = Kind::Dropped;
  std::string message;  // For the user, unless the demo is over.
  std::string mod;      // Its folder. Empty for the game alone.
};

// In demos/, with or without its ending, among the user's files or the game's. Throws DataError.
std::optional<File> find_demo(const Environment& environment, std::string_view name);

// The environment, the media and the shell must outlive it. Only its constructors throw, and only DataError. Anything
// else that goes wrong ends it, after which it does nothing. Once it is destroyed, which leaves the server and stores
// any recording, restart the Media: they may hold a pure server's files, and do hold the map's art.
class Session {
 public:
  // A timed demo moves on by 50 ms in each `advance`, and then ends. The other kind waits at its end.
  enum class Pace : std::uint8_t { RealTime, Timed };

  Session(Environment& environment, Media& media, ClientShell& shell, Link server);
  Session(Environment& environment, Media& media, ClientShell& shell, File demo, Pace pace);
  ~Session();

  // Once for each frame: it hears the server or reads the demo, loads any new map, and sends the move, whose time and
  // weapon it fills in. Time stands still while the server is local and both sv_paused and cl_paused are set.
  void advance(int milliseconds, UserCommand move);
  // Between Media::begin_frame and Media::describe. It draws from Phase::Loading on, and until Phase::Active the
  // menus' connect screen belongs over it.
  void draw();

  // The local server has begun another map, so the old one is no longer shown.
  void await_new_map();
  // Restarts the Media and cgame where they are, as for `vid_restart` or another size of window. Returns false, having
  // done nothing, if no map is loaded.
  bool reload();

  Phase phase() const;
  const std::optional<Ending>& ending() const;
  bool is_demo() const;
  const ClientState& state() const;
  std::int32_t server_time() const;
  // For the connect screen.
  int requests_sent() const;
  std::string server_remark() const;
  // As ioquake3 counts those of a timed demo.
  std::size_t timed_frames() const;

  // These are for a demo that is not timed, in milliseconds. A jump starts cgame afresh, but keeps the map's art.
  std::int64_t demo_position() const;
  std::int64_t demo_length() const;
  bool is_at_demos_end() const;
  void seek(std::int64_t position);

  // Offers a console command to cgame. Returns whether it was that module's.
  bool obey(const Words& command);
  // Sends one to the server. Returns false if there is none to take it.
  bool tell_server(std::string_view command);
  // Those that cgame has announced, for completing what is typed.
  std::vector<std::string> command_names() const;

  // For cgame, while it catches the keys.
  void press_key(int key, bool is_down);
  void move_mouse(int right, int down);
  void end_catching();
  // What turning by the mouse is to be multiplied by, as while zoomed.
  float sensitivity() const;
  // Negative if there is none.
  int player_in_sights();
  int last_attacker();

  // `record` and `stoprecord`, which print what comes of them. Without a name, it takes the first free demoNNNN.
  void start_recording(std::string_view name);
  void stop_recording();
  bool is_recording() const;
  // Besides that, and from the start. The writer must outlive it.
  void copy_messages_to(DemoWriter& writer);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mesquite::games::quake3
