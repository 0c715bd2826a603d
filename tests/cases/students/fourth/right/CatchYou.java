import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class CatchYou {
    static int rounds(int n) {
        if (n < 2) {
            return 0;
        }
        return 2 * (n - 1) - 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        int[] sizes = new int[t];
        for (int i = 0; i < t; i++) {
            sizes[i] = Integer.parseInt(br.readLine().trim());
        }
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < t; i++) {
            sb.append(rounds(sizes[i])).append("\n");
        }
        System.out.print(sb);
    }
}
