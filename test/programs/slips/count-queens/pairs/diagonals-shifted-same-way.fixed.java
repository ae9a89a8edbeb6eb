import java.util.Scanner;

public class Main {
    static int full;

    static int count(int cols, int left, int right) {
        if (cols == full) {
            return 1;
        }
        int total = 0;
        int free = full & ~(cols | left | right);
        while (free != 0) {
            int bit = free & -free;
            free -= bit;
            total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return total;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        full = (1 << n) - 1;
        System.out.println(count(0, 0, 0));
    }
}
