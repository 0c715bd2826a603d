// If I Catch You. The model answer from evade, under the MIT licence.
//
// Eastred does not run after Liola. He creeps one cell a round, and lets Liola come up from behind.
// Liola must move 2 cells or more, so the gap, 2n - 2 at first, shrinks by at least 1 a round. Once
// it is 2, Liola must land on Eastred, or one cell ahead, where Eastred lands on him. That is round
// 2n - 3 at the latest, before Eastred gets as far as a trap. And Liola can always last that long.
#include <iostream>

long rounds(long n) {
  if (n == 1) return 0;  // both start on the only cell
  return 2 * n - 3;
}

int main() {
  int games = 0;
  std::cin >> games;
  for (int game = 0; game < games; ++game) {
    long n = 0;
    std::cin >> n;
    std::cout << rounds(n) << '\n';
  }
}
