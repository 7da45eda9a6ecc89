// Quake III's byte code.
#include <cstdint>

#include "formats/quake3/qvm.hpp"
#include "fuzz/target.hpp"
#include "support/qvm_builder.hpp"
#include "support/qvm_witness.hpp"
#include "support/random_qvm.hpp"
#include "vm/qvm/byte_code.hpp"

namespace mesquite::fuzz {
namespace {

void run_byte_code(ByteSpan input) {
  constexpr std::int64_t budget = 200'000;
  const formats::quake3::Qvm qvm = formats::quake3::read_qvm(File::holding("fuzz.qvm", copy_of(input)));
  const test::QvmWitness interpreted(vm::qvm::load_interpreted(qvm, budget));
  if (!vm::qvm::has_jit) return;
  const test::QvmWitness compiled(vm::qvm::load_compiled(qvm, budget));
  require(compiled.record == interpreted.record, "the interpreter and the JIT agree");
}

Seeds byte_code_seeds() {
  Seeds seeds{test::qvm_file(test::random_qvm(0), formats::quake3::qvm_magic)};
  for (std::uint32_t seed = 1; seed < 16; ++seed) seeds.push_back(test::qvm_file(test::random_qvm(seed)));
  return seeds;
}

}  // namespace

std::vector<Target> quake3_byte_code_targets() { return {{"quake3-byte-code", run_byte_code, byte_code_seeds}}; }

}  // namespace mesquite::fuzz
