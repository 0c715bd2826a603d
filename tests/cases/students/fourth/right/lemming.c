#include <stdio.h>
#include <string.h>

char map[10][10];
int seen[10][10];
int w, h;

int danger(int r, int c, int t)
{
    int k;
    switch (t % 4) {
    case 1:
        for (k = r + 1; k < h; k++)
            if (map[k][c] == 'S') return 1;
        break;
    case 2:
        for (k = c - 1; k >= 0; k--)
            if (map[r][k] == 'S') return 1;
        break;
    case 3:
        for (k = r - 1; k >= 0; k--)
            if (map[k][c] == 'S') return 1;
        break;
    case 0:
        for (k = c + 1; k < w; k++)
            if (map[r][k] == 'S') return 1;
        break;
    }
    return 0;
}

int main()
{
    char word[12];
    int qr[100], qc[100];
    int head, tail, ok, i, j;

    while (scanf("%s", word) == 1) {
        if (strcmp(word, "ENDOFINPUT") == 0)
            break;
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++)
            scanf("%s", map[i]);
        scanf("%s", word);

        memset(seen, 0, sizeof(seen));
        head = tail = 0;
        ok = 0;
        for (j = 0; j < w; j++) {
            if (map[0][j] == 'L') {
                qr[tail] = 0;
                qc[tail] = j;
                tail++;
            }
        }
        while (head < tail) {
            int r = qr[head];
            int c = qc[head];
            head++;
            if (r == h - 1) {
                if (map[r][c] == 'G') ok = 1;
                continue;
            }
            if (danger(r, c, r + 1)) continue;
            for (j = c - 1; j <= c + 1; j++) {
                if (j < 0 || j >= w) continue;
                if (seen[r + 1][j] || map[r + 1][j] == 'S') continue;
                if (danger(r + 1, j, r + 1)) continue;
                seen[r + 1][j] = 1;
                qr[tail] = r + 1;
                qc[tail] = j;
                tail++;
            }
        }
        if (ok)
            printf("FERRET\n");
        else
            printf("GARRET\n");
    }
    return 0;
}
