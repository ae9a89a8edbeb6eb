#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
using ll = long long;

int main(){
  int n; ll k;
  cin >> n >> k;
  vector<int> a(n);
  rep(i,n) cin >> a[i];
  double ok = 0, ng = *max_element(a.begin(), a.end());
  rep(_,100){
    double mid = (ok + ng) / 2;
    ll cnt = 0;
    rep(i,n){
      cnt += (ll)(a[i] / mid);
      if(cnt >= k) break;
    }
    if(cnt >= k) ok = mid;
    else ng = mid;
  }
  printf("%.9f\n", ok);
}
