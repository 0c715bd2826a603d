#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

void solve()
{
    ll n;
    cin >> n;
    if (n == 1)
    {
        cout << 0 << "\n";
        return;
    }
    ll len = 4 * n - 4;
    ll gap = len / 2;
    cout << gap - 1 << "\n";
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(0);
    int T = 1;
    cin >> T;
    while (T--)
        solve();
    return 0;
}
