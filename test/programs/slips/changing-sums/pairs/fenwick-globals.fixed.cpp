#include <cstdio>
typedef long long ll;
const int N = 200010;
int n, q;
ll c[N], a[N];
inline int lowbit(int x) { return x & -x; }
void add(int p, ll v)
{
	for (; p <= n; p += lowbit(p)) c[p] += v;
}
ll ask(int p)
{
	ll r = 0;
	for (; p; p -= lowbit(p)) r += c[p];
	return r;
}
int main()
{
	scanf("%d %d", &n, &q);
	for (int i = 1; i <= n; i++)
	{
		scanf("%lld", &a[i]);
		add(i, a[i]);
	}
	while (q--)
	{
		int op, x, y;
		scanf("%d %d %d", &op, &x, &y);
		if (op == 1)
		{
			add(x, y - a[x]);
			a[x] = y;
		}
		else printf("%lld\n", ask(y) - ask(x - 1));
	}
	return 0;
}
