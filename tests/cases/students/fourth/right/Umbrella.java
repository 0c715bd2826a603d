import java.util.Scanner;

public class Umbrella {
    static int width, height;
    static char[][] grid;
    static boolean[][][] beam;

    static void markGun(int y, int x) {
        for (int i = y - 1; i >= 0; i--) {
            beam[0][i][x] = true;
        }
        for (int i = x + 1; i < width; i++) {
            beam[1][y][i] = true;
        }
        for (int i = y + 1; i < height; i++) {
            beam[2][i][x] = true;
        }
        for (int i = x - 1; i >= 0; i--) {
            beam[3][y][i] = true;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            String token = sc.next();
            if (token.equals("ENDOFINPUT")) {
                break;
            }
            width = sc.nextInt();
            height = sc.nextInt();
            grid = new char[height][];
            beam = new boolean[4][height][width];
            boolean[][] reach = new boolean[height][width];
            for (int y = 0; y < height; y++) {
                grid[y] = sc.next().toCharArray();
            }
            sc.next();

            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    if (grid[y][x] == 'S') {
                        markGun(y, x);
                    } else if (grid[y][x] == 'L') {
                        reach[y][x] = true;
                    }
                }
            }

            for (int y = 1; y < height; y++) {
                int phase = (y - 1) % 4;
                for (int x = 0; x < width; x++) {
                    if (grid[y][x] == 'S' || beam[phase][y][x]) {
                        continue;
                    }
                    int from = Math.max(0, x - 1);
                    int to = Math.min(width - 1, x + 1);
                    for (int k = from; k <= to; k++) {
                        if (reach[y - 1][k] && !beam[phase][y - 1][k]) {
                            reach[y][x] = true;
                        }
                    }
                }
            }

            boolean win = false;
            for (int x = 0; x < width; x++) {
                if (reach[height - 1][x] && grid[height - 1][x] == 'G') {
                    win = true;
                }
            }
            System.out.println(win ? "FERRET" : "GARRET");
        }
        sc.close();
    }
}
