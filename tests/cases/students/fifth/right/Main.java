import java.util.Scanner;

public class Main {
    static int width, height;
    static char[][] board;

    static boolean gunIn(int top, int bottom, int left, int right) {
        for (int i = top; i <= bottom; i++) {
            for (int j = left; j <= right; j++) {
                if (board[i][j] == 'S') {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean isHit(int row, int col, int turn) {
        int phase = turn % 4;
        if (phase == 1) {
            return gunIn(row, height - 1, col, col);
        } else if (phase == 2) {
            return gunIn(row, row, 0, col);
        } else if (phase == 3) {
            return gunIn(0, row, col, col);
        } else if (phase == 0) {
            return gunIn(row, row, col, width - 1);
        }
        return false;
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
            board = new char[height][];
            for (int i = 0; i < height; i++) {
                board[i] = sc.next().toCharArray();
            }
            sc.next();

            boolean[][] canWin = new boolean[height][width + 2];
            for (int j = 0; j < width; j++) {
                canWin[height - 1][j + 1] = board[height - 1][j] == 'G';
            }
            for (int i = height - 2; i >= 0; i--) {
                for (int j = 0; j < width; j++) {
                    if (isHit(i, j, i + 1)) {
                        continue;
                    }
                    for (int k = j - 1; k <= j + 1; k++) {
                        if (canWin[i + 1][k + 1] && !isHit(i + 1, k, i + 1)) {
                            canWin[i][j + 1] = true;
                        }
                    }
                }
            }
            int start = new String(board[0]).indexOf('L');
            if (canWin[0][start + 1]) {
                System.out.println("FERRET");
            } else {
                System.out.println("GARRET");
            }
        }
        sc.close();
    }
}
