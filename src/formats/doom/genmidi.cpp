#include "formats/doom/genmidi.hpp"

#include "base/byte_reader.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::size_t bank_signature_size = 8;  // "#OPL_II#", which Doom does not check.
constexpr unsigned fixed_note_flag = 1;
constexpr unsigned second_layer_flag = 4;

FmOperator read_operator(ByteReader& in) {
  return {.character = in.u8(),
          .attack_decay = in.u8(),
          .sustain_release = in.u8(),
          .waveform = in.u8(),
          .key_scaling = static_cast<std::uint8_t>(in.u8() & ~fm_silence),
          .attenuation = static_cast<std::uint8_t>(in.u8() & fm_silence)};
}

FmLayer read_layer(ByteReader& in) {
  FmLayer layer;
  layer.patch.modulator = read_operator(in);
  layer.patch.connection = in.u8() & 0xf;
  layer.patch.carrier = read_operator(in);
  in.skip(1);
  layer.transposition = in.i16();
  return layer;
}

FmInstrument read_instrument(ByteReader& in) {
  const unsigned flags = in.u16();
  const int fine_tuning = in.u8();
  const int note = in.u8();
  return {.layers = {read_layer(in), read_layer(in)},
          .has_second_layer = (flags & second_layer_flag) != 0,
          .second_layer_detuning = fine_tuning / 2 - 64,
          .fixed_note = (flags & fixed_note_flag) != 0 ? std::optional(note) : std::nullopt};
}

}  // namespace

FmBank read_genmidi(ByteSpan bytes, std::string_view where) {
  ByteReader in(bytes, std::string(where), "Replace the GENMIDI lump, or play music through FluidSynth.");
  in.skip(bank_signature_size);
  FmBank bank;
  for (FmInstrument& instrument : bank.melodic) instrument = read_instrument(in);
  for (FmInstrument& instrument : bank.drums) instrument = read_instrument(in);
  return bank;
}

}  // namespace mesquite::formats::doom
