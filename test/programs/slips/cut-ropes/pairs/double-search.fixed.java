import java.util.*;

public class Main {
    static int n, k;
    static int[] a;

    static boolean enough(double len) {
        long pieces = 0;
        for (int x : a) {
            pieces += (long) (x / len);
            if (pieces >= k) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        k = s.nextInt();
        a = new int[n];
        for (int i = 0; i < n; i++) a[i] = s.nextInt();
        double lo = 0, hi = 1e9;
        for (int it = 0; it < 100; it++) {
            double mid = (lo + hi) / 2;
            if (enough(mid)) lo = mid;
            else hi = mid;
        }
        System.out.printf("%.9f%n", lo);
    }
}
