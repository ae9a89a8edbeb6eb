import java.util.*;
public class Main {
  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    StringBuilder out = new StringBuilder();
    for (int m = 0; m < 1 << n; m++) {
      out.append(Integer.bitCount(m));
      for (int i = 0; i < n; i++)
        if ((m & 1 << i) != 0) out.append(" " + i + 1);
      out.append("\n");
    }
    System.out.print(out);
  }
}
