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
  now_.grid = has(Hook::erase) || has(Hook::mark_as_gun) ? &(scribbled_ = grid) : &grid;
  search();
  now_.verdict = won_;
  now_.grid = &grid;
  happens(Hook::answer);
  return now_.verdict;
}

void Model::adopt(std::span<const Mistake> mistakes) {
  mistakes_ = mistakes;
  hooks_ = styles_ = 0;
  order_ = 123;
  for (const Mistake& mistake : mistakes) {
    for (const Hook hook : {mistake.effect().hook, mistake.effect().second_hook})
      hooks_ |= std::uint64_t{1} << static_cast<unsigned>(hook);
    for (const Condition* condition : mistake.conditions()) {
      if (condition->subject == Subject::order) order_ = condition->number;
      if (condition->subject > Subject::order) styles_ |= static_cast<Styles>(condition->number);
    }
  }
}

bool Model::take_effect(Hook hook) {
  bool any = false;
  for (const Mistake& mistake : mistakes_) {
    if (mistake.effect().hook != hook && mistake.effect().second_hook != hook) continue;
    const auto holds = [&](const Condition* condition) {
      if (condition->subject <= Subject::cycle) now_.parameter = condition->number;
      return condition->holds == nullptr || condition->holds(now_, condition->number);
    };
    if (!std::all_of(mistake.conditions().begin(), mistake.conditions().end(), holds)) continue;
    // What one mistake bars or imagines, the next does not take back.
    const bool settled = any && now_.verdict && hook != Hook::answer;
    if (mistake.effect().change != nullptr) mistake.effect().change(now_);
    now_.verdict = now_.verdict || settled;
    any = true;
  }
  return any;
}

void Model::search() {
  begin();
  const int moves = has(Hook::long_move) || has(Hook::slide) ? 2 * now_.columns() + 1 : 3;
  // Without marks a search may never end. This is enough for one to try every route of 9 rows.
  const std::uint64_t limit = work_ + 50'000 + 8 * marks_.size() * static_cast<std::size_t>(moves);
  while (!over_ && first_ < visits_.size() && work_ < limit) {
    const std::size_t place = has(styles::breadth_first) ? first_ : visits_.size() - 1;
    if (visits_[place].moves_tried < 0) {
      stand(visits_[place]);
    } else if (visits_[place].moves_tried >= moves) {
      leave(visits_[place]);
    } else if (!has(styles::tests_moves_first) || has(styles::breadth_first)) {
      try_move(visits_[place]);
    } else {
      while (!over_ && visits_[place].moves_tried < moves) try_move(visits_[place]);
      react(visits_[place], fates::moves_tested);
      std::reverse(visits_.begin() + static_cast<std::ptrdiff_t>(place) + 1, visits_.end());
    }
  }
}

void Model::begin() {
  won_ = over_ = false;
  ever_fired_ = drawn_ = 0;
  layers_ = {aims::up, aims::right, aims::down, aims::left};
  visits_.clear();
  first_ = 0;
  const auto width = static_cast<std::size_t>(now_.columns()) * (has(Hook::side) ? 3 : 1);
  marks_.assign(width * static_cast<std::size_t>(now_.rows()), 0);
  work_ += 4 + marks_.size() / 256;

  now_.looked_at = now_.square = {now_.grid->start(), 0};
  if (happens(Hook::cut_off)) return;
  happens(Hook::start);
  if (!now_.grid->has_row(now_.looked_at.y)) return;
  visits_.push_back(visit_to(now_.looked_at, 0));
  if (!has(styles::spares_start | styles::marks_survivors | styles::marks_on_leaving))
    mark(visits_[0]);
  if (!happens(Hook::start_anywhere)) return;
  for (int x = 0; x < now_.columns(); ++x) {
    if (now_.grid->at({x, 0}) == 'O') visits_.push_back(visit_to({x, 0}, 0));
  }
}

Model::Visit Model::visit_to(Point square, int clock) const {
  return {square, clock, now_.aim_at(square.y)};
}

