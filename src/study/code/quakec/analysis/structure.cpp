#include "study/code/quakec/analysis/structure.hpp"

#include <functional>
#include <numeric>
#include <utility>

#include "study/code/quakec/analysis/conditions.hpp"
#include "study/code/quakec/analysis/outline.hpp"

namespace mesquite::study::quakec {
namespace {

using Statements = std::vector<Statement>;

// What lies deeper goes to the end of the function, by a goto.
constexpr int deepest_nesting = 80;

bool is_return_statement(const Statement& statement) {
  return statement.kind == Statement::Kind::Simple && statement.expression.action == Action::Return;
}

bool falls_through(const Statements& statements) {
  if (statements.empty()) return true;
  const Statement& last = statements.back();
  if (last.kind == Statement::Kind::If) return falls_through(last.body) || falls_through(last.otherwise);
  return !is_return_statement(last) && last.kind != Statement::Kind::Break && last.kind != Statement::Kind::Continue &&
         last.kind != Statement::Kind::Goto;
}

// Writes each block once. Every loop is endless, and every block has a label.
class Arranger {
 public:
  Arranger(Flow flow, Effort& effort) : blocks_(std::move(flow.blocks)), placements_(outline(blocks_, effort)) {}

  Statements run() {
    Statements body;
    for (put_off_.push_back(0); !put_off_.empty();) {
      const BlockNumber block = put_off_.back();
      put_off_.pop_back();
      arrange(body, block, {});
    }
    return body;
  }

 private:
  using Target = std::optional<BlockNumber>;

  struct Surroundings {
    Target next;  // Where falling off the end leads.
    Target loop;
    int depth = 0;
    bool is_start_of_loop = false;
  };

  // The blocks that are still to be written at one depth, with the first on top.
  struct Sequence {
    Statements& out;
    Surroundings around;
    std::vector<BlockNumber> pending;

    Target next() const { return pending.empty() ? around.next : pending.back(); }
    void add(const std::vector<BlockNumber>& blocks) { pending.insert(pending.end(), blocks.rbegin(), blocks.rend()); }
  };

  void arrange(Statements& out, BlockNumber first, const Surroundings& around) {
    Sequence sequence{out, around, {first}};
    while (!sequence.pending.empty()) {
      const BlockNumber block = sequence.pending.back();
      sequence.pending.pop_back();
      if (std::exchange(sequence.around.is_start_of_loop, false)) {
        write_block(sequence, block);
      } else if (around.depth > deepest_nesting) {
        out.push_back({.kind = Statement::Kind::Goto, .label = block});
        put_off_.push_back(block);
      } else {
        out.push_back({.kind = Statement::Kind::Label, .label = block});
        placements_[block].starts_loop ? write_loop(sequence, block) : write_block(sequence, block);
      }
    }
  }

  void write_loop(Sequence& sequence, BlockNumber start) {
    const Placement& placement = placements_[start];
    sequence.add(placement.after_loop);
    Statement loop{.kind = Statement::Kind::Loop, .label = start};
    arrange(loop.body, start, {start, start, sequence.around.depth + 1, true});
    sequence.out.push_back(std::move(loop));
    if (placement.exit) jump(sequence.out, *placement.exit, sequence);
  }

  void write_block(Sequence& sequence, BlockNumber number) {
    const Block& block = blocks_[number];
    sequence.add(placements_[number].followers);
    sequence.out.insert(sequence.out.end(), block.statements.begin(), block.statements.end());
    if (block.successors.size() == 1) go_on(sequence, number, block.successors[0]);
    if (block.successors.size() == 2) write_branch(sequence, number);
  }

  bool is_written_in_place(BlockNumber from, BlockNumber to) const {
    return !placements_[to].is_listed && placements_[to].dominator == from;
  }

  void go_on(Sequence& sequence, BlockNumber from, BlockNumber to) {
    if (is_written_in_place(from, to))
      sequence.pending.push_back(to);
    else
      jump(sequence.out, to, sequence);
  }

  void jump(Statements& out, BlockNumber to, const Sequence& sequence) const {
    if (to == sequence.next()) return;
    const Target loop = sequence.around.loop;
    const Statements& there = blocks_[to].statements;
    if (loop && to == placements_[*loop].exit)
      out.push_back({.kind = Statement::Kind::Break});
    else if (to == loop)
      out.push_back({.kind = Statement::Kind::Continue});
    else if (there.size() == 1 && is_return_statement(there[0]) && is_brief(there[0].expression))
      out.push_back(there[0]);
    else
      out.push_back({.kind = Statement::Kind::Goto, .label = to});
  }

  static bool is_brief(const Expression& leaving) { return leaving.inputs.empty() || leaving.inputs[0].inputs.empty(); }

  void write_branch(Sequence& sequence, BlockNumber number) {
    const Block& block = blocks_[number];
    const auto is_in_place = [&](BlockNumber to) { return is_written_in_place(number, to); };
    // The arm in brackets is a jump away if there is one, and never a jump to what comes next anyway.
    const auto rank_of = [&](BlockNumber to) {
      return std::pair(to == sequence.next() ? 2 : is_in_place(to) ? 1 : 0, to);
    };
    const bool is_reversed = rank_of(block.successors[1]) < rank_of(block.successors[0]);
    const BlockNumber first = block.successors[is_reversed ? 1 : 0];
    const BlockNumber second = block.successors[is_reversed ? 0 : 1];

    Statement branch{.kind = Statement::Kind::If,
                     .expression = is_reversed ? opposite_of(block.condition) : block.condition};
    const Surroundings inside{sequence.next(), sequence.around.loop, sequence.around.depth + 1};
    if (is_in_place(first))
      arrange(branch.body, first, inside);
    else
      jump(branch.body, first, sequence);
    const bool has_else = is_in_place(second) && falls_through(branch.body);
    if (has_else) arrange(branch.otherwise, second, inside);
    sequence.out.push_back(std::move(branch));
    if (!has_else) go_on(sequence, number, second);
  }

