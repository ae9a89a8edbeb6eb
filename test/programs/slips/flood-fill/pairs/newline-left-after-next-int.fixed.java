import java.util.*;

public class Main {
    static int n, m;
    static char[][] map;

    static void sink(int r, int c) {
        ArrayDeque<int[]> todo = new ArrayDeque<>();
        todo.add(new int[]{r, c});
        while (!todo.isEmpty()) {
            int[] p = todo.poll();
            int x = p[0], y = p[1];
            if (x < 0 || y < 0 || x >= n || y >= m || map[x][y] != '#') continue;
            map[x][y] = '.';
            todo.add(new int[]{x + 1, y});
            todo.add(new int[]{x - 1, y});
            todo.add(new int[]{x, y + 1});
            todo.add(new int[]{x, y - 1});
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        n = scan.nextInt();
        m = scan.nextInt();
        scan.nextLine();
        map = new char[n][];
        for (int i = 0; i < n; i++) {
            map[i] = scan.nextLine().toCharArray();
        }
        int count = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (map[i][j] == '#') {
                    count++;
                    sink(i, j);
                }
            }
        }
        System.out.println(count);
    }
}
