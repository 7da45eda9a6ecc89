#include "games/quake2/client/recorded_game.hpp"

#include "games/quake2/protocol/demo_file.hpp"

namespace mesquite::games::quake2 {
namespace {

bool has_whole_frame(ByteReader in, Decoder& decoder) {
  bool found = false;
  while (!in.at_end()) {
    const ServerMessage next = decoder.read(in);
    const auto* const frame = std::get_if<message::Frame>(&next);
    found |= frame != nullptr && frame->is_whole;
  }
  return found;
}

}  // namespace

Schedule::Schedule(File demo, const Diagnostics& warn) : file(std::move(demo)), blocks(read_demo_blocks(file, warn)) {
  Decoder decoder;
  try {
    for (std::size_t played = 1; played <= blocks.size(); ++played) {
      if (has_whole_frame({blocks[played - 1], file.name, "It is damaged, or was made for another program."}, decoder))
        step_ends.push_back(played);
    }
  } catch (const DataError&) {
    if (step_ends.empty()) throw;
    step_ends.push_back(blocks.size());
  }
  if (step_ends.empty()) throw DataError(file.name, "it ends before its first frame", "Record it again.");
  step_ends.back() = blocks.size();
}

DemoOpening opening_of(const File& demo) {
  DemoOpening opening;
  try {
    for (const ByteSpan block : read_demo_blocks(demo, ignore_warning)) {
      for (ByteReader in(block, demo.name); !in.at_end();) {
        const ServerMessage next = read_message(in, {});
        if (const auto* const level = std::get_if<message::NewLevel>(&next)) opening.folder = level->folder;
        const auto* const string = std::get_if<message::ConfigString>(&next);
        if (string != nullptr && string->number == config::models + 1) opening.map_path = string->text;
        if (!opening.map_path.empty() || std::holds_alternative<message::Frame>(next)) return opening;
      }
    }
  } catch (const DataError&) {
    return opening;
  }
  return opening;
}

RecordedGame::RecordedGame(std::shared_ptr<const Assets> assets, const File& demo)
    : ClientGame(std::move(assets), demo.name), schedule_(std::make_shared<Schedule>(demo, ignore_warning)) {
  play_up_to(schedule_->step_ends.front() - 1);
  if (!client().level.map_path().empty()) listener_.load_map();
}

void RecordedGame::play_up_to(std::size_t block) {
  while (next_block_ < block) listener_.hear(schedule_->blocks[next_block_++]);
  listener_.take_directions();
}

game::StepResult RecordedGame::advance(const game::Command& /*command*/) {
  if (steps_ > schedule_->step_ends.size()) return {.is_filler = true};
  play_up_to(schedule_->step_ends[steps_ - 1]);
  KnownLevel& level = listener_.state.level;
  level.clock = level.frame_time;
  level.previous_clock = level.clock - frame_seconds;
  follow_frames();
  // Other programs' timed demos draw one frame more than there are, and figures are compared with theirs.
  return {.timed_frames = steps_ == 1 ? 2 : 1};
}

}  // namespace mesquite::games::quake2
