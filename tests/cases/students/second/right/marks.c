/* umbrella problem - backtracking */
#include <stdio.h>
#include <string.h>

#define MAX 10
#define MAXGUNS 81

char map[MAX][MAX];
int burn[MAX][MAX];
int gx[MAXGUNS], gy[MAXGUNS], ng;
int cols, rows, saved;
const int step[4][2] = { {0,-1}, {1,0}, {0,1}, {-1,0} };

/* v = 1 switches the lasers on, v = -1 off */
void paint(int d, int v)
{
	int k, x, y;
	for (k = 0; k < ng; k++) {
		x = gx[k] + step[d][0];
		y = gy[k] + step[d][1];
		while (x >= 0 && x < cols && y >= 0 && y < rows) {
			burn[y][x] += v;
			x += step[d][0];
			y += step[d][1];
		}
	}
}

void fall(int x, int y, int d)
{
	int i, n = 0, can[3];
	if (saved)
		return;
	if (y == rows - 1) {
		if (map[y][x] == 'G')
			saved = 1;
		return;
	}
	paint(d, 1);
	if (!burn[y][x]) {
		for (i = x - 1; i <= x + 1; i++)
			if (i >= 0 && i < cols && map[y + 1][i] != 'S' && !burn[y + 1][i])
				can[n++] = i;
	}
	paint(d, -1);
	for (i = 0; i < n; i++)
		fall(can[i], y + 1, (d + 1) % 4);
}

int main(void)
{
	char line[32];
	int x, y, start;
	while (fgets(line, sizeof line, stdin) && strncmp(line, "ENDOFINPUT", 10) != 0) {
		sscanf(line, "START %d %d", &cols, &rows);
		ng = 0;
		saved = 0;
		start = 0;
		for (y = 0; y < rows; y++) {
			fgets(line, sizeof line, stdin);
			for (x = 0; x < cols; x++) {
				map[y][x] = line[x];
				if (line[x] == 'L')
					start = x;
				if (line[x] == 'S') {
					gx[ng] = x;
					gy[ng] = y;
					ng++;
				}
			}
		}
		fgets(line, sizeof line, stdin);
		fall(start, 0, 0);
		printf("%s\n", saved ? "FERRET" : "GARRET");
	}
	return 0;
}
