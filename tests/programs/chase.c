// A solution as a student would write it. Each -D option switches on one bug.
#include <stdio.h>

#if defined(LABELS)
#define LINE "Answer:%d\n"
#elif defined(TELLS_N)
#define LINE "%d rounds for n = %d\n"
#elif defined(NO_NEWLINES)
#define LINE "%d"
#else
#define LINE "%d\n"
#endif

static int rounds(int n) {
#ifndef MISSES_N_1
  if (n == 1) return 0;
#endif
#ifdef GIVES_UP
  if (n > 4) return -1;
#endif
  int total = 2 * n - 3;
#ifdef ONE_ROUND_SHORT
  total -= 1;
#endif
#ifdef ONE_ROUND_OVER
  total += 1;
#endif
#ifdef PRINTS_2N_MINUS_1_FROM_3
  if (n >= 3) total += 2;
#endif
#ifdef OVERFLOWS
  total = (short)total;
#endif
  return total;
}

int main(void) {
  int games = 0;
  if (scanf("%d", &games) != 1) return 1;
  for (int n = 0; games > 0 && scanf("%d", &n) == 1; --games) {
    printf(LINE, rounds(n), n);  // NOLINT(clang-diagnostic-format-extra-args)
  }
  return 0;
}
