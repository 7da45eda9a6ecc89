// Runs a mixer, and measures what comes out.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>
#include <vector>

#include "audio/mixer.hpp"

namespace mesquite::audio {

inline constexpr int test_rate = 48000;

// One channel.
struct Signal {
  std::vector<float> samples;

  Signal between(double from_seconds, double to_seconds) const {
    return {{samples.begin() + std::lround(from_seconds * test_rate),
             samples.begin() + std::lround(to_seconds * test_rate)}};
  }

  float peak() const {
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max(-lowest, highest);
  }

  double rms() const {
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / std::ssize(samples));
  }

  // A click is a large one.
  float largest_step() const {
    float largest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) largest = std::max(largest, std::abs(samples[i] - samples[i - 1]));
    return largest;
  }

  // Of a simple tone, from its upward crossings of zero.
  double frequency() const {
    std::vector<double> crossings;
    for (int i = 1; i < std::ssize(samples); ++i) {
      if (samples[i - 1] < 0 && samples[i] >= 0) crossings.push_back(i - samples[i] / (samples[i] - samples[i - 1]));
    }
    return crossings.size() < 2 ? 0 : (std::ssize(crossings) - 1.0) * test_rate / (crossings.back() - crossings[0]);
  }

  // The amplitude of one frequency in it.
  double amplitude_at(double hertz) const {
    std::complex<double> sum;
    for (int i = 0; i < std::ssize(samples); ++i) {
      sum += std::polar(1.0, 2 * std::numbers::pi * hertz * i / test_rate) * static_cast<double>(samples[i]);
    }
    return 2 * std::abs(sum) / static_cast<double>(samples.size());
  }

  // The seconds at which it grows loud after at least 20 ms of quiet, or at its start.
  std::vector<double> onsets() const {
    std::vector<double> times;
    double last_loud = -1;
    for (int i = 0; i < std::ssize(samples); ++i) {
      if (std::abs(samples[i]) < 0.005) continue;
      const double time = static_cast<double>(i) / test_rate;
      if (time - last_loud > 0.02) times.push_back(time);
      last_loud = time;
    }
    return times;
  }
};

struct Heard {
  Signal left;
  Signal right;

  Heard& listen(Mixer& mixer, double seconds) {
    std::vector<float> pairs(2 * std::lround(seconds * test_rate));
    mixer.mix(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i) (i % 2 == 0 ? left : right).samples.push_back(pairs[i]);
    return *this;
  }
};

inline Heard listen(Mixer& mixer, double seconds) { return Heard().listen(mixer, seconds); }

}  // namespace mesquite::audio
