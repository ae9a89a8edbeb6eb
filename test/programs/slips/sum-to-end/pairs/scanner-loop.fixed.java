import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        StringBuilder result = new StringBuilder();
        while (input.hasNextInt())
        {
            int first = input.nextInt();
            int second = input.nextInt();
            result.append(first + second).append("\n");
        }
        System.out.print(result);
    }
}
