// If I Catch You. The model answer from evade, under the MIT licence.
//
// Eastred does not run after Liola. He creeps one cell a round, and lets Liola come up from behind.
// Liola must move at least 2 cells, so the gap, 2n - 2 cells at first, shrinks by 1 or more a round.
// Once it is 2, he lands on Eastred, or just ahead, where Eastred lands on him. So the catch takes
// at most 2n - 3 rounds, and Eastred never gets as far as a trap. Liola can last that long, too.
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
