import java.io.*;

public class CatchYou {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(System.out);
        int t = Integer.parseInt(in.readLine().trim());
        int liola = 0, eastred = 0, rounds = 0;
        for (int tc = 0; tc < t; tc++) {
            int n = Integer.parseInt(in.readLine().trim());
            liola = 0;
            eastred = 2 * n - 2;
            rounds = 0;
            while (liola < eastred) {
                rounds++;
                liola += 2;
                if (liola == eastred) break;
                eastred += 1;
            }
            out.println(rounds);
        }
        out.flush();
    }
}
