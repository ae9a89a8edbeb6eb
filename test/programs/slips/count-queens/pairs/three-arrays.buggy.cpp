#include<iostream>
using namespace std;
int n,ans;
bool col[20],d1[40],d2[40];
void dfs(int r){
    if(r>n){ans++;return;}
    for(int c=1;c<=(r==1?n/2:n);c++){
        if(col[c]||d1[r+c]||d2[r-c+n])continue;
        col[c]=d1[r+c]=d2[r-c+n]=1;
        dfs(r+1);
        col[c]=d1[r+c]=d2[r-c+n]=0;
    }
}
int main(){
    cin>>n;
    dfs(1);
    ans*=2;
    if(n%2){
        int c=n/2+1;
        col[c]=d1[1+c]=d2[1-c+n]=1;
        dfs(1);
    }
    cout<<ans<<endl;
    return 0;
}
