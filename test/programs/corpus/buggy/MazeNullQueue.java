import java.util.*;

public class Main {
    static Queue<int[]> queue;
    static int[][] maze = new int[22][22];
    static int[][] dist = new int[22][22];

    static void reach(int x, int y, int steps) {
        if (maze[x][y] == 0 || dist[x][y] >= 0) return;
        dist[x][y] = steps;
        queue.add(new int[] {x, y});
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) maze[i][j] = in.nextInt();
        for (int[] row : dist) Arrays.fill(row, -1);
        reach(1, 1, 0);
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            int next = dist[p[0]][p[1]] + 1;
            reach(p[0] + 1, p[1], next);
            reach(p[0] - 1, p[1], next);
            reach(p[0], p[1] + 1, next);
            reach(p[0], p[1] - 1, next);
        }
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) System.out.print(dist[i][j] + " ");
            System.out.println();
        }
    }
}
