// The model's tests of one square, `now_.square`, for guns and beams.
#include <algorithm>
#include <utility>

#include "umbrella/mistakes/model.hpp"

namespace evade::umbrella {

// Returns 0 if there is none.
Fates Model::danger() {
  ++work_;
  if (happens(Hook::ignore_both) || happens(Hook::never_look)) return 0;
  const bool lands = now_.stage == Stage::landing;
  if ((lands || has(styles::one_test)) && on_gun()) return fates::gun;
  if (has(Hook::step_before_shot)) {
    if (!lands) return 0;
    --now_.square.y;
    const bool hit = shot();
    ++now_.square.y;
    if (hit) return fates::beam;
  }
  if (shot()) return fates::beam;
  if (!has(Hook::look_also) || now_.move == 0) return 0;

  for (const Sought sought : {Sought::guns, Sought::beams}) {
    now_.sought = sought;
    if (!happens(Hook::look_also)) continue;
    const Point square = std::exchange(now_.square, now_.looked_at);
    const bool killed = sought == Sought::guns ? on_gun() : shot();
    now_.square = square;
    if (killed) return sought == Sought::guns ? fates::gun : fates::beam;
  }
  return 0;
}

bool Model::on_gun() {
  look_for(Sought::guns);
  // With one test for both, a gun is only the first square of its own beam.
  return exists(now_.looked_at) && !happens(Hook::ignore_gun) &&
         !(has(styles::one_test) && happens(Hook::ignore_beam));
}

bool Model::shot() {
  if (has(Hook::paint) || has(Hook::overwrite)) return shows_in_table();
  const Aims right_beam = now_.beam;
  Aims fired = has(Hook::aim_each_gun) ? aims::all : fired_at(now_.clock);
  if (has(Hook::linger)) {
    const int oldest = std::min(now_.turn - 1, static_cast<int>(cycle_.size()));
    for (int age = 1; age <= oldest; ++age) {
      now_.beam = fired_at(now_.clock - age);
      if (happens(Hook::linger) && age <= now_.reach) fired |= now_.beam;
    }
  }
  bool hit = false;
  for (; fired != 0 && !hit; fired &= fired - 1) {
    now_.beam = fired & -fired;
    hit = in_beam();
  }
  now_.beam = right_beam;
  ++now_.tally.tests;
  return hit;
}

// Where beams cross, one table of them holds only what was written last.
bool Model::shows_in_table() {
  if (happens(Hook::overwrite)) {
    for (std::size_t i = 0; i < layers_.size(); ++i)
      layers_[i] = static_cast<Aims>(now_.parameter) >> 4 * i & aims::all;
    drawn_ = fired_at(now_.clock);
  }
  const Aims right_beam = now_.beam;
  Aims top = 0;
  for (const Aims layer : layers_) {
    now_.beam = layer;
    if (top == 0 && in_beam()) top = layer;
  }
  now_.beam = right_beam;
  return (drawn_ & top) != 0;
}

void Model::draw_beams(bool on) {
  const Aims fired = fired_at(now_.clock);
  drawn_ = on ? drawn_ | fired : drawn_ & ~fired;
  for (std::size_t i = layers_.size() - 1; i > 0; --i) {
    if ((layers_[i] & fired) != 0) std::swap(layers_[i], layers_[i - 1]);
  }
}

Aims Model::fired_at(int clock) {
  if (!has(Hook::pace) && !has(Hook::offset) && !has(Hook::aim) && clock == now_.turn - 1)
    return now_.beam;
  const int right_clock = std::exchange(now_.clock, clock);
  happens(Hook::pace);
  happens(Hook::offset);
  now_.fired = now_.aim_at(now_.clock);
  const Aims right_beam = std::exchange(now_.beam, now_.fired);
  happens(Hook::aim);
  now_.beam = right_beam;
  now_.clock = right_clock;
  return now_.fired;
}

// Goes through the guns that could hit him with `now_.beam`, the farthest first.
bool Model::in_beam() {
  look_for(Sought::beams);
  if (now_.beam > aims::all) return in_diagonal_beam();
  const Point target = now_.looked_at;
  const bool vertical = (now_.looked_for & aims::vertical) != 0;
  const Grid::Span guns =
      vertical ? now_.grid->guns_in_column(target.x) : now_.grid->guns_in_row(target.y);
  const int end = vertical ? target.y : target.x;
  const int step = (now_.looked_for & (aims::down | aims::right)) != 0 ? 1 : -1;
  for (int place = step > 0 ? guns.first : guns.last; (end - place) * step > 0; place += step) {
    if (!exists(vertical ? Point{target.x, place} : Point{place, target.y})) continue;
    if (has(Hook::aim_each_gun)) {
      now_.fired = now_.aim_at(now_.clock);
      happens(Hook::aim_each_gun);
      if (now_.fired != now_.beam) continue;
    }
    if (!happens(Hook::ignore_beam)) return true;
  }
  return happens(Hook::imagine_beam) && now_.verdict;
}

bool Model::in_diagonal_beam() {
  const int dx = (now_.beam & (aims::up_right | aims::down_right)) != 0 ? 1 : -1;
  const int dy = (now_.beam & (aims::down_left | aims::down_right)) != 0 ? 1 : -1;
  for (Point gun = now_.looked_at; now_.grid->has_row(gun.y) && now_.grid->has_column(gun.x);) {
    gun = {gun.x - dx, gun.y - dy};
    if (exists(gun) && !happens(Hook::ignore_beam)) return true;
  }
  return false;
}

bool Model::exists(Point gun) {
  if (now_.grid->at(gun) != 'S') return false;
  now_.gun = gun;
  if (happens(Hook::overlook)) return false;
  if (!has(Hook::never_look) && !has(Hook::cut_off)) return true;
  const Point square = std::exchange(now_.square, gun);
  const bool unseen = happens(Hook::never_look) || happens(Hook::cut_off);
  now_.square = square;
  return !unseen;
}

void Model::look_for(Sought sought) {
  now_.sought = sought;
  now_.looked_at = now_.square;
  now_.looked_for = now_.beam;
  if (has(Hook::side) && !now_.grid->has_column(now_.square.x)) happens(Hook::side);
  if (sought != Sought::ground) happens(Hook::look);
}

// As in a solution that draws the beams on its only copy of the level, and then rubs them out.
void Model::erase_what_beams_cross() {
  const Point square = now_.square;
  std::vector<Point> crossed;
  for (int y = 0; y < now_.rows(); ++y) {
    for (int x = 0; x < now_.columns(); ++x) {
      now_.square = {x, y};
      const char letter = scribbled_.at(now_.square);
      if ((letter == 'S' || letter == 'G') && shot()) crossed.push_back(now_.square);
    }
  }
  work_ += scribbled_.squares();
  for (const Point point : crossed) {
    now_.letter = scribbled_.at(point);
    if (happens(Hook::erase)) scribbled_.set(point, now_.letter);
  }
  now_.square = square;
}

}  // namespace evade::umbrella
