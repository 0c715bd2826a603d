#include <bits/stdc++.h>
#define ll long long
#define endl '\n'
#define FOR(i, l, r) for (int i = (l); i <= (r); i++)
using namespace std;
const int maxn = 1e5 + 5;
ll ans[maxn];

void init() {
    ans[1] = 0;
    ans[2] = 1;
    FOR(i, 3, 100000) ans[i] = ans[i - 1] + 2;
}

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    init();
    int T;
    cin >> T;
    while (T--) {
        int n;
        cin >> n;
        cout << ans[n] << endl;
    }
}
