import java.io.*;
import java.util.*;

public class Main {
    static final long INF = Long.MAX_VALUE;

    static class Node implements Comparable<Node> {
        int town;
        long dist;

        Node(int town, long dist) {
            this.town = town;
            this.dist = dist;
        }

        public int compareTo(Node other) {
            return Long.compare(dist, other.dist);
        }
    }

    static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        tok.nextToken();
        return (int) tok.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = read(), m = read();
        List<List<Node>> adj = new ArrayList<>();
        for (int i = 0; i <= n; i++) adj.add(new ArrayList<>());
        for (int i = 0; i < m; i++) {
            int u = read(), v = read(), w = read();
            adj.get(u).add(new Node(v, w));
        }
        long[] best = new long[n + 1];
        Arrays.fill(best, INF);
        best[1] = 0;
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(new Node(1, 0));
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (cur.dist > best[cur.town]) continue;
            for (Node e : adj.get(cur.town)) {
                if (cur.dist + e.dist < best[e.town]) {
                    best[e.town] = cur.dist + e.dist;
                    pq.add(new Node(e.town, best[e.town]));
                }
            }
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 1; i <= n; i++) sb.append(best[i] == INF ? -1 : best[i]).append(' ');
        System.out.println(sb.toString().trim());
    }
}
