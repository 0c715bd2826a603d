#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>

enum Facing { UP, RIGHT, DOWN, LEFT };

struct Laser
{
    int row, col;
    Facing facing;

    Laser(int r, int c) : row(r), col(c), facing(UP) {}

    void rotate() { facing = Facing((facing + 1) % 4); }

    bool covers(int r, int c) const
    {
        if (r == row && c == col)
            return true;
        switch (facing)
        {
        case UP:    return c == col && r < row;
        case RIGHT: return r == row && c > col;
        case DOWN:  return c == col && r > row;
        case LEFT:  return r == row && c < col;
        }
        return false;
    }
};

bool canSurvive(const std::vector<std::string>& field)
{
    const int height = field.size(), width = field[0].size();
    std::vector<Laser> lasers;
    std::set<int> current;
    for (int r = 0; r < height; ++r)
        for (int c = 0; c < width; ++c)
        {
            if (field[r][c] == 'S')
                lasers.emplace_back(r, c);
            else if (field[r][c] == 'L')
                current.insert(c);
        }

    auto deadly = [&](int r, int c) {
        return std::any_of(lasers.begin(), lasers.end(),
                           [=](const Laser& l) { return l.covers(r, c); });
    };

    for (int r = 0; r + 1 < height; ++r)
    {
        std::set<int> next;
        for (int c : current)
        {
            if (deadly(r, c))
                continue;
            for (int to : {c - 1, c, c + 1})
                if (to >= 0 && to < width && !deadly(r + 1, to))
                    next.insert(to);
        }
        current = next;
        for (auto& l : lasers)
            l.rotate();
    }
    for (int c : current)
        if (field.back()[c] == 'G')
            return true;
    return false;
}

int main()
{
    std::string word;
    while (std::cin >> word, word == "START")
    {
        int width, height;
        std::cin >> width >> height;
        std::vector<std::string> field(height);
        for (auto& line : field)
            std::cin >> line;
        std::cin >> word;
        std::cout << (canSurvive(field) ? "FERRET" : "GARRET") << '\n';
    }
}
