#include <stdio.h>

#define MAXN 100000

int ans[MAXN + 1];

int main(void)
{
    int t, n, i;

    ans[1] = 0;
    ans[2] = 1;
    for (i = 3; i <= MAXN; i++)
        ans[i] = ans[i - 1] + 2;

    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        printf("%d\n", ans[n]);
    }
    return 0;
}
