// The kit in C++11. A line "//@ NAMES: NEEDS" starts a section, which a program gets if it uses
// all the NAMES, or sections that need them. A name is a verb or a helper, and !NAME its absence.
//@
#include <algorithm>
//@ take
#include <cctype>
//@
#include <cstdlib>
//@ cstring
#include <cstring>
//@ files
#include <cstdio>
//@
#include <iostream>
//@ Piece
#include <map>
//@ shared
#include <memory>
//@
#include <string>
//@ tuple
#include <tuple>
//@
#include <vector>
using namespace std;
typedef long long ll;
//@ uchar
typedef unsigned char uchar;
//@ len

template <class List> ll len(const List &list) { return list.size(); }
//@ part: len

template <class List> List part(const List &list, ll from, ll to) {
	if (from < 0 || from > to || to > len(list)) abort();
	return List(list.begin() + from, list.begin() + to);
}
//@ tail: part

template <class List> List tail(const List &list, ll from) { return part(list, from, len(list)); }
//@ keep: len

template <class List> void keep(List &list, ll from, ll to) {
	if (from < 0 || from > to || to > len(list)) abort();
	list.resize(to);
	list.erase(list.begin(), list.begin() + from);
}
//@ joined

template <class List> List joined(List list, const List &more) {
	list.insert(list.end(), more.begin(), more.end());
	return list;
}
//@ copyInto

template <class List> void copyInto(List &to, List from) {
	copy_n(from.begin(), min(to.size(), from.size()), to.begin());
}
//@ converted

template <class To, class From> To converted(const From &list) { return To(list.begin(), list.end()); }
//@ held

template <class List> List &held(List &&temporary) { return static_cast<List &>(temporary); }
//@ Index

ll Index(const string &text, char c) { return text.find(c); }
//@ score

ll score;
//@ over

bool over;
//@ more

string line;
char *at = &line[0];  // its unread part

void nextLine() {
	if (!getline(cin, line)) line.clear();
	at = &line[0];
}
bool moreOnLine() {
	while (*at == ' ' || *at == ',' || *at == '\t' || *at == '\r') at++;
	return *at;
}
bool more() {
	while (!moreOnLine() && cin) nextLine();
	return *at;
}
//@ readInt: more
ll readInt() { return more() ? strtoll(at, &at, 10) : 0; }
//@ readChar: more cstring
char readChar(const char *list) {
	char c = more() ? *at++ : 0;
	return !*list || strchr(list, c) ? c : c ^ 32;  // the other case
}
//@ readAnyChar: more uchar
uchar readAnyChar() {
	uchar c = more() ? *at++ : 0;
	while ((*at & 0xC0) == 0x80) at++;  // the rest of it in UTF-8
	return c;
}
//@ readChoice !readChar: more cstring
ll readChoice(const char *list) { return strchr(list, more() ? *at++ : 0) - list; }
//@ readChoice readChar
ll readChoice(const char *list) { return strchr(list, readChar(list)) - list; }
//@ readOneOf: more cstring
// The place of the longest name that comes next. Letter case only breaks a tie.
ll readOneOf(initializer_list<const char *> names) {
	ll best = 0, bestMatch = 0, place = 0;
	more();
	for (const char *name : names) {
		ll n = 0;
		while (name[n] && (name[n] | 32) == (at[n] | 32)) n++;
		ll match = name[n] ? 0 : 2 * n + !strncmp(name, at, n);
		if (match > bestMatch) best = place, bestMatch = match;
		place++;
	}
	at += bestMatch / 2;
	return best;
}
//@ readName: readOneOf
string readName(initializer_list<const char *> names) { return names.begin()[readOneOf(names)]; }
//@ readWord: readChar uchar
string readWord(const char *list) {
	string word;
	for (more(); uchar(*at) > ' ' && *at != ',';) word += readChar(list);
	return word;
}
//@ expect: more
void expect(const char *text) {
	for (; *text && more(); text++) at++;
}
//@ skipLoneNumber: more cstring
void skipLoneNumber() {
	if (more() && !at[strspn(at, "0123456789\r")]) nextLine();
}
//@ take: more uchar
bool take(const char *word) {
	char *end = at;
	while (*word && *word == tolower(uchar(*end))) word++, end++;
	return !*word && !isalnum(uchar(*end)) && (at = end);
}
//@ takeChar: more
bool takeChar(char c) { return *at == c && ++at; }
//@ readPicture: readChoice
string readPicture(ll rows, ll cols, const char *marks, ll colors) {
	string picture;
	for (ll i = 0; i < rows * cols; i++) {
		if (i > 0 && i % cols == 0) picture += '/';
		picture += readChoice(marks) % colors ? '#' : '.';
	}
	return picture;
}
//@ readFramed: readChoice expect
// Rows may have text around their cells, and a space may be a cell of the colour blank.
vector<string> readFramed(ll rows, ll cols, const char *marks, ll colors, ll blank,
                          const char *start, const char *between, const char *end) {
	vector<string> grid(rows);
	for (string &row : grid) {
		if (blank >= 0 && !*start) nextLine();
		for (ll col = 0; col < cols; col++) {
			expect(col ? between : start);
			bool isBlank = blank >= 0 && strchr(" \r", *at);
			row += isBlank ? blank : readChoice(marks) % colors;
			if (isBlank && *at) at++;
		}
		expect(end);
	}
	return grid;
}
//@ toPicture

