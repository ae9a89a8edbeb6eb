import java.util.Scanner;

public class Main {
    static int[] g = new int[81];
    static boolean[][] row = new boolean[9][10], col = new boolean[9][10], box = new boolean[9][10];

    static void set(int p, int v, boolean on) {
        row[p / 9][v] = col[p % 9][v] = box[p / 27 * 3 + p % 9 / 3][v] = on;
        g[p] = on ? v : 0;
    }

    static void fill(int p) {
        while (p < 81 && g[p] != 0) p++;
        if (p == 81) throw new IllegalStateException("完成：已填满！");
        for (int v = 1; v <= 9; v++) {
            if (row[p / 9][v] || col[p % 9][v] || box[p / 27 * 3 + p % 9 / 3][v]) continue;
            set(p, v, true);
            fill(p + 1);
            set(p, v, false);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int p = 0; p < 81; p++) set(p, in.nextInt(), true);
        try {
            fill(0);
        } catch (IllegalStateException done) {
            done.printStackTrace();
        }
        for (int p = 0; p < 81; p++) System.out.print(g[p] + (p % 9 == 8 ? "\n" : " "));
    }
}
