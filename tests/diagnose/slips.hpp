// Two solutions as a student would write them, sharing nothing with the product. Each `slip` is a
// switch for one bug; with none on, both are right.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace slips {

template <typename Items, typename Test>
bool for_any(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), test);
}

class Student {
 public:
  Student(std::vector<std::string> grid, std::string slip)
      : grid_(std::move(grid)),
        slip_(std::move(slip)),
        width_(static_cast<int>(grid_[0].size())),
        height_(static_cast<int>(grid_.size())) {}

  bool wins_by_recursion() {
    const bool won = for_any(starts(), [&](int x) { return search(x, 0, 0); });
    if (slip("no else") || (slip("one column") && width_ == 1)) return slip("no else");
    return won != slip("words swapped");
  }

  bool wins_row_by_row() {
    std::array<std::set<int>, 2> rows{starts()};
    for (int y = 0; y + 1 < height_; ++y) {
      const std::set<int> alive = rows.at(y % 2 == 0 ? 0 : 1);
      std::set<int>& next = rows.at(y % 2 == 0 ? 1 : 0);
      if (!slip("row not cleared")) next.clear();
      if (slip("row copied")) next = alive;
      if (slip("beams painted over guns") || slip("beams painted over all")) paint_and_wipe(y);
      for (int x = 0; x < width_; ++x) {
        const bool slid = slip("one array") && next.contains(x) && x > *alive.begin();
        if (slip("break when shot") && alive.contains(x) && hit(x, y, y)) break;
        const bool stands = alive.contains(x) && !hit(x, y, y);
        for (int to = slid && !stands ? x + 1 : x - 1; to <= x + 1; ++to) {
          if (slip("= for |=")) next.erase(to);
          if ((stands || slid) && inside(to) && can_land(to, y + 1, to - x, y)) next.insert(to);
        }
      }
    }
    return for_any(rows.at(height_ % 2 == 0 ? 1 : 0), [&](int x) { return is_goal(x); });
  }

 private:
  using Spot = std::pair<int, int>;
  static constexpr int up = 0, right = 1, down = 2, left = 3;

  [[nodiscard]] bool slip(std::string_view name) const { return slip_ == name; }

  [[nodiscard]] bool inside(int x) const {
    if (slip("no left bound") || slip("negative index")) return x >= -width_ && x < width_;
    return x >= (slip("inside() starts at 1") ? 1 : 0) &&
           x < (slip("inside() ends early") ? width_ - 1 : width_);
  }

  [[nodiscard]] char at(int x, int y) const {
    if (slip("negative index") && x < 0) x += width_;
    if (x < 0 || x >= width_ || y < 0 || y >= height_) return 'O';
    return grid_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
  }

  [[nodiscard]] bool is_gun(int x, int y) const {
    if (slip("guns read from column 1") && x == 0) return false;
    if ((slip("scan starts at 1") || slip("inside() starts at 1")) && x == 0) return false;
    return at(x, y) == 'S';
  }

  [[nodiscard]] std::set<int> starts() const {
    const int shift = slip("start minus 1") ? -1 : slip("start plus 1") ? 1 : 0;
    std::set<int> columns;
    for (int x = 0; x < width_; ++x) {
      if (at(x, 0) == 'L' || (slip("whole first row") && at(x, 0) == 'O'))
        columns.insert(slip("L not sought") ? 0 : x + shift);
    }
    return columns;
  }

  [[nodiscard]] std::vector<int> directions(int time) const {
    if (slip("turn from 1")) ++time;
    if (slip("turn minus 1")) time += 3;
    if (slip("turn doubled")) time *= 2;
    if (slip("% 3")) time %= 3;
    const int way = slip("never turned") ? up : time % 4;
    if (slip("minus for plus")) return {(4 - way) % 4};
    if (slip("compass order")) return {std::array{up, down, right, left}.at(std::size_t(way))};
    if (slip("left copied from right") && way == left) return {right};
    if (slip("one break missing") && way == right) return {right, down};
    if (slip("scan towards the beam")) return {(way + 2) % 4};
    if (slip("whole line")) return {way, (way + 2) % 4};
    if (!slip("no breaks") && !slip("every direction") && !slip("hot not cleared")) return {way};
    std::vector<int> ways;
    const int last = slip("hot not cleared") ? std::min(time, left) : left;
    for (int more = slip("no breaks") ? way : up; more <= last; ++more) ways.push_back(more);
    return ways;
  }

  [[nodiscard]] bool in_beam(int x, int y, int way) const {
    if (slip("0 means no gun") && way == left && x == 0) return true;
    if (slip("flag not reset") && way == right) {
      for (int row = 0; row < y; ++row) {
        if (grid_[static_cast<std::size_t>(row)].find('S') != std::string::npos) return true;
      }
    }
    const int dx = way == right ? -1 : way == left ? 1 : 0;
    const int dy = way == down ? -1 : way == up ? 1 : 0;
    for (int steps = 1; steps <= (slip("if for while") ? 1 : 2 * (width_ + height_)); ++steps) {
      const int gx = x + steps * dx;
      const int gy = y + steps * dy;
      if (slip("negative index") && gx < 0 && dx != 0) continue;
      if (slip("gun stored as y, x") ? is_gun(gy, gx) : is_gun(gx, gy)) return true;
    }
    return false;
  }

