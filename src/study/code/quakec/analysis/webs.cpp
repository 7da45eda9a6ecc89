#include "study/code/quakec/analysis/webs.hpp"

#include <algorithm>
#include <map>

#include "study/code/quakec/partition.hpp"

namespace mesquite::study::quakec {
namespace {

class WebFinder {
 public:
  WebFinder(const Image& image, Function& function, Effort& effort)
      : image_(image), steps_(function.steps), effort_(effort), marks_(steps_.size()) {}

  Webs run(const std::function<bool(Word)>& is_private) {
    for (std::uint32_t index = 0; index < steps_.size(); ++index) {
      Step& step = steps_[index];
      for (Operand& input : step.inputs) note(input, index, false, is_private);
      note(step.result, index, true, is_private);
      if (step.action == Action::Jump || step.action == Action::Branch) jumps_to_.emplace(step.label, index);
    }
    sets_ = Partition(operands_.size());
    is_read_first_.resize(operands_.size());
    // Each word's writes come before its reads.
    std::ranges::stable_sort(touches_, {}, [](const Touch& touch) { return std::pair(touch.word, !touch.is_write); });
    for (const Touch& touch : touches_) {
      if (touch.is_write)
        marks_[touch.step].writer = {touch.word, touch.operand};
      else
        trace_back(touch);
    }
    gather();
    return std::move(webs_);
  }

 private:
  struct Touch {
    Word word = 0;
    std::uint32_t step = 0;
    std::uint32_t operand = 0;
    bool is_write = false;
  };

  // For the word being traced: the operand by which a step writes it, and one that needs it from before that step.
  struct Marks {
    struct Mark {
      Word word = ~Word{0};
      std::uint32_t operand = 0;
    } writer, reader;
  };

  void note(Operand& operand, std::uint32_t step, bool is_write, const std::function<bool(Word)>& is_private) {
    const std::size_t earlier = touches_.size();
    for (Word word = operand.number; word < operand.number + operand.width; ++word) {
      if (is_private(word)) touches_.push_back({word, step, static_cast<std::uint32_t>(operands_.size()), is_write});
    }
    if (touches_.size() > earlier) operands_.push_back(&operand);
  }

  bool may_run_program(const Step& step) const {
    if (step.action != Action::Call) return false;
    const FunctionNumber callee = image_.function_in(step.inputs[0].number);
    return callee == 0 || image_.has_body(callee);
  }

  void trace_back(const Touch& read) {
    const auto come_from = [&](std::uint32_t step) {
      if (marks_[step].writer.word == read.word) return sets_.join(marks_[step].writer.operand, read.operand);
      if (may_run_program(steps_[step])) add_once(webs_.kept_across_calls, read.word);
      pending_.push_back(step);
    };
    for (pending_.push_back(read.step); !pending_.empty();) {
      const std::uint32_t step = pending_.back();
      pending_.pop_back();
      effort_.spend();
      if (marks_[step].reader.word == read.word) {
        sets_.join(marks_[step].reader.operand, read.operand);
        continue;
      }
      marks_[step].reader = {read.word, read.operand};
      if (step == 0) {
        is_read_first_[read.operand] = true;
        webs_.read_first.push_back(read.word);
        continue;
      }
      if (steps_[step - 1].action != Action::Jump && steps_[step - 1].action != Action::Return) come_from(step - 1);
      if (steps_[step].action != Action::Label) continue;
      for (auto [jump, end] = jumps_to_.equal_range(steps_[step].label); jump != end; ++jump) come_from(jump->second);
    }
  }

  static void add_once(std::vector<Word>& words, Word word) {
    if (words.empty() || words.back() != word) words.push_back(word);
  }

  void gather() {
    std::vector<std::optional<std::size_t>> numbers(operands_.size());
    for (std::uint32_t i = 0; i < operands_.size(); ++i) {
      std::optional<std::size_t>& number = numbers[sets_.find(i)];
      if (!number) {
        number = webs_.all.size();
        webs_.all.emplace_back();
      }
      Web& web = webs_.all[*number];
      web.first = std::min(web.first, operands_[i]->number);
      web.end = std::max(web.end, operands_[i]->number + operands_[i]->width);
      web.is_read_first |= is_read_first_[i];
      web.operands.push_back(operands_[i]);
    }
  }

  const Image& image_;
  std::vector<Step>& steps_;
  Effort& effort_;
  std::vector<Marks> marks_;
  std::vector<Operand*> operands_;
  std::vector<Touch> touches_;
  std::multimap<std::uint32_t, std::uint32_t> jumps_to_;
  Partition sets_{0};
  std::vector<bool> is_read_first_;
  std::vector<std::uint32_t> pending_;
  Webs webs_;
};

}  // namespace

Webs find_webs(const Image& image, Function& function, const std::function<bool(Word)>& is_private, Effort& effort) {
  return WebFinder(image, function, effort).run(is_private);
}

}  // namespace mesquite::study::quakec