void Model::return_to(const Visit& visit, Stage stage) {
  now_.stage = stage;
  now_.square = visit.square;
  now_.turn = visit.square.y + 1;
  now_.clock = visit.clock;
  now_.beam = visit.beam;
  now_.move = 0;
  now_.on_arrival = visit.on_arrival;
}

void Model::stand(Visit& visit) {
  visit.moves_tried = every_move;
  visit.on_arrival = now_.tally;
  if (visit.square.y + 1 == now_.rows()) return end_route(visit);

  return_to(visit, Stage::standing);
  ++now_.tally.squares;
  now_.tally.latest_turn = now_.turn;
  if (has(Hook::paint)) draw_beams(true);
  if (has(Hook::erase) && (now_.beam & ~ever_fired_) != 0) erase_what_beams_cross();
  ever_fired_ |= now_.beam;
  visit.survived = danger() == 0;
  if (!visit.survived) {
    now_.tally.shot_during |= now_.beam;
    return react(visit, fates::shot);
  }
  visit.moves_tried = 0;
  ++now_.tally.survivals;
  if (has(styles::marks_survivors)) mark(visit);
  if (has(Hook::mark_as_gun) && scribbled_.has_column(visit.square.x))
    scribbled_.set(visit.square, 'S');
}

void Model::end_route(Visit& visit) {
  return_to(visit, Stage::on_the_ground);
  look_for(Sought::ground);
  now_.letter = now_.grid->at(now_.looked_at);
  happens(Hook::ground);
  if (now_.letter != 'G' || (happens(Hook::extra_shot) && shot()))
    return react(visit, now_.letter == 'P' ? fates::ends_on_lava : fates::ends_on_air);
  won_ = true;
  over_ = !has(Hook::spoil);
}

void Model::try_move(Visit& visit) {
  const int move = move_to_try(visit, visit.moves_tried++);
  return_to(visit, Stage::landing);
  Fates fate = land(visit.square.x, move);
  const bool lands =
      fate == fates::clear || (fate == fates::over_lava && !has(styles::keeps_off_lava));
  if (!lands) return react(visit, fate);
  happens(Hook::miss_landing);
  Visit next = visit_to(now_.square, visit.clock + (happens(Hook::no_turning) ? 0 : 1));
  if (is_marked(next)) fate = fates::tried_before;
  react(visit, fate);
  if (fate == fates::tried_before || over_) return;

  if (!has(styles::marks_survivors | styles::marks_on_leaving)) mark(next);
  ++now_.tally.falls;
  if (has(styles::stops_on_sight) && next.square.y + 1 == now_.rows()) return end_route(next);
  visits_.push_back(next);
}

// After the three right moves come -2, 2, -3, 3 and so on.
int Model::move_to_try(const Visit& visit, int tried) const {
  if (tried >= 3) return (tried + 1) / 2 * (tried % 2 == 0 ? 1 : -1);
  if (order_ == 123) return tried - 1;
  const int digits = std::abs(order_);
  std::array<int, 3> moves{digits / 100 - 2, digits / 10 % 10 - 2, digits % 10 - 2};
  if (order_ < 0) {
    const auto distance = [&](int move) {
      return now_.grid->distance_to_grass(visit.square.x + move);
    };
    std::stable_sort(moves.begin(), moves.end(),
                     [&](int a, int b) { return distance(a) < distance(b); });
  }
  return moves[static_cast<std::size_t>(tried)];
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
  if (happens(Hook::cut_off) || (happens(Hook::bar_move) && now_.verdict)) return 0;
  if (const Fates fate = danger()) return fate;
  return now_.grid->at(now_.square) == 'P' ? fates::over_lava : fates::clear;
}

void Model::leave(Visit visit) {
  if (has(styles::breadth_first)) {
    ++first_;
  } else {
    visits_.pop_back();
  }
  if (has(styles::marks_on_leaving)) mark(visit);
  if (visit.survived && (has(Hook::react) || has(Hook::paint))) {
    return_to(visit, Stage::standing);
    react(visit, fates::out_of_moves);
  }
  if (visit.survived && happens(Hook::mark_as_gun) && now_.verdict &&
      scribbled_.has_column(visit.square.x))
    scribbled_.set(visit.square, 'O');
  if (has(Hook::keep_column)) turn_up_again(visit);
  if (has(Hook::hover) && visit.survived) stay_in_row(visit);
}

