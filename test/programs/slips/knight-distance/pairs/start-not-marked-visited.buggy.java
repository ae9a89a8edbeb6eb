import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    static int[] ints() throws IOException {
        StringTokenizer t = new StringTokenizer(reader.readLine());
        int[] res = new int[t.countTokens()];
        for (int i = 0; i < res.length; i++) res[i] = Integer.parseInt(t.nextToken());
        return res;
    }

    public static void main(String[] args) throws IOException {
        int[] size = ints();
        int n = size[0], m = size[1];
        int[] start = ints();
        int[][] moves = new int[n + 1][m + 1];
        boolean[][] visited = new boolean[n + 1][m + 1];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(start);
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int a = -2; a <= 2; a++) {
                for (int b = -2; b <= 2; b++) {
                    if (Math.abs(a * b) != 2) continue;
                    int x = cur[0] + a, y = cur[1] + b;
                    if (x < 1 || x > n || y < 1 || y > m || visited[x][y]) continue;
                    visited[x][y] = true;
                    moves[x][y] = moves[cur[0]][cur[1]] + 1;
                    queue.offer(new int[]{x, y});
                }
            }
        }
        int q = ints()[0];
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < q; i++) {
            int[] t = ints();
            sb.append(visited[t[0]][t[1]] ? moves[t[0]][t[1]] : -1).append('\n');
        }
        System.out.print(sb);
    }
}
