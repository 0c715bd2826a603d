#include <bits/stdc++.h>
using namespace std;

int main()
{
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++)
    {
        int n;
        cin >> n;
        if (n == 1)
        {
            cout << 0 << "\n";
            continue;
        }
        int liola = 0, eastred = 2 * n - 2;
        int cnt = 0;
        while (true)
        {
            cnt++;
            liola += 2;
            if (liola >= eastred) break;
            eastred += 1;
        }
        cout << cnt << "\n";
    }
    return 0;
}
