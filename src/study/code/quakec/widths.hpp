// Whether each argument and result is one word or a vector. The instructions do not say: a return always moves three
// words, and so does every argument of id's compiler.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "study/code/quakec/image.hpp"

namespace mesquite::study::quakec {

class Widths {
 public:
  explicit Widths(const Image& image);

  std::uint32_t of_result(FunctionNumber number) const { return results_[number]; }
  std::uint32_t of_parameter(FunctionNumber number, std::size_t parameter) const;
  // How many words matter of a copy, of a return, or of a call's result.
  std::uint32_t moved_at(std::uint32_t place) const { return statements_[place].moved; }
  std::uint32_t of_argument(std::uint32_t call, std::uint32_t argument) const {
    return statements_[call].vector_arguments >> argument & 1 ? 3 : 1;
  }

 private:
  enum class Use : std::uint8_t { Unknown, Scalar, Vector, Returned };

  struct Facts {
    std::uint8_t moved = 3;
    std::uint8_t vector_arguments = 0;  // A bit each.
  };

  const Progs::Statement& statement(std::uint32_t place) const { return image_.progs().statements[place]; }
  FunctionNumber callee_at(std::uint32_t call) const { return image_.function_in(statement(call).operands[0]); }

  void find_results();
  void settle_statements(FunctionNumber number);
  void settle_arguments(FunctionNumber number, std::uint32_t call, std::array<std::vector<std::uint32_t>, 8>& writers);
  // These give zero if they cannot tell.
  std::uint32_t declared_argument(std::uint32_t call, std::uint32_t argument) const;
  std::uint32_t of_value(FunctionNumber number, std::uint32_t place, Word word) const;
  Use use_of_result(std::uint32_t call, std::uint32_t end) const;
  Use use_as_argument(std::uint32_t copy, std::uint32_t end) const;
  bool seems_to_return_vectors(FunctionNumber number, bool guesses_constants) const;

  const Image& image_;
  bool copies_arguments_exactly_;  // So three words are a vector.
  std::vector<std::uint8_t> results_;
  std::vector<Facts> statements_;
};

}  // namespace mesquite::study::quakec
