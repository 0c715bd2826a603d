// A solver as a student writes one, square by square, into which any mistakes can be put.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "umbrella/mistakes/vocabulary.hpp"

namespace evade::umbrella {

// Mistakes that are made together. With none, it is the right solver.
using Theory = std::vector<Mistake>;

class Model {
 public:
  explicit Model(const Beams& beams) : cycle_(beams.letters()) {}

  bool wins(const Grid& grid, std::span<const Mistake> mistakes);

  // Grows by about one for each square tested. Searches are limited by it, and not by the clock,
  // so that they can be repeated.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  static constexpr int every_move = 1 << 30;

  // A square that he has reached.
  struct Visit {
    Point square;
    int clock = 0;
    Aims beam = 0;  // by the rules, in the turn that he leaves it
    Tally on_arrival{};
    int moves_tried = -1;  // until he has stood there
    bool survived = false;
  };

  // model.cpp: the search.
  void adopt(std::span<const Mistake> mistakes);
  void search();
  void begin();
  [[nodiscard]] Visit visit_to(Point square, int clock) const;
  void return_to(const Visit& visit, Stage stage);
  void stand(Visit& visit);
  void end_route(Visit& visit);
  void try_move(Visit& visit);
  [[nodiscard]] int move_to_try(const Visit& visit, int tried) const;
  Fates land(int from, int move);
  void leave(Visit visit);
  void turn_up_again(const Visit& visit);
  void stay_in_row(const Visit& visit);
  void add_if_new(const Visit& visit);
  void react(Visit& visit, Fates fate);
  bool is_marked(const Visit& visit);
  void mark(const Visit& visit);
  std::uint8_t* marks_of(const Visit& visit, bool to_write);
  [[nodiscard]] std::uint8_t mark_bit(const Visit& visit) const;

  // dangers.cpp: guns and beams.
  Fates danger();
  bool on_gun();
  bool shot();
  Aims fired_at(int clock);
  bool shows_in_table();
  bool in_beam();
  bool in_diagonal_beam();
  bool exists(Point gun);
  void look_for(Sought sought);
  void draw_beams(bool on);
  void erase_what_beams_cross();

  [[nodiscard]] bool has(Hook hook) const {
    return (hooks_ >> static_cast<unsigned>(hook) & 1) != 0;
  }

  [[nodiscard]] bool has(Styles style) const { return (styles_ & style) != 0; }

  // Lets each mistake at this hook take effect, if its conditions hold. Returns whether any did.
  bool happens(Hook hook) { return has(hook) && take_effect(hook); }
  bool take_effect(Hook hook);

  std::string cycle_;
  std::span<const Mistake> mistakes_;
  std::uint64_t hooks_ = 0;
  Styles styles_ = 0;
  int order_ = 0;  // as in the conditions on it

  Moment now_;
  bool won_ = false, over_ = false;
  Grid scribbled_;  // the level, for a solver that writes on it
  Aims ever_fired_ = 0;
  Aims drawn_ = 0;                // in the one table of beams, and not rubbed out since
  std::array<Aims, 4> layers_{};  // of that table, the latest drawn or rubbed out first
  std::vector<Visit> visits_;     // a stack, or a queue that begins at `first_`
  std::size_t first_ = 0;
  std::vector<std::uint8_t> marks_;
  std::uint64_t work_ = 0;
};

}  // namespace evade::umbrella
