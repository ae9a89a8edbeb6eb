import java.io.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), q = nextInt();
        long[] pre = new long[n + 1];
        for (int i = 1; i <= n; i++) {
            pre[i] = pre[i - 1] + nextInt();
        }
        PrintWriter out = new PrintWriter(System.out);
        while (q-- > 0) {
            int l = nextInt();
            int r = nextInt();
            long total = pre[r] - pre[l - 1];
            out.println(total);
        }
        out.flush();
    }
}
