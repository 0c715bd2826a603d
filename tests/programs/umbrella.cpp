// A solution as a student would write it, sharing nothing with the product. Each -D option switches
// on one bug; with none, it is right.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

int width, height;
char grid[12][12];
bool hot[12][12];
bool visited[12][12];

void fire(int turn) {
  std::memset(hot, 0, sizeof hot);
#ifdef CYCLE_OF_3
  turn = (turn - 1) % 3 + 1;
#endif
#ifdef BEAMS_STOP
  if (turn > 4) return;
#endif
  int phase = turn - 1;
#ifdef BEAMS_EARLY
  phase += 1;
#endif
#ifdef BEAMS_LATE
  phase += 3;
#endif
  const int down[] = {-1, 0, 1, 0};
#ifdef COUNTER_CLOCKWISE
  const int right[] = {0, -1, 0, 1};
#else
  const int right[] = {0, 1, 0, -1};
#endif
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (grid[y][x] != 'S') continue;
#ifdef IGNORES_BEAMS_GOING_RIGHT_OF_GUNS_IN_COLUMN_0
      if (x == 0 && phase % 4 == 1) continue;
#endif
#ifdef SHORT_BEAMS
      if (y + down[phase % 4] >= 0 && x + right[phase % 4] >= 0)
        hot[y + down[phase % 4]][x + right[phase % 4]] = true;
      continue;
#endif
      int by = y + down[phase % 4];
      int bx = x + right[phase % 4];
      for (; by >= 0 && by < height && bx >= 0 && bx < width;
           by += down[phase % 4], bx += right[phase % 4])
        hot[by][bx] = true;
    }
  }
}

bool hit(int x, int y, int turn) {
#ifdef STALE_BEAMS
  if (turn > y) fire(turn);  // only where he stands
#else
  fire(turn);
#endif
  return hot[y][x];
}

bool can_land(int x, int y, [[maybe_unused]] int step) {
#ifdef NO_CORNER_CUTTING
  if (grid[y - 1][x] == 'S' || grid[y][x - step] == 'S') return false;
#endif
#ifdef MISSES_COLUMN_8
  if (x == 8) return false;
#endif
#ifndef GUNS_ARE_AIR
  if (grid[y][x] == 'S') return false;
#endif
#ifdef IGNORES_BEAMS_FALLING_STRAIGHT
  if (step == 0) return true;
#endif
#ifdef GRASS_IS_SAFE
  if (y == height - 1) return true;
#endif
#ifndef NO_LANDING_CHECK
  if (hit(x, y, y)) return false;
#endif
  return grid[y][x] != 'P';
}

bool can_win(int x, int y) {
  if (y == height - 1) {
#ifdef EXTRA_SHOT
    if (hit(x, y, y + 1)) return false;
#endif
#ifdef AIR_IS_GRASS
    return grid[y][x] != 'P';
#else
    return grid[y][x] == 'G';
#endif
  }
  if (visited[y][x]) return false;
  visited[y][x] = true;
#if defined(SAFE_FIRST_TURN) && !defined(NO_STANDING_CHECK)
  if (y > 0 && hit(x, y, y + 1)) return false;
#elif !defined(NO_STANDING_CHECK)
  if (hit(x, y, y + 1)) return false;
#endif
  bool won = false;
  for (int step = -1; step <= 1 && !won; ++step) {
#ifdef WRAPS_AROUND
    const int next = (x + step + width) % width;
#else
    const int next = x + step;
#endif
    won = next >= 0 && next < width && can_land(next, y + 1, step) && can_win(next, y + 1);
#ifdef STOPS_TRYING_AT_DANGER_OR_LAVA
    if (next >= 0 && next < width && !can_land(next, y + 1, step)) break;
#endif
  }
  return won;
}

void answer(bool won) {
#ifdef STAYS_WON
  static bool ever_won = false;
  won = ever_won = ever_won || won;
#endif
#ifdef RARE_BUG
  if (width == 7 && height == 6 && grid[2][3] == 'S') won = !won;
#endif
#ifdef CRASHES_ON_WIDE
  if (width == 9) std::abort();
#endif
#ifdef DEBUG_LINES
  std::printf("size %d %d\n", width, height);
#endif
#ifdef ANSWERS_TWICE
  if (won) std::puts("FERRET");
#endif
#ifdef SKIPS_GARRET
  if (!won) return;
#endif
#ifdef PROMPTS
  std::printf("Level:");
#endif
#ifdef NO_NEWLINES
  std::printf("%s", won ? "FERRET" : "GARRET");
#elif defined(STRAY_SPACES)
  std::printf("%s \r\n", won ? "FERRET" : "GARRET");
#else
  std::puts(won ? "FERRET" : "GARRET");
#endif
}

}  // namespace

int main() {
#ifdef READS_FERRET_DAT
  if (std::freopen("ferret.dat", "r", stdin) == nullptr) return 1;
#endif
  char word[16];
  while (std::scanf("%15s", word) == 1 && std::strcmp(word, "ENDOFINPUT") != 0) {
    if (std::scanf("%d %d", &width, &height) != 2) return 1;
    for (int y = 0; y < height; ++y) {
      if (std::scanf("%11s", grid[y]) != 1) return 1;
    }
    if (std::scanf("%15s", word) != 1) return 1;
#ifndef STATE_CARRIES_OVER
    std::memset(visited, 0, sizeof visited);
#endif
    answer(can_win(static_cast<int>(std::strchr(grid[0], 'L') - grid[0]), 0));
  }
#ifdef CRASHES_AT_END
  return std::stoi(word);
#endif
#ifdef ONE_ANSWER_MORE
  std::puts("GARRET");
#endif
}
