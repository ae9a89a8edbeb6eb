#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define pb push_back
#define mp make_pair
typedef pair<int,int> P;
const ll INF = 1e18;
vector<pair<int,int>> G[100010];
ll dist[100010];
int main(){
    ios_base::sync_with_stdio(false); cin.tie(NULL);
    int n,m; cin>>n>>m;
    for(int i=0;i<m;i++){
        int u,v,w; cin>>u>>v>>w;
        G[u].pb(mp(v,w));
    }
    fill(dist,dist+n+1,INF);
    priority_queue<P,vector<P>,greater<P>> pq;
    dist[1]=0; pq.push(mp(0,1));
    while(!pq.empty()){
        int d=pq.top().first;
        int u=pq.top().second; pq.pop();
        if(d!=dist[u]) continue;
        for(auto e:G[u]){
            if(dist[u]+e.second<dist[e.first]){
                dist[e.first]=dist[u]+e.second;
                pq.push(mp(dist[e.first],e.first));
            }
        }
    }
    for(int i=1;i<=n;i++) cout<<(dist[i]==INF?-1:dist[i])<<" \n"[i==n];
}
