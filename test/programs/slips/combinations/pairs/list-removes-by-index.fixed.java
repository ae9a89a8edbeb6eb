import java.io.PrintWriter;
import java.util.*;

public class Main {
    static int n, k;
    static ArrayList<Integer> picked = new ArrayList<>();
    static PrintWriter out = new PrintWriter(System.out);

    static void rec(int from) {
        if (picked.size() == k) {
            StringJoiner line = new StringJoiner(" ");
            for (int v : picked) line.add(String.valueOf(v));
            out.println(line);
            return;
        }
        for (int v = from; v <= n; v++) {
            picked.add(v);
            rec(v + 1);
            picked.remove(picked.size() - 1);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        k = sc.nextInt();
        rec(1);
        out.flush();
    }
}
