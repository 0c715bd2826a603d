#include "diagnose/transcript.hpp"

#include <cctype>

#include "text/lines.hpp"
#include "text/words.hpp"

namespace evade::diagnose {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::size_t longest_answer = 20;

class OutputReader {
 public:
  OutputReader(Transcript& run, PlaceInLine place, const Game& game)
      : run_(run), most_kept_(run.cases.size() + 100'000), place_(place), game_(game) {}

  void read(std::string_view output) {
    const bool has_mark = output.starts_with(byte_order_mark);
    if (has_mark) output.remove_prefix(byte_order_mark.size());
    flood_ = output.size() > most_kept_ * longest_answer;
    while (!output.empty()) read_line(take_line(output));
    for (const std::string_view word : choose_answers()) {
      const std::string meant = game_.is_answer(word) ? "" : game_.meant_by(word);
      if (!meant.empty() && meant != word && run_.misspelt.empty()) run_.misspelt = word;
      run_.answers.emplace_back(meant.empty() ? word : meant);
    }

    const bool ended = !run_.response.stop;  // Else it may have printed anything on the way.
    for (const auto& [symptom, shows] : {std::pair(Symptom::stop, !ended),
                                         {Symptom::byte_order_mark, has_mark},
                                         {Symptom::misspelt, !run_.misspelt.empty()},
                                         {Symptom::debug_line, ended && !run_.debug_line.empty()},
                                         {Symptom::run_together, ended && run_together_},
                                         {Symptom::too_few, ended && run_.surplus() < 0},
                                         {Symptom::too_many, ended && run_.surplus() > 0}}) {
      if (shows) run_.symptoms.insert(symptom);
    }
  }

 private:
  // Keeps enough to tell that there are too many answers, without holding a flood.
  void keep(Words& kept, std::string_view word) const {
    if (kept.size() < most_kept_) kept.push_back(word);
  }

  [[nodiscard]] bool stands_for_answer(std::string_view word) const {
    return game_.is_answer(word) || !game_.meant_by(word).empty();
  }

  void split(std::string_view line) {
    words_.clear();
    for (std::string_view word; !(word = take_word(line)).empty();) keep(words_, word);
  }

  // Keeps the answers that are joined to other text, as in "Answer:5". Returns whether they are all
  // that the word holds.
  bool find_joined(std::string_view word) {
    const bool only_letters =
        std::all_of(word.begin(), word.end(), [](unsigned char c) { return std::isalpha(c) != 0; });
    const std::size_t before = anywhere_.size();
    bool nothing_else = true;
    while (!word.empty()) {
      std::string_view piece = word.substr(0, longest_answer);
      while (!piece.empty() && !game_.is_answer(piece)) piece.remove_suffix(1);
      if (!piece.empty()) keep(anywhere_, piece);
      nothing_else &= !piece.empty();
      word.remove_prefix(std::max<std::size_t>(piece.size(), 1));
    }
    if (only_letters && !nothing_else) anywhere_.resize(before);  // It is some other word.
    return nothing_else;
  }

  void read_line(std::string_view line) {
    split(line);
    const std::size_t found_before = anywhere_.size();
    bool clean = true;
    bool only_answers = true;
    for (const std::string_view word : words_) {
      keep(all_words_, word);
      if (stands_for_answer(word)) {
        keep(whole_words_, word);
        keep(anywhere_, word);
      } else {
        clean = false;
        only_answers &= !flood_ && find_joined(word);
      }
    }
    if (clean) {
      for (const std::string_view word : words_) keep(on_clean_lines_, word);
    }
    if (anywhere_.size() != found_before)
      keep(one_a_line_, place_ == PlaceInLine::first ? anywhere_[found_before] : anywhere_.back());
    if (place_ == PlaceInLine::last && !words_.empty() && stands_for_answer(words_.back()))
      keep(ending_lines_, words_.back());

    if (!only_answers && run_.debug_line.empty()) run_.debug_line = line;
    run_together_ |= only_answers && !clean;
    run_.odd_spacing |= clean && (words_.size() != 1 || words_[0].size() != line.size());
    lone_words_ &= words_.size() <= 1;
  }

  // The answers are wherever the right number of them can be found.
  const Words& choose_answers() {
    for (const Words* words :
         {&on_clean_lines_, &ending_lines_, &whole_words_, &one_a_line_, &anywhere_}) {
      if (words->size() == run_.cases.size()) return *words;
    }
    if (lone_words_ && all_words_.size() == run_.cases.size()) {  // such as YES and NO
      run_.debug_line.clear();
      return all_words_;
    }
    return on_clean_lines_.empty() ? anywhere_ : on_clean_lines_;
  }

  Transcript& run_;
  std::size_t most_kept_;
  PlaceInLine place_;
  const Game& game_;
  bool run_together_ = false;
  bool flood_ = false;
  bool lone_words_ = true;
  Words words_;  // of the present line
  Words all_words_, on_clean_lines_, ending_lines_, whole_words_, one_a_line_, anywhere_;
};

}  // namespace

Transcript read_output(Cases cases, Response response, PlaceInLine place, const Game& game) {
  Transcript run{std::move(cases), std::move(response)};
  const std::string_view output = run.response.output;
  // A program that was stopped may have been in the middle of a word.
  const std::size_t end = run.response.stop ? output.rfind('\n') + 1 : output.size();
  OutputReader(run, place, game).read(output.substr(0, end));
  return run;
}

void Transcript::pair_answers(std::size_t first, const Game& game) {
  for (std::size_t i = 0; i < cases.size() && first + i < answers.size(); ++i) {
    const std::string& answer = answers[first + i];
    seen.push_back({cases[i], answer, answer != game.answer(cases[i]), i});
  }
}

PlaceInLine likelier_place(const Cases& cases, const Response& response, const Game& game) {
  const auto right_at = [&](PlaceInLine place) {
    Transcript run = read_output(cases, response, place, game);
    if (run.surplus() <= 0) run.pair_answers(0, game);
    return std::count_if(run.seen.begin(), run.seen.end(), std::not_fn(&Observation::is_wrong));
  };
  return right_at(PlaceInLine::first) > right_at(PlaceInLine::last) ? PlaceInLine::first
                                                                    : PlaceInLine::last;
}

}  // namespace evade::diagnose
