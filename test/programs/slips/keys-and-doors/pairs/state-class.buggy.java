import java.util.*;

public class Main {
    static class State {
        int r, c, keys, d;
        State(int r, int c, int keys, int d) {
            this.r = r; this.c = c; this.keys = keys; this.d = d;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] g = new char[n][];
        Queue<State> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            g[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++)
                if (g[i][j] == 'S') q.add(new State(i, j, 0, 0));
        }
        boolean[][][] seen = new boolean[64][n][m];
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        while (!q.isEmpty()) {
            State s = q.poll();
            for (int k = 0; k < 4; k++) {
                int r = s.r + dr[k], c = s.c + dc[k], keys = s.keys;
                if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] == '#') continue;
                char ch = g[r][c];
                if (ch == 'T') {
                    System.out.println(s.d + 1);
                    return;
                }
                if (Character.isLowerCase(ch)) keys |= 1 << (ch - 'a');
                if (Character.isUpperCase(ch) && (keys & (1 << (ch - 'A'))) == 0) continue;
                if (!seen[keys][r][c]) {
                    seen[keys][r][c] = true;
                    q.add(new State(r, c, keys, s.d + 1));
                }
            }
        }
        System.out.println(-1);
    }
}
