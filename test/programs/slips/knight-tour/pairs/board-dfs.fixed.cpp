#include<bits/stdc++.h>
using namespace std;
int n,m,b[6][6];
int X[]={-2,-2,-1,-1,1,1,2,2},Y[]={-1,1,-2,2,-2,2,-1,1};
void f(int x,int y,int k){
	b[x][y]=k;
	if(k==n*m){
		for(int i=1;i<=n;i++){
			for(int j=1;j<=m;j++)cout<<b[i][j]<<' ';
			cout<<'\n';
		}
		cout<<'\n';
	}
	for(int i=0;i<8;i++){
		int u=x+X[i],v=y+Y[i];
		if(u>0&&v>0&&u<=n&&v<=m&&!b[u][v])f(u,v,k+1);
	}
	b[x][y]=0;
}
int main(){
	int r,c;
	cin>>n>>m>>r>>c;
	f(r,c,1);
}
