#pragma once

#include <map>
#include <mutex>

#include "diagnose/theorist.hpp"

namespace evade::diagnose {

// Another layout of the input. A program that is right only on that has misread the format.
struct Misformat {
  std::string name;
  std::string cause;
  std::string change;  // completes "Given ..."
  std::string advice;  // completes "So ..."
  std::function<std::string(const std::string&)> rewrite;
  bool one_case_a_file = false;
};

// All that diagnosis needs to know about a game. It never changes, so threads may share it.
class Game {
 public:
  struct Facts {
    const char* one;  // "level"
    const char* many;
    const char* answers;  // what an answer looks like
    const char* usual_file;
    std::size_t most_cases;  // in one file
    double judge_seconds;
    int judge_megabytes;
    Cases simplest;  // two, with different answers; the least first
    std::vector<Misformat> misformats;
    std::vector<std::string> forgiven{};  // the mistakes that judges let pass
    bool reason_is_trick = false;   // whether to know the reason is to have solved the problem
    bool tries_every_case = false;  // the files hold all that there are, so none may be left out
  };

  explicit Game(Facts known) : facts(std::move(known)) {}
  virtual ~Game() = default;

  const Facts facts;

  [[nodiscard]] virtual std::unique_ptr<Theorist> theorist() const = 0;

  // Files that every program is tried on: the sample, then the others by their worth.
  [[nodiscard]] const std::vector<Cases>& essential_files() const {
    const std::lock_guard lock(mutex_);
    if (essential_files_.empty()) essential_files_ = make_essential_files();
    return essential_files_;
  }

  // One file of small cases: a fault that shows there needs little shrinking.
  [[nodiscard]] virtual Cases small_cases() const = 0;

  // Further files with about so many cases in all; fewer if they are large, or there are no more.
  [[nodiscard]] const std::vector<Cases>& further_files(std::size_t cases) const {
    const std::lock_guard lock(mutex_);
    std::vector<Cases>& files = further_files_[cases];
    if (files.empty()) files = make_further_files(cases);
    return files;
  }

  [[nodiscard]] virtual std::string file_text(const Cases& cases) const = 0;
  [[nodiscard]] virtual std::string answer(const Case& input) const = 0;

  // A clause on why that answer holds.
  [[nodiscard]] virtual std::string reason(const Case& input) const = 0;

  [[nodiscard]] virtual bool is_answer(std::string_view word) const = 0;

  // The answer that a word such as "GARRETT" or "1.0" stands for; empty if there is none.
  [[nodiscard]] virtual std::string meant_by(std::string_view word) const = 0;

  // The same for two cases that fill the same part of a program's arrays.
  [[nodiscard]] virtual std::string_view size_of(const Case& input) const = 0;

  // Shrinking lowers the weight. The cases one step lighter come lightest first.
  [[nodiscard]] virtual std::uint64_t weight(const Case& input) const = 0;
  [[nodiscard]] virtual Cases lighter(const Case& input) const = 0;

 private:
  [[nodiscard]] virtual std::vector<Cases> make_essential_files() const = 0;
  [[nodiscard]] virtual std::vector<Cases> make_further_files(std::size_t cases) const = 0;

  // They are slow to make, and one check asks for them several times.
  mutable std::mutex mutex_;
  mutable std::vector<Cases> essential_files_;
  mutable std::map<std::size_t, std::vector<Cases>> further_files_;
};

std::unique_ptr<Game> umbrella_game(std::uint64_t seed, const umbrella::Variant& variant = {});
std::unique_ptr<Game> chase_game(std::uint64_t seed);

}  // namespace evade::diagnose
