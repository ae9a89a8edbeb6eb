#include <algorithm>
#include <cstdio>
using namespace std;
int n, k, a[10010];
bool check(double x)
{
	long long s = 0;
	for (int i = 0; i < n; i++)
	{
		s += (long long)(a[i] / x);
		if (s >= k) return true;
	}
	return false;
}
int main()
{
	scanf("%d%d", &n, &k);
	for (int i = 0; i < n; i++) scanf("%d", &a[i]);
	sort(a, a + n);
	double l = 0, r = a[0];
	for (int t = 1; t <= 80; t++)
	{
		double mid = (l + r) / 2;
		if (check(mid)) l = mid;
		else r = mid;
	}
	printf("%.9f\n", l);
	return 0;
}