string toPicture(const vector<string> &grid) {
	string picture;
	for (const string &row : grid) {
		picture += '/';
		for (char color : row) picture += color ? '#' : '.';
	}
	return picture.substr(1);
}
//@ Cursor

struct Cursor {
//@ keys: Cursor
	string keys;
//@ Cursor
	ll total, number = 0;
//@ keys
	Cursor(const string &text) : keys(text), total(text.size()) {}
//@ until: Cursor
	bool (*goesOn)() = nullptr;  // for a list that is not counted
	explicit Cursor(bool test()) : total(0), goesOn(test) {}
//@ counted: Cursor
	explicit Cursor(ll turns) : total(turns) {}
//@ Cursor !until
	bool next() { return number < total && ++number; }
//@ until
	bool next() {
		if (goesOn && !goesOn()) goesOn = nullptr;
		return (goesOn || number < total) && ++number;
	}
//@ Cursor.NextCase: Cursor
	bool nextCase() {
		if (!next()) return false;
//@ Cursor.NextCase score
		score = 0;
//@ Cursor.NextCase over
		over = false;
//@ Cursor.NextCase
		return true;
	}
//@ Cursor.Key: keys uchar
	uchar key() const { return keys[number - 1]; }
//@ Cursor.Left
	ll left() const { return max(total - number, 0LL); }
//@ Cursor
};
//@ readKeys: keys readWord

Cursor readKeys(const char *starts, const char *list) {
	string keys;
	while (more() && strchr(starts, *at)) keys += readWord(list);
	return keys;
}
//@ readLine: keys readChar

Cursor readLine(const char *list) {
	string keys;
	if (!moreOnLine()) nextLine();
	while (moreOnLine()) keys += readChar(list);
	return keys;
}
//@ readAnyLine: keys more

Cursor readAnyLine() {
	string keys;
	if (!moreOnLine()) nextLine();
	for (ll n; moreOnLine(); at += n) keys.append(at, n = strcspn(at, " ,\t\r"));
	return keys;
}
//@ readRuns: keys readChar

// A key may have a count, as in D19.
Cursor readRuns(const char *list) {
	string keys;
	while (more()) {
		char key = readChar(list);
		ll count = 0;
		while ('0' <= *at && *at <= '9') count = 10 * count + (*at++ - '0');
		do keys += key;
		while (--count > 0);
	}
	return keys;
}
//@ Piece

struct Cell { ll row, col; };
typedef vector<Cell> Shape;

struct Piece {
	const Shape *states;
	ll state, row, col;

