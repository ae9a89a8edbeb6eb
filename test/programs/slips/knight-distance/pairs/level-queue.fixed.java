import java.io.*;
import java.util.*;

public class Main {
    static final int[][] JUMPS = {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int ni() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = ni(), m = ni();
        int r = ni() - 1, c = ni() - 1;
        int[][] d = new int[n][m];
        for (int[] row : d) Arrays.fill(row, -1);
        d[r][c] = 0;
        LinkedList<int[]> queue = new LinkedList<>();
        queue.add(new int[]{r, c});
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            for (int[] j : JUMPS) {
                int x = p[0] + j[0], y = p[1] + j[1];
                if (x >= 0 && x < n && y >= 0 && y < m && d[x][y] == -1) {
                    d[x][y] = d[p[0]][p[1]] + 1;
                    queue.add(new int[]{x, y});
                }
            }
        }
        int q = ni();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < q; i++) {
            int x = ni() - 1, y = ni() - 1;
            sb.append(d[x][y]).append('\n');
        }
        System.out.print(sb);
    }
}
