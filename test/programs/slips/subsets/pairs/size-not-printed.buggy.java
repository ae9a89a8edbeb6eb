import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static StringBuilder result = new StringBuilder();

    static void choose(int next, int n, List<Integer> taken) {
        if (next > n) {
            if (taken.isEmpty()) result.append(0);
            for (int x : taken) result.append(x).append(" ");
            result.append("\n");
            return;
        }
        choose(next + 1, n, taken);
        taken.add(next);
        choose(next + 1, n, taken);
        taken.remove(taken.size() - 1);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        choose(1, input.nextInt(), new ArrayList<>());
        System.out.print(result);
    }
}