	const Shape &cells() const { return states[state]; }
//@ Piece.At: Piece
	Piece at(ll r, ll c) const { return {states, state, r, c}; }
//@ Piece.Shifted: Piece
	Piece shifted(ll down, ll right) const { return {states, state, row + down, col + right}; }
//@ Piece.Turned: Piece
	Piece turned(ll turns) const { return {states, (state + turns) & 3, row, col}; }
//@ extent: Piece
	ll extent(ll down, ll right) const {
		ll most = -1000;
		for (Cell c : cells()) most = max(most, down * c.row + right * c.col);
		return most;
	}
//@ Piece.Top: extent
	ll top() const { return row - extent(-1, 0); }
//@ Piece.Bottom: extent
	ll bottom() const { return row + extent(1, 0); }
//@ Piece.Left: extent
	ll left() const { return col - extent(0, -1); }
//@ Piece.Right: extent
	ll right() const { return col + extent(0, 1); }
//@ Piece.Height: extent
	ll height() const { return extent(-1, 0) + 1 + extent(1, 0); }
//@ Piece.Width: extent
	ll width() const { return extent(0, -1) + 1 + extent(0, 1); }
//@ Piece.Size: Piece
	ll size() const { return cells().size(); }
//@ Piece.CellRow: Piece ordered
	ll cellRow(ll i) const { return row + cells().at(i).row; }
//@ Piece.CellCol: Piece ordered
	ll cellCol(ll i) const { return col + cells().at(i).col; }
//@ Piece.Covers: Piece
	bool covers(ll r, ll c) const {
		for (Cell cell : cells())
			if (row + cell.row == r && col + cell.col == c) return true;
		return false;
	}
//@ Piece.Picture: Piece.Height Piece.Width
	string picture() const {
		ll stride = width() + 1, position = extent(-1, 0) * stride + extent(0, -1);
		string text(height() * stride - 1, '.');
		for (size_t i = stride - 1; i < text.size(); i += stride) text[i] = '/';
		for (Cell c : cells()) text[position + c.row * stride + c.col] = '#';
		return text;
	}
//@ Piece.Joined: Piece.Picture
	bool joined() const {
		string text = picture();
		ll stride = width() + 1;
		vector<ll> reached(1, text.find('#'));
		text[reached[0]] = '.';
		for (size_t i = 0; i < reached.size(); i++)
			for (ll next : {reached[i] - 1, reached[i] + 1, reached[i] - stride, reached[i] + stride})
				if (size_t(next) < text.size() && text[next] == '#') text[next] = '.', reached.push_back(next);
		return reached.size() == cells().size();
	}
//@ Piece
};
//@ draw: Piece

//@ anchors
// In a picture '@' is a cell and 'o' none, and either marks the position.
//@ draw
Shape draw(const string &picture) {
	Shape cells;
	Cell next = {0, 0};
//@ anchors
	Cell anchor = next;
//@ draw
	for (char mark : picture) {
		if (mark == '#' || mark == '@') cells.push_back(next);
//@ anchors
		if (mark == '@' || mark == 'o') anchor = next;
//@ draw
		next = mark == '/' ? Cell{next.row + 1, 0} : Cell{next.row, next.col + 1};
	}
//@ anchors
	for (Cell &c : cells) c = {c.row - anchor.row, c.col - anchor.col};
//@ draw
	return cells;
}
//@ turn: draw

// A quarter turn clockwise, in a square with that side.
Shape turn(Shape cells, ll side) {
	for (Cell &c : cells) c = {c.col, side - 1 - c.row};
//@ turn ordered
	sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.col < b.col; });
//@ turn
	return cells;
}
//@ Spin: draw

// The position is the top-left corner.
Piece Spin(const string &picture) {
	static map<string, vector<Shape>> known;
	vector<Shape> &states = known[picture];
	for (Shape cells = draw(picture); states.size() < 4;) {
		Cell corner = cells[0];
		for (Cell c : cells) corner = {min(corner.row, c.row), min(corner.col, c.col)};
		for (Cell &c : cells) c = {c.row - corner.row, c.col - corner.col};
//@ Spin ordered
		sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.col < b.col; });
//@ Spin
		states.push_back(cells);
//@ Spin Piece.Turned
		for (Cell &c : cells) c = {c.col, -c.row};
//@ Spin
	}
	return {states.data(), 0, 0, 0};
}
//@ Rect: Spin

Piece Rect(ll height, ll width) {
	string picture(width, '#');
	while (--height > 0) picture += '/' + string(width, '#');
	return Spin(picture);
}
//@ Box: turn

// It turns with the smallest square that holds the picture.
Piece Box(const string &picture) {
	static map<string, vector<Shape>> known;
	vector<Shape> &states = known[picture];
	ll side = count(picture.begin(), picture.end(), '/') + 1, width = 0;
	for (char mark : picture) side = max(side, width = mark == '/' ? 0 : width + 1);
	while (states.size() < 4) states.push_back(states.empty() ? draw(picture) : turn(states.back(), side));
	return {states.data(), 0, 0, 0};
}
//@ Pivot: turn

