#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Node {
    int x, y;
};

int X, Y;
vector<string> g;
vector<Node> guns;

bool safe(int x, int y, int t) {
    for (int i = 0; i < (int)guns.size(); i++) {
        int gx = guns[i].x, gy = guns[i].y;
        if (gx == x && gy == y) return false;
        switch (t % 4) {
        case 0:
            if (gx == x && y < gy) return false;
            break;
        case 1:
            if (gy == y && x > gx) return false;
            break;
        case 2:
            if (gx == x && y > gy) return false;
            break;
        case 3:
            if (gy == y && x < gx) return false;
            break;
        }
    }
    return true;
}

bool bfs(Node s) {
    vector<vector<bool> > vis(Y, vector<bool>(X, false));
    queue<Node> q;
    q.push(s);
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (g[cur.y][cur.x] == 'G') return true;
        if (cur.y == Y - 1) continue;
        if (!safe(cur.x, cur.y, cur.y)) continue;
        for (int d = -1; d <= 1; d++) {
            Node nxt = {cur.x + d, cur.y + 1};
            if (nxt.x < 0 || nxt.x >= X) continue;
            if (vis[nxt.y][nxt.x]) continue;
            if (!safe(nxt.x, nxt.y, cur.y)) continue;
            vis[nxt.y][nxt.x] = true;
            q.push(nxt);
        }
    }
    return false;
}

int main() {
    string cmd;
    while (cin >> cmd) {
        if (cmd == "ENDOFINPUT") break;
        cin >> X >> Y;
        g.assign(Y, "");
        guns.clear();
        Node s = {0, 0};
        for (int i = 0; i < Y; i++) {
            cin >> g[i];
            for (int j = 0; j < X; j++) {
                Node here = {j, i};
                if (g[i][j] == 'L') s = here;
                if (g[i][j] == 'S') guns.push_back(here);
            }
        }
        cin >> cmd;
        cout << (bfs(s) ? "FERRET" : "GARRET") << endl;
    }
    return 0;
}
