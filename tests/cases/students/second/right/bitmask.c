#include <stdio.h>

int W, H;
unsigned gun[9], full;

unsigned beam(int row, int t) {
  unsigned b = 0, g = gun[row];
  if (t % 2 == 0) {
    int from = t == 0 ? row + 1 : 0;
    int to = t == 0 ? H : row;
    for (int i = from; i < to; i++) b |= gun[i];
  } else {
    for (int k = 1; k < W; k++) b |= t == 1 ? g << k : g >> k;
  }
  return b & full;
}

int main() {
  char tok[12];
  while (scanf("%s", tok) == 1 && tok[0] != 'E') {
    scanf("%d %d", &W, &H);
    full = (1u << W) - 1;
    unsigned me = 0, grass = 0;
    for (int i = 0; i < H; i++) {
      gun[i] = 0;
      for (int j = 0; j < W; j++) {
        char ch;
        scanf(" %c", &ch);
        if (ch == 'S') gun[i] |= 1u << j;
        if (ch == 'L') me = 1u << j;
        if (ch == 'G') grass |= 1u << j;
      }
    }
    scanf("%s", tok);
    for (int i = 1; i < H; i++) {
      int t = (i - 1) & 3;
      me &= ~beam(i - 1, t);
      me = (me | me << 1 | me >> 1) & full;
      me &= ~(gun[i] | beam(i, t));
    }
    puts(me & grass ? "FERRET" : "GARRET");
  }
}
