#include <stdio.h>
#include <string.h>

char map[9][10];
int seen[9][9];
int w, h;
int dr[4] = {-1, 0, 1, 0};
int dc[4] = {0, 1, 0, -1};

int burned(int r, int c, int turn)
{
    int d = (turn - 1) % 4;
    r -= dr[d];
    c -= dc[d];
    while (r >= 0 && r < h && c >= 0 && c < w) {
        if (map[r][c] == 'S')
            return 1;
        r -= dr[d];
        c -= dc[d];
    }
    return 0;
}

int fall(int r, int c)
{
    int k;
    if (r == h - 1)
        return map[r][c] == 'G';
    if (seen[r][c])
        return 0;
    seen[r][c] = 1;
    if (burned(r, c, r + 1))
        return 0;
    for (k = c - 1; k <= c + 1; k++) {
        if (k < 0 || k >= w)
            continue;
        if (map[r + 1][k] == 'S' || burned(r + 1, k, r + 1))
            continue;
        if (fall(r + 1, k))
            return 1;
    }
    return 0;
}

int main()
{
    char word[16];
    int i, start = 0;
    while (scanf("%s", word) == 1 && strcmp(word, "ENDOFINPUT") != 0) {
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++)
            scanf("%s", map[i]);
        scanf("%s", word);
        memset(seen, 0, sizeof(seen));
        for (i = 0; i < w; i++)
            if (map[0][i] == 'L')
                start = i;
        if (fall(0, start))
            printf("FERRET\n");
        else
            printf("GARRET\n");
    }
    return 0;
}
