#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Gun {
    int row, col;
};

int n, m;
vector<string> level;
vector<Gun> guns;

// dir: 0 up, 1 right, 2 down, 3 left
bool isHit(int row, int col, int dir) {
    for (int i = 0; i < (int)guns.size(); i++) {
        Gun g = guns[i];
        if (dir == 0 && g.col == col && row < g.row) return true;
        if (dir == 1 && g.row == row && col > g.col) return true;
        if (dir == 2 && g.col == col && row > g.row) return true;
        if (dir == 3 && g.row == row && col < g.col) return true;
    }
    return false;
}

bool fall(int row, int col, int dir) {
    if (level[row][col] == 'G') return true;
    if (row == n - 1) return false;
    if (isHit(row, col, dir)) return false;
    for (int d = -1; d <= 1; d++) {
        int nc = col + d;
        if (nc < 0 || nc >= m) continue;
        char ch = level[row + 1][nc];
        if (ch == 'S' || ch == 'P') continue;
        if (isHit(row + 1, nc, dir)) continue;
        if (fall(row + 1, nc, (dir + 1) % 4)) return true;
    }
    return false;
}

int main() {
    string cmd;
    while (cin >> cmd && cmd != "ENDOFINPUT") {
        cin >> m >> n;
        level.resize(n);
        guns.clear();
        int start = 0;
        for (int i = 0; i < n; i++) {
            cin >> level[i];
            for (int j = 0; j < m; j++) {
                if (level[i][j] == 'L') start = j;
                if (level[i][j] == 'S') {
                    Gun g;
                    g.row = i;
                    g.col = j;
                    guns.push_back(g);
                }
            }
        }
        cin >> cmd;
        cout << (fall(0, start, 0) ? "FERRET" : "GARRET") << endl;
    }
    return 0;
}
