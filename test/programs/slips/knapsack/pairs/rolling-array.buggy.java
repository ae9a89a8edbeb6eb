import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int capacity = sc.nextInt();
        long[] best = new long[capacity + 1];
        for (int i = 0; i < n; i++) {
            int weight = sc.nextInt();
            long value = sc.nextLong();
            for (int j = weight; j <= capacity; j++) {
                best[j] = Math.max(best[j], best[j - weight] + value);
            }
        }
        System.out.println(best[capacity]);
    }
}
