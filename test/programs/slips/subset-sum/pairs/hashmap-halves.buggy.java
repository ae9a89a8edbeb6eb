import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        long s = in.nextInt();
        int h = n / 2;
        HashMap<Long, Integer> cnt = new HashMap<>();
        for (int mask = 0; mask < (1 << h); mask++) {
            long sum = 0;
            for (int i = 0; i < h; i++)
                if ((mask >> i & 1) == 1) sum += a[i];
            cnt.put(sum, cnt.getOrDefault(sum, 0) + 1);
        }
        int ans = 0;
        for (int mask = 0; mask < (1 << (n - h)); mask++) {
            long sum = 0;
            for (int i = 0; i < n - h; i++)
                if ((mask >> i & 1) == 1) sum += a[h + i];
            ans += cnt.getOrDefault(s - sum, 0);
        }
        System.out.println(ans);
    }
}