// It turns about its position.
Piece Pivot(const string &picture) {
	static map<string, vector<Shape>> known;
	vector<Shape> &states = known[picture];
	while (states.size() < 4) states.push_back(states.empty() ? draw(picture) : turn(states.back(), 1));
	return {states.data(), 0, 0, 0};
}
//@ States: draw

// One, two or four pictures, each a turn from the one before.
Piece States(const string &pictures) {
	static map<string, vector<Shape>> known;
	vector<Shape> &states = known[pictures];
	for (size_t from = 0, to; states.size() < 4; from = to < pictures.size() ? to + 1 : 0) {
		to = min(pictures.find_first_of(" \t\n", from), pictures.size());
		if (to > from) states.push_back(draw(pictures.substr(from, to - from)));
	}
	return {states.data(), 0, 0, 0};
}
//@ Board

struct Board {
	ll rows, cols;
	vector<string> grid;  // colours; 0 is empty

	Board(ll r, ll c) : rows(r), cols(c), grid(r, string(c, 0)) {}
//@ Board.read: Board readChoice
	void read(const char *marks, ll colors) {
		for (string &row : grid)
			for (char &cell : row) cell = readChoice(marks) % colors;
	}
//@ Board.Cell: Board uchar
	ll cell(ll row, ll col) const {
		if (col < 0 || col >= cols || row >= rows) return -1;
		return row < 0 ? 0 : uchar(grid[row][col]);
	}
//@ Board.Set: Board
	void set(ll row, ll col, ll color) { grid.at(row).at(col) = color; }
//@ Board.Fits: Board Piece
	bool fits(const Piece &p) const {
		for (Cell c : p.cells()) {
			ll row = p.row + c.row, col = p.col + c.col;
			if (col < 0 || col >= cols || row >= rows || (row >= 0 && grid[row][col])) return false;
		}
		return true;
	}
//@ Board.Admit: Board.Fits
	bool admit(Piece p) const { return fits(p) || !(over = true); }
//@ Board.Bring: Board Piece.At
	Piece bring(Piece p, ll row, ll col) const { return p.at(row, col); }
//@ Board.Try: Board.Fits
	Piece attempt(const Piece &p, const Piece &to) const { return fits(to) ? to : p; }
//@ Board.Drop: Board.Fits Piece.Shifted
	Piece drop(Piece p) const {
		while (fits(p.shifted(1, 0))) p.row++;
		return p;
	}
//@ Board.DropAt: Board.Drop Piece.Bottom Piece.Left
	Piece dropAt(Piece p, ll col) const { return drop(p.shifted(-1 - p.bottom(), col - p.left())); }
//@ Board.Lock: Board Piece
	void lock(Piece p, ll color = 1) {
		for (Cell c : p.cells())
			if (p.row + c.row >= 0) grid[p.row + c.row][p.col + c.col] = color;
	}
//@ Board.Top: Board
	ll top() const {
		ll row = 0;
		while (row < rows && grid[row].find_first_not_of('\0') == string::npos) row++;
		return row;
	}
//@ Board.ColumnHeight: Board
	ll columnHeight(ll col) const {
		ll row = 0;
		while (row < rows && !grid[row].at(col)) row++;
		return rows - row;
	}
//@ Board.Full: Board
	bool full(ll row) const { return grid.at(row).find('\0') == string::npos; }
//@ Board.FilledIn: Board
	ll filledIn(ll row) const {
		return row < 0 || row >= rows ? 0 : cols - count(grid[row].begin(), grid[row].end(), 0);
	}
//@ Board.Filled: Board
	ll filled() const {
		ll cells = 0;
		for (const string &row : grid) cells += cols - count(row.begin(), row.end(), 0);
		return cells;
	}
//@ Board.RemoveRow: Board
	void removeRow(ll row) {
		grid.erase(grid.begin() + row);
		grid.emplace(grid.begin(), cols, 0);
	}
//@ Board.ClearFullRows: Board
	ll clearFullRows() {
		auto full = [](const string &row) { return find(row.begin(), row.end(), 0) == row.end(); };
		ll cleared = grid.rend() - remove_if(grid.rbegin(), grid.rend(), full);
		for (ll row = 0; row < cleared; row++) grid[row].assign(cols, 0);
		return cleared;
	}
//@ Board.BlankRow: Board
	void blankRow(ll row) { grid.at(row).assign(cols, 0); }
//@ Board.Empty: Board
	void empty() { grid.assign(rows, string(cols, 0)); }
//@ Board.Text: Board uchar
	string text(const string &marks, const char *between, const char *end) const {
		string all;
		for (const string &row : grid)
			for (ll col = 0; col < cols; col++) {
				all += marks[min<size_t>(uchar(row[col]), marks.size() - 1)];
				all += col + 1 < cols ? between : end;
			}
		return all;
	}
//@ Board.FramedText: Board.Text
	string framedText(const string &marks, const char *between, const char *end, const string &start) const {
		string all = start + text(marks, between, (end + start).c_str());
		return all.erase(all.size() - start.size());
	}
//@ Board
};
//@ Well !Well.ClearFullRows

