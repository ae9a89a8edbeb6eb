import java.util.Scanner;

public class Main {
    static int[][] grid = new int[9][9];
    static boolean[][] inRow = new boolean[9][10];
    static boolean[][] inCol = new boolean[9][10];
    static boolean[][] inBox = new boolean[9][10];

    static void mark(int r, int c, int d, boolean on) {
        inRow[r][d] = on;
        inCol[c][d] = on;
        inBox[r / 3 * 3 + c / 3][d] = on;
    }

    static boolean fill(int r, int c) {
        if (r == 9) return true;
        if (c == 9) return fill(r + 1, 0);
        if (grid[r][c] > 0) return fill(r, c + 1);
        for (int d = 1; d <= 9; d++) {
            if (inRow[r][d] || inCol[c][d] || inBox[r / 3 * 3 + c / 3][d]) continue;
            grid[r][c] = d;
            mark(r, c, d, true);
            if (fill(r, c + 1)) return true;
            mark(r, c, d, false);
            grid[r][c] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                grid[r][c] = sc.nextInt();
                mark(r, c, grid[r][c], true);
            }
        }
        fill(0, 0);
        for (int[] row : grid) {
            for (int c = 0; c < 8; c++) System.out.print(row[c] + " ");
            System.out.println(row[8]);
        }
    }
}
