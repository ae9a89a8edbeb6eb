import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        char[][] map = new char[n][];
        int start = 0, goal = 0;
        for (int i = 0; i < n; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'S') start = i * m + j;
                if (map[i][j] == 'T') goal = i * m + j;
            }
        }
        int[] cost = new int[n * m];
        Arrays.fill(cost, -1);
        cost[start] = 0;
        Deque<Integer> dq = new ArrayDeque<>();
        dq.add(start);
        int[] dy = {-1, 0, 1, 0};
        int[] dx = {0, 1, 0, -1};
        while (!dq.isEmpty()) {
            int cur = dq.pollFirst();
            for (int d = 0; d < 4; d++) {
                int y = cur / m + dy[d];
                int x = cur % m + dx[d];
                if (y < 0 || y >= n || x < 0 || x >= m) continue;
                int next = y * m + x;
                if (cost[next] >= 0) continue;
                int wall = map[y][x] == '#' ? 1 : 0;
                cost[next] = cost[cur] + wall;
                dq.addLast(next);
            }
        }
        System.out.println(cost[goal]);
    }
}
