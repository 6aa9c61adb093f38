// A solution of kickstart-2014 with two bugs, which docs/debugging.md finds.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef vector<string> Grid;

const Grid pieces[7] = {
    {"x.", "xx", ".x"}, {".x", "xx", "x."}, {"x.", "x.", "xx"}, {".x", ".x", "xx"},
    {"xx", "xx"},       {"x", "x", "x", "x"}, {".x.", "xxx"},
};

Grid turnedAnticlockwise(const Grid &piece) {
    int height = piece.size(), width = piece[0].size();
    Grid turned(width, string(height, '.'));
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) turned[width - 1 - c][r] = piece[r][c];
    return turned;
}

bool fits(const Grid &well, const Grid &piece, int top, int left) {
    for (int r = 0; r < (int)piece.size(); r++)
        for (int c = 0; c < (int)piece[r].size(); c++) {
            if (piece[r][c] != 'x' || top + r < 0) continue;
            if (top + r >= (int)well.size() || well[top + r][left + c] == 'x') return false;
        }
    return true;
}

void clearRows(Grid &well) {
    int width = well[0].size();
    for (int r = well.size() - 1; r >= 0; r--)
        if (well[r] == string(width, 'x')) {
            well.erase(well.begin() + r);
            well.insert(well.begin(), string(width, '.'));
        }
}

int main() {
    int games;
    cin >> games;
    for (int game = 1; game <= games; game++) {
        int width, height, count;
        cin >> width >> height >> count;
        Grid well(height, string(width, '.'));
        bool lost = false;
        while (count--) {
            int kind, turns, left;
            cin >> kind >> turns >> left;
            Grid piece = pieces[kind - 1];
            while (turns--) piece = turnedAnticlockwise(piece);
            int top = -4;
            while (fits(well, piece, top + 1, left)) top++;
            if (top <= 0) lost = true;
            if (lost) continue;
            for (int r = 0; r < (int)piece.size(); r++)
                for (int c = 0; c < (int)piece[r].size(); c++)
                    if (piece[r][c] == 'x') well[top + r][left + c] = 'x';
            clearRows(well);
        }
        cout << "Case #" << game << ":\n";
        if (lost) cout << "Game Over!\n";
        else for (const string &row : well) cout << row << "\n";
    }
}
