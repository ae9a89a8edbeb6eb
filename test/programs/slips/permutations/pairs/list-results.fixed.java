import java.util.*;

public class Main {
    static int n;
    static List<List<Integer>> all = new ArrayList<>();

    static void build(List<Integer> cur) {
        if (cur.size() == n) {
            all.add(new ArrayList<>(cur));
            return;
        }
        for (int i = 1; i <= n; i++) {
            if (cur.contains(i)) continue;
            cur.add(i);
            build(cur);
            cur.remove(cur.size() - 1);
        }
    }

    public static void main(String[] args) {
        n = new Scanner(System.in).nextInt();
        build(new ArrayList<>());
        StringBuilder sb = new StringBuilder();
        for (List<Integer> p : all) {
            for (int i = 0; i < p.size(); i++) {
                if (i > 0) sb.append(" ");
                sb.append(p.get(i));
            }
            sb.append("\n");
        }
        System.out.print(sb);
    }
}