// A well with no top, in which no row is cleared.
struct Well {
	ll cols, filled = 0, highest = 0;
	vector<ll> heights;

	explicit Well(ll c) : cols(c), heights(c) {}
	ll columnHeight(ll col) const { return heights.at(col); }
//@ Well.Height !Well.ClearFullRows
	ll height() const { return highest; }
//@ Well.Drop !Well.ClearFullRows: extent
	void drop(Piece p, ll col) {
		ll height = -1000;  // of the position
		col += p.extent(0, -1);
		for (Cell c : p.cells()) height = max(height, heights.at(col + c.col) + 1 + c.row);
		for (Cell c : p.cells()) heights[col + c.col] = max(heights[col + c.col], height - c.row);
		highest = max(highest, height + p.extent(-1, 0));
		filled += p.cells().size();
	}
//@ Well.ClearFullRows: Well

// Rows are numbered as they appear. A cleared one only leaves their list, so nothing moves.
struct Well {
	struct Row { int below, above, count; };  // a cleared one counts -1
	ll cols;
//@ Well.Filled Well.ClearFullRows
	ll filled = 0;
//@ Well.ClearFullRows
	vector<Row> rows = {{0, 1, 1}};
	vector<vector<int>> columns;  // the rows that each fills
	vector<int> full, gone;
	int highest = 0;

	explicit Well(ll c) : cols(c), columns(c, {0}) {}
	int above(int row) {
		int next = rows.size();
		if (rows[row].above == next) rows.push_back({row, next + 1, 0});
		return rows[row].above;
	}
	int topRow(ll col) {
		while (rows[columns.at(col).back()].count < 0) columns[col].pop_back();
		return columns[col].back();
	}
	ll clearFullRows() {
		ll cleared = full.size();
		for (int row : full) {
			int up = above(row), down = rows[row].below;
			rows[up].below = down, rows[down].above = up, rows[row].count = -1;
//@ heightOf Well.ClearFullRows
			gone.insert(upper_bound(gone.begin(), gone.end(), row), row);
//@ Well.Filled Well.ClearFullRows
			filled -= cols;
//@ Well.ClearFullRows
		}
		full.clear();
		return cleared;
	}
//@ heightOf Well.ClearFullRows
	ll heightOf(int row) { return row - (upper_bound(gone.begin(), gone.end(), row) - gone.begin()); }
//@ Well.ColumnHeight Well.ClearFullRows: heightOf
	ll columnHeight(ll col) { return heightOf(topRow(col)); }
//@ Well.Height Well.ClearFullRows: heightOf
	ll height() {
		while (rows[highest].count < 1) highest = rows[highest].below;
		return heightOf(highest);
	}
//@ Well.Drop Well.ClearFullRows: extent
	void drop(Piece p, ll col) {
		ll bottom = p.extent(1, 0), shift = col + p.extent(0, -1);
		int under = 0;
		for (Cell c : p.cells()) {
			int row = topRow(c.col + shift);
			for (; c.row < bottom; c.row++) row = rows[row].below;
			under = max(under, row);
		}
		for (Cell c : p.cells()) {
			int row = under;
			for (; c.row <= bottom; c.row++) row = above(row);
			vector<int> &column = columns[c.col + shift];
			column.insert(upper_bound(column.begin(), column.end(), row), row);
			if (++rows[row].count == cols) full.push_back(row);
			highest = max(highest, row);
//@ Well.Drop Well.Filled Well.ClearFullRows
			filled++;
//@ Well.Drop Well.ClearFullRows
		}
	}
//@ Well
};