  std::vector<Block> blocks_;
  std::vector<Placement> placements_;
  std::vector<BlockNumber> put_off_;
};

// Drops the labels that nothing needs, and gives loops their conditions.
class Tidier {
 public:
  explicit Tidier(std::size_t block_count) : gotos_(block_count) {}

  // Returns how many gotos are left.
  std::size_t run(Statements& body) {
    visit(body, true,
          [this](const Statement& each) { gotos_[each.label] += each.kind == Statement::Kind::Goto ? 1 : 0; });
    tidy(body);
    if (is_return_statement(body.back()) && body.back().expression.inputs.empty()) body.pop_back();
    return std::accumulate(gotos_.begin(), gotos_.end(), std::size_t{0});
  }

 private:
  static bool is_loop(const Statement& statement) {
    return statement.kind >= Statement::Kind::Loop && statement.kind <= Statement::Kind::For;
  }

  static void visit(Statements& statements, bool enters_loops, const std::function<void(Statement&)>& visitor) {
    for (Statement& each : statements) {
      visitor(each);
      if (is_loop(each) && !enters_loops) continue;
      visit(each.body, enters_loops, visitor);
      visit(each.otherwise, enters_loops, visitor);
    }
  }

  // Of the loop that has that body.
  static std::size_t count(Statements& body, Statement::Kind kind, std::uint32_t label = 0) {
    std::size_t found = 0;
    visit(body, false, [&](const Statement& each) { found += each.kind == kind && each.label == label ? 1 : 0; });
    return found;
  }

  void tidy(Statements& statements) {
    std::erase_if(statements, [this](const Statement& each) {
      return each.kind == Statement::Kind::Label && gotos_[each.label] == 0;
    });
    for (Statement& each : statements) {
      tidy(each.body);
      tidy(each.otherwise);
      if (each.kind == Statement::Kind::Loop) shape_loop(each);
    }
  }

  // Only an `if` can test for bits that are all clear.
  static std::optional<Expression> condition_to_stay(const Statement& test) {
    const bool breaks = test.kind == Statement::Kind::If && test.otherwise.empty() && test.body.size() == 1 &&
                        test.body[0].kind == Statement::Kind::Break;
    if (!breaks) return std::nullopt;
    Expression condition = opposite_of(test.expression);
    if (condition.action == Action::Zero && !is_tested_alike(condition.inputs[0])) return std::nullopt;
    return condition;
  }

  void shape_loop(Statement& loop) {
    Statements& body = loop.body;
    if (body.empty()) return;
    const bool has_continue = count(body, Statement::Kind::Continue) > 0;
    if (std::optional<Expression> condition = condition_to_stay(body.front())) {
      loop.kind = Statement::Kind::While;
      loop.expression = std::move(*condition);
      body.erase(body.begin());
      if (!has_continue) make_for(loop);
    } else if (condition = condition_to_stay(body.back()); condition && !has_continue) {
      // fteqcc's `continue` would skip this test.
      loop.kind = Statement::Kind::Do;
      loop.expression = std::move(*condition);
      body.pop_back();
    }
  }

  // Jumps to the last assignment of a loop are the `continue` of a `for`.
  void make_for(Statement& loop) {
    constexpr std::size_t largest_step = 12;  // fteqcc takes 32 instructions.
    Statements& body = loop.body;
    if (body.size() < 2 || body.end()[-2].kind != Statement::Kind::Label) return;
    const std::uint32_t label = body.end()[-2].label;
    if (!body.back().target || size_of(body.back().expression) > largest_step ||
        body.back().expression.is_operator(is_not))
      return;
    if (count(body, Statement::Kind::Goto, label) != gotos_[label]) return;
    visit(body, false, [&](Statement& each) {
      if (each.kind == Statement::Kind::Goto && each.label == label) each = {.kind = Statement::Kind::Continue};
    });
    gotos_[label] = 0;
    loop.kind = Statement::Kind::For;
    loop.otherwise = {body.back()};
    body.resize(body.size() - 2);
  }

  std::vector<std::size_t> gotos_;
};

}  // namespace

// Tests are chained only to save gotos, as nested ifs are the likelier source.
void structure(Function& function, const Flow& flow, Effort& effort) {
  const bool has_short_circuit_operator = function.needs_short_circuit;
  std::optional<std::size_t> fewest_gotos;
  for (const Chaining chaining : {Chaining::None, Chaining::Exact, Chaining::Numbers}) {
    Flow simpler = flow;
    const bool skips_calls = simplify_jumps(simpler, chaining);
    Statements body = Arranger(std::move(simpler), effort).run();
    const std::size_t gotos = Tidier(flow.blocks.size()).run(body);
    if (fewest_gotos && gotos >= fewest_gotos) continue;
    fewest_gotos = gotos;
    function.body = std::move(body);
    function.needs_short_circuit = has_short_circuit_operator || skips_calls;
    if (gotos == 0) return;
  }
}

}  // namespace mesquite::study::quakec
