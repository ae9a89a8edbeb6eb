#include <iostream>
#include <queue>
#include <cstring>
using namespace std;
const int MAXN = 505;
char town[MAXN][MAXN];
int answer[MAXN][MAXN];
int rows, cols;
int stepX[4] = {1, -1, 0, 0};
int stepY[4] = {0, 0, 1, -1};
queue<pair<int, int> > todo;

void spread() {
    while (!todo.empty()) {
        int x = todo.front().first;
        int y = todo.front().second;
        todo.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + stepX[k];
            int ny = y + stepY[k];
            if (town[nx][ny] == '.' && answer[nx][ny] == -1) {
                answer[nx][ny] = answer[x][y] + 1;
                todo.push(make_pair(nx, ny));
            }
        }
    }
}

int main() {
    cin >> rows >> cols;
    memset(answer, -1, sizeof(answer));
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= cols; j++)
            cin >> town[i][j];
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= cols; j++) {
            if (town[i][j] == 'S') {
                answer[i][j] = 0;
                todo.push(make_pair(i, j));
            }
        }
    }
    spread();
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= cols; j++)
            cout << answer[i][j] << " ";
        cout << "\n";
    }
    return 0;
}
