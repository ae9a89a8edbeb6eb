import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        int[][] times = new int[n][2];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            times[i][0] = Integer.parseInt(st.nextToken());
            times[i][1] = Integer.parseInt(st.nextToken());
        }
        Arrays.sort(times, (a, b) -> a[1] - b[1]);
        int answer = 0;
        int lastEnd = 0;
        for (int[] t : times) {
            if (t[0] >= lastEnd) {
                answer++;
                lastEnd = t[1];
            }
        }
        System.out.println(answer);
    }
}
