import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader f = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(f.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        ArrayList<ArrayList<Integer>> after = new ArrayList<>();
        for (int i = 0; i <= n; i++) after.add(new ArrayList<>());
        int[] need = new int[n + 1];
        for (int i = 0; i < m; i++) {
            st = new StringTokenizer(f.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            after.get(a).add(b);
            need[b]++;
        }
        Queue<Integer> ready = new ArrayDeque<>();
        for (int i = 1; i < n; i++) {
            if (need[i] == 0) ready.add(i);
        }
        StringBuilder order = new StringBuilder();
        int taken = 0;
        while (!ready.isEmpty()) {
            int c = ready.remove();
            taken++;
            order.append(c).append(" ");
            for (int next : after.get(c)) {
                if (--need[next] == 0) ready.add(next);
            }
        }
        System.out.println(taken == n ? order.toString().trim() : "-1");
    }
}