// As in a table of reached squares whose rows are used again without being cleared.
void Model::turn_up_again(const Visit& visit) {
  return_to(visit, Stage::standing);
  if ((has(styles::keeps_survivors) && !visit.survived) || !happens(Hook::keep_column)) return;
  const Visit next =
      visit_to({visit.square.x, visit.square.y + now_.reach}, visit.clock + now_.reach);
  if (next.square.y >= now_.rows()) return;
  return_to(visit_to({next.square.x, next.square.y - 1}, next.clock - 1), Stage::landing);
  now_.square = next.square;
  if (!has(styles::tests_what_it_keeps) || danger() == 0) add_if_new(next);
}

void Model::stay_in_row(const Visit& visit) {
  for (int move = -1; move <= 1; ++move) {
    return_to(visit, Stage::landing);
    now_.move = move;
    now_.square.x += move;
    happens(Hook::hover);
    if (now_.verdict && now_.grid->has_column(now_.square.x) && danger() == 0)
      add_if_new(visit_to(now_.square, visit.clock + 1));
  }
}

void Model::add_if_new(const Visit& visit) {
  if (is_marked(visit)) return;
  mark(visit);
  visits_.push_back(visit);
}

void Model::react(Visit& visit, Fates fate) {
  constexpr Fates ends_of_turn = fates::shot | fates::moves_tested | fates::out_of_moves;
  now_.fate = fate;
  if ((fate & ends_of_turn) != 0 && happens(Hook::paint) && now_.verdict) draw_beams(false);
  if (happens(Hook::spoil)) {
    won_ = false;
    over_ = true;
  }
  if (!happens(Hook::react)) return;
  switch (now_.reaction) {
    case Reaction::none: return;
    case Reaction::skip_next_move: ++visit.moves_tried; return;
    case Reaction::skip_other_moves: visit.moves_tried = every_move; return;
    case Reaction::win: won_ = over_ = true; return;
    case Reaction::give_up: over_ = true; return;
    case Reaction::skip_rest_of_row:
      for (std::size_t i = first_; i < visits_.size(); ++i) {
        if (visits_[i].square.y == visit.square.y) visits_[i].moves_tried = every_move;
      }
  }
}

bool Model::is_marked(const Visit& visit) {
  const std::uint8_t* marks = marks_of(visit, false);
  return marks != nullptr && (*marks & mark_bit(visit)) != 0;
}

void Model::mark(const Visit& visit) {
  if (std::uint8_t* marks = marks_of(visit, true)) *marks |= mark_bit(visit);
}

// Null if the solver keeps none there.
std::uint8_t* Model::marks_of(const Visit& visit, bool to_write) {
  const bool in_last_row = visit.square.y + 1 == now_.rows();
  if (has(styles::marks_nothing) || (in_last_row && !has(styles::marks_last_row))) return nullptr;
  now_.looked_at = visit.square;
  happens(Hook::share_mark);
  if (to_write) happens(Hook::misplace_mark);
  const int margin = has(Hook::side) ? now_.columns() : 0;
  const int width = now_.columns() + 2 * margin;
  const auto [x, y] = now_.looked_at;
  if (x < -margin || x >= width - margin || !now_.grid->has_row(y)) return nullptr;
  return &marks_[static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
                 static_cast<std::size_t>(x + margin)];
}

// A square that he comes to with the guns at another point of their cycle counts as another.
std::uint8_t Model::mark_bit(const Visit& visit) const {
  if (!has(Hook::no_turning) && !has(Hook::hover)) return 1;
  return static_cast<std::uint8_t>(1U << static_cast<std::size_t>(visit.clock) % cycle_.size() % 8);
}

}  // namespace evade::umbrella
