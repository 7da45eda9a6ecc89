#include "support/acs_builder.hpp"

#include "base/byte_writer.hpp"

namespace mesquite::test::acs {

Code with(const Code& values, const Code& rest) {
  Code code;
  for (const std::int32_t value : values) code.insert(code.end(), {PushNumber, value});
  return code + rest;
}

Code operator+(Code first, const Code& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Bytes behavior(const std::vector<Script>& scripts, const std::vector<std::string>& strings) {
  constexpr std::size_t header_size = 8;
  ByteWriter body;
  ByteWriter directory;
  const auto here = [&body] { return header_size + body.bytes().size(); };
  directory.u32(scripts.size());
  for (const Script& script : scripts) {
    const std::size_t start = here();
    directory.u32(script.number).u32(start).u32(script.parameters);
    for (const std::int32_t value : script.code)
      body.u32(value >> 16 == word(0) >> 16 ? start + 4 * (value - word(0)) : value);
    body.u32(int{Terminate});
  }
  directory.u32(strings.size());
  for (const std::string& text : strings) {
    directory.u32(here());
    for (const char letter : text) body.u8(letter);
    body.u8(0);
  }
  Bytes lump = ByteWriter().u8('A').u8('C').u8('S').u8(0).u32(here()).release();
  for (const ByteWriter* part : {&body, &directory})
    lump.insert(lump.end(), part->bytes().begin(), part->bytes().end());
  return lump;
}

}  // namespace mesquite::test::acs
