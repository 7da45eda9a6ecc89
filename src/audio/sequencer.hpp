// Plays a score on a synthesiser, each message at its own sample.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "audio/midi_synth.hpp"
#include "audio/source.hpp"
#include "formats/score.hpp"

namespace mesquite::audio {

struct Performance {
  std::shared_ptr<const formats::Score> score;
  bool loops = false;
  std::int64_t first_frame = 0;  // Notes before it are left out, but instruments and controllers are set.
};

class Sequencer final : public Source {
 public:
  // It does not touch the synthesiser until it is first read, so another may be using it until then.
  Sequencer(Performance performance, std::shared_ptr<MidiSynth> synth, int sample_rate);

  bool read(Block& block) override;

  // Frames since the start of the score. Any thread may ask.
  std::int64_t position() const { return position_; }

 private:
  std::int64_t frame_of(std::chrono::microseconds time) const;
  std::int64_t send_due_messages(int& allowance);
  void finish_pass();

  Performance performance_;
  std::shared_ptr<MidiSynth> synth_;
  int sample_rate_;
  std::int64_t end_frame_;
  std::atomic<std::int64_t> position_;
  std::size_t next_event_ = 0;
  bool started_ = false;
  bool finished_ = false;
};

}  // namespace mesquite::audio
