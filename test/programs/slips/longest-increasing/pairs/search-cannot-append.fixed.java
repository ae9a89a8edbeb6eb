import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static int firstNotLess(int[] tails, int size, int x) {
        int lo = 0;
        int hi = size;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (tails[mid] < x) {
                lo = mid + 1;
            } else {
                hi = mid;
            }
        }
        return lo;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        String[] words = in.readLine().trim().split(" ");
        int[] tails = new int[n];
        int size = 0;
        for (String w : words) {
            int x = Integer.parseInt(w);
            int at = firstNotLess(tails, size, x);
            tails[at] = x;
            if (at == size) size++;
        }
        System.out.println(size);
    }
}