  [[nodiscard]] bool hit(int x, int y, int time) const {
    if (slip("inside() ends early") && !inside(x)) return false;
    if (slip("hit(y, x)")) std::swap(x, y);
    if (slip("row minus 1")) --y;
    if (slip("row plus 1")) ++y;
    if (slip("negative index") && x < 0) x += width_;
    if ((slip("scan starts at 1") || slip("inside() starts at 1")) && x == 0) return false;
    if (slip("painted around the recursion") || slip("painted for good"))
      return hot_.contains({x, y});
    return for_any(directions(time), [&](int way) { return in_beam(x, y, way); });
  }

  void paint(int time, bool on) {
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        if (!in_beam(x, y, time % 4)) continue;
        if (on) hot_.insert({x, y});
        if (!on) hot_.erase({x, y});
      }
    }
  }

  // The beams were drawn on the level itself, so rubbing them out leaves air.
  void paint_and_wipe(int time) {
    hot_.clear();
    paint(time, true);
    for (const auto& [x, y] : hot_) {
      char& letter = grid_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
      if (letter == 'S' || slip("beams painted over all")) letter = 'O';
    }
  }

  [[nodiscard]] bool can_land(int x, int y, int step, int time) const {
    if (slip("left not tested") && step == -1) return true;
    if (slip("corners block") && (is_gun(x, y - 1) || is_gun(x - step, y))) return false;
    if (is_gun(x, y) && !slip("no gun test")) return false;
    if (slip("aside first") && hit(x, y - 1, time)) return false;
    return !hit(slip("old x tested") ? x - step : x, y, time);
  }

  [[nodiscard]] bool is_goal(int x) const {
    const char letter = at(x, height_ - 1);
    const std::string& ground = grid_.back();
    if (slip("!= P")) return letter != 'P';
    if (slip("!= O")) return letter != 'O';
    if (slip("= for ==")) return true;
    if (slip("&& for &")) return ground.find('G') != std::string::npos;
    if (slip("find")) return std::cmp_equal(x, ground.find('G'));
    if (slip("goal overwritten")) return std::cmp_equal(x, ground.rfind('G'));
    if (slip("goal loop short") && x == width_ - 1) return false;
    return letter == 'G' && !(slip("shot before goal") && hit(x, height_ - 1, height_ - 1));
  }

  [[nodiscard]] std::vector<int> steps_from(int x) const {
    if (slip("< for <=")) return {-1, 0};
    if (slip("step of 2")) return {-2, -1, 0, 1, 2};
    if (slip("row[x-1:x+2]") && x == 0)
      return width_ > 2 ? std::vector<int>() : std::vector{width_ - 1};
    if (slip("first end from the right decides")) return {1, 0, -1};
    if (!slip("steers to grass")) return {-1, 0, 1};
    for (int distance = 0; distance < width_; ++distance) {
      if (at(x - distance, height_ - 1) == 'G') return {distance == 0 ? 0 : -1};
      if (at(x + distance, height_ - 1) == 'G') return {1};
    }
    return {0};
  }

  // Returns whether he has not been there before.
  bool visit(int x, int y, int step, int time) {
    if (y == height_ - 1) return true;
    Spot spot{x, slip("seen[x]") ? 0 : slip("seen[x][turn % 4]") ? y % 4 : y};
    if (slip("straight keeps the turn")) spot.second = 4 * y + time % 4;
    if (seen_.contains(spot)) return false;
    seen_.insert(slip("seen[x][y] = true") ? Spot{y, x}
                 : slip("old x marked")    ? Spot{x - step, y}
                                           : spot);
    return true;
  }

  bool search(int x, int y, int time) {
    if (y == height_ - (slip("last turn left out") ? 2 : 1)) {
      given_up_ = slip_.starts_with("first end");
      return is_goal(x);
    }
    if (y == 0) visit(x, y, 0, time);
    if (slip("turn from x")) time = x + 4;
    if (slip("counter of calls") || slip("global turn")) time = calls_++;
    if (slip("counter of survivors")) time = calls_;
    last_fired_ = time;
    if (slip_.starts_with("painted")) paint(time, true);
    const bool shot = !slip("aside first") && !slip("no test standing") && hit(x, y, time);
    if (!shot && slip("counter of survivors")) ++calls_;
    const bool won = !shot && try_steps(x, y, time);
    if (slip("painted around the recursion")) paint(time, false);
    return won;
  }

  bool try_steps(int x, int y, int time) {
    bool fell_left = false;
    bool won = false;
    for (const int step : steps_from(x)) {
      const int to = slip("% width") ? (x + step + width_) % width_ : x + step;
      if (given_up_ || !inside(to) || (slip("else if") && step == 0 && fell_left)) continue;
      const int fired = slip("one table of beams") || slip("global turn") ? last_fired_ : time;
      if (!can_land(to, y + 1, step, fired)) {
        if (slip("break for continue")) break;
        continue;
      }
      fell_left = step == -1;
      const int next = slip("straight keeps the turn") && step == 0 ? time : time + 1;
      won =
          (slip("last result returned") || visit(to, y + 1, step, next)) && search(to, y + 1, next);
      if (won && !slip("last result returned")) return true;
      if (slip("return in the loop")) break;
    }
    given_up_ |= slip("global loop counter");  // The caller's loop finds its counter at the end.
    return won;
  }

  std::vector<std::string> grid_;
  std::string slip_;
  int width_, height_;
  std::set<Spot> seen_, hot_;
  int calls_ = 0, last_fired_ = 0;
  bool given_up_ = false;
};

}  // namespace slips
