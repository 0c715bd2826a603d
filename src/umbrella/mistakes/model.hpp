// A solver as a student writes one, square by square, into which any mistakes can be put.
#pragma once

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
  // A square that he has reached.
  struct Visit {
    Point square;
    int clock = 0;
    int squares_before = 0;
    int moves_tried = -1;  // until he has stood there
  };

  // model.cpp: the search.
  void adopt(std::span<const Mistake> mistakes);
  bool search();
  void begin();
  bool stand(Visit& visit);
  bool on_grass();
  void try_move(Visit& visit);
  Fates land(int from, int move);
  bool mark(int lag);
  void react(Visit& visit, Fates fate);

  // dangers.cpp: guns and beams.
  Fates danger();
  bool on_gun();
  bool shot();
  Aims fired_at(int clock);
  bool in_beam();
  bool exists(Point gun);
  void look_for(Sought sought);
  void erase_what_beams_cross();

  [[nodiscard]] bool has(Hook hook) const {
    return (hooks_ >> static_cast<unsigned>(hook) & 1) != 0;
  }

  // Lets each mistake at this hook take effect, if its conditions hold. Returns whether any did.
  bool happens(Hook hook) { return has(hook) && take_effect(hook); }
  bool take_effect(Hook hook);

  std::string cycle_;
  std::span<const Mistake> mistakes_;
  std::uint32_t hooks_ = 0;
  Search search_ = Search::depth_first;
  std::array<int, 3> moves_{};
  bool one_test_for_all_ = false;

  Moment now_;
  Grid erased_;
  std::vector<Visit> visits_;  // a stack, or a queue that begins at `first_`
  std::size_t first_ = 0;
  std::vector<std::uint8_t> marks_;
  std::uint64_t work_ = 0;
};

}  // namespace evade::umbrella
