import java.util.*;

public class Main {
    static long solve(int[] w, int[] v, int c) {
        long[] prev = new long[c + 1];
        long[] cur = new long[c + 1];
        for (int i = 0; i < w.length; i++) {
            for (int j = 0; j <= c; j++) {
                cur[j] = prev[j];
                if (w[i] <= j && prev[j - w[i]] + v[i] > cur[j]) {
                    cur[j] = prev[j - w[i]] + v[i];
                }
            }
            prev = cur;
        }
        return prev[c];
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();
        int c = kb.nextInt();
        int[] w = new int[n];
        int[] v = new int[n];
        for (int i = 0; i < n; i++) {
            w[i] = kb.nextInt();
            v[i] = kb.nextInt();
        }
        System.out.println(solve(w, v, c));
    }
}
