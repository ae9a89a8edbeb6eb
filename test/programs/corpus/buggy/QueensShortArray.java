import java.util.Scanner;

public class Main {
    static int n;
    static int[] pos;
    static boolean[] col, sum, diff;
    static StringBuilder out = new StringBuilder();

    static void search(int r) {
        if (r == n) {
            for (int p : pos) out.append(".".repeat(p)).append('Q').append(".".repeat(n - p - 1)).append('\n');
            out.append('\n');
            return;
        }
        for (int c = 0; c < n; c++) {
            if (col[c] || sum[r + c] || diff[r - c + n]) continue;
            pos[r] = c;
            col[c] = sum[r + c] = diff[r - c + n] = true;
            search(r + 1);
            col[c] = sum[r + c] = diff[r - c + n] = false;
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        pos = new int[n];
        col = new boolean[n];
        sum = new boolean[n];
        diff = new boolean[2 * n];
        search(0);
        System.out.print(out);
    }
}
