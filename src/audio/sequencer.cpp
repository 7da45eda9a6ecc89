#include "audio/sequencer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace mesquite::audio {
namespace {

using formats::MidiMessage;

// Any more are sent late, so that no score can stall the mixing thread. A MIDI cable carries eight.
constexpr int max_messages_per_block = 1024;
constexpr int ringing_seconds = 3;  // For the last notes to die away.
constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

}  // namespace

Sequencer::Sequencer(Performance performance, std::shared_ptr<MidiSynth> synth, int sample_rate)
    : performance_(std::move(performance)),
      synth_(std::move(synth)),
      sample_rate_(sample_rate),
      end_frame_(std::max<std::int64_t>(frame_of(performance_.score->length), block_frames)),
      position_(performance_.first_frame) {}

bool Sequencer::read(Block& block) {
  if (!std::exchange(started_, true)) synth_->reset();

  int allowance = max_messages_per_block;
  for (std::span<float> rest = block; !rest.empty();) {
    const std::int64_t frames = std::min(send_due_messages(allowance), std::ssize(rest) / 2);
    synth_->render(rest.first(2 * frames));
    rest = rest.subspan(2 * frames);
    position_ += frames;
  }
  return !finished_ || position_ < end_frame_ + ringing_seconds * sample_rate_;
}

std::int64_t Sequencer::frame_of(std::chrono::microseconds time) const {
  return (time.count() * sample_rate_ + 500'000) / 1'000'000;
}

// Returns the number of frames until more is due.
std::int64_t Sequencer::send_due_messages(int& allowance) {
  const auto& events = performance_.score->events;
  for (; !finished_ && allowance > 0; --allowance) {
    const bool at_end = next_event_ == events.size();
    const std::int64_t due = at_end ? end_frame_ : frame_of(events[next_event_].time);
    if (due > position_) return due - position_;

    if (at_end) {
      finish_pass();
      continue;
    }
    const MidiMessage message = events[next_event_++].message;
    if (message.kind != MidiMessage::Kind::NoteOn || due >= performance_.first_frame) synth_->send(message);
  }
  return never;
}

// Songs leave notes held and volumes faded out, and expect to begin again on fresh channels.
void Sequencer::finish_pass() {
  namespace controller = formats::controller;
  for (std::uint8_t channel = 0; channel < formats::midi_channel_count; ++channel) {
    const auto set = [&](std::uint8_t number, std::uint8_t value) {
      synth_->send({MidiMessage::Kind::Controller, channel, number, value});
    };
    set(controller::sustain_pedal, 0);
    set(controller::all_notes_off, 0);
    if (!performance_.loops) continue;
    set(controller::reset_all, 0);
    set(controller::volume, 100);
    set(controller::pan, 64);
    synth_->send({MidiMessage::Kind::Program, channel, 0});
  }

  finished_ = !performance_.loops;
  if (finished_) return;
  position_ = 0;
  next_event_ = 0;
  performance_.first_frame = 0;
}

}  // namespace mesquite::audio
