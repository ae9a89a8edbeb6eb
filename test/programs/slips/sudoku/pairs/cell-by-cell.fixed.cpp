#include <stdio.h>
int a[10][10];
bool row[10][10], col[10][10], box[10][10];
int id(int x, int y) { return (x - 1) / 3 * 3 + (y - 1) / 3; }
bool dfs(int x, int y) {
	if (x == 10) return true;
	if (y == 10) return dfs(x + 1, 1);
	if (a[x][y]) return dfs(x, y + 1);
	for (int v = 1; v <= 9; v++) {
		if (row[x][v] || col[y][v] || box[id(x, y)][v]) continue;
		row[x][v] = col[y][v] = box[id(x, y)][v] = true;
		a[x][y] = v;
		if (dfs(x, y + 1)) return true;
		a[x][y] = 0;
		row[x][v] = col[y][v] = box[id(x, y)][v] = false;
	}
	return false;
}
int main() {
	for (int i = 1; i <= 9; i++)
		for (int j = 1; j <= 9; j++) {
			scanf("%d", &a[i][j]);
			int v = a[i][j];
			if (v) row[i][v] = col[j][v] = box[id(i, j)][v] = true;
		}
	dfs(1, 1);
	for (int i = 1; i <= 9; i++)
		for (int j = 1; j <= 9; j++) printf("%d%c", a[i][j], j == 9 ? '\n' : ' ');
	return 0;
}
