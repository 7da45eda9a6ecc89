// What the three kinds of Quake game share. Each is a client, and they differ in where its messages come from.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "game/setup.hpp"
#include "games/quake1/client/client_state.hpp"

namespace mesquite::games::quake1 {

// A player's part in one step.
struct Intent {
  request::Move move;
  bool has_aim = false;  // Otherwise they go on looking where they were.
  bool stands_still = false;
  std::string orders;
};

game::Command pack(const Intent& intent);
Intent unpack(const game::Command& command);

// A demo being recorded. Copies share all but its last part, so that a snapshot stays cheap.
class Tape {
 public:
  void add(Vec3 angles, ByteSpan message);
  Bytes to_demo() const;

 private:
  std::vector<std::shared_ptr<const Bytes>> full_;
  ByteWriter last_;
};

class ClientGame : public game::Game {
 public:
  const std::shared_ptr<const Assets>& assets() const { return assets_; }
  const ClientState& client() const { return client_; }
  // This step's commands for the console, from a program that runs here.
  virtual std::string_view console_text() const { return {}; }

  game::Seconds step_length() const final { return game::Seconds(step_seconds); }
  int seats() const final { return 1; }
  game::Command encode(game::Seat seat, const game::Controls& controls) const final;
  game::StepResult step(std::span<const game::Command> commands) final;
  void inspect(game::Inspector& inspector) const final;
  game::Progress progress(game::Seat /*seat*/) const final { return client_.progress(); }
  void measure(game::Seat seat, game::Inspector& inspector) const final;
  std::optional<Bytes> recording() const final;
  bool set_recording(bool is_on) final;
  std::unique_ptr<game::View> open_view(game::Seat seat) const final;

  // Only a game with its own server can do more.
  void save(ArchiveWriter& archive) const override { write_client(archive, client_); }
  void restore(ArchiveReader& archive) override;
  void take_over() override {}
  void resume_from(const game::Game& other) override;

 protected:
  // `where` names the source of its messages.
  ClientGame(std::shared_ptr<const Assets> assets, std::string where, const game::Setup& setup);

  // Sends the intent, and receives what is due. It may throw GameFault or DataError.
  virtual void exchange(const Intent& intent) = 0;

  void receive(ByteSpan bytes);
  // What is owed to the server for the stage of its sign-on that was last received. Often nothing.
  Bytes take_sign_on_reply();
  // After loading: whether the first stage is still to be answered.
  void expect_sign_on(bool is_pending) { stage_to_answer_ = is_pending ? 1 : 0; }
  Bytes encode_move(const Intent& intent, bool has_precise_aim) const;
  // Moves the clock on by a step, keeping it between the last two snapshots.
  void follow_snapshots();
  // Takes note of `name` and `color`, which the next level must be told again.
  void remember_identity(std::string_view orders);

  std::shared_ptr<const Assets> assets_;
  std::string where_;
  ClientState client_;
  std::string name_command_ = "name player";
  std::string colour_command_ = "color 0 0";
  std::uint32_t steps_ = 0;
  std::string fault_;

 private:
  std::optional<Tape> tape_;
  std::uint8_t stage_to_answer_ = 0;
};

}  // namespace mesquite::games::quake1
