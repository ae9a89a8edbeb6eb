import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        long limit = Long.parseLong(first[1]);
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        ArrayDeque<Integer> window = new ArrayDeque<>();
        long total = 0;
        int longest = 0;
        for (int i = 0; i < n; i++) {
            int song = Integer.parseInt(tokens.nextToken());
            if (total + song > limit) {
                longest = Math.max(longest, window.size());
            }
            window.addLast(song);
            total += song;
            while (total > limit) {
                total -= window.removeFirst();
            }
        }
        System.out.println(longest);
    }
}
