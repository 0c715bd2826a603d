#include "umbrella/mistakes/model.hpp"

#include <algorithm>
#include <cstdlib>

namespace evade::umbrella {

bool winnable(const Level& level, const Beams& beams, const Mistake& mistake) {
  Grid grid;
  grid.read(level.text());
  return Model(beams).wins(grid, {&mistake, 1});
}

bool Model::wins(const Grid& grid, std::span<const Mistake> mistakes) {
  adopt(mistakes);
  now_ = {};
  now_.cycle = cycle_;
  now_.grid = has(Hook::erase) ? &(erased_ = grid) : &grid;
  work_ += 4;
  now_.verdict = search();
  now_.grid = &grid;
  happens(Hook::answer);
  return now_.verdict;
}

void Model::adopt(std::span<const Mistake> mistakes) {
  mistakes_ = mistakes;
  hooks_ = 0;
  search_ = Search::depth_first;
  moves_ = {-1, 0, 1};
  one_test_for_all_ = false;
  for (const Mistake& mistake : mistakes) {
    hooks_ |= 1U << static_cast<unsigned>(mistake.effect().hook);
    // A solution that misplaces guns and beams alike has one test for both, used at every stage.
    bool misplaces_both = mistake.effect().hook == Hook::look;
    for (const Condition* condition : mistake.conditions()) {
      const int number = condition->number;
      if (condition->subject == Subject::sought) misplaces_both = false;
      if (condition->subject == Subject::search) search_ = static_cast<Search>(number);
      if (condition->subject == Subject::order)
        moves_ = {number / 100 - 2, number / 10 % 10 - 2, number % 10 - 2};
    }
    one_test_for_all_ = one_test_for_all_ || misplaces_both;
  }
}

bool Model::take_effect(Hook hook) {
  bool any = false;
  for (const Mistake& mistake : mistakes_) {
    if (mistake.effect().hook != hook) continue;
    const auto holds = [&](const Condition* condition) {
      if (condition->subject <= Subject::cycle) now_.parameter = condition->number;
      return condition->holds == nullptr || condition->holds(now_, condition->number);
    };
    if (!std::all_of(mistake.conditions().begin(), mistake.conditions().end(), holds)) continue;
    if (mistake.effect().change != nullptr) mistake.effect().change(now_);
    any = true;
  }
  return any;
}

bool Model::search() {
  begin();
  const bool breadth_first = search_ >= Search::breadth_first;
  const int moves = has(Hook::long_move) || has(Hook::slide) ? 2 * now_.columns() + 1 : 3;
  // Without marks a search may never end. This is enough for one to try every route of 9 rows.
  const std::uint64_t limit = work_ + 50'000 + 8 * marks_.size() * static_cast<std::size_t>(moves);
  while (first_ < visits_.size() && work_ < limit) {
    Visit& visit = breadth_first ? visits_[first_] : visits_.back();
    if (visit.moves_tried < 0 && stand(visit)) return true;
    if (now_.reaction == Reaction::give_up) return false;
    if (visit.moves_tried < moves) {
      try_move(visit);
    } else if (breadth_first) {
      ++first_;
    } else {
      visits_.pop_back();
    }
  }
  return false;
}

void Model::begin() {
  visits_.clear();
  first_ = 0;
  const auto width = static_cast<std::size_t>(now_.columns()) * (has(Hook::side) ? 3 : 1);
  marks_.assign(width * static_cast<std::size_t>(now_.rows()), 0);
  now_.looked_at = now_.square = {now_.grid->start(), 0};
  happens(Hook::start);
  now_.square = now_.looked_at;
  if (!now_.grid->has_row(now_.square.y)) return;
  visits_.push_back({now_.square});
  mark(0);
  if (!happens(Hook::start_anywhere)) return;
  for (int x = 0; x < now_.columns(); ++x) {
    if (now_.grid->at({x, 0}) == 'O') visits_.push_back({{x, 0}});
  }
}

// Returns whether he has won.
bool Model::stand(Visit& visit) {
  constexpr int all = 1 << 30;
  now_.square = visit.square;
  now_.turn = visit.square.y + 1;
  now_.clock = visit.clock;
  now_.beam = now_.aim_at(visit.square.y);
  now_.move = 0;
  visit.moves_tried = all;
  if (now_.turn == now_.rows()) {
    if (on_grass()) return true;
    react(visit, now_.letter == 'P' ? fates::ends_on_lava : fates::ends_on_air);
    return false;
  }

  now_.stage = Stage::standing;
  Progress& progress = now_.progress;
  now_.squares_before = visit.squares_before = progress.squares++;
  progress.latest_turn = now_.turn;
  if (has(Hook::erase) && (now_.beam & ~progress.fired) != 0) erase_what_beams_cross();
  progress.fired |= now_.beam;
  if (danger() == 0) {
    visit.moves_tried = 0;
  } else {
    react(visit, fates::shot);
  }
  return false;
}

bool Model::on_grass() {
  now_.stage = Stage::on_the_ground;
  look_for(Sought::ground);
  now_.letter = now_.grid->at(now_.looked_at);
  happens(Hook::ground);
  return now_.letter == 'G' && !(happens(Hook::extra_shot) && shot());
}

void Model::try_move(Visit& visit) {
  // After the three right moves come -2, 2, -3, 3 and so on.
  const int tried = visit.moves_tried++;
  const int move = tried < 3 ? moves_[static_cast<std::size_t>(tried)]
                             : (tried + 1) / 2 * (tried % 2 == 0 ? 1 : -1);
  now_.stage = Stage::landing;
  now_.turn = visit.square.y + 1;
  now_.clock = visit.clock;
  now_.beam = now_.aim_at(visit.square.y);
  now_.squares_before = visit.squares_before;

  Fates fate = land(visit.square.x, move);
  const bool lands = (fate & (fates::clear | fates::over_lava)) != 0;
  const int clock = lands && happens(Hook::no_turning) ? visit.clock : visit.clock + 1;
  const Visit next{now_.square, clock};
  if (lands && !mark(now_.turn - clock)) fate = fates::tried_before;
  react(visit, fate);
  if (!lands || fate == fates::tried_before) return;
  ++now_.progress.falls;
  visits_.push_back(next);
}

// Returns 0 for a move that the solver does not know.
Fates Model::land(int from, int move) {
  now_.move = move;
  const bool slides = move != 0 && happens(Hook::slide);
  if (slides && land(from, move > 0 ? move - 1 : move + 1) < fates::over_lava) return 0;
  now_.move = move;
  now_.square = {from + move, now_.turn};
  if (std::abs(move) > 1 && !slides && !(happens(Hook::long_move) && std::abs(move) <= now_.reach))
    return 0;
  if (!now_.grid->has_column(now_.square.x)) {
    const bool near = now_.square.x >= -now_.columns() && now_.square.x < 2 * now_.columns();
    if (!near || !happens(Hook::side)) return fates::outside;
  }
  if (happens(Hook::bar_move) && now_.verdict) return 0;
  if (const Fates fate = danger()) return fate;
  return now_.grid->at(now_.square) == 'P' ? fates::over_lava : fates::clear;
}

// Marks his square as tried, and returns whether it was new. A square that is reached with the guns
// behind by another `lag` counts as another.
bool Model::mark(int lag) {
  if (search_ == Search::depth_first_without_marks ||
      search_ == Search::breadth_first_without_marks)
    return true;
  // A depth-first search deals with the last row before it looks at its marks.
  if (search_ == Search::depth_first && now_.square.y == now_.rows() - 1) return true;

  const int margin = has(Hook::side) ? now_.columns() : 0;
  const int width = now_.columns() + 2 * margin;
  std::uint8_t unkept = 0;
  const auto mark_at = [&](Point point) -> std::uint8_t& {
    const int x = point.x + margin;
    if (x < 0 || x >= width || !now_.grid->has_row(point.y)) return unkept;
    return marks_[static_cast<std::size_t>(point.y) * static_cast<std::size_t>(width) +
                  static_cast<std::size_t>(x)];
  };
  const auto flag = static_cast<std::uint8_t>(
      lag == 0 ? 1 : 1U << static_cast<std::size_t>(lag) % cycle_.size() % 8);
  now_.looked_at = now_.square;
  happens(Hook::share_mark);
  if ((mark_at(now_.looked_at) & flag) != 0) return false;
  happens(Hook::misplace_mark);
  mark_at(now_.looked_at) |= flag;
  return true;
}

void Model::react(Visit& visit, Fates fate) {
  constexpr int all = 1 << 30;
  now_.fate = fate;
  if (!happens(Hook::react)) return;
  if (now_.reaction == Reaction::skip_next_move) ++visit.moves_tried;
  if (now_.reaction == Reaction::skip_other_moves) visit.moves_tried = all;
  if (now_.reaction != Reaction::skip_rest_of_row) return;
  for (std::size_t i = first_; i < visits_.size(); ++i) {
    if (visits_[i].square.y == visit.square.y) visits_[i].moves_tried = all;
  }
}

}  // namespace evade::umbrella
