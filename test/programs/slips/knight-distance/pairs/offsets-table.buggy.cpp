#include <bits/stdc++.h>
#define FOR(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
int dx[8]={1,1,-1,-1,2,2,-2,-2};
int dy[8]={2,-2,2,-2,1,-1,1,1};
int dis[505][505];
int main(){
    int n,m,r,c,Q;
    scanf("%d%d%d%d%d",&n,&m,&r,&c,&Q);
    memset(dis,-1,sizeof dis);
    queue<pair<int,int>> q;
    q.push({r,c});dis[r][c]=0;
    while(!q.empty()){
        auto [x,y]=q.front();q.pop();
        FOR(k,0,7){
            int a=x+dx[k],b=y+dy[k];
            if(a>=1&&a<=n&&b>=1&&b<=m&&dis[a][b]<0){
                dis[a][b]=dis[x][y]+1;
                q.push({a,b});
            }
        }
    }
    FOR(i,1,Q){
        int x,y;scanf("%d%d",&x,&y);
        printf("%d\n",dis[x][y]);
    }
}
