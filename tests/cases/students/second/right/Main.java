import java.io.*;
import java.util.*;

public class Main {
    static class State {
        final int row, col, time;

        State(int row, int col, int time) {
            this.row = row;
            this.col = col;
            this.time = time;
        }
    }

    // the outermost guns of each column and row
    static int[] top = new int[9], bottom = new int[9];
    static int[] first = new int[9], last = new int[9];

    static boolean zapped(int row, int col, int time) {
        boolean dead;
        switch (time % 4) {
            case 0:
                dead = bottom[col] >= row;
                break;
            case 1:
                dead = first[row] <= col;
                break;
            case 2:
                dead = top[col] <= row;
                break;
            default:
                dead = last[row] >= col;
        }
        return dead;
    }

    static boolean search(String[] grid) {
        int h = grid.length, w = grid[0].length();
        boolean[][] queued = new boolean[h][w];
        Deque<State> todo = new ArrayDeque<>();
        todo.add(new State(0, grid[0].indexOf('L'), 0));
        while (!todo.isEmpty()) {
            State s = todo.poll();
            if (s.row == h - 1) {
                if (grid[s.row].charAt(s.col) == 'G') return true;
                continue;
            }
            if (zapped(s.row, s.col, s.time)) continue;
            for (int c = Math.max(0, s.col - 1); c <= Math.min(w - 1, s.col + 1); c++) {
                if (queued[s.row + 1][c] || zapped(s.row + 1, c, s.time)) continue;
                queued[s.row + 1][c] = true;
                todo.add(new State(s.row + 1, c, s.time + 1));
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        String line;
        while ((line = br.readLine()) != null && line.startsWith("START")) {
            StringTokenizer st = new StringTokenizer(line);
            st.nextToken();
            int w = Integer.parseInt(st.nextToken());
            int h = Integer.parseInt(st.nextToken());
            Arrays.fill(top, 99);
            Arrays.fill(first, 99);
            Arrays.fill(bottom, -1);
            Arrays.fill(last, -1);
            String[] grid = new String[h];
            for (int r = 0; r < h; r++) {
                grid[r] = br.readLine();
                for (int c = 0; c < w; c++) {
                    if (grid[r].charAt(c) != 'S') continue;
                    top[c] = Math.min(top[c], r);
                    bottom[c] = Math.max(bottom[c], r);
                    first[r] = Math.min(first[r], c);
                    last[r] = Math.max(last[r], c);
                }
            }
            br.readLine();
            out.append(search(grid) ? "FERRET" : "GARRET").append('\n');
        }
        System.out.print(out);
    }
}
