#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
#define mem(a,v) memset(a,v,sizeof a)
const int N=12;
int n,m;
char s[N][N],op[20];
bool U[N][N],D[N][N],Lf[N][N],Rt[N][N],f[N][N];
inline bool hit(int t,int i,int j){
    switch(t&3){
        case 1: return U[i][j];
        case 2: return Rt[i][j];
        case 3: return D[i][j];
        default: return Lf[i][j];
    }
}
void solve(){
    scanf("%d%d",&m,&n);
    rep(i,1,n) scanf("%s",s[i]+1);
    scanf("%s",op);
    mem(U,0); mem(D,0); mem(Lf,0); mem(Rt,0);
    mem(f,0);
    rep(i,1,n) rep(j,1,m){
        D[i][j]=D[i-1][j]||s[i][j]=='S';
        Rt[i][j]=Rt[i][j-1]||s[i][j]=='S';
    }
    per(i,n,1) per(j,m,1){
        U[i][j]=U[i+1][j]||s[i][j]=='S';
        Lf[i][j]=Lf[i][j+1]||s[i][j]=='S';
    }
    rep(j,1,m) f[1][j]=s[1][j]=='L';
    rep(i,1,n-1) rep(j,1,m) if(f[i][j]&&!hit(i,i,j)){
        rep(k,max(1,j-1),min(m,j+1)) if(!hit(i,i+1,k)) f[i+1][k]=1;
    }
    int ans=0;
    rep(j,1,m) ans|=f[n][j]&&s[n][j]=='G';
    puts(ans?"FERRET":"GARRET");
}
int main(){
    while(~scanf("%s",op)&&op[0]=='S') solve();
    return 0;
}
