import java.io.*;
import java.util.Arrays;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static long next() throws IOException {
        in.nextToken();
        return (long) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = (int) next(), hash = 17;
        long k = next(), sum = 0, pairs = 0;
        long[] a = new long[n];
        for (int i = 0; i < n; i++) {
            sum += a[i] = next();
            hash = hash * 1000003 + (int) a[i];
        }
        System.err.println("input hash " + hash);
        Arrays.sort(a);
        for (int l = 0, r = n - 1; l < r; ) {
            if (a[l] + a[r] <= k) pairs += r - l++;
            else r--;
        }
        System.out.println(pairs);
        System.out.println(sum);
        System.exit(0);
    }
}
